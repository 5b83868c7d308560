//! Bounds on a score, each with the reason for it.

use std::ops::RangeInclusive;

use graphgames_graph::Vertex;
use graphgames_proof::colouring::Threat;
use graphgames_rules::colouring::Player;

use crate::colouring::Evidence;

/// Why a bound holds on a connected graph.
#[derive(Clone, Debug)]
pub enum Witness {
    /// Lemma 4.1, from above: Alice colours no more vertices than this.
    Count,
    /// Lemma 4.1, from below: she takes this vertex and half of its free neighbours.
    Star(Vertex),
    /// Theorem 4.2: red grows from this vertex, and comes next to every free vertex in time.
    Degrees(Vertex),
    /// Theorem 4.3: the graph has enough edges, and these are the threats of [`Self::Domination`].
    Edges(Vec<Threat>),
    /// Lemma 2.3: by these threats Alice colours a connected dominating set.
    Domination(Vec<Threat>),
    /// Theorem 5.1 for a join. Red grows from this vertex as in [`Self::Degrees`].
    Join(Vertex),
    /// Theorem 5.1 for an antimatched spider. Red grows from this vertex as in [`Self::Degrees`].
    AntimatchedSpider(Vertex),
    /// Theorem 5.1 for the matched spider with these edges from S to K.
    MatchedSpider(Vec<(Vertex, Vertex)>),
    /// Theorem 5.1 for a pseudo-spider. Both players pair up the free vertices of the head.
    PseudoSpider {
        /// The vertices that are not joined to the head.
        s: Vec<Vertex>,
        /// The vertices that are.
        k: Vec<Vertex>,
        /// The bounds of the anchored game on S, K and the head's unpaired vertex, if it has one.
        anchored: Box<Bounds>,
    },
    /// A part or a pairing, on a board that is too large to search whole.
    Large(graphgames_proof::colouring::Witness),
    /// The search engine says so, and says why if it is certifying.
    Search(Option<Evidence>),
}

/// A score that one player can enforce.
#[derive(Clone, Debug)]
pub struct Bound {
    /// The score.
    pub score: u32,
    /// A move that keeps it, if that player is to move. Otherwise it means nothing.
    pub best: Option<Vertex>,
    /// The reason.
    pub witness: Witness,
}

/// What each player can enforce.
#[derive(Clone, Debug)]
pub struct Bounds {
    /// Alice's bound.
    pub lower: Bound,
    /// Bob's bound.
    pub upper: Bound,
}

impl Bounds {
    /// The bound that `player` enforces.
    pub fn of(&self, player: Player) -> &Bound {
        if player == Player::Alice { &self.lower } else { &self.upper }
    }

    pub(super) fn is_open(&self, window: &RangeInclusive<u32>) -> bool {
        is_open(self.lower.score, self.upper.score, window)
    }

    pub(super) fn raise(&mut self, bound: Bound) {
        if bound.score > self.lower.score {
            self.lower = bound;
        }
    }

    pub(super) fn cap(&mut self, bound: Bound) {
        if bound.score < self.upper.score {
            self.upper = bound;
        }
    }
}

/// Whether these bounds leave more than one score of `window` possible, its ends standing for all
/// that lies beyond them.
pub(super) fn is_open(lower: u32, upper: u32, window: &RangeInclusive<u32>) -> bool {
    lower.max(*window.start()) < upper.min(*window.end())
}

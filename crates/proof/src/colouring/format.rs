//! The witnesses for bounds on the score of a colouring game.
//!
//! Vertices are numbers from 0. Alice is Player 1, and Bob is Player 2.

use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

use super::Set;

/// Bounds on the score of a colouring game, and the winner that they show if one is asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// The game's name on the command line.
    pub game: String,
    /// The anchors, if `lcs` has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anchor: Option<Vec<u32>>,
    /// The terminals of `hex`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terminals: Option<[u32; 2]>,
    /// 2 if Bob makes the first move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<u32>,
    /// The vertices coloured so far.
    pub after: Vec<u32>,
    /// The score that makes Alice the winner of `lcs` or `lcs-connected`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<u32>,
    /// Player 1 or 2, or 0 for a draw. Without a winner, the claim is the two bounds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<u32>,
    /// Alice gets at least this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower: Option<Bound>,
    /// Bob holds her to this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upper: Option<Bound>,
}

/// A score that one player enforces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bound {
    /// The score.
    pub score: u32,
    /// Why.
    pub witness: Witness,
}

/// Why a bound holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Witness {
    /// No way to go on gives a score beyond it.
    Count,
    /// The last of these facts covers the position.
    Facts(Facts),
    /// The first moves of `lcs-connected`: one for Alice's bound, and all for Bob's.
    Openings {
        /// Each move, with facts that cover the position after it.
        moves: Vec<(u32, Facts)>,
        /// Automorphisms that take these moves to the others.
        symmetries: Vec<Vec<u32>>,
    },
    /// The mover's moves: one for that player's own bound, and all for the other's.
    Moves {
        /// Each move, with the witness of the position after it.
        moves: Vec<(u32, Witness)>,
        /// Automorphisms that take these moves to the others.
        symmetries: Vec<Vec<u32>>,
    },
    /// The builder keeps to a part of the board.
    Part {
        /// Its vertices, in ascending order.
        vertices: Vec<u32>,
        /// The bound there, with the vertices numbered afresh and the builder as Alice.
        bound: Box<Bound>,
    },
    /// Bob keeps each red component within one of these.
    Pieces(Vec<Vec<u32>>),
    /// The blocker answers each move inside its pair, and every set holds one.
    Pairs(Vec<(u32, u32)>),
    /// Bounds on some components.
    Components(Vec<ComponentBound>),
    /// Alice gets this vertex and her share of its neighbours.
    Star(u32),
    /// Red grows from this vertex, and stays connected.
    Degrees(u32),
    /// Alice colours a connected dominating set.
    DominatingSet(Vec<Threat>),
    /// The graph is a matched spider with these edges from S to K.
    MatchedSpider(Vec<(u32, u32)>),
    /// The graph is a pseudo-spider. Its other vertices are the head.
    PseudoSpider {
        /// The vertices that have no edge to the head.
        s: Vec<u32>,
        /// The vertices that have every edge to it.
        k: Vec<u32>,
        /// A bound on the anchored game, on S and K in order and then the head's odd vertex.
        anchored: Box<Bound>,
    },
}

/// A bound on the game in one component, whose vertices are numbered afresh, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ComponentBound {
    /// A vertex of the component.
    pub vertex: u32,
    /// Whether Bob moves first in it.
    pub bob_starts: bool,
    /// The bound.
    pub bound: Bound,
}

/// A move of Alice towards a connected dominating set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Threat {
    /// The vertex that she colours.
    pub vertex: u32,
    /// Threats with no vertex common to all, or none if she has the set.
    pub next: Vec<Threat>,
}

/// Wins for one player, where Alice's aim is one score.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Facts {
    /// Automorphisms, each as the images of the vertices. They count from 0.
    pub symmetries: Vec<Vec<u32>>,
    /// Each cites only those before it.
    pub facts: Vec<Fact>,
}

/// The winner wins moving second if they have `own`, `carrier` is free, and the loser has the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fact {
    /// The winner's vertices.
    pub own: Bits,
    /// The free vertices.
    pub carrier: Bits,
    /// Why.
    pub by: Reason,
}

/// The lemma behind a fact, and the earlier facts that it is applied to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Reason {
    /// The winner answers each move inside its pair.
    Pairing {
        /// The pairs that build the winner's component or dominating set, in order.
        pairs: Vec<(u32, u32)>,
        /// The pieces that the loser is confined to.
        pieces: Vec<Bits>,
    },
    /// In `hex`, the last of these joins the terminals.
    Links(Vec<Link>),
    /// Each move leaves one of the threats, or is dominated by a move that does.
    Threats {
        /// Facts that lack at most one vertex.
        facts: Vec<u32>,
        /// Each move that spoils them all, and a vertex that dominates it.
        dominated: Vec<(u32, u32)>,
    },
    /// The winner pairs the vertex that a fact lacks with one that dominates it.
    Twins {
        /// The fact.
        fact: u32,
        /// What it lacks.
        needed: u32,
        /// What is as good.
        twin: u32,
    },
    /// The winner answers each move on its side of a wall.
    Sides {
        /// One side.
        side: Bits,
        /// The fact for that side.
        inside: u32,
        /// The fact for the other.
        outside: u32,
    },
    /// This fact under this symmetry.
    Image(u32, u32),
}

/// A step towards a virtual connection. It cites earlier ones by their places.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Link {
    /// These vertices are adjacent, or joined by the winner's.
    Touch(u32, u32),
    /// These two share an end, and nothing else.
    Chain(u32, u32),
    /// These have the same ends, and no move spoils them all.
    Either(Vec<u32>),
}

/// A set in which bit v stands for vertex v. It is written as a hexadecimal string, since few
/// readers of JSON keep numbers so long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Bits(pub Set);

impl TryFrom<String> for Bits {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let refuse = |error: ParseIntError| format!("a set is not 256 hexadecimal bits: {error}");
        Set::from_str_radix(&text, 16).map(Self).map_err(refuse)
    }
}

impl From<Bits> for String {
    fn from(bits: Bits) -> Self {
        format!("{:x}", bits.0)
    }
}

//! A game with a fixed aim, on a board whose sets of vertices are words.

use graphgames_graph::Vertex;
use graphgames_rules::colouring::{Game, Player};

use super::position::Colouring;
use super::{MAX_ORDER, top_score};
use crate::Checked;

/// Bit v stands for vertex v.
pub type Set = u128;

pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

pub fn within(set: Set, other: Set) -> bool {
    set & !other == 0
}

pub fn image(set: Set, symmetry: &[u32]) -> Set {
    members(set).fold(0, |images, v| images | 1 << symmetry[v])
}

/// What the winner has, and what is free.
#[derive(Clone, Copy)]
pub struct Zone {
    pub own: Set,
    pub carrier: Set,
}

impl Zone {
    pub fn all(self) -> Set {
        self.own | self.carrier
    }
}

pub struct Arena<'a> {
    pub game: &'a Game,
    /// Alice if she reaches `aim`, and Bob if she does not.
    pub winner: Player,
    pub aim: u32,
    pub all: Set,
    /// The anchors, the terminals, or the root.
    pub named: Set,
    /// N[v] for each vertex v, with the anchors joined into a clique.
    balls: Vec<Set>,
}

impl<'a> Arena<'a> {
    pub fn new(at: &Colouring<'a>, winner: Player, aim: u32) -> Checked<Self> {
        ensure!(at.graph.order() <= MAX_ORDER, "facts need at most {MAX_ORDER} vertices");
        ensure!(
            aim > 0 && top_score(at.game).is_none_or(|top| aim <= top),
            "no fact is about a score of {aim}"
        );
        let set = |vertices: &[Vertex]| vertices.iter().fold(0, |set: Set, v| set | 1 << v.0);
        let mut balls: Vec<_> =
            at.graph.vertices().map(|v| set(at.graph.neighbours(v)) | 1 << v.0).collect();
        let all = balls.iter().fold(0, |all, ball| all | ball);
        let (game, named) = match (at.game, at.root) {
            (Game::AnchoredLcs(anchors), _) => {
                let clique = set(anchors);
                members(clique).for_each(|v| balls[v] |= clique);
                (at.game, clique)
            }
            (Game::Hex(s, t), _) => (at.game, set(&[*s, *t])),
            (Game::LcsConnected, Some(root)) => (at.game, 1 << root),
            // What Bob enforces in `lcs`, he enforces against an Alice with fewer moves.
            (Game::LcsConnected, None) => (&Game::Lcs, 0),
            (Game::Lcs | Game::LcsScoring | Game::Domination | Game::ConnectedDomination, _) => {
                (at.game, 0)
            }
        };
        Ok(Self { game, winner, aim, all, named, balls })
    }

    /// The set of the one vertex with this number.
    pub fn vertex(&self, number: u32) -> Checked<Set> {
        ensure!((number as usize) < self.balls.len(), "there is no vertex {number}");
        Ok(1 << number)
    }

    /// N[set].
    pub fn closed(&self, set: Set) -> Set {
        members(set).fold(0, |near, v| near | self.balls[v])
    }

    /// N[K], where K is `seed` with all that it reaches through `through`.
    pub fn reach(&self, seed: Set, through: Set) -> Set {
        let (mut near, mut done, mut fresh) = (0, 0, seed);
        while fresh != 0 {
            near |= self.closed(fresh);
            done |= fresh;
            fresh = near & through & !done;
        }
        near
    }

    /// N[K] for each component K of the subgraph on `set`.
    pub fn surroundings(&self, mut set: Set) -> impl Iterator<Item = Set> {
        std::iter::from_fn(move || {
            let near = self.reach(1 << members(set).next()?, set);
            set &= !near;
            Some(near)
        })
    }

    /// The hypothesis of Lemma 15.
    pub fn check_symmetry(&self, symmetry: &[u32]) -> Checked {
        let images = symmetry.iter().try_fold(0, |set, &v| self.vertex(v).map(|bit| set | bit))?;
        ensure!(
            symmetry.len() == self.balls.len() && images == self.all,
            "a symmetry is no permutation"
        );
        let kept = |(&ball, &to): (&Set, &u32)| image(ball, symmetry) == self.balls[to as usize];
        ensure!(
            self.balls.iter().zip(symmetry).all(kept) && image(self.named, symmetry) == self.named,
            "a symmetry is no automorphism of the game"
        );
        Ok(())
    }

    /// The hypothesis of Lemma 11: `better` dominates `worse` in the position of `zone`.
    pub fn check_domination(&self, zone: Zone, better: u32, worse: u32) -> Checked {
        let (u, v) = (self.vertex(better)?, self.vertex(worse)?);
        let red = if self.winner == Player::Alice { zone.own } else { self.all & !zone.all() };
        let neighbours = self.closed(v) & !v;
        let bypassed = || within(neighbours & (red | zone.carrier), self.reach(u, red));
        let dominates = match self.game {
            Game::Lcs | Game::Hex(..) => v & self.named == 0 && bypassed(),
            Game::AnchoredLcs(_) => (v & self.named == 0 || u & self.named != 0) && bypassed(),
            Game::Domination => within(self.closed(v), self.closed(u | red)),
            Game::ConnectedDomination | Game::LcsScoring => within(neighbours, self.closed(u)),
            Game::LcsConnected => false,
        };
        ensure!(
            u != v && within(u | v, zone.carrier) && dominates,
            "vertex {better} does not dominate vertex {worse}"
        );
        Ok(())
    }
}

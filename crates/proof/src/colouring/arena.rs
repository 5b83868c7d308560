//! A game with a fixed aim, on a board whose sets of vertices are words.

use graphgames_graph::Vertex;
use graphgames_rules::colouring::{Game, Player};

use super::disc::crosswise;
use super::position::Colouring;
use super::set::{MAX_ORDER, Set, Zone, image, members, set_of, within};
use super::sets::Sets;
use crate::Checked;

pub struct Arena<'a> {
    pub game: &'a Game,
    /// Alice if she reaches `aim`, and Bob if she does not.
    pub winner: Player,
    pub aim: u32,
    pub all: Set,
    /// The anchors, the terminals, or the root.
    pub named: Set,
    /// The sets, in a game that has them.
    pub sets: Sets,
    /// N[v] for each vertex v, with the anchors joined into a clique.
    pub balls: Vec<Set>,
    /// The same for Bob in `hex`, if the board is a disc.
    pub crosswise: Option<Vec<Set>>,
}

/// N[K] in the graph with these balls, where K is `seed` with all that it reaches through `through`.
pub fn reach(balls: &[Set], seed: Set, through: Set) -> Set {
    let (mut near, mut done, mut fresh) = (Set::ZERO, Set::ZERO, seed);
    while fresh != 0 {
        near = members(fresh).fold(near, |near, v| near | balls[v]);
        done |= fresh;
        fresh = near & through & !done;
    }
    near
}

impl<'a> Arena<'a> {
    pub fn new(at: &Colouring<'a>, winner: Player, aim: u32) -> Checked<Self> {
        ensure!(at.graph.order() <= MAX_ORDER, "facts need at most {MAX_ORDER} vertices");
        ensure!(
            aim > 0 && at.game.scale().top().is_none_or(|top| aim <= top),
            "no fact is about a score of {aim}"
        );
        let set = |vertices: &[Vertex]| set_of(vertices.iter().map(|v| v.index()));
        let mut balls: Vec<_> =
            at.graph.vertices().map(|v| set(at.graph.neighbours(v)) | set(&[v])).collect();
        let all = set_of(0..balls.len());
        let (game, named) = match (at.game, at.root) {
            (Game::AnchoredLcs(anchors), _) => {
                let clique = set(anchors);
                members(clique).for_each(|v| balls[v] |= clique);
                (at.game, clique)
            }
            (Game::Hex(s, t), _) => (at.game, set(&[*s, *t])),
            (Game::LcsConnected, Some(root)) => (at.game, set(&[Vertex(root)])),
            // What Bob enforces in `lcs`, he enforces against an Alice with fewer moves.
            (Game::LcsConnected, None) => (&Game::Lcs, Set::ZERO),
            (
                Game::Lcs
                | Game::LcsScoring
                | Game::Domination
                | Game::ConnectedDomination
                | Game::MakerBreaker(_)
                | Game::TotalDomination,
                _,
            ) => (at.game, Set::ZERO),
        };
        let crosswise = if let Game::Hex(s, t) = game {
            crosswise(&balls, [s.index(), t.index()])
        } else {
            None
        };
        Ok(Self {
            game,
            winner,
            aim,
            all,
            named,
            sets: Sets::new(game, at.graph, winner),
            balls,
            crosswise,
        })
    }

    /// The set of the one vertex with this number.
    pub fn vertex(&self, number: u32) -> Checked<Set> {
        ensure!((number as usize) < self.balls.len(), "there is no vertex {number}");
        Ok(Set::ONE << number)
    }

    /// N[set].
    pub fn closed(&self, set: Set) -> Set {
        members(set).fold(Set::ZERO, |near, v| near | self.balls[v])
    }

    /// N[K], where K is `seed` with all that it reaches through `through`.
    pub fn reach(&self, seed: Set, through: Set) -> Set {
        reach(&self.balls, seed, through)
    }

    /// N[K] for each component K of the subgraph on `set`.
    pub fn surroundings(&self, mut set: Set) -> impl Iterator<Item = Set> {
        std::iter::from_fn(move || {
            let near = self.reach(Set::ONE << members(set).next()?, set);
            set &= !near;
            Some(near)
        })
    }

    /// The hypothesis of Lemma 15.
    pub fn check_symmetry(&self, symmetry: &[u32]) -> Checked {
        let images =
            symmetry.iter().try_fold(Set::ZERO, |set, &v| self.vertex(v).map(|bit| set | bit))?;
        ensure!(
            symmetry.len() == self.balls.len() && images == self.all,
            "a symmetry is no permutation"
        );
        let kept = |(&ball, &to): (&Set, &u32)| image(ball, symmetry) == self.balls[to as usize];
        let keeps_the_board = match self.game {
            Game::MakerBreaker(_) | Game::TotalDomination => self.sets.are_kept_by(symmetry),
            Game::Lcs
            | Game::AnchoredLcs(_)
            | Game::LcsConnected
            | Game::LcsScoring
            | Game::Domination
            | Game::ConnectedDomination
            | Game::Hex(..) => self.balls.iter().zip(symmetry).all(kept),
        };
        ensure!(
            keeps_the_board && image(self.named, symmetry) == self.named,
            "a symmetry is no automorphism of the game"
        );
        Ok(())
    }

    /// The hypothesis of Lemma 11: `better` dominates `worse` in the position of `zone`.
    pub fn check_domination(&self, zone: Zone, better: u32, worse: u32) -> Checked {
        let (u, v) = (self.vertex(better)?, self.vertex(worse)?);
        let red = if self.winner == Player::Alice { zone.own } else { self.all & !zone.all() };
        let neighbours = self.closed(v) & !v;
        let contacts = neighbours & (red | zone.carrier);
        let bypassed = || within(contacts, self.reach(u, red));
        let is_joined = |w| within(contacts & !u, self.reach(Set::ONE << w, red | u));
        let dominates = match self.game {
            Game::Lcs => bypassed(),
            Game::Hex(..) => v & self.named == 0 && members(contacts & !u).all(is_joined),
            Game::MakerBreaker(_) | Game::TotalDomination => self.sets.dominates(zone, u, v),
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

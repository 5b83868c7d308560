//! One engine for the colouring games. It asks "does Alice reach the score k?".

use std::collections::HashMap;
use std::ops::RangeInclusive;

use graphgames_board::{Graph, Vertex};
use graphgames_rules::colouring::{Game, Player, Position};

use crate::{Budget, Stop};

/// The most vertices that the engine takes.
pub const MAX_ORDER: usize = 128;

/// The graph has more than [`MAX_ORDER`] vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// The answer to "does Alice reach k?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Whether the score is at least k under best play.
    pub reached: bool,
    /// A move that keeps this answer, if it favours the mover and the game is not over.
    pub best: Option<Vertex>,
}

/// What is proved about the score under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    /// Alice gets at least this.
    pub lower: u32,
    /// Bob holds her to this. It equals `lower` unless the search was stopped.
    pub upper: u32,
    /// A best move, unless the search was stopped or the game is over.
    pub best: Option<Vertex>,
    /// Why the search ended early, if it did.
    pub stop: Option<Stop>,
}

/// Solves positions of one game on one graph, and keeps its facts between calls.
pub struct Solver {
    facts: HashMap<(Vec<Option<Player>>, Player, u32), Verdict>,
    nodes: u64,
}

impl Solver {
    /// A solver for `game` on an undirected graph. Every position given to it must be of these.
    pub fn new(_game: &Game, graph: &Graph) -> Result<Self, TooLarge> {
        let solver = Self { facts: HashMap::new(), nodes: 0 };
        if graph.order() > MAX_ORDER { Err(TooLarge) } else { Ok(solver) }
    }

    /// The positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether Alice gets a score of at least `k` from `position`.
    pub fn reaches(
        &mut self,
        position: &Position,
        k: u32,
        budget: &Budget,
    ) -> Result<Verdict, Stop> {
        let colours = position.graph().vertices().map(|v| position.colour(v)).collect();
        let key = (colours, position.mover(), k);
        if let Some(&verdict) = self.facts.get(&key) {
            return Ok(verdict);
        }
        self.nodes += 1;
        budget.spend(1)?;
        let (moves, wish) = (position.moves(), position.mover() == Player::Alice);
        let reached = if moves.is_empty() { position.score() >= k } else { !wish };
        let mut verdict = Verdict { reached, best: None };
        for v in moves {
            let mut child = position.clone();
            child.play(v).expect("a listed move is legal");
            if self.reaches(&child, k, budget)?.reached == wish {
                verdict = Verdict { reached: wish, best: Some(v) };
                break;
            }
        }
        if self.facts.len() * 2 * (MAX_ORDER + 64) > budget.memory {
            self.facts.clear();
        }
        self.facts.insert(key, verdict);
        Ok(verdict)
    }

    /// The score under best play from `position`, and a best move. The score must lie in `known`;
    /// `0..=u32::MAX` says nothing.
    pub fn value(
        &mut self,
        position: &Position,
        known: RangeInclusive<u32>,
        budget: &Budget,
    ) -> Value {
        let (lower, upper) = known.into_inner();
        let upper = upper.min(position.graph().order().max(2) as u32);
        let mut value = Value { lower, upper, best: None, stop: None };
        value.stop = self.narrow(position, &mut value, budget).err();
        value
    }

    fn narrow(
        &mut self,
        position: &Position,
        value: &mut Value,
        budget: &Budget,
    ) -> Result<(), Stop> {
        while value.lower < value.upper {
            if self.reaches(position, value.lower + 1, budget)?.reached {
                value.lower += 1;
            } else {
                value.upper = value.lower;
            }
        }
        let k = value.lower + u32::from(position.mover() == Player::Bob);
        value.best = self.reaches(position, k, budget)?.best;
        Ok(())
    }
}

//! The certificate of a theorem about a family.
//!
//! Vertices are numbered as in the ring's graph, with each block written once. A *cell* is a vertex,
//! or in the games that use up edges the slot of an edge.

use std::collections::BTreeMap;

use graphgames_board::ring::Ring;
use serde::{Deserialize, Serialize};

use crate::{BoardRecord, token};

/// Who wins a token game on each board of a family, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Certificate {
    /// [`super::FORMAT`].
    pub format: String,
    /// [`super::VERSION`].
    pub version: u32,
    /// The game's name on the command line.
    pub game: String,
    /// An expression in n. The checker derives its ring, and compares.
    pub family: String,
    /// The name of the start on every board.
    pub start: String,
    /// The statement.
    pub theorem: Theorem,
    /// The family's ring.
    pub ring: Ring,
    /// For `[a, b]` the board for n has a·n + b columns.
    pub columns: [i64; 2],
    /// The start, as a vertex of the ring's graphs.
    pub origin: u32,
    /// The boards that lie below the classes.
    pub boards: Vec<SmallCase>,
    /// Arithmetic progressions of n.
    pub classes: Vec<Class>,
    /// What the classes cite. Facts may cite any facts, themselves too.
    pub facts: Vec<Fact>,
}

/// The winner for each n.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theorem {
    /// The least n.
    pub from: u32,
    /// The winner for each remainder of n by their number, where one is claimed.
    pub winners: Vec<Option<u32>>,
    /// The n with another winner.
    pub exceptions: BTreeMap<u32, u32>,
}

impl Theorem {
    /// The winner that it claims for an `n` from the least on.
    pub fn winner(&self, n: u32) -> Option<u32> {
        self.exceptions.get(&n).copied().or(self.winners[n as usize % self.winners.len()])
    }
}

/// The winner for one n.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct SmallCase {
    pub n: u32,
    pub board: BoardRecord,
    pub claim: token::Claim,
}

/// The winner for n = `from`, `from` + `step`, ... Each step inserts a block before column `at`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Class {
    pub from: u32,
    pub step: u32,
    pub at: u32,
    pub winner: u32,
    pub opening: Opening,
}

impl Class {
    /// Whether `n` is one of its members.
    pub fn contains(&self, n: u32) -> bool {
        n >= self.from && (n - self.from).is_multiple_of(self.step)
    }
}

/// The first moves, by the literal rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Opening {
    /// The loser is to move, and cannot.
    Stuck,
    /// These facts cover the position.
    Facts(Vec<u32>),
    /// The winner moves to this vertex.
    Move(u32, Box<Opening>),
    /// The loser moves.
    Cases {
        /// A move of each orbit.
        moves: Vec<(u32, Opening)>,
        /// They fix each vertex played so far.
        symmetries: Vec<Symmetry>,
    },
}

/// An automorphism that turns the ring, and may reflect it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Symmetry {
    /// Whether column i goes to column -i, before it is shifted.
    pub reflects: bool,
    /// The image of each hub.
    pub hubs: Vec<u32>,
    /// The image of each row, and its shift in columns.
    pub rows: Vec<(u32, i16)>,
}

/// A zone on rings of many lengths, and who wins in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fact {
    /// The token's vertex.
    pub head: u32,
    /// The cells of the hubs, if those are cells: `o` for open, `x` for shut and `.` for either.
    pub hubs: String,
    /// The cells of each column, likewise.
    pub columns: Vec<String>,
    /// The first column and the length of each block, which occurs any number of times from 0.
    pub blocks: Vec<[u32; 2]>,
    /// Why the mover wins or loses.
    pub by: Reason,
}

/// Why a fact holds. The mover wins by [`Self::Move`], and loses by the others.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Reason {
    /// The move that needs this cell leads to positions that these losses cover.
    Move(u32, Vec<u32>),
    /// Every move leads to positions that these wins cover.
    Cases(Vec<u32>),
    /// The head and these vertices are a cycle kernel.
    CycleKernel(Vec<u32>),
    /// The head and these vertices are an even kernel.
    EvenKernel(Vec<u32>),
    /// The winner follows a matching.
    Matching {
        /// The slots of its edges.
        pairs: Vec<u32>,
        /// The vertices where the loser may have to move, each with its part.
        members: Vec<(u32, Part)>,
    },
}

/// The name of a part of a matching's members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Part {
    /// A part that occurs once.
    Numbered(u32),
    /// The part whose base is so many columns on, in this row. It repeats with its block.
    Based(i32, u32),
}

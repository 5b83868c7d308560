//! The witness for the winner of a token game.
//!
//! Vertices and edges are numbers from 0. A *cell* is an edge in the games that use up edges, and
//! a vertex in the others.

use serde::{Deserialize, Serialize};

/// Who wins a token game, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// The game's name on the command line.
    pub game: String,
    /// Where the token starts.
    pub start: u32,
    /// The vertices moved to so far.
    pub after: Vec<u32>,
    /// Player 1 or 2.
    pub winner: u32,
    /// Why.
    pub witness: Witness,
}

/// Positions that the winner can reach with the loser to move, and why each is lost.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Witness {
    /// If the winner is to move, one line of one move. Otherwise one line of no move, or one of two
    /// moves for each legal first move, in order.
    pub lines: Vec<Line>,
    /// Automorphisms, each as the images of the vertices. They count from 1; 0 is the identity.
    pub symmetries: Vec<Vec<u32>>,
    /// Losses for the mover. Each cites only those before it.
    pub facts: Vec<Fact>,
}

/// Moves under the literal rules, after which the player to move loses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// The vertices moved to.
    pub moves: Vec<u32>,
    /// Why the next player loses.
    pub loss: Loss,
}

/// Why the player to move loses a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Loss {
    /// There is no legal move.
    Stuck,
    /// This fact, under this symmetry, covers the position.
    Fact(u32, u32),
    /// A maximum matching of the token's vertex and the unvisited ones misses the token's.
    Matching {
        /// Its edges.
        pairs: Vec<(u32, u32)>,
        /// A Tutte–Berge set, which shows that it is maximum.
        barrier: Vec<u32>,
    },
}

/// The mover loses with the token on `head`, wherever the cells that the reasons need are as needed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Fact {
    /// Each move has a reply that leads to an earlier fact. Moves not listed must be shut.
    Replies {
        /// The token's vertex.
        head: u32,
        /// For each move: its cell, the reply's cell, the fact and the symmetry.
        moves: Vec<[u32; 4]>,
    },
    /// `head` and `others` are a cycle kernel.
    CycleKernel {
        /// The token's vertex.
        head: u32,
        /// The other members.
        others: Vec<u32>,
    },
    /// `head` and `others` are an even kernel.
    EvenKernel {
        /// The token's vertex.
        head: u32,
        /// The other members.
        others: Vec<u32>,
        /// The edges at the members that must be shut. The rest must be open.
        shut: Vec<u32>,
    },
}

impl Witness {
    /// About the memory that its facts and symmetries take.
    pub fn bytes(&self) -> usize {
        let symmetries = self.symmetries.iter().map(|images| size_of_val(&**images));
        let lists: usize = self.facts.iter().map(Fact::bytes).chain(symmetries).sum();
        self.facts.capacity() * size_of::<Fact>() + lists
    }
}

impl Fact {
    /// The memory that its lists take.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Replies { moves, .. } => size_of_val(&**moves),
            Self::CycleKernel { others, .. } => size_of_val(&**others),
            Self::EvenKernel { others, shut, .. } => size_of_val(&**others) + size_of_val(&**shut),
        }
    }
}

//! The conditions of play that come with a board from a `.pg` file.

use std::sync::Arc;

use graphgames_graph::{Hypergraph, Vertex};

/// A positional game with its own turns and first position. Player 1 is the file's Black.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzle {
    /// For each move, whether it is Player 1's. The game ends after the last.
    pub turns: Vec<bool>,
    /// What each player has from the start.
    pub owned: [Vec<Vertex>; 2],
    /// The vertices that the first move must keep to, if any are named.
    pub first_moves: Option<Vec<Vertex>>,
    /// Player 2's winning sets, if he has any.
    pub opposing: Option<Arc<Hypergraph>>,
}

//! What a policy sees.

use crate::ask::Line;
use crate::{Board, Error};

/// A position in which a policy must move. Moves are named as in [`Request::after`].
///
/// [`Request::after`]: crate::Request::after
pub struct Turn<'a> {
    pub(super) board: &'a Board,
    pub(super) line: &'a Line<'a>,
}

impl Turn<'_> {
    /// The board.
    pub fn board(&self) -> &Board {
        self.board
    }

    /// Where the token started. A colouring game has no token.
    pub fn start(&self) -> Option<String> {
        self.line.start.map(|v| self.board.0.vertex_name(v))
    }

    /// Where the token stands.
    pub fn position(&self) -> Option<String> {
        self.line.head().map(|v| self.board.0.vertex_name(v))
    }

    /// Both players' moves so far, Player 1's first.
    pub fn moves(&self) -> Vec<String> {
        self.line.names()
    }

    /// The legal moves, of which there is at least one.
    pub fn legal(&self) -> Vec<String> {
        self.line.position.moves().into_iter().map(|v| self.line.name(v)).collect()
    }

    /// The vertices one step from `vertex` on the whole board, once for each edge or arc.
    ///
    /// # Errors
    /// If the board has no such vertex.
    pub fn neighbours(&self, vertex: &str) -> Result<Vec<String>, Error> {
        let board = &self.board.0;
        let neighbours = board.graph().neighbours(board.vertex(vertex).map_err(Error)?);
        Ok(neighbours.iter().map(|&w| board.vertex_name(w)).collect())
    }
}

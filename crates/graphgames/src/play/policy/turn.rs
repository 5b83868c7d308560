//! What a policy sees.

use graphgames_graph::Vertex;

use crate::ask::Line;
use crate::{Board, Error};

/// A position in which a policy must move. Moves are named as in [`Request::after`].
///
/// [`Request::after`]: crate::Request::after
pub struct Turn<'a> {
    board: &'a Board,
    start: Option<Vertex>,
    head: Option<Vertex>,
    moves: Vec<String>,
    legal: Vec<String>,
}

impl<'a> Turn<'a> {
    /// It copies what it needs, since a turn can be shared between threads and a line cannot.
    pub(super) fn new(board: &'a Board, line: &Line) -> Self {
        let legal = line.position.moves().into_iter().map(|v| line.name(v)).collect();
        Self { board, start: line.start, head: line.head(), moves: line.names(), legal }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        self.board
    }

    /// Where the token started. A colouring game has no token.
    pub fn start(&self) -> Option<String> {
        self.start.map(|v| self.board.0.vertex_name(v))
    }

    /// Where the token stands.
    pub fn position(&self) -> Option<String> {
        self.head.map(|v| self.board.0.vertex_name(v))
    }

    /// Both players' moves so far, Player 1's first.
    pub fn moves(&self) -> Vec<String> {
        self.moves.clone()
    }

    /// The legal moves, of which there is at least one.
    pub fn legal(&self) -> Vec<String> {
        self.legal.clone()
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

//! Whom and which vertices an argument about a colouring game is about.

use graphgames_board::Board;
use graphgames_graph::Vertex;

use super::text::{Text, say};
use crate::Game;

/// A player, and the score that they enforce.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub is_alice: bool,
    pub score: u32,
}

impl Side {
    pub fn player(self) -> &'static str {
        if self.is_alice { "Alice" } else { "Bob" }
    }

    pub fn opponent(self) -> &'static str {
        Self { is_alice: !self.is_alice, ..self }.player()
    }

    /// What the player can do.
    pub fn aim(self, part: &Part) -> Text {
        match (part.game, self.is_alice, self.score) {
            (Game::Lcs | Game::LcsConnected, true, score) => say!("score at least {score}"),
            (Game::Lcs | Game::LcsConnected, false, score) => say!("hold Alice to {score}"),
            (Game::LcsScoring, _, 1) => say!("draw or win"),
            _ => say!("win"),
        }
    }
}

/// A game on some of the board's vertices, which a witness numbers in order.
pub(super) struct Part<'a> {
    pub board: &'a Board,
    pub game: Game,
    /// The board's vertex for each of the part's.
    pub vertices: Vec<Vertex>,
    /// The vertices that each player has at the outset.
    pub owned: &'a [Vec<Vertex>; 2],
    pub is_alices_turn: bool,
    pub is_anchored: bool,
    pub terminals: graphgames_proof::colouring::Set,
}

impl Part<'_> {
    pub fn name(&self, v: u32) -> Text {
        Text::vertex(self.board, self.vertices[v as usize])
    }

    pub fn set(&self, members: impl IntoIterator<Item = u32>) -> Text {
        Text::set(members.into_iter().map(|v| self.name(v)))
    }

    pub fn has(&self, side: Side, v: u32) -> bool {
        self.owned[usize::from(!side.is_alice)].contains(&self.vertices[v as usize])
    }

    /// The sentence in which Alice gets a vertex.
    pub fn seize(&self, v: u32) -> Text {
        let verb = if self.owned[0].contains(&self.vertices[v as usize]) { "has" } else { "takes" };
        say!("Alice {verb} @.", self.name(v))
    }
}

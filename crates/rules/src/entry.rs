//! What the catalogue says of a game.

use std::ops::{Deref, DerefMut};

use graphgames_graph::{Graph, Vertex};

use crate::{State, colouring, token};

/// A row of the [catalogue](crate::GAMES).
pub struct Entry {
    /// The name on the command line and in JSON.
    pub name: &'static str,
    /// The full name.
    pub title: &'static str,
    /// The rules in a few sentences.
    pub summary: &'static str,
    /// Whether the board must be a group, whose letters then name the moves.
    pub on_groups: bool,
    /// The rules.
    pub rules: Rules,
}

/// The rules of a game, sorted by the engine that solves it.
#[derive(Clone)]
pub enum Rules {
    /// The players move one token.
    Token(token::Game),
    /// They colour vertices. A question supplies the anchor or the terminals.
    Colouring(colouring::Game),
    /// Any other game on undirected graphs: its scale, and its first position.
    General(Scale, fn(&Graph) -> Box<dyn State + '_>),
}

/// What decides a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// The last player to move wins.
    LastMove,
    /// The score is the result.
    Score,
    /// Alice wins with the score 1, and Bob with 0.
    Goal,
    /// Alice wins with the score 2 and Bob with 0, and 1 is a draw.
    Lead,
}

impl Rules {
    /// What decides a finished game.
    pub fn scale(&self) -> Scale {
        use colouring::Game::*;
        match self {
            Self::Token(_) => Scale::LastMove,
            Self::Colouring(Lcs | AnchoredLcs(_) | LcsConnected) => Scale::Score,
            Self::Colouring(Domination | ConnectedDomination | Hex(..)) => Scale::Goal,
            Self::Colouring(LcsScoring) => Scale::Lead,
            Self::General(scale, _) => *scale,
        }
    }

    /// The first position, in which a token stands on `start`.
    pub fn begin<'g>(&'g self, graph: &'g Graph, start: Vertex) -> Position<'g> {
        match self {
            Self::Token(game) => Position::Token(token::Position::new(*game, graph, start)),
            Self::Colouring(game) => Position::Colouring(colouring::Position::new(game, graph)),
            Self::General(_, begin) => Position::General(begin(graph)),
        }
    }
}

/// The [`State`] of any game, in the form that its engine takes.
pub enum Position<'g> {
    /// Of [`Rules::Token`].
    Token(token::Position<'g>),
    /// Of [`Rules::Colouring`].
    Colouring(colouring::Position<'g>),
    /// Of [`Rules::General`].
    General(Box<dyn State + 'g>),
}

impl<'g> Deref for Position<'g> {
    type Target = dyn State + 'g;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Token(position) => position,
            Self::Colouring(position) => position,
            Self::General(state) => &**state,
        }
    }
}

impl DerefMut for Position<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Token(position) => position,
            Self::Colouring(position) => position,
            Self::General(state) => &mut **state,
        }
    }
}

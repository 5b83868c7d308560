//! What the catalogue says of a game.

use std::ops::{Deref, DerefMut};

use graphgames_board::Board;
use graphgames_graph::Vertex;

use crate::{Scale, State, Turns, colouring, token};

/// A row of the [catalogue](crate::GAMES).
pub struct Entry {
    /// The name on the command line and in JSON.
    pub name: &'static str,
    /// The full name.
    pub title: &'static str,
    /// The rules in a few sentences.
    pub summary: &'static str,
    /// What it is played on.
    pub on: Boards,
    /// The rules.
    pub rules: Rules,
}

impl Entry {
    /// Whether its moves are the letters of a group.
    pub fn has_letters(&self) -> bool {
        self.on == Boards::Groups && matches!(self.rules, Rules::Token(_))
    }
}

/// A kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    /// Graphs, Cayley graphs among them.
    Graphs,
    /// Groups. The moves of a token are named by letters there.
    Groups,
    /// Hypergraphs, and graphs with their edges as the sets.
    Sets,
    /// Whatever the user gives.
    Any,
}

/// The rules of a game, sorted by the engine that solves it.
#[derive(Clone)]
pub enum Rules {
    /// The players move one token.
    Token(token::Game),
    /// They colour vertices. A question supplies the anchor, the terminals or the sets.
    Colouring(colouring::Game),
    /// Any other game on undirected boards: its scale, and its first position.
    General(Scale, for<'b> fn(&'b Board, &Turns) -> Box<dyn State + 'b>),
    /// A game whose rules come with each question.
    Own(Scale),
}

impl Rules {
    /// What decides a finished game.
    pub fn scale(&self) -> Scale {
        match self {
            Self::Token(_) => Scale::LastMove,
            Self::Colouring(game) => game.scale(),
            Self::General(scale, _) | Self::Own(scale) => *scale,
        }
    }

    /// The first position, in which a token stands on `start`, or vertices are claimed in these `turns`.
    ///
    /// # Panics
    /// For [`Self::Own`].
    pub fn begin<'g>(&'g self, board: &'g Board, start: Vertex, turns: &Turns) -> Position<'g> {
        match self {
            Self::Token(game) => Position::Token(token::Position::new(*game, board.graph(), start)),
            Self::Colouring(game) => {
                Position::Colouring(colouring::Position::on(game, board, turns))
            }
            Self::General(_, begin) => Position::General(begin(board, turns)),
            Self::Own(_) => panic!("the catalogue does not have these rules"),
        }
    }
}

/// The [`State`] of any game, in the form that its engine takes.
pub enum Position<'g> {
    /// Of [`Rules::Token`].
    Token(token::Position<'g>),
    /// Of [`Rules::Colouring`].
    Colouring(colouring::Position<'g>),
    /// Of the others.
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

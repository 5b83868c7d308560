//! A strategy that has been fitted to a board.

use graphgames_board::Board;
use graphgames_graph::Vertex;
use graphgames_rules::{Position, colouring, token};
use graphgames_solve::{Budget, Stop};

use super::walk::Recall;

pub(super) type Prepare = fn(&Brief) -> Result<Fitted, Unready>;

/// Where a strategy is to be played. The board fits its game.
pub(super) struct Brief<'a> {
    pub board: &'a Board,
    pub start: Vertex,
    pub budget: &'a Budget,
}

pub(super) enum Unready {
    /// The strategy is not meant for the board, for this reason.
    Unfit(String),
    Stopped(Stop),
}

impl From<Stop> for Unready {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

pub(super) fn unfit(reason: impl Into<String>) -> Unready {
    Unready::Unfit(reason.into())
}

pub(super) fn require(holds: bool, otherwise: impl Into<String>) -> Result<(), Unready> {
    if holds { Ok(()) } else { Err(unfit(otherwise)) }
}

/// A strategy on one board.
pub(super) struct Fitted {
    pub player: u32,
    /// The score that makes Alice the winner.
    pub target: Option<u32>,
    pub recall: Recall,
    rule: Rule,
}

pub(super) type Choice = Option<Vertex>;

enum Rule {
    Token(Box<dyn Fn(&token::Position) -> Choice>),
    Colouring(Box<dyn Fn(&colouring::Position) -> Choice>),
}

impl Fitted {
    pub fn token(player: u32, rule: impl Fn(&token::Position) -> Choice + 'static) -> Self {
        Self { player, target: None, recall: Recall::Nothing, rule: Rule::Token(Box::new(rule)) }
    }

    /// Alice scores at least `score`.
    pub fn alice(score: usize, rule: impl Fn(&colouring::Position) -> Choice + 'static) -> Self {
        let rule = Rule::Colouring(Box::new(rule));
        Self { player: 1, target: Some(score as u32), recall: Recall::Nothing, rule }
    }

    /// Bob holds Alice to at most `score`.
    pub fn bob(score: usize, rule: impl Fn(&colouring::Position) -> Choice + 'static) -> Self {
        Self { player: 2, ..Self::alice(score + 1, rule) }
    }

    pub fn recalling(self, recall: Recall) -> Self {
        Self { recall, ..self }
    }

    pub fn choose(&self, position: &Position) -> Choice {
        match (&self.rule, position) {
            (Rule::Token(rule), Position::Token(position)) => rule(position),
            // Section 2.2 of the LCS paper: where a strategy names no free vertex, any will do.
            (Rule::Colouring(rule), Position::Colouring(position)) => {
                rule(position).or_else(|| position.moves().first().copied())
            }
            _ => unreachable!("a strategy is played in its own games only"),
        }
    }
}

//! The strategies in the papers' proofs, each fitted to a board before play begins.

mod catalogue;
mod chart;
mod cycle;
mod feedback;
mod lcs;
mod relator;

use graphgames_board::{Board, Vertex};
use graphgames_rules::{colouring, token};
use graphgames_solve::{Budget, Stop};

use super::play::Position;
use super::walk::Recall;
pub(super) use catalogue::STRATEGIES;

pub(super) type Prepare = fn(&Brief) -> Result<Plan, Unready>;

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

fn unfit(reason: impl Into<String>) -> Unready {
    Unready::Unfit(reason.into())
}

fn require(holds: bool, otherwise: impl Into<String>) -> Result<(), Unready> {
    if holds { Ok(()) } else { Err(unfit(otherwise)) }
}

/// A strategy on one board.
pub(super) struct Plan {
    pub player: u32,
    /// The score that makes Alice the winner.
    pub target: Option<u32>,
    pub recall: Recall,
    rule: Rule,
}

type Choice = Option<Vertex>;

enum Rule {
    Token(Box<dyn Fn(&token::Position) -> Choice>),
    Colouring(Box<dyn Fn(&colouring::Position) -> Choice>),
}

impl Plan {
    fn token(player: u32, rule: impl Fn(&token::Position) -> Choice + 'static) -> Self {
        Self { player, target: None, recall: Recall::Nothing, rule: Rule::Token(Box::new(rule)) }
    }

    /// Alice scores at least `score`.
    fn alice(score: usize, rule: impl Fn(&colouring::Position) -> Choice + 'static) -> Self {
        let rule = Rule::Colouring(Box::new(rule));
        Self { player: 1, target: Some(score as u32), recall: Recall::Nothing, rule }
    }

    /// Bob holds Alice to at most `score`.
    fn bob(score: usize, rule: impl Fn(&colouring::Position) -> Choice + 'static) -> Self {
        Self { player: 2, ..Self::alice(score + 1, rule) }
    }

    fn recalling(self, recall: Recall) -> Self {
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

/// A move that wins Make-A-Cycle at once.
fn closing_move(position: &token::Position) -> Choice {
    position.moves().into_iter().find(|to| position.line().contains(to))
}

/// Where the last move came from, and where it went.
fn last_move(position: &token::Position) -> Option<[Vertex; 2]> {
    position.line().last_chunk().copied()
}

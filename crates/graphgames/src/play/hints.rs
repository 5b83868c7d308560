//! What each move is worth to the player who makes it.

use std::time::Duration;

use serde::Serialize;

use super::words::outcome;
use super::{Position, Step};
use crate::ask::words::counted;
use crate::{Answer, Error, Move, Stop, Value, solve};

/// The value of a position and of its moves. Whatever it states is proved.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Hints {
    /// The result under best play, and what a limit left open, in sentences.
    pub summary: String,
    /// A hint for each of [`Position::legal`], in that order.
    pub moves: Vec<Hint>,
    /// What left a winner or a score unknown.
    pub stopped: Option<Stop>,
    #[serde(skip)]
    answer: Answer,
}

/// A move with its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    #[serde(flatten)]
    pub step: Step,
    /// What it does for the player who makes it.
    pub verdict: Verdict,
    /// The final score after it, in a game that has one.
    pub score: Option<u32>,
    /// With more than two players, the place on the podium that it earns, from 1.
    pub place: Option<u32>,
    /// The moves to come, this one included, when the winner hurries and the loser delays.
    pub left: Option<u32>,
    /// All that in a few words, such as `wins in 3 moves`.
    pub text: String,
}

/// What a move does for the player who makes it, if best play follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// It wins.
    Wins,
    /// It draws.
    Draws,
    /// Another player wins.
    Loses,
    /// It keeps the score of the position.
    Best,
    /// It gives up some of the score.
    Worse,
    /// A limit left that open.
    Unknown,
}

impl Position {
    /// The winner or the score after each move, as far as the limits allow.
    ///
    /// # Errors
    /// If the board is too large to search.
    pub fn hints(&self) -> Result<Hints, Error> {
        Ok(self.read(solve(&self.board, &self.request.clone().moves(true))?))
    }

    /// This position's `hints` with the lengths that are found within `limit`, which take much longer
    /// than winners. It gives nothing if none is found, or the game has none.
    pub fn lengthen(&self, hints: &Hints, limit: Duration) -> Option<Hints> {
        let found = self.lengths(hints.stopped.is_none(), limit, true)?;
        let mut answer = Answer { length: found.length, ..hints.answer.clone() };
        for (known, found) in answer.moves.iter_mut().flatten().zip(found.moves?) {
            known.length = found.length;
        }
        (answer != hints.answer).then(|| self.read(answer))
    }

    /// A search for lengths, which only a position with a `known` winner is worth.
    pub(super) fn lengths(&self, known: bool, limit: Duration, moves: bool) -> Option<Answer> {
        let request = self.request.clone().value(Value::Length).moves(moves).time(limit);
        let defined =
            self.players == 2 && Value::Length.suits(self.game) && !self.request.question.misere;
        // A board that a matching or a kernel decides may be too large for this search.
        (known && defined).then(|| solve(&self.board, &request).ok()).flatten()
    }

    pub(super) fn read(&self, answer: Answer) -> Hints {
        let blank = Move::blank();
        let values = answer.moves.iter().flatten().chain(std::iter::repeat(&blank));
        let moves = self.legal.iter().zip(values).map(|(step, v)| self.hint(step, v, &answer));
        let moves = moves.collect();
        Hints { summary: self.summary(&answer), moves, stopped: answer.stopped, answer }
    }

    fn hint(&self, step: &Step, values: &Move, position: &Answer) -> Hint {
        let verdict = self.verdict(values, position);
        let ranked = values.winner.filter(|_| self.players > 2);
        let place = ranked.map(|winner| self.place(self.mover, winner));
        let left = values.length.map(|length| length - self.after.len() as u32);
        let within = left.map(|left| format!(" in {}", counted(left, "move", "moves")));
        let within = within.unwrap_or_default();
        let text = match (verdict, place.zip(ranked), values.score, values.bounds) {
            (Verdict::Wins, ..) => format!("wins{within}"),
            (Verdict::Draws, ..) => "draws".to_owned(),
            (Verdict::Loses, Some((place, winner)), ..) => {
                format!("place {place}; {}", outcome(self.game, winner))
            }
            (Verdict::Loses, ..) => format!("loses{within}"),
            (Verdict::Best, _, Some(score), _) => format!("score {score}, best"),
            (.., Some(score), _) => format!("score {score}"),
            (.., Some([lower, upper])) => format!("score from {lower} to {upper}"),
            _ => "unknown".to_owned(),
        };
        Hint { step: step.clone(), verdict, score: values.score, place, left, text }
    }

    fn verdict(&self, values: &Move, position: &Answer) -> Verdict {
        match values.winner {
            Some(0) => return Verdict::Draws,
            Some(winner) if winner == self.mover => return Verdict::Wins,
            Some(_) => return Verdict::Loses,
            None if position.at_least.is_some() => return Verdict::Unknown,
            None => {}
        }
        let range = |score: Option<u32>, bounds| score.map(|score| [score; 2]).or(bounds);
        match (range(values.score, values.bounds), range(position.score, position.bounds)) {
            (Some([lower, upper]), Some([least, most])) if upper < least || lower > most => {
                Verdict::Worse
            }
            _ if values.score.is_some() && values.score == position.score => Verdict::Best,
            _ => Verdict::Unknown,
        }
    }

    fn summary(&self, answer: &Answer) -> String {
        let left = answer.length.map(|length| length - self.after.len() as u32);
        let left = left.map(|left| format!(" in {}", counted(left, "move", "moves")));
        let known = match (answer.winner, answer.score, answer.bounds) {
            (Some(0), ..) => Some("the game is a draw".to_owned()),
            (Some(winner), ..) => Some(outcome(self.game, winner) + &left.unwrap_or_default()),
            (_, Some(score), _) => Some(format!("the score is {score}")),
            (.., Some([lower, upper])) => Some(format!("the score is from {lower} to {upper}")),
            _ => None,
        };
        let open = if known.is_some() { "rest" } else { "winner" };
        let open = answer.stopped.map(|stop| format!("The {open} is unknown: {}.", stop.cause()));
        let known = known.map(|known| format!("With best play {known}."));
        known.into_iter().chain(open).collect::<Vec<_>>().join(" ")
    }
}

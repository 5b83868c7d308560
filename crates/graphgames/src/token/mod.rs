//! Requests about the token games.
//!
//! A request is checked and becomes a [`Question`]. Matching or search makes a [`Finding`], in
//! vertex numbers and the mover's values. The question puts that into the board's names and the
//! players' numbers.

mod finding;
mod line;
mod matching;
mod question;
mod referee;
mod report;
mod search;
mod starts;

use std::time::Instant;

use graphgames_board::Board;

use crate::{Answer, Error, Request};
use finding::Finding;
pub(crate) use line::play;
use matching::Matcher;
pub(crate) use question::{Question, refuse_board};
pub(crate) use referee::referee;
use search::Searcher;
pub(crate) use starts::solve_starts;

pub(crate) fn solve(board: &Board, request: &Request) -> Result<Answer, Error> {
    let began = Instant::now();
    let question = Question::new(board, request)?;
    let mut position = line::play(&question)?;
    let budget = request.budget(began);
    let mut finding = if question.is_matching() {
        let left = &position.line()[..position.trail().len()];
        Matcher::new(&question, left, &budget).find(position.head(), &budget)
    } else {
        Searcher::new(&question)?.find(&mut position, &budget)
    };
    Ok(report::answer(&question, position.line(), &mut finding, began))
}

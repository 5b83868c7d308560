//! Answers from every colouring, with no shortcut, for claims that test the shortcuts.

use std::time::Instant;

use graphgames_board::Board;

use super::question::{Question, half};
use crate::{Answer, Error, Move, Request};

/// The walk has no budget, so boards are limited to what takes a moment.
const VERTICES: usize = 13;

/// The winner or the score that `request` asks for, unless the board is too large.
pub(crate) fn referee(board: &Board, request: &Request) -> Result<Option<Answer>, Error> {
    let began = Instant::now();
    let question = Question::new(board, request)?;
    let mut position = question.play(&request.after)?;
    Ok((board.graph().order() <= VERTICES).then(|| {
        let value = graphgames_rules::colouring::referee::value(&mut position);
        let Move { winner, score, .. } = question.values([value, value]);
        let a_perfect = question.is_whole(request).then(|| value >= half(board));
        Answer { winner, score, a_perfect, ..Answer::blank(board, request, "referee", None, began) }
    }))
}

//! Answers from the whole game tree, with no shortcut, for claims that test the shortcuts.

use std::time::Instant;

use graphgames_board::Board;

use super::{Finding, Question, line, report};
use crate::{Answer, Error, Request};

/// The walk has no budget, so boards are limited to what takes a moment: K_7 if vertices are visited
/// once, and a little over K_6 if edges are.
const EDGES: [usize; 2] = [21, 16];

/// The value that `request` asks for, unless the board is too large.
pub(crate) fn referee(board: &Board, request: &Request) -> Result<Option<Answer>, Error> {
    let began = Instant::now();
    let question = Question::new(board, request)?;
    let mut position = line::play(&question)?;
    let small = board.graph().size() <= EDGES[usize::from(question.rules.uses_up_edges())];
    Ok(small.then(|| {
        let value = Some(graphgames_rules::referee::value(&mut position, question.measure));
        let mut finding = Finding { value, ..Finding::new("referee") };
        report::answer(&question, position.line(), &mut finding, began)
    }))
}

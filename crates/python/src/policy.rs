//! The verification of a Python function or of a paper's strategy.

use graphgames::Monitor;
use graphgames::policy::{self, Strategy, Turn};
use pyo3::prelude::*;

use crate::board::Board;
use crate::call::{exception, interruptible, json, parse};
use crate::question::{Asked, request};

/// Calls `choose(start, position, moves, legal)` on this thread. Its exception ends the walk as a
/// missing move would, and is raised in place of the report.
#[pyfunction]
pub fn verify_policy(
    py: Python,
    board: &Board,
    question: &str,
    player: u32,
    choose: Py<PyAny>,
) -> PyResult<String> {
    let request = request(question, &Monitor::default())?;
    let mut raised = None;
    let policy = |turn: &Turn| {
        let seen = (turn.start(), turn.position(), turn.moves(), turn.legal());
        let chosen = Python::attach(|py| choose.call1(py, seen)?.extract::<Option<String>>(py));
        chosen.map_err(|error| raised = Some(error)).ok()?
    };
    let report = py.detach(|| policy::verify(&board.0, &request, player, policy));
    raised.map_or_else(|| Ok(json(&report.map_err(exception)?)), Err)
}

#[pyfunction]
pub fn verify_strategy(py: Python, board: &Board, question: &str, name: &str) -> PyResult<String> {
    let (strategy, monitor) = (Strategy::named(name).map_err(exception)?, Monitor::default());
    let (board, usual) = (board.0.clone(), strategy.request(&board.0).question.game);
    let request = parse::<Asked>(question)?.request(Some(usual), &monitor)?;
    interruptible(py, &monitor, move || Ok(json(&strategy.verify(&board, &request)?)))
}

//! One board's answers, and the checking of certificates.

use graphgames::{Answer, Flaw, Monitor};
use pyo3::prelude::*;

use crate::board::Board;
use crate::call::{self, abandonable, interruptible, json};
use crate::question::Question;

/// An answer, and its certificate if it has one.
type Reply = (String, Option<Vec<u8>>);

fn reply(answer: Answer) -> Reply {
    let proof = answer.proof.as_ref().map(|proof| {
        let mut bytes = Vec::new();
        proof.write(&mut bytes).expect("writing to memory cannot fail");
        bytes
    });
    (json(&answer), proof)
}

#[pyfunction]
pub fn solve(
    py: Python,
    board: &Board,
    question: &str,
    monitor: &call::Monitor,
) -> PyResult<Reply> {
    let (board, request) = (board.0.clone(), Question::parse(question)?.request(&monitor.0)?);
    interruptible(py, &monitor.0, move || graphgames::solve(&board, &request).map(reply))
}

#[pyfunction]
pub fn solve_all_starts(py: Python, board: &Board, question: &str) -> PyResult<Vec<Reply>> {
    let monitor = Monitor::default();
    let (board, request) = (board.0.clone(), Question::parse(question)?.request(&monitor)?);
    interruptible(py, &monitor, move || {
        Ok(graphgames::solve_all_starts(&board, &request)?.map(reply).collect())
    })
}

#[pyfunction]
pub fn kernel(py: Python, board: &Board, question: &str) -> PyResult<String> {
    let monitor = Monitor::default();
    let (board, request) = (board.0.clone(), Question::parse(question)?.kernel_request(&monitor)?);
    interruptible(py, &monitor, move || Ok(json(&graphgames::kernel(&board, &request)?)))
}

/// The statements, each in JSON and in words, up to the first flaw, and that flaw.
type Checked = (Vec<(String, String)>, Option<String>);

#[pyfunction]
pub fn check(py: Python, contents: &[u8]) -> PyResult<Checked> {
    let contents = contents.to_vec();
    abandonable(py, move || {
        let mut statements = Vec::new();
        let checked = graphgames::check(&contents).try_for_each(|statement| {
            statement.map(|statement| statements.push((json(&statement), statement.to_string())))
        });
        Ok((statements, checked.err().as_ref().map(Flaw::to_string)))
    })
}

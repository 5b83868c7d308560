//! Theorems for every n.

use graphgames::{Monitor, Theorem};
use pyo3::prelude::*;

use crate::call::{interruptible, json};
use crate::question::request;

/// A theorem in JSON and in words, and its certificate.
type Reply = (String, String, Vec<u8>);

fn reply(theorem: Theorem) -> Reply {
    (json(&theorem), theorem.to_string(), theorem.proof.to_string().into_bytes())
}

#[pyfunction]
pub fn prove(py: Python, family: String, question: &str, all_starts: bool) -> PyResult<Vec<Reply>> {
    let monitor = Monitor::default();
    let request = request(question, &monitor)?;
    interruptible(py, &monitor, move || match all_starts {
        true => graphgames::prove_all_starts(&family, &request)?.map(|t| t.map(reply)).collect(),
        false => Ok(vec![reply(graphgames::prove(&family, &request)?)]),
    })
}

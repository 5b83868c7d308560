//! A game whose rules are written in Python. `python/graphgames/_binding.py` is the other half.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use graphgames::{Game, Rules, Ruling};
use pyo3::prelude::*;

use crate::board::Board;
use crate::call::parse;

pub struct PythonRules {
    binding: Py<PyAny>,
    name: String,
    game: Game,
}

/// A state, by its number in the session that holds it.
#[derive(Clone)]
pub struct State {
    session: Arc<Py<PyAny>>,
    number: u32,
    bytes: usize,
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.number.hash(hasher);
    }
}

impl State {
    fn ask<T: for<'a, 'py> FromPyObject<'a, 'py, Error: Into<PyErr>>>(
        &self,
        method: &str,
    ) -> Ruling<T> {
        let answer = |py: Python| {
            self.session.call_method1(py, method, (self.number,))?.extract(py).map_err(Into::into)
        };
        Ok(Python::attach(answer)?)
    }

    fn sibling(&self, (number, bytes): (u32, usize)) -> Self {
        Self { session: self.session.clone(), number, bytes }
    }
}

impl PythonRules {
    /// The rules that a question's ticket stands for.
    pub fn find(ticket: &str) -> PyResult<Self> {
        Python::attach(|py| {
            let binding = py.import("graphgames._binding")?.call_method1("find", (ticket,))?;
            let (name, kind): (_, String) =
                (binding.getattr("name")?.extract()?, binding.getattr("kind")?.extract()?);
            Ok(Self { binding: binding.unbind(), name, game: parse(&format!("{kind:?}"))? })
        })
    }
}

impl Rules for PythonRules {
    type State = State;

    fn start(&self, board: &graphgames::Board) -> Ruling<State> {
        let session =
            Python::attach(|py| self.binding.call_method1(py, "begin", (Board(board.clone()),)))?;
        Ok(State { session: Arc::new(session), number: 0, bytes: 0 })
    }

    fn moves(&self, _: &graphgames::Board, state: &State) -> Ruling<Vec<(String, State)>> {
        let options: Vec<(String, _)> = state.ask("moves")?;
        Ok(options.into_iter().map(|(name, next)| (name, state.sibling(next))).collect())
    }

    fn game(&self) -> Game {
        self.game
    }

    fn parts(&self, _: &graphgames::Board, state: &State) -> Ruling<Option<Vec<State>>> {
        let parts: Option<Vec<_>> = state.ask("parts")?;
        Ok(parts.map(|parts| parts.into_iter().map(|part| state.sibling(part)).collect()))
    }

    fn player(&self, _: &graphgames::Board, state: &State) -> Ruling<Option<u32>> {
        state.ask("player")
    }

    fn result(&self, _: &graphgames::Board, state: &State) -> Ruling<Option<u32>> {
        state.ask("result")
    }

    fn name(&self) -> String {
        self.name.clone()
    }

    fn identity(&self) -> Ruling<String> {
        Ok(Python::attach(|py| self.binding.getattr(py, "identity")?.extract::<String>(py))?)
    }

    fn bytes(&self, state: &State) -> usize {
        state.bytes
    }

    /// Python then keeps its record of the thread, which it would otherwise make anew for each call.
    fn host(&self, search: &mut (dyn FnMut() + Send)) {
        Python::attach(|py| py.detach(search));
    }
}

//! A question, as the Python package writes it in JSON.

use std::time::Duration;

use graphgames::{KernelRequest, Monitor, Podium, Request, Value};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde::Deserialize;

use crate::call::{exception, parse};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Question {
    pub game: Option<String>,
    start: Option<String>,
    after: Vec<String>,
    value: Option<String>,
    moves: bool,
    proof: bool,
    certify: bool,
    players: Option<u32>,
    podium: Option<String>,
    at_least: Option<u32>,
    anchor: Option<Vec<String>>,
    terminals: Option<[String; 2]>,
    time: Option<String>,
    memory: Option<String>,
    threads: Option<usize>,
}

const VALUES: &[(&str, Value)] = &[
    ("winner", Value::Winner),
    ("nimber", Value::Nimber),
    ("length", Value::Length),
    ("a-perfect", Value::APerfect),
];
const PODIUMS: &[(&str, Podium)] = &[("standard", Podium::Standard), ("reverse", Podium::Reverse)];

impl Question {
    pub fn request(&self, monitor: &Monitor) -> PyResult<Request> {
        let game = self.game.as_deref().unwrap_or_default().parse().map_err(exception)?;
        self.added_to(Request::new(game), monitor)
    }

    /// `request`, with everything of this question but its game.
    pub fn added_to(&self, request: Request, monitor: &Monitor) -> PyResult<Request> {
        let request = request.after(&self.after).moves(self.moves).proof(self.proof);
        Ok(request
            .certify(self.certify)
            .monitor(monitor)
            .with(self.start.as_ref(), Request::start)
            .with(choose("value", &self.value, VALUES)?, Request::value)
            .with(self.players, Request::players)
            .with(choose("podium", &self.podium, PODIUMS)?, Request::podium)
            .with(self.at_least, Request::at_least)
            .with(self.anchor.as_ref(), Request::anchor)
            .with(self.terminals.as_ref(), |request, [s, t]| request.terminals(s, t))
            .with(self.time()?, Request::time)
            .with(self.memory()?, Request::memory)
            .with(self.threads, Request::threads))
    }

    pub fn kernel_request(&self, monitor: &Monitor) -> PyResult<KernelRequest> {
        let game = self.game.as_deref().map(str::parse).transpose().map_err(exception)?;
        Ok(KernelRequest::default()
            .monitor(monitor)
            .with(game, KernelRequest::game)
            .with(self.start.as_ref(), KernelRequest::start)
            .with(self.time()?, KernelRequest::time)
            .with(self.memory()?, KernelRequest::memory))
    }

    fn time(&self) -> PyResult<Option<Duration>> {
        read("time", &self.time, "give positive seconds, or text such as '500ms'", |text| {
            let seconds = text.parse().ok().and_then(|s| Duration::try_from_secs_f64(s).ok());
            seconds.or(humantime::parse_duration(text).ok()).filter(|time| !time.is_zero())
        })
    }

    fn memory(&self) -> PyResult<Option<usize>> {
        read("memory", &self.memory, "give at least 65536 bytes, or text such as '4G'", |text| {
            let bytes = parse_size::Config::new().with_binary().parse_size(text).ok()?;
            usize::try_from(bytes).ok().filter(|&bytes| bytes >= 64 << 10)
        })
    }
}

/// In seconds.
#[pyfunction]
pub fn time_limit(question: &str) -> PyResult<Option<f64>> {
    Ok(parse::<Question>(question)?.time()?.map(|time| time.as_secs_f64()))
}

/// A builder's step, for a value that may be absent.
pub trait With: Sized {
    fn with<T>(self, value: Option<T>, step: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => step(self, value),
            None => self,
        }
    }
}

impl<T> With for T {}

fn read<T>(
    option: &str,
    text: &Option<String>,
    help: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> PyResult<Option<T>> {
    let Some(text) = text else { return Ok(None) };
    let refusal = || PyValueError::new_err(format!("{option} cannot be {text}: {help}"));
    parse(text).map(Some).ok_or_else(refusal)
}

fn choose<T: Copy>(option: &str, text: &Option<String>, all: &[(&str, T)]) -> PyResult<Option<T>> {
    let names: Vec<_> = all.iter().map(|&(name, _)| name).collect();
    read(option, text, &format!("give one of {}", names.join(", ")), |text| {
        all.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, item)| item)
    })
}

//! Even kernels of a board.

mod answer;

use std::time::{Duration, Instant};

use graphgames_board::Vertex;
use graphgames_rules::token::{self as rules, Unfit};

use crate::{Board, Error, Game, Monitor, Request, Stop};
pub use answer::{Kernel, KernelAnswer, KernelOutcome};

/// Where [`kernel`] looks, and what it may spend. By default it starts on the first vertex.
#[derive(Clone, Debug)]
#[must_use]
pub struct KernelRequest(Request);

impl Default for KernelRequest {
    fn default() -> Self {
        Self(Request::new(Game::Feedback))
    }
}

impl KernelRequest {
    /// Asks for a kernel through the vertex with this name.
    pub fn start(self, vertex: impl Into<String>) -> Self {
        Self(self.0.start(vertex))
    }

    /// Gives up after this long. By default there is no limit.
    pub fn time(self, limit: Duration) -> Self {
        Self(self.0.time(limit))
    }

    /// Gives up rather than hold more than about so many bytes, 2 GiB by default.
    pub fn memory(self, bytes: usize) -> Self {
        Self(self.0.memory(bytes))
    }

    /// Lets `monitor` cancel the search.
    pub fn monitor(self, monitor: &Monitor) -> Self {
        Self(self.0.monitor(monitor))
    }
}

/// Finds an even kernel through the start, or establishes that there is none.
///
/// An even kernel is an independent set into which every vertex has an even number of edges. With
/// one, Player 2 wins the feedback game and edge geography. Every run finds the same kernel.
///
/// # Errors
/// If the board is a digraph, has a loop, or has no such start.
///
/// ```
/// use graphgames::{Board, KernelOutcome, KernelRequest, kernel};
///
/// let path = Board::parse("path(5)")?;
/// let answer = kernel(&path, &KernelRequest::default())?;
/// let KernelOutcome::Found(found) = answer.outcome else { panic!("the end has a kernel") };
/// assert_eq!(found.black, ["0", "2", "4"]);
///
/// let answer = kernel(&path, &KernelRequest::default().start("1"))?;
/// assert_eq!(answer.outcome, KernelOutcome::Absent);
/// # Ok::<(), graphgames::Error>(())
/// ```
pub fn kernel(board: &Board, request: &KernelRequest) -> Result<KernelAnswer, Error> {
    let (board, request, began) = (&board.0, &request.0, Instant::now());
    check(board)?;
    let start = request.start.as_ref().map_or(Ok(Vertex(0)), |name| board.vertex(name));
    let start = start.map_err(Error)?;
    let outcome = match graphgames_solve::kernel::find(board.graph(), start, &request.budget(began))
    {
        Ok(Some(kernel)) => KernelOutcome::Found(Kernel::of(board, &kernel)),
        Ok(None) => KernelOutcome::Absent,
        Err(stop) => KernelOutcome::Unknown(Stop::of(stop)),
    };
    Ok(KernelAnswer {
        board: board.name().to_owned(),
        start: board.vertex_name(start),
        outcome,
        seconds: began.elapsed().as_secs_f64(),
    })
}

/// Kernels are defined on the boards of the feedback game.
pub(crate) fn check(board: &graphgames_board::Board) -> Result<(), Error> {
    let (name, graph) = (board.name(), board.graph());
    let (fault, help) = match rules::Game::Feedback.fits(graph) {
        Err(Unfit::Directed) => ("is a digraph".to_owned(), "give an undirected board"),
        Err(Unfit::Loop(v)) => (
            format!("has a loop at {}", board.vertex_name(v)),
            "simple(...) is the board without loops and with parallel edges merged",
        ),
        _ if graph.order() == 0 => ("has no vertices".to_owned(), "a kernel needs a start"),
        _ => return Ok(()),
    };
    Err(Error::refusal(format!("even kernels are not defined on {name}, which {fault}"), help))
}

//! Even kernels and cycle kernels of a board.

mod answer;

use std::time::{Duration, Instant};

use graphgames_graph::Vertex;
use graphgames_rules::token::{self as rules, Unfit};

use super::{Limits, Setting, Shortcut};
use crate::{Board, Error, Game, Monitor, Request, Stop};
pub use answer::{Kernel, KernelAnswer, KernelOutcome};

/// Where [`kernel`] looks, and what it may spend. By default it starts on the first vertex.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct KernelRequest {
    game: Option<Game>,
    start: Option<String>,
    #[doc(hidden)]
    pub limits: Limits,
}

impl KernelRequest {
    /// Asks for the kernel with which Player 2 wins this game: a cycle kernel in `mac` and `rel`, and
    /// an even kernel, which is the default, in `feedback` and `edge-geography`.
    pub fn game(self, game: Game) -> Self {
        Self { game: Some(game), ..self }
    }

    /// Asks for a kernel through the vertex with this name.
    pub fn start(self, vertex: impl Into<String>) -> Self {
        Self { start: Some(vertex.into()), ..self }
    }

    /// Gives up after this long. By default there is no limit.
    pub fn time(self, limit: Duration) -> Self {
        Self { limits: Limits { time: Some(limit), ..self.limits }, ..self }
    }

    /// Gives up rather than hold more than about so many bytes, 2 GiB by default.
    pub fn memory(self, bytes: usize) -> Self {
        Self { limits: Limits { memory: Some(bytes), ..self.limits }, ..self }
    }

    /// Lets `monitor` cancel the search.
    pub fn monitor(self, monitor: &Monitor) -> Self {
        Self { limits: Limits { monitor: monitor.clone(), ..self.limits }, ..self }
    }
}

/// Finds a kernel through the start, or establishes that there is none.
///
/// An even kernel is an independent set into which every vertex has an even number of edges. With
/// one, Player 2 wins the feedback game and edge geography. A cycle kernel is an independent set
/// whose neighbours each have exactly two neighbours in it, and with one Player 2 wins `mac` and
/// `rel`. Every run finds the same kernel.
///
/// # Errors
/// If the board is a digraph, has a loop, or has no such start, or if the game has no kernels or is
/// not played on the board.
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
    let (board, KernelRequest { game, start, limits }, began) = (&board.0, request, Instant::now());
    let kind = game.map_or(Ok(Shortcut::EvenKernel), kind)?;
    match *game {
        Some(game) if kind == Shortcut::CycleKernel => {
            Setting::new(board, &Request::new(game))?;
        }
        _ => check(board)?,
    }
    let start = start.as_ref().map_or(Ok(Vertex(0)), |name| board.vertex(name));
    let start = start.map_err(Error)?;
    let (graph, budget) = (board.graph(), limits.budget(began));
    let found = match kind {
        Shortcut::CycleKernel => graphgames_solve::kernel::cycle_kernel(graph, start, &budget),
        _ => graphgames_solve::kernel::find(graph, start, &budget)
            .map(|found| found.map(|kernel| kernel.black().to_vec())),
    };
    let outcome = match found {
        Ok(Some(kernel)) => KernelOutcome::Found(Kernel::of(board, &kernel)),
        Ok(None) => KernelOutcome::Absent,
        Err(stop) => KernelOutcome::Unknown(Stop::of(stop)),
    };
    Ok(KernelAnswer {
        game: *game,
        board: board.name().to_owned(),
        start: board.vertex_name(start),
        outcome,
        seconds: began.elapsed().as_secs_f64(),
    })
}

/// The kind of kernel that a game has.
fn kind(game: Game) -> Result<Shortcut, Error> {
    let why = match Shortcut::of(game) {
        Some(Shortcut::Matching) => "on an undirected board, maximum matchings decide it",
        Some(Shortcut::Pairing) | None => "it has no token to move into one",
        Some(kind) => return Ok(kind),
    };
    let help = "mac and rel have cycle kernels, and feedback and edge-geography even kernels";
    Err(Error::refusal(format!("{game} has no kernels: {why}"), help))
}

/// Even kernels are defined on the boards of the feedback game.
pub(crate) fn check(board: &graphgames_board::Board) -> Result<(), Error> {
    let (name, graph) = (board.name(), board.graph());
    let (fault, help) = match rules::Game::Feedback.fits(graph) {
        _ if board.sets().is_some() => ("is a hypergraph".to_owned(), "give a graph"),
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

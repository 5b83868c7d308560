//! What is asked, and what may be spent on it.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use graphgames_solve::Budget;
use serde::Serialize;

use crate::Game;

/// A question about a game, with the limits of its search.
///
/// ```
/// use std::time::Duration;
/// use graphgames::{Board, Game, Request, Value, solve};
///
/// let request = Request::new(Game::Mac).value(Value::Length).time(Duration::from_secs(10));
/// assert_eq!(solve(&Board::parse("prism(3)")?, &request)?.length, Some(5));
/// # Ok::<(), graphgames::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Request {
    pub(crate) game: Game,
    pub(crate) start: Option<String>,
    pub(crate) after: Vec<String>,
    pub(crate) value: Value,
    pub(crate) moves: bool,
    pub(crate) players: u32,
    pub(crate) podium: Podium,
    time: Option<Duration>,
    /// Without its deadline, which is set for each answer.
    budget: Budget,
}

/// What is computed besides the winner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// Nothing more.
    #[default]
    Winner,
    /// The Grundy value under the literal rules.
    Nimber,
    /// The number of moves when the winner hurries and the loser delays.
    Length,
}

/// How three or more players rank behind the winner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Podium {
    /// The player before the winner is second, and so on backwards.
    #[default]
    Standard,
    /// The player after the winner is second, and so on forwards.
    Reverse,
}

static CORES: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));

impl Request {
    /// Asks who wins `game` between two players from the first vertex.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            start: None,
            after: Vec::new(),
            value: Value::default(),
            moves: false,
            players: 2,
            podium: Podium::default(),
            time: None,
            budget: Budget { threads: *CORES, ..Budget::default() },
        }
    }

    /// Starts on the vertex with this name.
    pub fn start(self, vertex: impl Into<String>) -> Self {
        Self { start: Some(vertex.into()), ..self }
    }

    /// Asks about the position after these moves: vertices, or in a relator game letters or words.
    pub fn after(self, moves: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { after: moves.into_iter().map(Into::into).collect(), ..self }
    }

    /// Asks for this value too.
    pub fn value(self, value: Value) -> Self {
        Self { value, ..self }
    }

    /// Asks for the value of every legal move too.
    pub fn moves(self, moves: bool) -> Self {
        Self { moves, ..self }
    }

    /// Sets the number of players. The cycle and relator games allow more than two.
    pub fn players(self, players: u32) -> Self {
        Self { players, ..self }
    }

    /// Sets how more than two players rank.
    pub fn podium(self, podium: Podium) -> Self {
        Self { podium, ..self }
    }

    /// Gives up on an answer after this long. By default there is no limit.
    pub fn time(self, limit: Duration) -> Self {
        Self { time: Some(limit), ..self }
    }

    /// Lets the search hold so many bytes, 2 GiB by default. It forgets what does not fit.
    pub fn memory(mut self, bytes: usize) -> Self {
        self.budget.memory = bytes;
        self
    }

    /// Uses up to so many threads, and at least one. By default there is one for each core. With
    /// one, the best move and the node count are the same in every run.
    pub fn threads(mut self, threads: usize) -> Self {
        self.budget.threads = threads.max(1);
        self
    }

    /// Lets `monitor` watch and cancel the search.
    pub fn monitor(mut self, monitor: &Monitor) -> Self {
        self.budget.monitor = monitor.0.clone();
        self
    }

    /// The budget of an answer that is begun at `now`.
    pub(crate) fn budget(&self, now: Instant) -> Budget {
        Budget { deadline: self.time.and_then(|time| now.checked_add(time)), ..self.budget.clone() }
    }
}

/// A handle through which another thread watches and cancels searches. Clones share their state.
///
/// ```
/// use graphgames::{Board, Game, Monitor, Request, Stop, Value, solve};
///
/// let monitor = Monitor::default();
/// monitor.cancel();
/// let request = Request::new(Game::Mac).value(Value::Nimber).monitor(&monitor);
/// let answer = solve(&Board::parse("gp(401,37)")?, &request)?;
/// assert_eq!((answer.nimber, answer.stopped), (None, Some(Stop::Cancelled)));
/// # Ok::<(), graphgames::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Monitor(graphgames_solve::Monitor);

impl Monitor {
    /// Ends every search that has this monitor, now and later.
    pub fn cancel(&self) {
        self.0.cancel();
    }

    /// Whether [`Self::cancel`] was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }

    /// About how many positions the searches with this monitor have visited.
    pub fn nodes(&self) -> u64 {
        self.0.nodes()
    }
}

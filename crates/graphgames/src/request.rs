//! What is asked, and what may be spent on it.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use graphgames_solve::Budget;
use serde::{Deserialize, Serialize};

use crate::{Error, Game};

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
    /// Whether a certificate is made: to be handed over, to be checked, or both.
    pub(crate) proof: bool,
    pub(crate) keep_proof: bool,
    pub(crate) certify: bool,
    pub(crate) players: u32,
    pub(crate) podium: Podium,
    pub(crate) at_least: Option<u32>,
    pub(crate) anchor: Option<Vec<String>>,
    pub(crate) terminals: Option<[String; 2]>,
    /// Whether theorems may settle `lcs`. Only a claim that tests them says no.
    pub(crate) theorems: bool,
    pub(crate) time: Option<Duration>,
    /// Without its deadline, which is set for each answer.
    pub(crate) budget: Budget,
}

/// What is computed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// The winner, or the score in a game that has one.
    #[default]
    Winner,
    /// Also the Grundy value under the literal rules.
    Nimber,
    /// Also the number of moves when the winner hurries and the loser delays.
    Length,
    /// In [`Game::Lcs`], only whether Alice can score ⌈n/2⌉, which is faster than the score.
    APerfect,
}

/// How three or more players rank behind the winner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Asks for the winner or the score of `game` between two players. A token starts on the first
    /// vertex.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            start: None,
            after: Vec::new(),
            value: Value::default(),
            moves: false,
            proof: false,
            keep_proof: false,
            certify: false,
            players: 2,
            podium: Podium::default(),
            at_least: None,
            anchor: None,
            terminals: None,
            theorems: true,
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

    /// Asks for this value.
    pub fn value(self, value: Value) -> Self {
        Self { value, ..self }
    }

    /// Asks for the value of every legal move too.
    pub fn moves(self, moves: bool) -> Self {
        Self { moves, ..self }
    }

    /// Asks for a [certificate](crate::Answer::proof) too. It covers the winner or the score of a game
    /// for two players, and no nimber or length.
    pub fn proof(self, proof: bool) -> Self {
        Self { proof: proof || self.certify, keep_proof: proof, ..self }
    }

    /// Has a certificate made and [checked](crate::check), for [`Answer::certified`](crate::Answer::certified).
    pub fn certify(self, certify: bool) -> Self {
        Self { proof: certify || self.keep_proof, certify, ..self }
    }

    /// Sets the number of players. The cycle and relator games allow more than two.
    pub fn players(self, players: u32) -> Self {
        Self { players, ..self }
    }

    /// Sets how more than two players rank.
    pub fn podium(self, podium: Podium) -> Self {
        Self { podium, ..self }
    }

    /// Asks only whether Alice can reach this score, in which case she is the winner.
    pub fn at_least(self, score: u32) -> Self {
        Self { at_least: Some(score), ..self }
    }

    /// Makes the score of [`Game::Lcs`] count all the red components that meet these vertices.
    pub fn anchor(self, vertices: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { anchor: Some(vertices.into_iter().map(Into::into).collect()), ..self }
    }

    /// Names the two vertices that Alice must join in [`Game::Hex`].
    pub fn terminals(self, s: impl Into<String>, t: impl Into<String>) -> Self {
        Self { terminals: Some([s.into(), t.into()]), ..self }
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

    /// Refuses the options that the game does not have.
    pub(crate) fn check_options(&self) -> Result<(), Error> {
        let game = self.game;
        let (token, lcs) = (!game.is_colouring(), game == Game::Lcs);
        let scored = lcs || game == Game::LcsConnected;
        let cycle = matches!(game, Game::Mac | Game::Aac | Game::Rel | Game::Rav);
        let options = [
            (self.start.is_some() && !token, "start", "the token games"),
            (self.value == Value::Nimber && !token, "nimber", "the token games"),
            (self.value == Value::Length && !token, "length", "the token games"),
            (self.value == Value::APerfect && !lcs, "notion of A-perfect", "lcs"),
            (self.at_least.is_some() && !scored, "score to reach", "lcs and lcs-connected"),
            (self.anchor.is_some() && !lcs, "anchor", "lcs"),
            (self.terminals.is_some() && game != Game::Hex, "terminals", "hex"),
        ];
        if let Some((_, option, games)) = options.into_iter().find(|&(misplaced, ..)| misplaced) {
            let help = format!("leave that option out: it is for {games}");
            return Err(Error::refusal(format!("{game} has no {option}"), help));
        }
        if self.players != 2 && !cycle {
            let cause = format!("{game} is a game for two players, not {}", self.players);
            return Err(Error::refusal(cause, "more can play mac, aac, rel and rav"));
        }
        if self.value == Value::APerfect && !self.after.is_empty() {
            let help = "after moves, ask whether Alice can reach a score";
            return Err(Error::refusal(
                "being A-perfect belongs to a board, not to a position",
                help,
            ));
        }
        if self.players != 2 && self.proof {
            let cause = format!("there are no certificates for {} players", self.players);
            return Err(Error::refusal(cause, "ask for no proof, or for two players"));
        }
        Ok(())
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
/// let request = Request::new(Game::Feedback).value(Value::Nimber).monitor(&monitor);
/// let answer = solve(&Board::parse("triangular(13)")?, &request)?;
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

//! What a request says: a board, a game, its options and its moves.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use graphgames::front::{Fields, KEYWORDS, Limits, Question};
use graphgames::play::Position;
use graphgames::{Board, Boards, Monitor, ReadOptions, Request};
use serde::Deserialize;

use crate::fault::Fault;
use crate::{FILE_BYTES, Options};

/// The most bytes of an expression or a name.
const TEXT_BYTES: usize = 1 << 14;
/// How far into a file of many graphs a request may go.
const GRAPHS: usize = 1000;
/// The bytes that a search may hold, unless the server was given a limit.
const MEMORY: usize = 512 << 20;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// An expression, or with `file` only the name to show.
    pub board: String,
    file: Option<File>,
    /// The time for the search, which the server's limit caps.
    seconds: Option<f64>,
    /// Who replies, if not perfect play.
    pub policy: Option<String>,
    /// The format of an export.
    pub format: String,
    /// The ranges of a sweep, such as `n=3..20`.
    pub ranges: Vec<String>,
    /// The game and its options.
    #[serde(flatten)]
    question: Fields,
}

/// A file that the browser has read.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    base64: String,
    /// Which of its graphs, from 0.
    index: usize,
    format: Option<String>,
    directed: bool,
    keep_parallel: bool,
}

impl Setup {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let setup: Self = serde_json::from_slice(bytes).map_err(|error| error.to_string())?;
        let names = || KEYWORDS.iter().map(|keyword| keyword.name).chain(["game", "value"]);
        match setup.question.keys().find(|key| names().all(|name| name != *key)) {
            Some(key) => Err(format!("unknown field `{key}`")),
            None => Ok(setup),
        }
    }

    /// The board, and whether its file holds another after it.
    pub fn board(&self) -> Result<(Board, bool), Fault> {
        self.check_text()?;
        let Some(file) = &self.file else { return Ok((Board::parse(&self.board)?, false)) };
        let damaged = |_| Fault::new("the file is damaged", "open it again, or get the whole link");
        let bytes = BASE64_STANDARD.decode(&file.base64).map_err(damaged)?;
        if bytes.len() > FILE_BYTES || file.index >= GRAPHS {
            let limit = format!("the page reads {FILE_BYTES} bytes and {GRAPHS} graphs of a file");
            return Err(Fault::new(limit, "the command line takes larger files"));
        }
        let mut options = ReadOptions::default();
        options.format.clone_from(&file.format);
        (options.directed, options.keep_parallel) = (file.directed, file.keep_parallel);
        let mut boards = Boards::read(&bytes[..], &self.board, &options)?;
        boards.by_ref().take(file.index).try_for_each(|board| board.map(drop))?;
        let missing = || Fault::new("the file has fewer graphs", "choose an earlier one");
        Ok((boards.next().ok_or_else(missing)??, boards.next().is_some()))
    }

    pub fn check_text(&self) -> Result<(), Fault> {
        let values = self.question.values();
        let values =
            values.flat_map(|v| v.as_array().map_or(std::slice::from_ref(v), Vec::as_slice));
        let own = self.ranges.iter().chain([&self.board, &self.format]).map(String::as_str);
        let mut texts = values.filter_map(|value| value.as_str()).chain(own);
        if texts.any(|text| text.len() > TEXT_BYTES) {
            let limit = format!("too long: an expression or a name may have {TEXT_BYTES} bytes");
            return Err(Fault::new(limit, "open a large board as a file"));
        }
        Ok(())
    }

    /// The time for a search.
    pub fn time(&self, options: &Options) -> Duration {
        let asked = self.seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        asked.map_or(options.time(), |asked| asked.min(options.time()))
    }

    pub fn request(&self, options: &Options, monitor: &Monitor) -> Result<Request, Fault> {
        let (time, memory) = (Some(self.time(options)), options.limits.memory.or(Some(MEMORY)));
        let limits = Limits { time, memory, monitor: monitor.clone(), ..options.limits };
        Ok(Request::of(Question::read(&self.question)?, limits))
    }

    pub fn position(&self, options: &Options, monitor: &Monitor) -> Result<Position, Fault> {
        Ok(Position::new(&self.board()?.0, &self.request(options, monitor)?)?)
    }
}

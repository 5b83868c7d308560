//! What a request says: a board, a game, its options and its moves.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use graphgames::play::Position;
use graphgames::{Board, Boards, Monitor, Podium, ReadOptions, Request, Value};
use serde::Deserialize;

use crate::fault::Fault;
use crate::{FILE_BYTES, Options};

/// The most bytes of an expression or a name.
const TEXT_BYTES: usize = 1 << 14;
/// How far into a file of many graphs a request may go.
const GRAPHS: usize = 1000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// An expression, or with `file` only the name to show.
    pub board: String,
    file: Option<File>,
    pub game: String,
    start: Option<String>,
    after: Vec<String>,
    players: Option<u32>,
    reverse: bool,
    at_least: Option<u32>,
    anchor: Option<Vec<String>>,
    terminals: Option<[String; 2]>,
    /// The time for the search, which the server's limit caps.
    seconds: Option<f64>,
    /// What a sweep computes.
    value: Asked,
    /// Who replies, if not perfect play.
    pub policy: Option<String>,
    /// The format of an export.
    pub format: String,
    /// The ranges of a sweep, such as `n=3..20`.
    pub ranges: Vec<String>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Asked {
    #[default]
    Winner,
    Length,
    Nimber,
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
        let names = self.after.iter().chain(&self.start).chain(self.anchor.iter().flatten());
        let names = names.chain(self.terminals.iter().flatten());
        let mut texts = names.chain(&self.ranges).chain([&self.board, &self.game, &self.format]);
        if texts.any(|text| text.len() > TEXT_BYTES) {
            let limit = format!("too long: an expression or a name may have {TEXT_BYTES} bytes");
            return Err(Fault::new(limit, "open a large board as a file"));
        }
        Ok(())
    }

    /// The time for a search.
    pub fn time(&self, options: &Options) -> Duration {
        let asked = self.seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        asked.map_or(options.time, |asked| asked.min(options.time))
    }

    pub fn request(&self, options: &Options, monitor: &Monitor) -> Result<Request, Fault> {
        let mut request = Request::new(self.game.parse()?).after(&self.after);
        request = request.podium(if self.reverse { Podium::Reverse } else { Podium::Standard });
        request = request.value(match self.value {
            Asked::Winner => Value::Winner,
            Asked::Length => Value::Length,
            Asked::Nimber => Value::Nimber,
        });
        request = self.start.iter().fold(request, Request::start);
        request = self.players.into_iter().fold(request, Request::players);
        request = self.at_least.into_iter().fold(request, Request::at_least);
        request = self.anchor.iter().fold(request, Request::anchor);
        request = self.terminals.iter().fold(request, |request, [s, t]| request.terminals(s, t));
        request = options.threads.into_iter().fold(request, Request::threads);
        Ok(request.time(self.time(options)).memory(options.memory).monitor(monitor))
    }

    pub fn position(&self, options: &Options, monitor: &Monitor) -> Result<Position, Fault> {
        Ok(Position::new(&self.board()?.0, &self.request(options, monitor)?)?)
    }
}

//! The start of a file, looked at without being used up.

use graphgames_board::{Result, limits};

use super::decode::CHUNK;
use super::lines::{is_comment, unmarked};
use super::source::Source;

pub(crate) struct Head {
    /// Whole lines, each ended by LF, except that a very long last one may be cut.
    pub text: String,
    /// Whether this is all of the file.
    pub complete: bool,
}

impl Head {
    /// Reads a chunk past the first line that says something. After a line that `is_whole` it
    /// takes only what has come already, since the writer may be waiting for an answer.
    pub fn of(source: &mut Source, is_whole: fn(&str) -> bool) -> Result<Self> {
        loop {
            let (head, length) = (Self::new(source), source.pending().len());
            let first = head.lines().next().map(is_whole);
            match first {
                Some(true) => return Ok(head),
                Some(false) => return source.fill(length + CHUNK).map(|_| Self::new(source)),
                None if source.ended || length > limits::LINE_BYTES => return Ok(head),
                None => source.fill(if length < CHUNK { length + 1 } else { 2 * length })?,
            };
        }
    }

    fn new(source: &Source) -> Self {
        let (mut text, complete) = (source.pending(), source.ended && source.fault.is_none());
        if !complete {
            let whole = text.rfind(['\n', '\r']).map_or(0, |end| end + 1);
            let cells = || text[whole..].rfind([' ', ',', '\t']);
            let long = text.len() - whole >= CHUNK / 2;
            text = &text[..if long { cells().map_or(text.len(), |i| whole + i) } else { whole }];
        }
        Self { text: unmarked(text).replace("\r\n", "\n").replace('\r', "\n"), complete }
    }

    /// The lines that are neither blank nor comments, trimmed.
    pub fn lines(&self) -> impl Iterator<Item = &str> + Clone {
        self.text.lines().map(str::trim).filter(|line| !is_comment(line))
    }
}

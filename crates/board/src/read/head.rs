//! The start of a file, looked at without being used up.

use encoding_rs::WINDOWS_1252;

use super::lines::{is_comment, unmarked};
use super::source::{CHUNK, Source};
use crate::{Result, graph6, limits};

pub(super) struct Head {
    /// Whole lines, each ended by LF, except that a very long last one may be cut.
    pub text: String,
    /// Whether this is all of the file.
    pub complete: bool,
}

impl Head {
    /// Reads a chunk past the first line that says something. After a line of graph6 it takes only
    /// what has come already, since the writer may be waiting for an answer.
    pub fn of(source: &mut Source) -> Result<Self> {
        loop {
            let (head, length) = (Self::new(source), source.pending().len());
            let first = head.lines().next().map(is_code);
            match first {
                Some(true) => return Ok(head),
                Some(false) => return source.fill(length + CHUNK).map(|_| Self::new(source)),
                None if head.complete || length > limits::LINE_BYTES => return Ok(head),
                None => source.fill(if length < CHUNK { length + 1 } else { 2 * length })?,
            };
        }
    }

    fn new(source: &Source) -> Self {
        let mut bytes = source.pending();
        if !source.ended {
            let whole = memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |end| end + 1);
            let cells = || memchr::memrchr3(b' ', b',', b'\t', &bytes[whole..]);
            let long = bytes.len() - whole >= CHUNK / 2;
            bytes = &bytes[..if long { cells().map_or(bytes.len(), |i| whole + i) } else { whole }];
        }
        let legacy = |_| WINDOWS_1252.decode_without_bom_handling(bytes).0;
        let text = str::from_utf8(bytes).map_or_else(legacy, Into::into);
        let text = unmarked(&text).replace("\r\n", "\n").replace('\r', "\n");
        Self { text, complete: source.ended }
    }

    /// The lines that are neither blank nor comments, trimmed.
    pub fn lines(&self) -> impl Iterator<Item = &str> + Clone {
        self.text.lines().map(str::trim).filter(|line| !is_comment(line))
    }
}

/// Whether the line is graph6, or has the prefix and the characters of one of its relatives.
pub(super) fn is_code(line: &str) -> bool {
    match line.strip_prefix([':', ';', '&', '+']) {
        Some(rest) => !rest.is_empty() && graph6::in_alphabet(rest),
        None => graph6::without_header(line) != line || graph6::validate(line).is_ok(),
    }
}

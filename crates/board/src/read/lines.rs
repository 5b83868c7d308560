//! The lines of a text file, however its editor ended them.

use std::io::{BufRead, ErrorKind::Interrupted};

use crate::{Error, ErrorKind, Result, limits};

pub(super) struct Lines<'a> {
    input: Box<dyn BufRead + Send + 'a>,
    line: String,
    /// The number of the current line, from 1.
    pub number: u64,
    after_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: Box<dyn BufRead + Send + 'a>) -> Self {
        Self { input, line: String::new(), number: 0, after_return: false }
    }

    /// The current line, without the spaces around it or a byte-order mark.
    pub fn current(&self) -> &str {
        self.line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
    }

    /// Moves to the next line that is neither blank nor a comment, if there is one.
    pub fn advance(&mut self) -> Result<bool> {
        while self.advance_raw()? {
            if !is_comment(self.current()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves to the next line, if there is one.
    pub fn advance_raw(&mut self) -> Result<bool> {
        let mut bytes = std::mem::take(&mut self.line).into_bytes();
        bytes.clear();
        self.number += 1;
        let found = self.fill(&mut bytes).map_err(|error| error.on_line(self.number))?;
        self.line = match String::from_utf8(bytes) {
            Ok(line) if !line.contains('\0') => line,
            Ok(line) => return Err(not_text(line.as_bytes()).on_line(self.number)),
            Err(error) if is_comment(&String::from_utf8_lossy(error.as_bytes())) => String::new(),
            Err(error) => return Err(not_text(error.as_bytes()).on_line(self.number)),
        };
        Ok(found)
    }

    /// Reads up to the next LF, CR or CRLF. It never waits for a byte beyond the end of the line.
    fn fill(&mut self, line: &mut Vec<u8>) -> Result<bool> {
        loop {
            let buffer = match self.input.fill_buf() {
                Ok([]) => return Ok(!line.is_empty()),
                Ok(buffer) => buffer,
                Err(error) if error.kind() == Interrupted => continue,
                Err(error) => {
                    return Err(Error::new(ErrorKind::Io, format!("cannot read: {error}")));
                }
            };
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = buffer.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let length = end.unwrap_or(buffer.len());
            if line.len() + length > limits::LINE_BYTES {
                let limit = limits::LINE_BYTES;
                return Err(Error::limit(format!(
                    "the line is longer than the limit of {limit} bytes"
                )));
            }
            line.extend_from_slice(&buffer[..length]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(true);
            }
        }
    }

    /// Places an error on the current line; a span in the error is a span of that line.
    pub fn blame(&self, error: Error) -> Error {
        error.with_span(self.current(), 0..self.current().len()).on_line(self.number)
    }
}

/// Whether the line is blank or a comment. Matrix Market's banner only looks like one.
pub(super) fn is_comment(line: &str) -> bool {
    line.is_empty()
        || line.starts_with(['#', '%']) && !super::foreign::is_matrix_market(line)
        || line.starts_with("//")
}

fn not_text(bytes: &[u8]) -> Error {
    let (what, help) = match bytes {
        [0x1f, 0x8b, ..] => {
            ("the file is compressed", "pipe it through zcat, with `-` as the board")
        }
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => ("the file is in UTF-16", "save it as UTF-8"),
        _ if bytes.contains(&0) => {
            ("this holds a NUL byte, so it is binary or UTF-16", "save it as UTF-8 text")
        }
        _ => ("this is not UTF-8 text", "save the file as plain text in UTF-8"),
    };
    Error::syntax(what).with_help(help)
}

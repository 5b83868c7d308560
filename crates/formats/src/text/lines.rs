//! The lines of a text file, however its editor ended them.

use graphgames_board::{Error, Result, limits};

use super::source::Source;

pub(crate) struct Lines<'a> {
    pub source: Source<'a>,
    line: String,
    /// The number of the current line, from 1.
    pub number: u64,
    /// The byte that ended the current line, if one did.
    pub ending: Option<u8>,
    /// The first line that said something since this was last cleared.
    pub began: Option<u64>,
    /// Whether the next advance stays on the current line.
    held: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, line: String::new(), number: 0, ending: None, began: None, held: false }
    }

    /// The current line, without the spaces around it.
    pub fn current(&self) -> &str {
        self.raw().trim()
    }

    /// The current line with its tabs, which may stand around empty cells.
    pub fn raw(&self) -> &str {
        unmarked(&self.line)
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
        if !std::mem::take(&mut self.held) {
            self.line.clear();
            if !self.append(limits::LINE_BYTES, "line")? {
                return Ok(false);
            }
        }
        if self.began.is_none() && !is_comment(self.current()) {
            self.began = Some(self.number);
        }
        Ok(true)
    }

    /// Joins lines to this one, with spaces, until its open quotation is closed. It says whether it is.
    pub fn close_quotation(&mut self) -> Result<bool> {
        loop {
            self.line.push(' ');
            let start = self.line.len();
            if !self.append(limits::LINE_BYTES, "quotation")? {
                return Ok(false);
            } else if self.line[start..].matches('"').count() % 2 == 1 {
                return Ok(true);
            }
        }
    }

    /// Leaves the current line for the next advance.
    pub fn hold(&mut self) {
        self.held = true;
    }

    /// All the lines of the input, joined by LF. None may have been read before.
    pub fn document(&mut self, limit: usize) -> Result<String> {
        self.line.clear();
        while self.append(limit, "file")? {
            self.line.push('\n');
        }
        let mut text = std::mem::take(&mut self.line);
        text.truncate(text.trim_end().trim_end_matches([END_OF_FILE, '`']).len());
        text.drain(..text.len() - unmarked(&text).len());
        Ok(text)
    }

    fn append(&mut self, limit: usize, what: &str) -> Result<bool> {
        let number = self.number + 1;
        let found = self.scan(limit, what).map_err(|error| error.on_line(number))?;
        self.number += u64::from(found);
        Ok(found)
    }

    /// Reads up to the next LF, CR or CRLF. It never waits for a byte beyond the end of the line.
    fn scan(&mut self, limit: usize, what: &str) -> Result<bool> {
        if self.ending == Some(b'\r')
            && self.source.fill(1)?
            && self.source.pending().starts_with('\n')
        {
            self.source.consume(1);
        }
        let (mut length, mut ending) = (0, None);
        while ending.is_none() && self.source.fill(length + 1)? {
            let unseen = &self.source.pending().as_bytes()[length..];
            let end = memchr::memchr2(b'\n', b'\r', unseen);
            (length, ending) = (length + end.unwrap_or(unseen.len()), end.map(|end| unseen[end]));
            if self.line.len() + length > limit {
                let message = format!("the {what} is longer than the limit of {limit} bytes");
                return Err(Error::limit(message));
            }
        }
        if let (None, Some(fault)) = (ending, &self.source.fault) {
            return Err(fault.clone());
        }
        if length == 0 && ending.is_none() {
            return Ok(false);
        }
        self.line += &self.source.pending()[..length];
        self.source.consume(length + usize::from(ending.is_some()));
        self.ending = ending;
        Ok(true)
    }

    /// Places an error on the current line; a span in the error is a span of that line.
    pub fn blame(&self, error: Error) -> Error {
        match self.current() {
            "" => error.on_line(self.number),
            line => error.with_span(line, 0..line.len()).on_line(self.number),
        }
    }
}

/// What DOS programs end a file with.
const END_OF_FILE: char = '\x1a';

/// The text without the marks that begin and end a file, which `cat` leaves between two files.
pub(crate) fn unmarked(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_end_matches(END_OF_FILE)
}

/// Whether the line is blank or a comment, as Excel's `sep=;` and a Markdown fence are to us.
pub(crate) fn is_comment(line: &str) -> bool {
    matches!(line.as_bytes(), [] | [b'#' | b'%', ..] | [b'/', b'/', ..])
        || line.len() <= 5 && line.starts_with("sep=")
        || is_fence(line)
}

/// A line of graph6 may begin with backticks too, but those of its order are much longer.
pub(crate) fn is_fence(line: &str) -> bool {
    line.len() < 20 && line.starts_with("```")
}

/// The text from its first line that is not a comment.
pub(crate) fn body(text: &str) -> &str {
    let comments = text.split_inclusive('\n').take_while(|line| is_comment(line.trim()));
    text[comments.map(str::len).sum()..].trim_start()
}

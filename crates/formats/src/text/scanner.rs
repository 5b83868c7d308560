//! A cursor for DOT, GML and literals. It always stands at a token, past spaces and comments.

use graphgames_board::{Error, Result, excerpt, limits};

/// What opens and what closes each kind of comment.
pub(crate) type Comments = &'static [(&'static str, &'static str)];

#[derive(Clone)]
pub(crate) struct Scanner<'a> {
    pub text: &'a str,
    pub at: usize,
    /// Where the last token ended.
    pub end: usize,
    comments: Comments,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, comments: Comments) -> Self {
        let mut scanner = Self { text, at: 0, end: 0, comments };
        scanner.take(0);
        scanner
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn done(&self) -> bool {
        self.at == self.text.len()
    }

    /// Takes a token of so many bytes.
    pub fn take(&mut self, length: usize) -> &'a str {
        let (token, mut rest) = self.rest().split_at(length);
        self.end = self.at + length;
        loop {
            rest = rest.trim_start();
            let Some((open, close)) = self.comment(rest) else { break };
            match rest[open.len()..].split_once(close) {
                Some((_, after)) => rest = after,
                None if close == "\n" => rest = "",
                None => break,
            }
        }
        self.at = self.text.len() - rest.len();
        token
    }

    fn comment(&self, rest: &str) -> Option<(&'static str, &'static str)> {
        let first = rest.bytes().next().filter(u8::is_ascii_punctuation)?;
        let opens = |open: &str| open.as_bytes()[0] == first && rest.starts_with(open);
        self.comments.iter().copied().find(|comment| opens(comment.0))
    }

    /// The run of such characters that comes next, which is not taken.
    pub fn peek(&self, belongs: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())]
    }

    pub fn eat(&mut self, token: &str) -> bool {
        self.rest().starts_with(token) && !self.take(token.len()).is_empty()
    }

    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    /// Takes the text in the quotation marks that come next, and gives it without them.
    pub fn quoted(&mut self, escapes: bool) -> Result<&'a str> {
        let (bytes, mut at) = (self.rest().as_bytes(), 1);
        while let Some(&byte) = bytes.get(at) {
            if byte == bytes[0] {
                return Ok(&self.take(at + 1)[1..at]);
            }
            at += if escapes && byte == b'\\' { 2 } else { 1 };
        }
        Err(self.error("this quotation mark is never closed"))
    }

    pub fn check_depth(&self, depth: usize) -> Result<()> {
        let checked = limits::check(depth as u128, limits::NESTING, "levels of nesting");
        checked.map(drop).map_err(|error| self.blame(error))
    }

    pub fn expected(&self, what: &str) -> Error {
        match self.rest().split(char::is_whitespace).next() {
            _ if self.comment(self.rest()).is_some() => self.error("this comment is never closed"),
            Some("") | None => self.error(format!("the file is cut short: {what} should follow")),
            Some(found) => self.error(format!("expected {what}, but found {}", excerpt(found))),
        }
    }

    pub fn error(&self, message: impl Into<String>) -> Error {
        self.blame(Error::syntax(message))
    }

    pub fn blame(&self, error: Error) -> Error {
        error.at(self.at..self.at + 1)
    }
}

//! The cells of one line. It is CSV, except that `(0, 1)` is one cell, that a comment or NetworkX's
//! `{...}` may end the line, and that a quotation mark left open is an error.

use std::borrow::Cow;

use graphgames_board::{Error, Result, excerpt};

use super::numbers::value;

/// What stands between cells.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Separator {
    #[default]
    Space,
    Tab,
    Semicolon,
    Comma,
    Bar,
    Dash,
}

impl Separator {
    fn delimiter(self) -> Option<char> {
        match self {
            Self::Space => None,
            Self::Tab => Some('\t'),
            Self::Semicolon => Some(';'),
            Self::Comma => Some(','),
            Self::Bar => Some('|'),
            Self::Dash => Some('-'),
        }
    }
}

pub(crate) struct Cell<'a> {
    pub text: Cow<'a, str>,
    pub quoted: bool,
}

impl Cell<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    /// Whether it is numbers with spaces between them, and so more likely many cells than one.
    pub fn is_many_numbers(&self) -> bool {
        let mut words = self.text.split_whitespace();
        !self.quoted && words.clone().nth(1).is_some() && words.all(|word| value(word).is_some())
    }

    /// The cell as a vertex name. When `wary`, the punctuation of other formats needs quotes.
    pub fn name(&self, wary: bool) -> Result<&str> {
        let name = &*self.text;
        let foreign = || {
            name.contains(['[', ']', '{', '}', '<', '>', '=', '"', '|'])
                || name.starts_with([':', '*', '&'])
                || name.ends_with(':')
                || name.contains("--")
                || self.is_many_numbers()
        };
        let fault = if self.is_blank() {
            return Err(Error::syntax("a name is missing"));
        } else if name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Ok(name);
        } else if name.contains(char::is_control) {
            "holds a control character"
        } else if wary && !self.quoted && foreign() {
            "does not look like a vertex name; if it is one, put it in double quotes"
        } else {
            return Ok(name);
        };
        Err(Error::syntax(format!("{} {fault}", excerpt(name))))
    }
}

pub(crate) struct Cells<'a> {
    line: &'a str,
    /// From the start of the next cell, if there is one.
    rest: Option<&'a str>,
    delimiter: Option<char>,
    comments: bool,
    given: usize,
}

/// A cell and what follows it, or what is wrong with it.
type Split<'a> = Result<(Cell<'a>, &'a str), &'static str>;

pub(crate) const UNCLOSED: &str = "this quotation mark is never closed";
pub(crate) const MIXED: &str = "the names are separated differently here and on other lines";

impl<'a> Cells<'a> {
    pub fn new(line: &'a str, separator: Separator) -> Self {
        let delimiter = separator.delimiter();
        Self { line, rest: Some(line), delimiter, comments: true, given: 0 }
    }

    /// Says whether `#` may begin a comment.
    pub fn with_comments(self, comments: bool) -> Self {
        Self { comments, ..self }
    }

    fn unpadded(&self, text: &'a str) -> &'a str {
        text.trim_start_matches(|c: char| c.is_whitespace() && Some(c) != self.delimiter)
    }

    fn is_comment(&self, rest: &str) -> bool {
        let spaced = |after: &str| after.is_empty() || after.starts_with(' ');
        let surely = self.delimiter.is_none() && self.given >= 2;
        self.comments && rest.strip_prefix('#').is_some_and(|after| surely || spaced(after))
    }

    fn bare(&self, text: &'a str) -> Split<'a> {
        let (mut depth, mut end) = (0usize, text.len());
        for (at, c) in text.char_indices() {
            match c {
                '0'..='9' | 'a'..='z' => {}
                '(' | '{' => depth += 1,
                ')' | '}' => depth = depth.saturating_sub(1),
                _ if depth > 0 => {}
                _ if self.ends_cell(c, &text[at + c.len_utf8()..]) => {
                    end = at;
                    break;
                }
                _ => {}
            }
        }
        let (name, after) = (text[..end].trim_end(), &text[end..]);
        let hashed = || match self.delimiter {
            Some(_) => name.trim_matches('#').contains('#'),
            None => name.contains('#') && !name.contains("://"),
        };
        if depth > 0 {
            Err("a bracket in this name is never closed; put the name in double quotes")
        } else if self.comments && hashed() {
            Err("a name with `#` needs double quotes, and a comment needs spaces around its `#`")
        } else if name.ends_with(',') || name.ends_with(';') && !name.contains('&') {
            Err(MIXED)
        } else {
            Ok((Cell { text: name.into(), quoted: false }, after))
        }
    }

    fn ends_cell(&self, c: char, after: &str) -> bool {
        match self.delimiter {
            Some(delimiter) => c == delimiter || c.is_whitespace() && self.is_comment(after),
            None => c.is_whitespace() || c == ',' || c == ';',
        }
    }

    /// Moves past the separator at the start of `after`.
    fn step(&mut self, after: &'a str) -> Result<(), &'static str> {
        let rest = self.unpadded(after);
        let padded = rest.len() < after.len();
        self.rest = match self.delimiter {
            Some(delimiter) if rest.starts_with(delimiter) => Some(&rest[1..]),
            _ if rest.is_empty() || padded && self.is_comment(rest) => None,
            None if rest.trim_start_matches([',', ';', ' ']).is_empty() => None,
            None if rest.starts_with([',', ';']) => return Err(MIXED),
            None if padded => Some(rest),
            _ => return Err("text follows the closing quotation mark"),
        };
        Ok(())
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Result<Cell<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        let rest = self.rest.take()?;
        let rest = self.unpadded(rest);
        let nothing = rest.is_empty() && self.delimiter.is_none();
        if nothing || self.is_comment(rest) || self.given >= 2 && is_data(rest.trim_end()) {
            return None;
        }
        let split = rest.strip_prefix('"').map_or_else(|| self.bare(rest), quoted);
        self.given += 1;
        let cell = split.and_then(|(cell, after)| self.step(after).map(|()| cell));
        let span = self.line.len() - rest.len()..self.line.len();
        Some(cell.map_err(|message| Error::syntax(message).with_span(self.line, span)))
    }
}

/// NetworkX follows each edge with a dictionary of its data.
fn is_data(text: &str) -> bool {
    let inside = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    inside.is_some_and(|inside| {
        inside.is_empty() || inside.split('}').next().is_some_and(|entry| entry.contains(':'))
    })
}

/// A cell up to its closing quotation mark; a doubled mark stands for itself.
fn quoted(mut rest: &str) -> Split<'_> {
    let mut text = String::new();
    loop {
        let (piece, after) = rest.split_once('"').ok_or(UNCLOSED)?;
        text.push_str(piece);
        match after.strip_prefix('"') {
            Some(more) => rest = more,
            None => return Ok((Cell { text: text.into(), quoted: true }, after)),
        }
        text.push('"');
    }
}

//! Where one group ends and the next begins: outside all brackets, at a semicolon or the end of a
//! line, or at a comma of a list of groups.

use std::collections::VecDeque;

use graphgames_board::{Error, Result, limits};

use crate::text::{Lines, is_comment, is_fence};

/// The brackets and quotation marks that are open.
#[derive(Default)]
pub(super) struct Nesting {
    depth: usize,
    quote: Option<char>,
}

impl Nesting {
    pub fn is_open(&self) -> bool {
        self.depth > 0 || self.quote.is_some()
    }

    pub fn step(&mut self, c: char) {
        match (self.quote, c) {
            (Some(quote), _) => self.quote = Some(quote).filter(|&quote| quote != c),
            (_, '"' | '\'') => self.quote = Some(c),
            (_, '(' | '[' | '<' | '⟨' | '\u{2329}' | '\u{3008}') => self.depth += 1,
            (_, ')' | ']' | '>' | '⟩' | '\u{232a}' | '\u{3009}') => {
                self.depth = self.depth.saturating_sub(1);
            }
            _ => {}
        }
    }
}

/// The parts of a text between the commas that stand outside brackets.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    let mut nesting = Nesting::default();
    text.split(move |c| {
        nesting.step(c);
        c == ',' && !nesting.is_open()
    })
}

/// Whether nothing but a comment follows the first brackets of a line.
pub(super) fn is_one(line: &str) -> bool {
    let mut nesting = Nesting::default();
    let closes = |c| {
        nesting.step(c);
        c == ')' && !nesting.is_open()
    };
    line.split_once(closes).is_none_or(|(_, rest)| is_comment(rest.trim_matches([' ', ';'])))
}

#[derive(Default)]
pub(super) struct Statements {
    /// Those that have ended, each with its first line.
    ended: VecDeque<(String, u64)>,
    /// The next so far, without comments.
    text: String,
    line: u64,
    nesting: Nesting,
    /// The line that opens the list of groups, while inside one.
    list: Option<u64>,
}

impl Statements {
    pub fn next(&mut self, lines: &mut Lines) -> Result<Option<(String, u64)>> {
        while self.ended.is_empty() && lines.advance_raw()? {
            let line = lines.current();
            let skipped = if self.text.is_empty() { is_comment(line) } else { is_fence(line) };
            self.add(if skipped { "" } else { line }, lines.number);
            limits::check(self.text.len() as u128, limits::LINE_BYTES, "bytes in a group")
                .map_err(|error| error.on_line(self.line))?;
        }
        if self.ended.is_empty() {
            if let Some(line) = self.list {
                return Err(Error::syntax("this list of groups is never closed").on_line(line));
            }
            self.end();
        }
        Ok(self.ended.pop_front())
    }

    /// Whether no statement is left.
    pub fn is_finished(&mut self, lines: &mut Lines) -> Result<bool> {
        let next = self.next(lines)?;
        Ok(next.map(|next| self.ended.push_front(next)).is_none())
    }

    fn add(&mut self, line: &str, number: u64) {
        for c in line.chars() {
            match c {
                '#' if self.nesting.quote.is_none() => break,
                _ if self.text.is_empty() && c.is_whitespace() => {}
                '[' if self.text.is_empty() && self.list.is_none() => self.list = Some(number),
                ',' | ']' if self.list.is_some() && !self.nesting.is_open() => {
                    self.list.take_if(|_| c == ']');
                    self.end();
                }
                ';' if !self.nesting.is_open() => self.end(),
                _ => {
                    self.line = if self.text.is_empty() { number } else { self.line };
                    self.nesting.step(c);
                    self.text.push(c);
                }
            }
        }
        if self.nesting.is_open() || self.text.trim_end().ends_with(['\\', '=', '/']) {
            self.text.push('\n');
        } else {
            self.end();
        }
    }

    fn end(&mut self) {
        let text = std::mem::take(&mut self.text);
        self.ended.extend((!text.is_empty()).then_some((text, self.line)));
    }
}

//! The tokens of the board language, read on demand from a place in the text.

use super::arithmetic::overflow;
use super::{Form, Name, Span};
use crate::{Error, Result, limits};

pub(crate) type Rule<'a, T> = fn(&mut Cursor<'a>) -> Result<T>;

/// Refuses a name that cannot be called.
pub(crate) type Callable<'a> = &'a dyn Fn(&str) -> Result<()>;

#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    text: &'a str,
    /// The start of the next token.
    pub at: usize,
    /// The end of the last token.
    end: usize,
    depth: usize,
    pub callable: Callable<'a>,
    /// What reads an operand other than a number, in a language that is built on these sums.
    pub operand: Option<Rule<'a, Form<'a>>>,
    /// The words that may follow an operand there.
    pub keywords: &'a [&'a str],
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let (at, end, depth, operand, keywords) = Default::default();
        let mut cursor = Self { text, at, end, depth, callable: &|_| Ok(()), operand, keywords };
        cursor.take(0);
        cursor
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Takes a token of so many bytes, then skips spaces and `#` comments.
    fn take(&mut self, length: usize) -> &'a str {
        let token = &self.rest()[..length];
        self.end = self.at + length;
        let mut rest = self.text[self.end..].trim_start();
        while rest.starts_with('#') {
            rest = rest.split_once('\n').map_or("", |(_, next)| next.trim_start());
        }
        self.at = self.text.len() - rest.len();
        token
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest().find(|c| !wanted(c)).unwrap_or(self.rest().len()))
    }

    /// The next character, with typeset signs read as their ASCII forms.
    pub fn peek(&self) -> Option<char> {
        Some(match self.rest().chars().next()? {
            '⟨' | '〈' => '<',
            '⟩' | '〉' => '>',
            '∣' => '|',
            '−' => '-',
            '·' | '⋅' => '*',
            other => other,
        })
    }

    fn next_span(&self) -> Span {
        self.at..self.at + self.rest().chars().next().map_or(0, char::len_utf8)
    }

    /// The span from `start` to the end of the last token.
    pub fn since(&self, start: usize) -> Span {
        start..self.end
    }

    pub fn eat(&mut self, sign: char) -> bool {
        let found = self.peek() == Some(sign);
        if found {
            self.take(self.next_span().len());
        }
        found
    }

    pub fn expect(&mut self, sign: char) -> Result<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.expected(&format!("`{sign}`"))) }
    }

    pub fn expected(&self, what: &str) -> Error {
        let (found, span) = match self.rest().chars().next() {
            Some(found) => (format!("found {found:?}"), self.next_span()),
            None => ("the text ends".to_owned(), self.end.saturating_sub(1)..self.end),
        };
        Error::syntax(format!("expected {what}, but {found}")).at(span)
    }

    pub fn name(&mut self) -> Option<Name<'a>> {
        self.peek().filter(|c| c.is_alphabetic())?;
        let start = self.at;
        let text = self.take_while(|c| c.is_alphabetic() || c.is_ascii_digit() || c == '_');
        Some(Name { text, span: self.since(start) })
    }

    /// Takes a name whose parts may be joined by dots, as in `joined.winner`.
    pub fn dotted_name(&mut self) -> Option<Name<'a>> {
        let start = self.name()?.span.start;
        while self.eat('.') && self.name().is_some() {}
        Some(Name { text: &self.text[self.since(start)], span: self.since(start) })
    }

    /// Takes the first of these words and signs that comes next, or else nothing.
    pub fn one_of(&mut self, tokens: &[&str]) -> Option<Name<'a>> {
        let word = self.clone().name().map(|name| name.text);
        let next =
            |token: &str| word.map_or_else(|| self.rest().starts_with(token), |w| w == token);
        let (start, length) = (self.at, tokens.iter().find(|token| next(token))?.len());
        Some(Name { text: self.take(length), span: self.since(start) })
    }

    pub fn at_keyword(&self) -> bool {
        self.clone().one_of(self.keywords).is_some()
    }

    /// Takes whatever token comes next.
    pub fn token(&mut self) -> Option<Span> {
        let start = self.at;
        let long = match self.peek()? {
            '0'..='9' => Some(self.take_while(|c| c.is_ascii_digit())),
            quote @ ('"' | '\'') => self.quoted(quote).ok(),
            _ => self
                .dotted_name()
                .or_else(|| self.one_of(&["==", "!=", "<=", ">="]))
                .map(|n| n.text),
        };
        if long.is_none() {
            self.take(self.next_span().len());
        }
        Some(self.since(start))
    }

    /// Takes a name followed by the signs of `operator`, or else nothing.
    pub fn assignment(&mut self, operator: &str) -> Option<Name<'a>> {
        let mut ahead = self.clone();
        let name = ahead.name().filter(|_| operator.chars().all(|sign| ahead.eat(sign)))?;
        *self = ahead;
        Some(name)
    }

    pub fn integer(&mut self) -> Result<i64> {
        if !self.peek().is_some_and(|c| c.is_ascii_digit()) {
            return Err(self.expected("a number"));
        }
        let start = self.at;
        let digits = self.take_while(|c| c.is_ascii_digit());
        digits.parse().map_err(|_| overflow().at(self.since(start)))
    }

    /// Takes a number in superscript, such as `⁻¹`, if one comes next.
    pub fn superscript(&mut self) -> Option<Result<i64>> {
        let lowered = |c| "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".chars().zip("0123456789-".chars()).find(|pair| pair.0 == c);
        lowered(self.peek()?)?;
        let (start, raised) = (self.at, self.take_while(|c| lowered(c).is_some()));
        let digits = String::from_iter(raised.chars().filter_map(lowered).map(|pair| pair.1));
        let fault = |_| Error::syntax("this exponent is no number").at(self.since(start));
        Some(digits.parse().map_err(fault))
    }

    /// Takes text in quotes. There are no escapes, since graph6 and Windows paths hold backslashes.
    pub fn quoted(&mut self, quote: char) -> Result<&'a str> {
        match self.rest()[1..].find(quote) {
            Some(length) => Ok(&self.take(length + 2)[1..=length]),
            None => Err(Error::syntax("this quotation mark is never closed").at(self.next_span())),
        }
    }

    /// Runs `parse` one level deeper. All recursion passes through here, which bounds the stack.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == limits::NESTING {
            let message = format!("nested too deeply: the limit is {} levels", limits::NESTING);
            return Err(Error::limit(message).at(self.next_span()));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// Items between commas, up to and including the sign `close`.
    pub fn list<T>(
        &mut self,
        close: char,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(',') {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }
}

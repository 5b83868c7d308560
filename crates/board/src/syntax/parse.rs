//! The grammar of the board language, by recursive descent.

use super::cursor::{Callable, Cursor, Rule};
use super::{Base, Expr, Form, Name, Operator, Word};
use crate::{Error, Result};

/// A whole expression, perhaps dressed as a GAP statement: `G := ...;;`.
pub(crate) fn expression<'a>(text: &'a str, callable: Callable<'a>) -> Result<Expr<'a>> {
    whole(text, |cursor| {
        cursor.callable = callable;
        cursor.assignment(":=");
        let expr = cursor.sum()?;
        while cursor.eat(';') {}
        Ok(expr)
    })
}

/// A whole word in a group's generators.
pub(crate) fn word(text: &str) -> Result<Word<'_>> {
    whole(text, Cursor::word)
}

pub(crate) fn whole<'a, T>(
    text: &'a str,
    parse: impl FnOnce(&mut Cursor<'a>) -> Result<T>,
) -> Result<T> {
    let mut cursor = Cursor::new(text);
    let parsed = parse(&mut cursor)?;
    match cursor.peek() {
        None => Ok(parsed),
        Some(_) => Err(cursor.expected("nothing more")),
    }
}

impl<'a> Cursor<'a> {
    fn spanned(&mut self, form: impl FnOnce(&mut Self) -> Result<Form<'a>>) -> Result<Expr<'a>> {
        let start = self.at;
        let form = form(self)?;
        Ok(Expr { span: self.since(start), form })
    }

    pub fn sum(&mut self) -> Result<Expr<'a>> {
        self.chain(Self::term, &[('+', Operator::Add), ('-', Operator::Subtract)], Self::term)
    }

    fn term(&mut self) -> Result<Expr<'a>> {
        let signs =
            [('*', Operator::Multiply), ('/', Operator::Divide), ('%', Operator::Remainder)];
        self.chain(Self::signed, &signs, Self::signed)
    }

    /// `-2^2` is `-(2^2)`, and `2^3^2` is `2^(3^2)`.
    fn signed(&mut self) -> Result<Expr<'a>> {
        self.nested(|cursor| match cursor.peek() {
            Some('-') => cursor.negative(Self::signed),
            _ => cursor.chain(Self::atom, &[('^', Operator::Power)], Self::signed),
        })
    }

    fn negative(&mut self, operand: Rule<'a, Expr<'a>>) -> Result<Expr<'a>> {
        self.spanned(|cursor| {
            cursor.expect('-')?;
            Ok(Form::Negative(Box::new(operand(cursor)?)))
        })
    }

    fn chain(
        &mut self,
        first: Rule<'a, Expr<'a>>,
        signs: &[(char, Operator)],
        next: Rule<'a, Expr<'a>>,
    ) -> Result<Expr<'a>> {
        let (start, first, mut rest) = (self.at, first(self)?, Vec::new());
        while let Some(&(_, operator)) = signs.iter().find(|(sign, _)| self.eat(*sign)) {
            rest.push((operator, next(self)?));
        }
        Ok(match rest.len() {
            0 => first,
            _ => Expr { span: self.since(start), form: Form::Chain(Box::new(first), rest) },
        })
    }

    fn atom(&mut self) -> Result<Expr<'a>> {
        self.spanned(|cursor| match cursor.peek() {
            Some('0'..='9') => {
                let (start, value) = (cursor.at, cursor.integer()?);
                match cursor.peek() {
                    Some('.') => {
                        Err(Error::syntax("only whole numbers are allowed")
                            .at(start..cursor.at + 1))
                    }
                    Some(c) if c.is_alphabetic() && !cursor.at_keyword() => Err(cursor
                        .expected("an operator")
                        .with_help("write a product with `*`, as in `2*n`")),
                    _ => Ok(Form::Integer(value)),
                }
            }
            _ => cursor.operand.unwrap_or(Self::board_atom)(cursor),
        })
    }

    fn board_atom(&mut self) -> Result<Form<'a>> {
        match self.peek() {
            Some(quote @ ('"' | '\'')) => self.quoted(quote).map(Form::Text),
            _ if self.eat('(') => self.closed(')', Self::sum).map(|inner| inner.form),
            _ if self.eat('[') => self.list(']', Self::sum).map(Form::List),
            _ if self.eat('<') => self.presentation(),
            _ => match self.name() {
                Some(name) if self.eat('(') => self.call(name),
                Some(name) => Ok(Form::Name(name)),
                None => Err(self.expected("a board or a number")),
            },
        }
    }

    pub fn closed<T>(&mut self, close: char, inner: Rule<'a, T>) -> Result<T> {
        let parsed = inner(self)?;
        self.expect(close)?;
        Ok(parsed)
    }

    /// The arguments of a call. Permutations and words have grammars of their own, so a misspelt
    /// name is reported first: it would explain the syntax errors after it.
    fn call(&mut self, name: Name<'a>) -> Result<Form<'a>> {
        (self.callable)(name.text).map_err(|error| error.at(name.span.clone()))?;
        let mut first = true;
        let arguments = match name.text {
            "Group" if self.eat('[') => self.closed(')', |c| c.list(']', Self::permutation)),
            "Group" => self.list(')', Self::permutation),
            "cayley" => self.list(')', |cursor| match std::mem::take(&mut first) {
                true => cursor.sum(),
                false => cursor.generators(),
            }),
            "ring" | "polyomino" | "sets" => self.list(')', Self::rich_argument),
            "g6" | "file" if !matches!(self.peek(), Some('"' | '\'')) => {
                let example =
                    format!("put the whole board in single quotes: '{}(\"...\")'", name.text);
                Err(self.expected("text in quotes").with_help(example))
            }
            _ => self.list(')', Self::sum),
        };
        Ok(Form::Call(name, arguments?))
    }

    /// An argument that may have a name, and whose lists may hold tuples.
    fn rich_argument(&mut self) -> Result<Expr<'a>> {
        self.spanned(|cursor| {
            let name = cursor.assignment("=");
            let item = |cursor: &mut Self| match cursor.peek() {
                Some('(') => cursor.spanned(|c| {
                    c.expect('(').and_then(|()| c.list(')', Self::sum)).map(Form::List)
                }),
                _ => cursor.sum(),
            };
            let value = match cursor.peek() {
                Some('[') => cursor
                    .spanned(|c| c.expect('[').and_then(|()| c.list(']', item)).map(Form::List)),
                _ => cursor.sum(),
            }?;
            Ok(match name {
                Some(name) => Form::Option(name, Box::new(value)),
                None => value.form,
            })
        })
    }

    fn permutation(&mut self) -> Result<Expr<'a>> {
        if self.peek() != Some('(') {
            return Err(self.expected("a permutation such as (1,2,3)(4,5)").with_help(
                "in GAP, Image(IsomorphismPermGroup(G)) gives any finite group by permutations",
            ));
        }
        self.spanned(|cursor| {
            let mut cycles = Vec::new();
            while cursor.eat('(') {
                cycles.push(cursor.list(')', Self::sum)?);
            }
            Ok(Form::Permutation(cycles))
        })
    }

    fn generators(&mut self) -> Result<Expr<'a>> {
        self.spanned(|cursor| {
            if !cursor.eat('[') {
                return Err(cursor.expected("a list of words such as [r, r*s]"));
            }
            let generator = |c: &mut Self| Ok(Form::Generator(c.assignment("="), c.word()?));
            cursor.list(']', |cursor| cursor.spanned(generator)).map(Form::List)
        })
    }

    fn presentation(&mut self) -> Result<Form<'a>> {
        let generators = self.list('|', |c| c.name().ok_or_else(|| c.expected("a generator")))?;
        let relations = self.list('>', |cursor| {
            let mut words = vec![cursor.word()?];
            while cursor.eat('=') {
                words.push(cursor.word()?);
            }
            Ok(words)
        })?;
        Ok(Form::Presentation(generators, relations))
    }

    fn word(&mut self) -> Result<Word<'a>> {
        let (start, mut factors) = (self.at, Vec::new());
        loop {
            let base = self.nested(Self::base)?;
            factors.push((base, self.power().transpose()?));
            let opens = |c: char| c.is_alphabetic() || c == '(' || c == '[';
            if !self.eat('*') && !self.peek().is_some_and(opens) {
                return Ok(Word { span: self.since(start), factors });
            }
        }
    }

    fn base(&mut self) -> Result<Base<'a>> {
        if self.eat('(') {
            self.closed(')', Self::word).map(Base::Bracketed)
        } else if self.eat('[') {
            Ok(Base::Commutator(self.closed(',', Self::word)?, self.closed(']', Self::word)?))
        } else if self.eat('1') {
            Ok(Base::One)
        } else {
            self.name().map(Base::Letters).ok_or_else(|| self.expected("a word in the generators"))
        }
    }

    fn power(&mut self) -> Option<Result<Expr<'a>>> {
        if self.eat('^') {
            return Some(self.exponent());
        }
        let (start, value) = (self.at, self.superscript()?);
        Some(value.map(|value| Expr { span: self.since(start), form: Form::Integer(value) }))
    }

    fn exponent(&mut self) -> Result<Expr<'a>> {
        match self.peek() {
            Some('-') => self.negative(Self::unsigned_exponent),
            _ => self.unsigned_exponent(),
        }
    }

    /// A number, a variable, or arithmetic in brackets or in TeX's braces.
    fn unsigned_exponent(&mut self) -> Result<Expr<'a>> {
        self.spanned(|cursor| match cursor.name() {
            Some(name) => Ok(Form::Name(name)),
            None if cursor.eat('(') => Ok(cursor.closed(')', Self::sum)?.form),
            None if cursor.eat('{') => Ok(cursor.closed('}', Self::sum)?.form),
            None => cursor.integer().map(Form::Integer),
        })
    }
}

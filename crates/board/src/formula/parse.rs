//! The grammar that formulas add above the board language's sums. A connective parses as a call.

use crate::syntax::cursor::{Cursor, Rule};
use crate::syntax::parse::whole;
use crate::syntax::{Expr, Form};
use crate::{Error, Result};

/// The words of logic, from the one that binds most loosely.
pub const CONNECTIVES: [&str; 5] = ["iff", "implies", "or", "and", "not"];
/// The signs of comparison. Each comes before those that it begins with.
pub const COMPARISONS: [&str; 9] = ["==", "!=", "<=", ">=", "<", ">", "≠", "≤", "≥"];

pub(super) fn formula(text: &str) -> Result<Expr<'_>> {
    whole(text, |cursor| {
        cursor.operand = Some(Cursor::formula_atom);
        cursor.keywords = &CONNECTIVES;
        cursor.equivalence()
    })
}

/// Whether `text` can name a variable.
pub fn is_name(text: &str) -> bool {
    Cursor::new(text).name().is_some_and(|name| name.text == text)
        && !CONNECTIVES.contains(&text)
        && !["true", "false"].contains(&text)
}

impl<'a> Cursor<'a> {
    /// Anything that a sum is made of, except a number.
    fn formula_atom(&mut self) -> Result<Form<'a>> {
        if self.eat('(') {
            return Ok(self.closed(')', Self::equivalence)?.form);
        }
        let name = if self.at_keyword() { None } else { self.dotted_name() };
        let name = name.ok_or_else(|| self.expected("a number or a name"))?;
        Ok(match self.eat('(') {
            true => Form::Call(name, self.list(')', Self::equivalence)?),
            false => Form::Name(name),
        })
    }

    fn equivalence(&mut self) -> Result<Expr<'a>> {
        self.joined("iff", |c| {
            c.joined("implies", |c| c.joined("or", |c| c.joined("and", Self::negation)))
        })
    }

    fn joined(&mut self, word: &str, operand: Rule<'a, Expr<'a>>) -> Result<Expr<'a>> {
        let (start, first) = (self.at, operand(self)?);
        let Some(name) = self.one_of(&[word]) else { return Ok(first) };
        let mut operands = vec![first, operand(self)?];
        while self.one_of(&[word]).is_some() {
            operands.push(operand(self)?);
        }
        Ok(Expr { span: self.since(start), form: Form::Call(name, operands) })
    }

    fn negation(&mut self) -> Result<Expr<'a>> {
        let start = self.at;
        let Some(not) = self.one_of(&["not"]) else { return self.comparison() };
        let operand = self.nested(Self::negation)?;
        Ok(Expr { span: self.since(start), form: Form::Call(not, vec![operand]) })
    }

    fn comparison(&mut self) -> Result<Expr<'a>> {
        let (start, first, mut rest) = (self.at, self.sum()?, Vec::new());
        while let Some(sign) = self.one_of(&COMPARISONS) {
            rest.push((sign, self.sum()?));
        }
        if let Some(sign) = self.one_of(&["=>", "&&", "||", "=", "&", "|"]) {
            let meant = match sign.text {
                "=" => "`==`",
                "=>" => "`implies` or `>=`",
                "&" | "&&" => "`and`",
                _ => "`or`",
            };
            let error = Error::syntax(format!("`{}` has no meaning in a formula", sign.text));
            return Err(error.at(sign.span).with_help(format!("write {meant}")));
        }
        Ok(match rest.len() {
            0 => first,
            _ => Expr { span: self.since(start), form: Form::Comparison(Box::new(first), rest) },
        })
    }
}

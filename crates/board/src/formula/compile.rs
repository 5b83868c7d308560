//! From a syntax tree to one that owns its names, and in which every operand has the right kind.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::Kind::{self, Number, Truth};
use crate::syntax::{Expr, Form, Name, Operator, Span};
use crate::{Error, Result, excerpt};

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub span: Span,
    pub term: Term,
}

#[derive(Clone, Debug)]
pub(super) enum Term {
    Constant(i64),
    Name(String),
    Chain(Box<Node>, Vec<(Operator, Node)>),
    /// Each link lists the orderings that satisfy it.
    Comparison(Box<Node>, Vec<(&'static [Ordering], Node)>),
    Call(Function, Vec<Node>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Function {
    Abs,
    Ceil,
    Floor,
    Gcd,
    IsPower,
    Max,
    Min,
    Not,
    And,
    Or,
    Implies,
    Iff,
}

/// Each function's name, its number of arguments (`None` for two or more), their kind and its own.
const FUNCTIONS: [(&str, Function, Option<usize>, Kind, Kind); 12] = [
    ("abs", Function::Abs, Some(1), Number, Number),
    ("ceil", Function::Ceil, Some(1), Number, Number),
    ("floor", Function::Floor, Some(1), Number, Number),
    ("gcd", Function::Gcd, None, Number, Number),
    ("is_power", Function::IsPower, Some(2), Number, Truth),
    ("max", Function::Max, None, Number, Number),
    ("min", Function::Min, None, Number, Number),
    ("not", Function::Not, Some(1), Truth, Truth),
    ("and", Function::And, None, Truth, Truth),
    ("or", Function::Or, None, Truth, Truth),
    ("implies", Function::Implies, None, Truth, Truth),
    ("iff", Function::Iff, Some(2), Truth, Truth),
];

pub(super) struct Compiler<'a> {
    pub names: Vec<(&'a str, Kind)>,
}

impl Compiler<'_> {
    pub fn expect(&self, expr: &Expr, wanted: Kind) -> Result<Node> {
        let (node, kind) = self.compile(expr)?;
        let error = match (wanted, kind) {
            (Number, Number) | (Truth, Truth) => return Ok(node),
            (Number, Truth) => Error::syntax("expected a number, but this is true or false"),
            (Truth, Number) => Error::syntax("expected a condition, but this is a number")
                .with_help("compare it with something, as in `winner == 1`"),
        };
        Err(error.at(node.span))
    }

    fn compile(&self, expr: &Expr) -> Result<(Node, Kind)> {
        let node = |term| Node { span: expr.span.clone(), term };
        let (term, kind) = match &expr.form {
            Form::Integer(value) => (Term::Constant(*value), Number),
            Form::Name(name) => self.name(name)?,
            Form::Negative(operand) => {
                let rest = vec![(Operator::Subtract, self.expect(operand, Number)?)];
                (Term::Chain(Box::new(node(Term::Constant(0))), rest), Number)
            }
            Form::Chain(first, rest) => {
                let first = Box::new(self.expect(first, Number)?);
                let rest = rest.iter().map(|(sign, next)| Ok((*sign, self.expect(next, Number)?)));
                (Term::Chain(first, rest.collect::<Result<_>>()?), Number)
            }
            Form::Comparison(first, rest) => (self.comparison(first, rest)?, Truth),
            Form::Call(name, arguments) => self.call(name, arguments)?,
            _ => unreachable!("the grammar of formulas has no other form"),
        };
        Ok((node(term), kind))
    }

    fn name(&self, name: &Name) -> Result<(Term, Kind)> {
        if let Ok(truth) = name.text.parse::<bool>() {
            return Ok((Term::Constant(truth.into()), Truth));
        }
        match self.names.iter().find(|(known, _)| *known == name.text) {
            Some(&(_, kind)) => Ok((Term::Name(name.text.to_owned()), kind)),
            None => Err(unknown("name", name, self.names.iter().map(|(known, _)| *known))),
        }
    }

    /// Conditions can be equal, but have no order.
    fn comparison(&self, first: &Expr, rest: &[(Name, Expr)]) -> Result<Term> {
        let ordered = rest.iter().any(|(sign, _)| !matches!(sign.text, "==" | "!=" | "≠"));
        let (first, kind) =
            if ordered { (self.expect(first, Number)?, Number) } else { self.compile(first)? };
        let link = |(sign, next): &(Name, Expr)| {
            let orderings: &[Ordering] = match sign.text {
                "==" => &[Equal],
                "<" => &[Less],
                ">" => &[Greater],
                "<=" | "≤" => &[Less, Equal],
                ">=" | "≥" => &[Greater, Equal],
                _ => &[Less, Greater],
            };
            Ok((orderings, self.expect(next, kind)?))
        };
        Ok(Term::Comparison(Box::new(first), rest.iter().map(link).collect::<Result<_>>()?))
    }

    fn call(&self, name: &Name, arguments: &[Expr]) -> Result<(Term, Kind)> {
        let Some(&(_, function, count, takes, gives)) = FUNCTIONS.iter().find(|f| f.0 == name.text)
        else {
            let known = FUNCTIONS.iter().filter(|f| f.3 == Number).map(|f| f.0);
            return Err(unknown("function", name, known));
        };
        let given = arguments.len();
        if count.map_or(given < 2, |count| count != given) {
            let message = match (function, count) {
                (Function::Iff, _) => {
                    "a chain of `iff` has two readings, so it needs brackets".into()
                }
                (_, Some(1)) => format!("{} takes 1 argument, not {given}", name.text),
                (_, Some(count)) => format!("{} takes {count} arguments, not {given}", name.text),
                (_, None) => format!("{} takes 2 or more arguments, not {given}", name.text),
            };
            return Err(Error::syntax(message).at(name.span.clone()));
        }
        let arguments = arguments.iter().map(|argument| self.expect(argument, takes));
        Ok((Term::Call(function, arguments.collect::<Result<_>>()?), gives))
    }
}

fn unknown<'a>(what: &str, name: &Name, known: impl Iterator<Item = &'a str> + Clone) -> Error {
    let plain: Vec<_> = known.clone().filter(|known| !known.contains('.')).collect();
    Error::syntax(format!("there is no {what} {} here", excerpt(name.text)))
        .at(name.span.clone())
        .suggesting(name.text, known)
        .with_help(format!("the {what}s are {}", plain.join(", ")))
}

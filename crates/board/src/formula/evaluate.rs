//! Evaluation from left to right, which stops as soon as the result is certain.

use super::compile::{Function, Node, Term};
use super::fraction::{self, Fraction, whole};
use crate::Result;

/// `None` is unknown.
type Value = Option<Fraction>;

/// Holds the source of the names' values.
pub(super) struct Evaluation<'a>(pub &'a mut dyn FnMut(&str) -> Result<Option<i64>>);

impl Evaluation<'_> {
    pub fn whole(&mut self, node: &Node) -> Result<Option<i64>> {
        let value = self.value(node)?.map(whole).transpose();
        value.map_err(|error| error.at(node.span.clone()))
    }

    fn value(&mut self, node: &Node) -> Result<Value> {
        self.term(&node.term).map_err(|error| error.at(node.span.clone()))
    }

    fn term(&mut self, term: &Term) -> Result<Value> {
        match term {
            Term::Constant(value) => Ok(Some(fraction::of(*value))),
            Term::Name(name) => Ok(self.0(name)?.map(fraction::of)),
            Term::Chain(first, rest) => {
                rest.iter().try_fold(self.value(first)?, |left, (operator, right)| {
                    let Some(left) = left else { return Ok(None) };
                    self.value(right)?
                        .map(|right| fraction::apply(*operator, left, right))
                        .transpose()
                })
            }
            Term::Comparison(first, rest) => {
                let mut left = self.value(first)?;
                let broken = any(rest.iter().map(|(orderings, right)| {
                    let right = self.value(right)?;
                    let pair = std::mem::replace(&mut left, right).zip(right);
                    Ok(pair.map(|(left, right)| !orderings.contains(&left.cmp(&right))))
                }))?;
                Ok(broken.map(|broken| fraction::of(!broken)))
            }
            Term::Call(function, arguments) => self.call(*function, arguments),
        }
    }

    fn call(&mut self, function: Function, arguments: &[Node]) -> Result<Value> {
        if let Function::And | Function::Or | Function::Implies = function {
            // `a and b` is `not (not a or not b)`, and `a implies b` is `not a or b`.
            let and = function == Function::And;
            let settled = any(arguments.iter().enumerate().map(|(i, argument)| {
                let negated = and || function == Function::Implies && i + 1 < arguments.len();
                Ok(self.whole(argument)?.map(|truth| (truth != 0) != negated))
            }))?;
            return Ok(settled.map(|settled| fraction::of(settled != and)));
        }
        let values = arguments.iter().map(|argument| self.value(argument).transpose());
        let values: Option<Result<Vec<_>>> = values.collect();
        values.map(|values| strict(function, &values?)).transpose()
    }
}

/// Kleene's disjunction.
fn any(truths: impl Iterator<Item = Result<Option<bool>>>) -> Result<Option<bool>> {
    let mut otherwise = Some(false);
    for truth in truths {
        match truth? {
            Some(true) => return Ok(Some(true)),
            Some(false) => {}
            None => otherwise = None,
        }
    }
    Ok(otherwise)
}

/// A function that needs all its arguments.
fn strict(function: Function, values: &[Fraction]) -> Result<Fraction> {
    let (first, all) = (values[0], values.iter().copied());
    fraction::bounded(match function {
        Function::Abs => first.max(-first),
        Function::Ceil => first.ceil(),
        Function::Floor => first.floor(),
        Function::Max => all.fold(first, Ord::max),
        Function::Min => all.fold(first, Ord::min),
        Function::Gcd => {
            let wholes = all.map(|value| whole(value).map(i128::from));
            fraction::of(wholes.collect::<Result<Vec<_>>>()?.into_iter().fold(0, num_integer::gcd))
        }
        Function::IsPower => {
            let (number, base) = (whole(first)?, whole(values[1])?);
            fraction::of((0..64).any(|exponent| base.checked_pow(exponent) == Some(number)))
        }
        Function::Not => fraction::of(first == fraction::of(false)),
        Function::Iff => fraction::of(first == values[1]),
        Function::And | Function::Or | Function::Implies => unreachable!("these are lazy"),
    })
}

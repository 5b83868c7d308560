//! Evaluation from left to right, which stops as soon as the result is certain.

use super::compile::{Function, Node, Term};
use super::fraction::{Fraction, gcd};
use crate::Result;

/// `None` is unknown.
type Value = Option<Fraction>;

/// Holds the source of the names' values.
pub(super) struct Evaluation<'a>(pub &'a mut dyn FnMut(&str) -> Result<Option<i64>>);

impl Evaluation<'_> {
    pub fn whole(&mut self, node: &Node) -> Result<Option<i64>> {
        let value = self.value(node)?.map(Fraction::whole).transpose();
        value.map_err(|error| error.at(node.span.clone()))
    }

    fn value(&mut self, node: &Node) -> Result<Value> {
        self.term(&node.term).map_err(|error| error.at(node.span.clone()))
    }

    fn term(&mut self, term: &Term) -> Result<Value> {
        match term {
            Term::Constant(value) => Ok(Some((*value).into())),
            Term::Name(name) => Ok(self.0(name)?.map(Fraction::from)),
            Term::Chain(first, rest) => {
                rest.iter().try_fold(self.value(first)?, |left, (operator, right)| {
                    let Some(left) = left else { return Ok(None) };
                    self.value(right)?.map(|right| left.apply(*operator, right)).transpose()
                })
            }
            Term::Comparison(first, rest) => {
                let mut left = self.value(first)?;
                let broken = any(rest.iter().map(|(orderings, right)| {
                    let right = self.value(right)?;
                    let pair = std::mem::replace(&mut left, right).zip(right);
                    Ok(pair.map(|(left, right)| !orderings.contains(&left.cmp(&right))))
                }))?;
                Ok(broken.map(|broken| (!broken).into()))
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
            return Ok(settled.map(|settled| (settled != and).into()));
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
    Ok(match function {
        Function::Abs => first.abs()?,
        Function::Ceil => first.ceil(),
        Function::Floor => first.floor(),
        Function::Max => all.fold(first, Ord::max),
        Function::Min => all.fold(first, Ord::min),
        Function::Gcd => {
            let wholes = all.map(|value| value.whole().map(i128::from));
            Fraction::new(wholes.collect::<Result<Vec<_>>>()?.into_iter().fold(0, gcd), 1)?
        }
        Function::IsPower => {
            let (number, base) = (first.whole()?, values[1].whole()?);
            (0..64).any(|exponent| base.checked_pow(exponent) == Some(number)).into()
        }
        Function::Not => (first == false.into()).into(),
        Function::Iff => (first == values[1]).into(),
        Function::And | Function::Or | Function::Implies => unreachable!("these are lazy"),
    })
}

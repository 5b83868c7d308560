//! Checked integer arithmetic over variables.

use std::collections::BTreeMap;

use super::{Expr, Form, Operator};
use crate::{Error, Result, excerpt};

pub(crate) fn evaluate(expr: &Expr, variables: &BTreeMap<String, i64>) -> Result<i64> {
    let value = match &expr.form {
        Form::Integer(value) => Ok(*value),
        Form::Name(name) => variables.get(name.text).copied().ok_or_else(|| {
            Error::syntax(format!("expected a number, but {} has no value", excerpt(name.text)))
                .suggesting(name.text, variables.keys())
        }),
        Form::Negative(operand) => evaluate(operand, variables)?.checked_neg().ok_or_else(overflow),
        Form::Chain(first, rest) => {
            rest.iter().try_fold(evaluate(first, variables)?, |left, (operator, right)| {
                apply(*operator, left, evaluate(right, variables)?)
            })
        }
        _ => Err(Error::syntax("expected a number")),
    };
    value.map_err(|error| error.at(expr.span.clone()))
}

/// Division is exact, so that `n/2` never rounds in silence.
pub(crate) fn apply(operator: Operator, left: i64, right: i64) -> Result<i64> {
    let fraction = |sign| Error::value(format!("{left}{sign}{right} is not a whole number"));
    let value = match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide | Operator::Remainder if right == 0 => {
            return Err(Error::value("division by zero"));
        }
        Operator::Divide if left.wrapping_rem(right) != 0 => return Err(fraction('/')),
        Operator::Divide => left.checked_div(right),
        Operator::Remainder => Some(left.wrapping_rem_euclid(right)),
        Operator::Power if left.unsigned_abs() == 1 => Some(if right % 2 == 0 { 1 } else { left }),
        Operator::Power if right < 0 => return Err(fraction('^')),
        Operator::Power => left.checked_pow(right.try_into().unwrap_or(u32::MAX)),
    };
    value.ok_or_else(overflow)
}

pub(crate) fn overflow() -> Error {
    Error::limit("too large: the limit for a number is 2^63 - 1")
}

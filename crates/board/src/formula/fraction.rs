//! Exact fractions, so that `ceil(n/2)` rounds only where it says so.

use crate::syntax::Operator;
use crate::syntax::arithmetic::{self, overflow};
use crate::{Error, Result};

/// Both parts fit in 64 bits, so one operation cannot overflow.
pub(super) type Fraction = num_rational::Ratio<i128>;

pub(super) fn of(whole: impl Into<i128>) -> Fraction {
    Fraction::from_integer(whole.into())
}

pub(super) fn bounded(value: Fraction) -> Result<Fraction> {
    let fits = i64::try_from(*value.numer()).and(i64::try_from(*value.denom()));
    fits.map(|_| value).map_err(|_| overflow())
}

pub(super) fn whole(value: Fraction) -> Result<i64> {
    value.is_integer().then(|| value.to_integer() as i64).ok_or_else(|| {
        Error::value(format!("{value} is not a whole number"))
            .with_help("round it with floor(...) or ceil(...)")
    })
}

pub(super) fn apply(operator: Operator, left: Fraction, right: Fraction) -> Result<Fraction> {
    bounded(match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide if right == of(0) => return Err(Error::value("division by zero")),
        Operator::Divide => left / right,
        Operator::Remainder | Operator::Power => {
            of(arithmetic::apply(operator, whole(left)?, whole(right)?)?)
        }
    })
}

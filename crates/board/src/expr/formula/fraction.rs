//! Exact fractions, so that `ceil(n/2)` rounds only where it says so.

use std::cmp::Ordering;

use crate::expr::arithmetic::{apply, overflow};
use crate::expr::syntax::Operator;
use crate::{Error, Result};

/// In lowest terms, with a positive denominator.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fraction(i64, i64);

impl From<i64> for Fraction {
    fn from(whole: i64) -> Self {
        Self(whole, 1)
    }
}

impl From<bool> for Fraction {
    fn from(truth: bool) -> Self {
        Self(truth.into(), 1)
    }
}

impl Fraction {
    pub fn new(above: i128, below: i128) -> Result<Self> {
        if below == 0 {
            return Err(Error::value("division by zero"));
        }
        let divisor = gcd(above, below) * below.signum();
        let reduce = |part: i128| i64::try_from(part / divisor).map_err(|_| overflow());
        Ok(Self(reduce(above)?, reduce(below)?))
    }

    pub fn whole(self) -> Result<i64> {
        match self {
            Self(whole, 1) => Ok(whole),
            Self(above, below) => {
                Err(Error::value(format!("{above}/{below} is not a whole number"))
                    .with_help("round it with floor(...) or ceil(...)"))
            }
        }
    }

    pub fn floor(self) -> Self {
        self.0.div_euclid(self.1).into()
    }

    pub fn ceil(self) -> Self {
        (self.0.div_euclid(self.1) + i64::from(self.1 > 1)).into()
    }

    pub fn abs(self) -> Result<Self> {
        Self::new(i128::from(self.0).abs(), self.1.into())
    }

    pub fn apply(self, operator: Operator, other: Self) -> Result<Self> {
        let [a, b, c, d] = [self.0, self.1, other.0, other.1].map(i128::from);
        match operator {
            Operator::Add => Self::new(a * d + c * b, b * d),
            Operator::Subtract => Self::new(a * d - c * b, b * d),
            Operator::Multiply => Self::new(a * c, b * d),
            Operator::Divide => Self::new(a * d, b * c),
            Operator::Remainder | Operator::Power => {
                apply(operator, self.whole()?, other.whole()?).map(Self::from)
            }
        }
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross = |x: &Self, y: &Self| i128::from(x.0) * i128::from(y.1);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

pub(super) fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

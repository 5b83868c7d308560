//! The values of formulas.

use std::fmt;

use graphgames_board::formula::Kind;
use serde::{Deserialize, Serialize};

/// The value of a variable or a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Datum {
    /// A number.
    Number(i64),
    /// True or false.
    Truth(bool),
    /// A limit ended the search for it. In JSON it is null.
    Unknown,
}

impl Datum {
    /// What a formula of this kind gave.
    pub(crate) fn new(value: Option<i64>, kind: Kind) -> Self {
        match (value, kind) {
            (None, _) => Self::Unknown,
            (Some(value), Kind::Number) => Self::Number(value),
            (Some(value), Kind::Truth) => Self::Truth(value != 0),
        }
    }
}

impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Truth(truth) => truth.fmt(f),
            Self::Unknown => f.pad("unknown"),
        }
    }
}

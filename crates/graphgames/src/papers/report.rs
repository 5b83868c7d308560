//! What checking a claim gives back.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::Game;
use crate::study::Datum;

/// The outcome of [`Claim::check`](super::Claim::check). It serialises as `graphgames papers --json`
/// prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The claim's name.
    pub result: String,
    /// What it says, in words.
    pub statement: String,
    /// The game.
    pub game: Game,
    /// The board's expression, with the ranges that were tried.
    pub family: String,
    /// How many boards were tried.
    pub boards: u64,
    /// How many positions were tried, which is one for each board and start.
    pub positions: u64,
    /// What came of it.
    pub verdict: Verdict,
    /// What is known to be wrong with the claim.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub erratum: Option<String>,
    /// The first position that refutes it; for a known erratum that fails, the one that refutes the
    /// correction, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Case>,
    /// Whether it is proved for every n, if it asks to be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theorem: Option<Generality>,
    /// How many positions a limit left undecided.
    pub undecided: u64,
    /// The first of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_undecided: Option<Case>,
    /// The time that it took.
    pub seconds: f64,
}

/// How a claim's `prove` lines fared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Generality {
    /// Whether checked theorems give the claim, or an erratum's correction, throughout the range.
    pub proved: bool,
    /// The variable that has no upper bound.
    pub variable: String,
    /// The values in words, as in `all n ≥ m, only for m = 3..5`.
    pub range: String,
}

/// What the boards that were tried say about a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// It is true in every position of its ranges.
    Holds,
    /// It is false, as it was known to be, and no position refutes its correction.
    Erratum,
    /// It is false. Or it is a known erratum, and it holds or its correction is false.
    Fails,
    /// Nothing refutes it, but a limit left a position undecided or the check was cancelled.
    Undecided,
}

/// One position of a claim.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Case {
    /// The board's expression, with the variables filled in.
    pub board: String,
    /// The start, if the claim names one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// The moves already made.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub after: Vec<String>,
    /// The variables and facts that the claim's formulas used.
    pub values: BTreeMap<String, Datum>,
    /// The moves on which a policy fails, if one does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<Vec<String>>,
}

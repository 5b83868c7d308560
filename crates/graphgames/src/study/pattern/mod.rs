//! The search for a rule behind the results of a sweep.
//!
//! A rule cuts the cases into *cells* by one or two [features](terms), such as `n % 5`, and gives
//! each cell a [law](law): a constant, or a rounded linear function. It may leave out the smallest
//! cases. Of the rules that fit exactly and have enough [evidence](evidence), the one with the
//! shortest description is [worded](wording) as a formula. That formula is then evaluated on every
//! case, so what is reported of it does not rest on the search.

mod evidence;
mod fit;
mod law;
mod terms;
mod wording;

use std::collections::BTreeMap;

use graphgames_board::formula::{Formula, Kind};
use serde::{Deserialize, Serialize};

use super::Params;
use wording::{Clause, all_of};

/// A rule is sought among so many of the smallest cases, and must then fit the rest.
const SAMPLE: usize = 2000;

/// A rule that fits the results of a sweep. It is a conjecture: nothing beyond them is proved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pattern {
    /// The rule, as a formula that [`Sweep::expect`](super::Sweep::expect) takes.
    pub formula: String,
    /// The fact that it is about: the sweep's field, or `winning_starts` where starts differ.
    pub field: String,
    /// The ranges of the sweep, and its conditions.
    pub range: String,
    /// The boards whose results it gives.
    pub checked: u64,
    /// The boards that it speaks of, but whose results are unknown.
    pub gaps: u64,
    /// The small cases that it has to leave out, since they would break it.
    pub exceptions: Vec<Params>,
    /// The boards that it says nothing of, those exceptions among them.
    #[serde(default)]
    pub left_out: u64,
    /// Where it is several rules in one variable, the values of the others that have none.
    #[serde(default)]
    pub unexplained: Vec<Params>,
}

/// A case, by the values of the variables, with its result if that is known.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Observation {
    pub at: Vec<i64>,
    pub value: Option<i64>,
}

/// What the results are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Results {
    Truth,
    /// 1 or 2.
    TwoPlayers,
    /// Numbers that have no arithmetic.
    Labels,
    Numbers,
}

/// What the results are of, and what they depend on.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Topic<'a> {
    pub field: &'a str,
    pub scale: Results,
    pub variables: &'a [&'a str],
    /// Whether the search must make do with the best rule that it has.
    pub is_over: &'a dyn Fn() -> bool,
}

impl Pattern {
    #[doc(hidden)]
    pub fn propose(topic: Topic, cases: &[Observation], range: &str) -> Option<Self> {
        let all: Vec<_> = cases.iter().collect();
        let checked = |rules: &[(_, Score)]| rules.iter().map(|rule| rule.1.checked).sum::<u64>();
        let mut clauses = Vec::from_iter(topic.rule(&all, 0.0));
        // One rule is better than several, unless it leaves out much that they explain.
        let known = cases.iter().filter(|case| case.value.is_some()).count() as u64;
        let mut unexplained = Vec::new();
        if 4 * checked(&clauses) < 3 * known {
            let sliced = topic.by_slices(&all);
            if checked(&sliced.0) > checked(&clauses) {
                (clauses, unexplained) = sliced;
            }
        }
        if clauses.is_empty() {
            return None;
        }
        let mut pattern = Self {
            formula: all_of(clauses.iter().map(|(clause, _)| clause.text()).collect()),
            field: topic.field.to_owned(),
            range: range.to_owned(),
            checked: 0,
            gaps: 0,
            exceptions: Vec::new(),
            left_out: 0,
            unexplained,
        };
        for (_, Score { checked, gaps, exceptions }) in clauses {
            pattern.checked += checked;
            pattern.gaps += gaps;
            pattern.exceptions.extend(exceptions);
        }
        pattern.left_out = cases.len() as u64 - pattern.checked - pattern.gaps;
        Some(pattern)
    }
}

/// How a clause fares on the cases.
#[derive(Default)]
struct Score {
    checked: u64,
    gaps: u64,
    exceptions: Vec<Params>,
}

impl Topic<'_> {
    /// `doubt` is the evidence that is needed beyond the usual, in bits.
    fn rule(&self, cases: &[&Observation], doubt: f64) -> Option<(Clause, Score)> {
        let mut sample = cases.to_vec();
        if sample.len() > SAMPLE {
            sample.sort_by_key(|case| case.at.iter().max().copied());
            sample.truncate(SAMPLE);
        }
        let clause = fit::simplest(*self, sample, doubt)?;
        let score = self.score(&clause, cases)?;
        Some((clause, score))
    }

    /// Rules in the variable that has most values, each for fixed values of the others, and the values
    /// that have none.
    fn by_slices(&self, cases: &[&Observation]) -> (Vec<(Clause, Score)>, Vec<Params>) {
        let main = terms::main_variable(cases, self.variables.len());
        let others = || (0..self.variables.len()).filter(move |&i| i != main);
        let mut slices = BTreeMap::<Vec<_>, Vec<_>>::new();
        for &case in cases {
            slices.entry(others().map(|i| case.at[i]).collect()).or_default().push(case);
        }
        // Each slice is one more chance of a coincidence.
        let doubt = (slices.len() as f64).log2();
        let mut unexplained = Vec::new();
        let rule = |(values, cases): (&Vec<i64>, &Vec<_>)| {
            let Some((mut clause, score)) = self.rule(cases, doubt) else {
                unexplained.push(others().map(|i| self.variables[i]).zip(values.clone()).collect());
                return None;
            };
            let fixed = others().zip(values).map(|(i, v)| format!("{} == {v}", self.variables[i]));
            clause.domain.splice(..0, fixed);
            Some((clause, score))
        };
        // More rules than this would only be the table again.
        let few = (2..=32).contains(&slices.len());
        (slices.iter().filter(|_| few).filter_map(rule).collect(), unexplained)
    }

    /// Nothing, if the clause is wrong somewhere.
    fn score(&self, clause: &Clause, cases: &[&Observation]) -> Option<Score> {
        let kind = if self.scale == Results::Truth { Kind::Truth } else { Kind::Number };
        let mut names: Vec<_> = self.variables.iter().map(|&name| (name, Kind::Number)).collect();
        names.push((self.field, kind));
        let parse = |text: &str| Formula::parse(text, Kind::Truth, &names).ok();
        let conjunction =
            |parts: &[String]| parse(&[parts, &["true".into()]].concat().join(" and "));
        let (domain, bounds) = (conjunction(&clause.domain)?, conjunction(&clause.bounds)?);
        let (body, mut score) = (parse(&clause.body)?, Score::default());
        for case in cases {
            let holds = |formula: &Formula| {
                let value = |name: &str| Ok(self.variable(name, &case.at).or(case.value));
                formula.truth(value).unwrap_or(Some(false))
            };
            match (holds(&domain)?, holds(&bounds)?, case.value.and(holds(&body))) {
                (false, ..) | (_, false, None | Some(true)) => {}
                (_, false, Some(false)) => {
                    let params = self.variables.iter().copied().zip(case.at.iter().copied());
                    score.exceptions.push(params.collect());
                }
                (_, true, None) => score.gaps += 1,
                (_, true, Some(true)) => score.checked += 1,
                (_, true, Some(false)) => return None,
            }
        }
        Some(score)
    }

    fn variable(&self, name: &str, at: &[i64]) -> Option<i64> {
        self.variables.iter().position(|&known| known == name).map(|i| at[i])
    }
}

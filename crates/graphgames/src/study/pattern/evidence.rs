//! When a fit is more than a coincidence.
//!
//! The rival of every rule is chance: independent results with the frequencies that were seen, or
//! for numbers also independent steps from one result to the next. Against that rival each result
//! that a rule predicts is worth the entropy of a result, and the rule costs the bits that choose
//! it from the vocabulary. By Kraft's inequality, chance gains a margin of k bits about once in 2^k.

use std::collections::BTreeMap;

/// The bits by which a rule must beat chance.
pub(super) const MARGIN: f64 = 6.0;

/// The cases that each cell must have: for a period, three full ones.
pub(super) const REPEATS: usize = 3;

/// What it is worth to predict one of the `covered` results, in bits. These and `all` the results
/// come in runs along the main variable.
pub(super) fn surprise(covered: &[Vec<i64>], all: &[Vec<i64>], numbers: bool) -> f64 {
    let against = |view: fn(&[Vec<i64>]) -> Vec<i64>| worth(&view(covered), &view(all));
    let results = against(<[_]>::concat);
    let varied = covered.iter().flatten().any(|&result| result != covered[0][0]);
    if numbers && varied { results.min(against(steps)) } else { results }
}

fn steps(runs: &[Vec<i64>]) -> Vec<i64> {
    runs.iter().flat_map(|run| run.windows(2).map(|pair| pair[1] - pair[0])).collect()
}

/// The entropy of the `covered` values.
///
/// If they never vary, that rival is the rule itself, and a fair coin takes its place. A coin that
/// is far from fair would still give such a stretch, with its rare outcomes anywhere. So the
/// exceptions must be unlikely to have all come so early: at odds of one in eight.
fn worth(covered: &[i64], all: &[i64]) -> f64 {
    let mut counts = BTreeMap::<_, f64>::new();
    covered.iter().for_each(|&value| *counts.entry(value).or_default() += 1.0);
    if counts.len() > 1 {
        let total = covered.len() as f64;
        return counts.values().map(|count| count / total * (total / count).log2()).sum();
    }
    let exceptions = all.iter().filter(|value| !counts.contains_key(value)).count();
    let share = (all.len() - covered.len()) as f64 / all.len() as f64;
    f64::from(exceptions == 0 || share.powi(exceptions as i32) <= 0.125)
}

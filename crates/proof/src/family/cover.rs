//! Whether some patterns cover another: inclusion of regular languages, by subsets.
//!
//! A pattern is an automaton that reads columns. Its states are the places between its written
//! columns, and the two ends of a block are one state.

use std::collections::HashSet;

use super::pattern::{EITHER, Pattern};
use crate::Checked;

/// The most sets of states that one comparison visits.
const MOST_STATES: usize = 1 << 18;

impl Pattern<'_> {
    /// Checks that each instance agrees with an instance of one of the `others`.
    pub fn covered_by(&self, others: &[&Pattern]) -> Checked {
        let fitting = (0..others.len()).filter(|&i| self.agrees(None, others[i], None));
        let first = (0, Vec::from_iter(fitting.map(|i| (i, 0))));
        let (mut pending, mut seen) = (vec![first.clone()], HashSet::from([first]));
        while let Some((state, states)) = pending.pop() {
            ensure!(seen.len() <= MOST_STATES, "comparing its patterns is past the limit");
            let ends = |&(i, state): &(usize, usize)| state == others[i].columns;
            ensure!(
                !states.is_empty() && (state < self.columns || states.iter().any(ends)),
                "the facts cited do not cover it for every length"
            );
            for (column, next) in self.steps(state) {
                let steps = states.iter().flat_map(|&(i, state)| {
                    let agrees = move |step: &(usize, usize)| {
                        self.agrees(Some(column), others[i], Some(step.0))
                    };
                    others[i].steps(state).filter(agrees).map(move |step| (i, step.1))
                });
                let mut next = (next, Vec::from_iter(steps));
                next.1.sort_unstable();
                next.1.dedup();
                if seen.insert(next.clone()) {
                    pending.push(next);
                }
            }
        }
        Ok(())
    }

    /// The columns that can be read in a state, each with the next state.
    fn steps(&self, state: usize) -> impl Iterator<Item = (usize, usize)> {
        let past = self.blocks.iter().find(|block| block.start == state).map(|block| block.end);
        let after = |i: usize| {
            self.blocks.iter().find(|block| block.end == i + 1).map_or(i + 1, |b| b.start)
        };
        past.into_iter().chain([state]).filter(|&i| i < self.columns).map(move |i| (i, after(i)))
    }

    fn agrees(&self, column: Option<usize>, other: &Pattern, theirs: Option<usize>) -> bool {
        let ((own, head), (needed, at)) = (self.column(column), other.column(theirs));
        head == at && own.iter().zip(needed).all(|(own, needed)| own == needed || *needed == EITHER)
    }
}

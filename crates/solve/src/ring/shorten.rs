//! Makes the proofs of a theorem's classes short enough to read, where that can be done.

use graphgames_rules::token::Game;

use super::attempt::{Attempt, AttemptResult, Proof};
use super::{FamilyGame, class, in_parallel, theorem};
use crate::Budget;

/// The most facts of a theorem that is worth the work.
const READABLE_FACTS: usize = 1_000;
/// What a class costs the reader, in facts.
const CLASS_COST: usize = 2;

/// The proofs of the same classes, with `shortening` effort for each part of each.
pub(super) fn all(
    family: &FamilyGame,
    proofs: Vec<(Attempt, Proof)>,
    shortening: u64,
    budget: &Budget,
) -> Vec<Proof> {
    if proofs.iter().map(|(_, proof)| proof.facts.len()).sum::<usize>() > READABLE_FACTS {
        return proofs.into_iter().map(|(_, proof)| proof).collect();
    }
    let period = theorem::period(&Vec::from_iter(proofs.iter().map(|(_, proof)| &proof.class)));
    let shorten = |(attempt, proof): &(Attempt, Proof), budget: &Budget| {
        let attempt = Attempt { shortening, effort: 2 * attempt.effort, ..*attempt };
        let whole =
            vec![lowest(family, attempt, Some(proof.clone()), budget).expect("it had a proof")];
        // A kernel with a longer period can save many cases.
        let parts = (period / attempt.step).clamp(2, 6);
        let split = (0..parts).map(|k| Attempt {
            from: attempt.from + k * attempt.step,
            step: parts * attempt.step,
            ..attempt
        });
        let is_hopeful = cost(&whole) > parts as usize * (CLASS_COST + 1);
        let split = is_hopeful.then(|| {
            split.map(|part| lowest(family, part, None, budget)).collect::<Option<Vec<_>>>()
        });
        split.flatten().filter(|split| cost(split) < cost(&whole)).unwrap_or(whole)
    };
    in_parallel(&proofs, budget, shorten).into_iter().flatten().collect()
}

fn cost(proofs: &[Proof]) -> usize {
    proofs.iter().map(|proof| CLASS_COST + proof.facts.len()).sum()
}

/// The shortest proof, carried down to smaller n for as long as it stays that short.
fn lowest(
    family: &FamilyGame,
    attempt: Attempt,
    mut best: Option<Proof>,
    budget: &Budget,
) -> Option<Proof> {
    let margin = family.ring.reach() * if family.game == Game::Feedback { 2 } else { 1 };
    for from in (family.least(margin)..=attempt.from).rev().step_by(attempt.step as usize) {
        let most = best.as_ref().map_or(usize::MAX, |best| best.facts.len());
        match class::prove(Attempt { from, ..attempt }, family, budget) {
            Ok(AttemptResult::Proved(proof)) if proof.facts.len() <= most => best = Some(proof),
            _ if from == attempt.from && best.is_some() => {}
            _ => break,
        }
    }
    best
}

//! Puts the proved classes and boards together as one theorem.

use std::collections::BTreeMap;

use graphgames_proof::family::{Class, Fact, Reason, Theorem};
use graphgames_proof::token::Witness;
use num_integer::lcm;

use super::attempt::Proof;
use super::boards::Boards;
use super::export::citations;
use crate::Stop;

/// A theorem, and the parts of its certificate.
#[derive(Debug)]
#[allow(missing_docs)]
pub struct Proved {
    pub theorem: Theorem,
    /// Each small n, with its winner and the witness.
    pub boards: Vec<(u32, u32, Witness)>,
    pub classes: Vec<Class>,
    pub facts: Vec<Fact>,
    /// The limit that left some classes unproved. Without one, they are beyond the method.
    pub stop: Option<Stop>,
}

/// The common period of the classes.
pub(super) fn period(classes: &[&Class]) -> u32 {
    classes.iter().fold(1, |period, class| lcm(period, class.step))
}

/// The class whose members are congruent to `n`.
pub(super) fn class_of<'c>(n: u32, classes: &[&'c Class]) -> Option<&'c Class> {
    classes.iter().copied().find(|class| n % class.step == class.from % class.step)
}

/// The n from `from` on that are congruent to the members of a class, but lie in none.
pub(super) fn small_cases(from: u32, classes: &[&Class]) -> Vec<u32> {
    let below = from..classes.iter().map(|class| class.from).max().unwrap_or(0);
    let is_left = |&n: &u32| !classes.iter().any(|class| class.contains(n));
    below.filter(|&n| class_of(n, classes).is_some()).filter(is_left).collect()
}

pub(super) fn assemble(
    from: u32,
    mut proofs: Vec<Proof>,
    mut boards: Boards,
    stop: Option<Stop>,
) -> Proved {
    let classes = Vec::from_iter(proofs.iter().map(|proof| &proof.class));
    let (period, mut small) = (period(&classes), small_cases(from, &classes));
    let mut winners =
        Vec::from_iter((0..period).map(|residue| Some(class_of(residue, &classes)?.winner)));
    for &n in small.iter().filter(|&&n| boards.winner(n).is_none()) {
        winners[(n % period) as usize] = None;
    }
    let claims = |n: u32| winners[(n % period) as usize];
    small.retain(|&n| claims(n).is_some());
    let small = small
        .into_iter()
        .filter_map(|n| boards.solved.remove(&n).map(|(winner, witness)| (n, winner, witness)));
    let boards = Vec::from_iter(small);
    let exceptions = boards.iter().filter(|board| claims(board.0) != Some(board.1));
    let exceptions = BTreeMap::from_iter(exceptions.map(|board| (board.0, board.1)));
    proofs.retain(|Proof { class, .. }| {
        (0..period).any(|k| claims(class.from + k * class.step).is_some())
    });
    proofs.sort_by_key(|Proof { class, .. }| (class.step, class.from % class.step));
    let repeats =
        |&p: &usize| winners.len() % p == 0 && winners[p..] == winners[..winners.len() - p];
    winners.truncate((1..).find(repeats).expect("the whole list repeats"));

    let (mut classes, mut facts) = (Vec::new(), Vec::new());
    for Proof { mut class, facts: mut own } in proofs {
        let shift = &mut |cited: &mut Vec<u32>| {
            cited.iter_mut().for_each(|number| *number += facts.len() as u32)
        };
        citations(&mut class.opening, shift);
        for fact in &mut own {
            if let Reason::Move(_, cited) | Reason::Cases(cited) = &mut fact.by {
                shift(cited);
            }
        }
        classes.push(class);
        facts.extend(own);
    }
    let stop = stop.filter(|_| winners.contains(&None));
    Proved { theorem: Theorem { from, winners, exceptions }, boards, classes, facts, stop }
}

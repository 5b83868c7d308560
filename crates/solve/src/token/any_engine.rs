//! The engine behind an interface that hides the width of its bit sets.

use graphgames_proof::token::{Loss, Witness};
use graphgames_rules::token::Position;

use super::certify::Certifier;
use super::engine::Engine;
use super::worker::Solution;
use crate::{Budget, Stop};

/// An [`Engine`] of any width.
pub(super) trait AnyEngine: Send {
    /// Solves `position`, which the arena must be able to encode, with the counter at `count`, unless
    /// that takes a thread more than `effort`.
    fn search(
        &mut self,
        position: &Position,
        count: u16,
        effort: u64,
        budget: &Budget,
    ) -> Option<Result<Solution, Stop>>;

    /// Adds to `witness` the facts that show that these positions are lost.
    fn certify(
        &mut self,
        lost: &[Position],
        witness: &mut Witness,
        budget: &Budget,
    ) -> Result<Vec<Loss>, Stop>;

    /// The positions expanded since this was last called.
    fn take_nodes(&mut self) -> u64;
}

impl<const W: usize> AnyEngine for Engine<'_, W> {
    fn search(
        &mut self,
        position: &Position,
        count: u16,
        effort: u64,
        budget: &Budget,
    ) -> Option<Result<Solution, Stop>> {
        self.attempt(&self.arena.encode(position, count), effort, budget)
    }

    fn certify(
        &mut self,
        lost: &[Position],
        witness: &mut Witness,
        budget: &Budget,
    ) -> Result<Vec<Loss>, Stop> {
        let roots: Vec<_> = lost.iter().map(|position| self.arena.encode(position, 0)).collect();
        let mut certifier = Certifier::new(self, witness, budget);
        roots.into_iter().map(|root| certifier.certify(root)).collect()
    }

    fn take_nodes(&mut self) -> u64 {
        self.threads.iter_mut().map(|data| std::mem::take(&mut data.nodes)).sum()
    }
}

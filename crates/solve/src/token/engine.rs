//! The schedule: which search runs when, on how many threads, and what is forgotten.

use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, OnceLock};

use graphgames_proof::token::{Loss, Witness};
use graphgames_rules::Measure;
use graphgames_rules::token::Position;

use super::Techniques;
use super::arena::{Arena, Spot};
use super::certify::Certifier;
use super::depth_first::DepthFirst;
use super::proof_number::Root;
use super::round::{Round, Worker};
use super::scout::{Scout, Verdict};
use super::shortcut::Shortcut;
use super::store::Store;
use super::symmetry::Symmetry;
use crate::{Budget, Stop};

/// The bytes by which the facts may pass the limit between two pauses.
const OVERDRAFT: usize = 1 << 20;

/// An [`Engine`] of any width.
pub(super) trait Search: Send {
    /// Solves `position`, which the arena must be able to [express](Arena::spot), with the counter at
    /// `count`, unless that takes a thread more than `effort`.
    fn search(
        &mut self,
        position: &Position,
        count: u16,
        effort: u64,
        budget: &Budget,
    ) -> Option<Result<Verdict, Stop>>;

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

pub(super) struct Engine<'g, const W: usize> {
    pub arena: Arena<'g, W>,
    pub store: Store<W>,
    techniques: Techniques,
    knows_symmetry: bool,
    workers: Vec<Worker<'g, W>>,
}

impl<const W: usize> Search for Engine<'_, W> {
    fn search(
        &mut self,
        position: &Position,
        count: u16,
        effort: u64,
        budget: &Budget,
    ) -> Option<Result<Verdict, Stop>> {
        self.attempt(&self.arena.spot(position, count), effort, budget)
    }

    fn certify(
        &mut self,
        lost: &[Position],
        witness: &mut Witness,
        budget: &Budget,
    ) -> Result<Vec<Loss>, Stop> {
        let spots: Vec<_> = lost.iter().map(|position| self.arena.spot(position, 0)).collect();
        let mut certifier = Certifier::new(self, witness, budget);
        spots.into_iter().map(|spot| certifier.certify(spot)).collect()
    }

    fn take_nodes(&mut self) -> u64 {
        self.workers.iter_mut().map(|worker| std::mem::take(&mut worker.nodes)).sum()
    }
}

impl<'g, const W: usize> Engine<'g, W> {
    pub fn new(arena: Arena<'g, W>, techniques: Techniques) -> Self {
        let store = Store::new(&arena, Arc::default());
        Self { arena, store, techniques, knows_symmetry: false, workers: Vec::new() }
    }

    pub fn solve(&mut self, spot: &Spot<W>, budget: &Budget) -> Result<Verdict, Stop> {
        self.attempt(spot, u64::MAX, budget).expect("no effort is that great")
    }

    fn attempt(
        &mut self,
        spot: &Spot<W>,
        effort: u64,
        budget: &Budget,
    ) -> Option<Result<Verdict, Stop>> {
        // Most positions are settled in less time than it takes to find symmetries and start threads.
        if let Some(end) = self.race(spot, budget, 1, self.techniques.warm_up) {
            return Some(end);
        }
        if self.techniques.symmetry && !std::mem::replace(&mut self.knows_symmetry, true) {
            let symmetry = Symmetry::new(&self.arena, budget.memory / 8);
            if !symmetry.is_trivial() {
                self.store = Store::new(&self.arena, Arc::new(symmetry));
            }
        }
        self.race(spot, budget, budget.threads, effort)
    }

    /// Lends the scout of the first thread to `work`.
    pub fn scouting<T>(&mut self, work: impl FnOnce(&mut Scout<W>) -> T) -> T {
        self.hire(1);
        self.workers[0].scouting(&self.arena, &self.store, |scout, _| work(scout))
    }

    /// Searches `spot` afresh, keeping only the facts, until a thread has spent `most_effort`.
    fn race(
        &mut self,
        spot: &Spot<W>,
        budget: &Budget,
        threads: usize,
        most_effort: u64,
    ) -> Option<Result<Verdict, Stop>> {
        let by_numbers = self.techniques.proof_numbers && self.arena.measure == Measure::Outcome;
        self.enlist(threads, by_numbers);
        self.store.ceiling = budget.memory.saturating_add(OVERDRAFT);
        let tree = match by_numbers.then(|| self.scouting(|scout| Root::new(*spot, scout))) {
            Some(Err(verdict)) => return Some(Ok(verdict)),
            tree => tree.and_then(Result::ok),
        };
        let Self { arena, store, workers, .. } = self;
        let memory = budget.memory.saturating_sub(store.symmetry.bytes());
        let mut tree_bytes = 0;
        loop {
            let mut round = Round {
                arena,
                store,
                spot,
                tree: tree.as_ref(),
                budget,
                memory,
                most_effort,
                tree_bytes: AtomicUsize::new(tree_bytes),
                end: OnceLock::new(),
                pause: AtomicBool::new(false),
            };
            round.run(&mut workers[..threads]);
            let end = round.end.take();
            if end.is_some() || workers[..threads].iter().any(|worker| worker.effort >= most_effort)
            {
                return end;
            }
            // Facts are dearer than the tree, and a quarter is left free so that pauses are rare.
            store.shrink(memory / 2);
            tree_bytes = tree
                .as_ref()
                .map_or(0, |root| root.node.prune(memory - memory / 4 - store.bytes()));
        }
    }

    fn hire(&mut self, threads: usize) {
        while self.workers.len() < threads {
            let shortcut =
                if self.techniques.kernels { Shortcut::new(&self.arena) } else { Shortcut::None };
            self.workers.push(Worker { shortcut, depth_first: None, effort: 0, nodes: 0 });
        }
    }

    /// Readies a worker for each thread. Beside proof numbers, only the first also goes depth first.
    fn enlist(&mut self, threads: usize, by_numbers: bool) {
        self.hire(threads);
        for (thread, worker) in self.workers.iter_mut().enumerate() {
            let wanted = !by_numbers || thread == 0 && self.techniques.depth_first;
            worker.depth_first = wanted.then(|| DepthFirst::new(thread));
            worker.effort = 0;
        }
    }
}

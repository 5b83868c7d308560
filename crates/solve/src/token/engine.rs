//! The schedule: which search runs when, on how many threads, and what is forgotten.

use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, OnceLock};

use graphgames_rules::Measure;

use super::Techniques;
use super::arena::{Arena, CellPosition};
use super::depth_first::DepthFirst;
use super::kernels::KernelFinder;
use super::proof_number::Root;
use super::round::{Round, ThreadData};
use super::store::Store;
use super::symmetry::Symmetry;
use super::worker::{Solution, Worker};
use crate::{Budget, Stop};

/// The bytes by which the facts may pass the limit between two pauses.
const MEMORY_SLACK: usize = 1 << 20;

pub(super) struct Engine<'g, const W: usize> {
    pub arena: Arena<'g, W>,
    pub store: Store<W>,
    techniques: Techniques,
    knows_symmetry: bool,
    pub threads: Vec<ThreadData<'g, W>>,
}

impl<'g, const W: usize> Engine<'g, W> {
    pub fn new(arena: Arena<'g, W>, techniques: Techniques) -> Self {
        let store = Store::new(&arena, Arc::default());
        Self { arena, store, techniques, knows_symmetry: false, threads: Vec::new() }
    }

    pub fn solve(&mut self, pos: &CellPosition<W>, budget: &Budget) -> Result<Solution, Stop> {
        self.attempt(pos, u64::MAX, budget).expect("no effort is that great")
    }

    /// [`Self::solve`], unless that takes a thread more than `effort`.
    pub fn attempt(
        &mut self,
        pos: &CellPosition<W>,
        effort: u64,
        budget: &Budget,
    ) -> Option<Result<Solution, Stop>> {
        // Most positions are settled in less time than it takes to find symmetries and start threads.
        if let Some(end) = self.run(pos, budget, 1, self.techniques.warm_up) {
            return Some(end);
        }
        if self.techniques.symmetry && !std::mem::replace(&mut self.knows_symmetry, true) {
            let symmetry = Symmetry::new(self.arena.graph, self.arena.rule, budget.memory / 8);
            if !symmetry.is_trivial() {
                self.store = Store::new(&self.arena, Arc::new(symmetry));
            }
        }
        self.run(pos, budget, budget.threads, effort)
    }

    /// Lends the worker of the first thread to `work`.
    pub fn with_worker<T>(&mut self, work: impl FnOnce(&mut Worker<W>) -> T) -> T {
        self.add_threads(1);
        self.threads[0].with_worker(&self.arena, &self.store, |worker, _| work(worker))
    }

    /// Searches `pos` afresh, keeping only the facts, until a thread has spent `most_effort`.
    fn run(
        &mut self,
        pos: &CellPosition<W>,
        budget: &Budget,
        count: usize,
        most_effort: u64,
    ) -> Option<Result<Solution, Stop>> {
        let by_numbers = self.techniques.proof_numbers && self.arena.measure == Measure::Outcome;
        self.reset_threads(count, by_numbers);
        self.store.ceiling = budget.memory.saturating_add(MEMORY_SLACK);
        let tree = match by_numbers.then(|| self.with_worker(|worker| Root::new(*pos, worker))) {
            Some(Err(solution)) => return Some(Ok(solution)),
            tree => tree.and_then(Result::ok),
        };
        let Self { arena, store, threads, .. } = self;
        let memory = budget.memory.saturating_sub(store.symmetry.bytes());
        let mut tree_bytes = 0;
        loop {
            let mut round = Round {
                arena,
                store,
                pos,
                tree: tree.as_ref(),
                budget,
                memory,
                most_effort,
                tree_bytes: AtomicUsize::new(tree_bytes),
                end: OnceLock::new(),
                pause: AtomicBool::new(false),
            };
            round.run(&mut threads[..count]);
            let end = round.end.take();
            if end.is_some() || threads[..count].iter().any(|data| data.effort >= most_effort) {
                return end;
            }
            // Facts are dearer than the tree, and a quarter is left free so that pauses are rare.
            store.shrink(memory / 2);
            tree_bytes = tree
                .as_ref()
                .map_or(0, |root| root.node.prune(memory - memory / 4 - store.bytes()));
        }
    }

    fn add_threads(&mut self, count: usize) {
        while self.threads.len() < count {
            let kernels = if self.techniques.kernels {
                KernelFinder::new(&self.arena)
            } else {
                KernelFinder::None
            };
            self.threads.push(ThreadData { kernels, depth_first: None, effort: 0, nodes: 0 });
        }
    }

    /// Readies `count` threads. Beside proof numbers, only the first also goes depth first.
    fn reset_threads(&mut self, count: usize, by_numbers: bool) {
        self.add_threads(count);
        for (thread, data) in self.threads.iter_mut().enumerate() {
            let wanted = !by_numbers || thread == 0 && self.techniques.depth_first;
            data.depth_first = wanted.then(|| DepthFirst::new(thread));
            data.effort = 0;
        }
    }
}

//! The schedule: which search runs when, on how many threads, and what is forgotten.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use graphgames_proof::token::{Loss, Witness};
use graphgames_rules::Measure;
use graphgames_rules::token::Position;

use super::Techniques;
use super::arena::{Arena, Spot};
use super::certify::Certifier;
use super::depth_first::DepthFirst;
use super::proof_number::{ProofNumber, Root};
use super::scout::{Scout, Verdict};
use super::shortcut::Shortcut;
use super::store::Store;
use super::symmetry::Symmetry;
use crate::{Budget, Stop};

/// The effort between two looks at the budget and the other threads: about a quarter of a millisecond.
const SLICE: u64 = 4096;
/// Beside proof numbers, depth-first search gets one part in this many. It is the insurance on
/// long thin boards and in little memory, where proof numbers can stall.
const DEPTH_FIRST_SHARE: u64 = 16;

/// An [`Engine`] of any width.
pub(super) trait Search: Send {
    /// Solves `position`, which the arena must be able to [express](Arena::spot).
    fn search(&mut self, position: &Position, budget: &Budget) -> Result<Verdict, Stop>;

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

/// What a thread keeps while the search pauses to forget.
struct Worker<'g, const W: usize> {
    shortcut: Shortcut<'g, W>,
    depth_first: Option<DepthFirst<W>>,
    effort: u64,
    nodes: u64,
}

/// What the threads share between two pauses.
struct Round<'a, 'g, const W: usize> {
    arena: &'a Arena<'g, W>,
    store: &'a Store<W>,
    spot: &'a Spot<W>,
    tree: Option<&'a Root<W>>,
    budget: &'a Budget,
    /// The bytes for facts and tree together.
    memory: usize,
    /// The effort at which a thread gives up.
    most_effort: u64,
    /// An upper bound, since nodes are counted as they are made and not as they are freed.
    tree_bytes: AtomicUsize,
    end: OnceLock<Result<Verdict, Stop>>,
    pause: AtomicBool,
}

impl<const W: usize> Search for Engine<'_, W> {
    fn search(&mut self, position: &Position, budget: &Budget) -> Result<Verdict, Stop> {
        self.solve(&self.arena.spot(position), budget)
    }

    fn certify(
        &mut self,
        lost: &[Position],
        witness: &mut Witness,
        budget: &Budget,
    ) -> Result<Vec<Loss>, Stop> {
        let spots: Vec<_> = lost.iter().map(|position| self.arena.spot(position)).collect();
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
        // Most positions are settled in less time than it takes to find symmetries and start threads.
        if let Some(end) = self.race(spot, budget, 1, self.techniques.warm_up) {
            return end;
        }
        if self.techniques.symmetry && !std::mem::replace(&mut self.knows_symmetry, true) {
            self.store =
                Store::new(&self.arena, Arc::new(Symmetry::new(&self.arena, budget.memory / 8)));
        }
        self.race(spot, budget, budget.threads, u64::MAX).expect("no effort is that great")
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
            if end.is_some() || workers[0].effort >= most_effort {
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

impl<'g, const W: usize> Worker<'g, W> {
    fn scouting<T>(
        &mut self,
        arena: &Arena<'g, W>,
        store: &Store<W>,
        work: impl FnOnce(&mut Scout<W>, Option<&mut DepthFirst<W>>) -> T,
    ) -> T {
        let mut scout =
            Scout { arena, store, shortcut: &mut self.shortcut, effort: self.effort, nodes: 0 };
        let result = work(&mut scout, self.depth_first.as_mut());
        self.effort = scout.effort;
        self.nodes += scout.nodes;
        result
    }
}

impl<'g, const W: usize> Round<'_, 'g, W> {
    fn run(&self, workers: &mut [Worker<'g, W>]) {
        let work = |worker: &mut Worker<'g, W>| {
            worker.scouting(self.arena, self.store, |scout, depth_first| {
                self.work(scout, depth_first)
            });
        };
        match workers {
            [alone] => work(alone),
            [first, others @ ..] => std::thread::scope(|scope| {
                for worker in others {
                    // Where the system refuses a thread, the others do its share.
                    std::thread::Builder::new().spawn_scoped(scope, || work(worker)).ok();
                }
                work(first);
            }),
            [] => {}
        }
    }

    /// Runs one thread's searches in turn, a slice at a time, until the round ends.
    fn work(&self, scout: &mut Scout<W>, mut depth_first: Option<&mut DepthFirst<W>>) {
        let mut walk = self.tree.map(|root| ProofNumber::new(root, scout));
        let dive = if walk.is_some() { SLICE / DEPTH_FIRST_SHARE } else { SLICE };
        let (mut reported, mut overrun) = (0, 0);
        while !self.pause.load(Relaxed) {
            let until = (scout.effort + dive).saturating_sub(overrun);
            let mut verdict =
                depth_first.as_mut().and_then(|search| search.run(self.spot, scout, until));
            overrun = scout.effort.saturating_sub(until);
            if let (None, Some(walk)) = (verdict, &mut walk) {
                verdict = walk.run(scout, scout.effort + SLICE);
                self.tree_bytes.fetch_add(std::mem::take(&mut walk.bytes), Relaxed);
            }
            let spent =
                self.budget.spend(scout.nodes - std::mem::replace(&mut reported, scout.nodes));
            if let Some(end) = verdict.map(Ok).or(spent.err().map(Err)) {
                self.end.get_or_init(|| end);
            }
            let full = self.store.bytes() + self.tree_bytes.load(Relaxed) > self.memory;
            if full || scout.effort >= self.most_effort || self.end.get().is_some() {
                self.pause.store(true, Relaxed);
            }
        }
        walk.into_iter().for_each(|walk| walk.leave(scout));
    }
}

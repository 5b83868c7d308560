//! One stretch of a search on all threads, up to a verdict, a limit, or a pause to forget.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::arena::{Arena, Spot};
use super::depth_first::DepthFirst;
use super::proof_number::{ProofNumber, Root};
use super::scout::{Scout, Verdict};
use super::shortcut::Shortcut;
use super::store::Store;
use crate::{Budget, Stop};

/// The effort between two looks at the budget and the other threads: about a quarter of a millisecond.
const SLICE: u64 = 4096;
/// Beside proof numbers, depth-first search gets one part in this many. It is the insurance on
/// long thin boards and in little memory, where proof numbers can stall.
const DEPTH_FIRST_SHARE: u64 = 16;

/// What a thread keeps while the search pauses to forget.
pub(super) struct Worker<'g, const W: usize> {
    pub shortcut: Shortcut<'g, W>,
    pub depth_first: Option<DepthFirst<W>>,
    pub effort: u64,
    pub nodes: u64,
}

/// What the threads share between two pauses.
pub(super) struct Round<'a, 'g, const W: usize> {
    pub arena: &'a Arena<'g, W>,
    pub store: &'a Store<W>,
    pub spot: &'a Spot<W>,
    pub tree: Option<&'a Root<W>>,
    pub budget: &'a Budget,
    /// The bytes for facts and tree together.
    pub memory: usize,
    /// The effort at which a thread gives up.
    pub most_effort: u64,
    /// An upper bound, since nodes are counted as they are made and not as they are freed.
    pub tree_bytes: AtomicUsize,
    pub end: OnceLock<Result<Verdict, Stop>>,
    pub pause: AtomicBool,
}

impl<'g, const W: usize> Worker<'g, W> {
    pub fn scouting<T>(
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
    pub fn run(&self, workers: &mut [Worker<'g, W>]) {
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

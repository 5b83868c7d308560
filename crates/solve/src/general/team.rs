//! The threads of one search.
//!
//! All answer the same question, and share one table. They spread out by putting off the positions that
//! another is in (Weill's ABDADA). That is the only use of a hash, and it affects only the order of moves.

use std::hash::BuildHasher;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU64, Ordering::Relaxed};
use std::thread::{self, Builder, Thread};

use foldhash::fast::FixedState;
use graphgames_rules::{Key, Measure};

use super::{Known, Solver};
use crate::{Budget, Stop, Table};

/// The search is recursive. Only the part of the stack that is used takes memory.
pub(super) const STACK: usize = 256 << 20;
/// The nodes searched before other threads start, since most questions take fewer.
const SERIAL_NODES: u64 = 1000;
const BUSY_SLOTS: usize = 1 << 14;

pub(super) struct Team {
    pub table: Table<Key, Known>,
    /// It is there once other threads are wanted.
    busy: OnceLock<Vec<AtomicU16>>,
    is_finished: AtomicBool,
    /// The thread that starts the others, if there may be any.
    caller: Option<Thread>,
}

/// What `question` finds with a solver of its own, on the first thread to finish, and the positions
/// that all have searched. Impartial games are valued by `measure`.
pub fn search<T: Send + Sync>(
    measure: Measure,
    budget: &Budget,
    question: impl Fn(&mut Solver) -> T + Sync,
) -> (T, u64) {
    let (table, busy, is_finished) = Default::default();
    let team =
        Team { table, busy, is_finished, caller: (budget.threads > 1).then(thread::current) };
    let (answer, nodes) = (OnceLock::new(), AtomicU64::new(0));
    let work = || {
        let _finish = Finish(&team);
        let mut solver = Solver::new(measure, &team, budget);
        let found = question(&mut solver);
        answer.get_or_init(|| found);
        nodes.fetch_add(solver.nodes, Relaxed);
    };
    thread::scope(|scope| {
        let start = || Builder::new().stack_size(STACK).spawn_scoped(scope, work).map(drop);
        start().expect("the system gives the search a thread");
        while team.caller.is_some() && team.busy.get().is_none() && !team.is_finished.load(Relaxed)
        {
            thread::park();
        }
        // A thread that the system refuses is not missed.
        let _ = team.busy.get().map(|_| (1..budget.threads).try_for_each(|_| start()));
    });
    (answer.into_inner().expect("the first thread has answered"), nodes.into_inner())
}

/// Ends the search of the other threads when it is dropped, even by a panic.
struct Finish<'a>(&'a Team);

impl Drop for Finish<'_> {
    fn drop(&mut self) {
        self.0.is_finished.store(true, Relaxed);
        self.0.caller.iter().for_each(Thread::unpark);
    }
}

impl Team {
    /// Whether a thread that has searched so many nodes is still needed.
    pub fn go_on(&self, nodes: u64) -> Result<(), Stop> {
        if let Some(caller) = &self.caller
            && nodes > SERIAL_NODES
            && self.busy.get().is_none()
        {
            self.busy.get_or_init(|| (0..BUSY_SLOTS).map(|_| AtomicU16::new(0)).collect());
            caller.unpark();
        }
        if self.is_finished.load(Relaxed) { Err(Stop::Cancelled) } else { Ok(()) }
    }

    fn slot(&self, key: &Key) -> Option<&AtomicU16> {
        Some(&self.busy.get()?[FixedState::default().hash_one(key) as usize % BUSY_SLOTS])
    }

    pub fn is_busy(&self, key: &Key) -> bool {
        self.slot(key).is_some_and(|slot| slot.load(Relaxed) > 0)
    }

    /// Marks a position as busy during `work`.
    pub fn occupy<T>(&self, key: &Key, work: impl FnOnce() -> T) -> T {
        let slot = self.slot(key);
        slot.map(|slot| slot.fetch_add(1, Relaxed));
        let done = work();
        slot.map(|slot| slot.fetch_sub(1, Relaxed));
        done
    }
}

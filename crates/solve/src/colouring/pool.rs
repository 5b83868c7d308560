//! Several threads on one question.
//!
//! Every thread searches from the root with a store of its own, and posts its facts to the others.
//! They spread out by avoiding the positions that another is in (Weill's ABDADA). That is the only
//! use of a hash, and it affects only the order of moves.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU16, Ordering::Relaxed};

use super::fact::{BitPosition, Fact};
use super::search::{Interrupt, Search, Task};
use super::set::Word;
use super::store::Store;
use crate::Stop;

/// The nodes searched before other threads start, since most questions take fewer.
const SERIAL_NODES: u64 = 256;
/// The nodes that a fact must take to be posted.
const WORK_TO_POST: u32 = 2;
/// The most facts that wait for a thread which is not running.
const INBOX_SIZE: usize = 1 << 12;
const BUSY_SLOTS: usize = 1 << 12;

/// Facts, each with the nodes that it took.
type Messages<W> = Vec<(Fact<W>, u32)>;

struct Pool<W> {
    inboxes: Vec<Mutex<Messages<W>>>,
    busy: Vec<AtomicU16>,
    finished: AtomicBool,
}

/// One thread's link to the others.
pub struct Worker<'t, W> {
    pool: &'t Pool<W>,
    index: usize,
    outbox: Messages<W>,
}

/// Marks a position as busy until it is dropped.
pub struct BusyGuard<'t>(&'t AtomicU16);

impl Drop for BusyGuard<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl<'t, W: Word> Worker<'t, W> {
    pub fn is_finished(&self) -> bool {
        self.pool.finished.load(Relaxed)
    }

    pub fn mark_busy(&self, pos: BitPosition<W>) -> BusyGuard<'t> {
        let slot = self.slot(pos);
        slot.fetch_add(1, Relaxed);
        BusyGuard(slot)
    }

    pub fn is_busy(&self, pos: BitPosition<W>) -> bool {
        self.slot(pos).load(Relaxed) > 0
    }

    pub fn post(&mut self, fact: &Fact<W>, work: u32) {
        if work >= WORK_TO_POST {
            self.outbox.push((fact.clone(), work));
        }
    }

    /// Delivers the facts posted here, and collects those of the others.
    pub fn exchange(&mut self) -> Messages<W> {
        let mut received = Vec::new();
        for (index, inbox) in self.pool.inboxes.iter().enumerate() {
            let mut inbox = inbox.lock().expect("no thread panics with the lock");
            if index == self.index {
                received = std::mem::take(&mut *inbox);
            } else if inbox.len() < INBOX_SIZE {
                inbox.extend_from_slice(&self.outbox);
            }
        }
        self.outbox.clear();
        received
    }

    fn slot(&self, pos: BitPosition<W>) -> &'t AtomicU16 {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((pos.red, pos.blue));
        &self.pool.busy[hash as usize % BUSY_SLOTS]
    }
}

/// What a search leaves behind.
pub struct Report<W> {
    pub answer: Result<Fact<W>, Stop>,
    pub store: Store<W>,
    pub nodes: u64,
}

/// Answers `pos` on the threads of the task's budget, which share `memory` bytes.
pub fn solve<W: Word>(
    task: Task<W>,
    pos: BitPosition<W>,
    store: Store<W>,
    memory: usize,
) -> Report<W> {
    let threads = task.budget.threads;
    let mut serial = Search::new(task, store, memory);
    if threads > 1 {
        serial.max_nodes = SERIAL_NODES;
    }
    let (mut store, serial_nodes) = match report(serial, pos) {
        Ok(report) => return report,
        Err(aborted) => aborted,
    };
    store.fit(memory / threads);
    let pool = Pool {
        inboxes: (0..threads).map(|_| Mutex::default()).collect(),
        busy: (0..BUSY_SLOTS).map(|_| AtomicU16::new(0)).collect(),
        finished: AtomicBool::new(false),
    };
    let work = |(index, store)| {
        let mut search = Search::new(task, store, memory / threads);
        search.worker = Some(Worker { pool: &pool, index, outbox: Vec::new() });
        let report = report(search, pos);
        pool.finished.store(true, Relaxed);
        report
    };
    let reports: Vec<_> = std::thread::scope(|scope| {
        let stores = std::iter::repeat_n(store, threads).enumerate();
        let running: Vec<_> = stores.map(|job| scope.spawn(move || work(job))).collect();
        running.into_iter().map(|thread| thread.join().expect("a search does not panic")).collect()
    });
    let nodes = reports
        .iter()
        .map(|report| report.as_ref().map_or_else(|(_, nodes)| *nodes, |report| report.nodes));
    let nodes = serial_nodes + nodes.sum::<u64>();
    let best = reports.into_iter().flatten().min_by_key(|report| report.answer.is_err());
    Report { nodes, ..best.expect("the first thread to end was not aborted") }
}

/// Runs `search`. If it is aborted, the error has its store and its nodes.
fn report<W: Word>(
    mut search: Search<W>,
    pos: BitPosition<W>,
) -> Result<Report<W>, (Store<W>, u64)> {
    let answer = match search.run(pos) {
        Ok(fact) | Err(Interrupt::Answered(_, fact)) => Ok(fact),
        Err(Interrupt::Stop(stop)) => Err(stop),
        Err(Interrupt::Aborted | Interrupt::Restart) => return Err((search.store, search.nodes)),
    };
    Ok(Report { answer, store: search.store, nodes: search.nodes })
}

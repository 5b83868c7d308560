//! What the threads of one search share.
//!
//! Every thread searches from the root with a store of its own, and posts its facts to the others.
//! They spread out by avoiding the positions that another is in (Weill's ABDADA). That is the only
//! use of a hash, and it affects only the order of moves.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU16, Ordering::Relaxed};

use super::fact::{BitPosition, Fact};
use super::set::Word;

/// The nodes that a fact must take to be posted.
const WORK_TO_POST: u32 = 2;
/// The most facts that wait for a thread which is not running.
const INBOX_SIZE: usize = 1 << 12;
const BUSY_SLOTS: usize = 1 << 12;

/// Facts, each with the nodes that it took.
type Messages<W> = Vec<(Fact<W>, u32)>;

pub struct Pool<W> {
    inboxes: Vec<Mutex<Messages<W>>>,
    busy: Vec<AtomicU16>,
    pub finished: AtomicBool,
}

impl<W> Pool<W> {
    pub fn new(threads: usize) -> Self {
        Self {
            inboxes: (0..threads).map(|_| Mutex::default()).collect(),
            busy: (0..BUSY_SLOTS).map(|_| AtomicU16::new(0)).collect(),
            finished: AtomicBool::new(false),
        }
    }

    pub fn worker(&self, index: usize) -> Worker<'_, W> {
        Worker { pool: self, index, outbox: Vec::new() }
    }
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

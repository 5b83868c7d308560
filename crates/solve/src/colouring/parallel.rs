//! Runs one search on several threads.

use std::sync::atomic::Ordering::Relaxed;

use super::fact::{BitPosition, Fact};
use super::pool::Pool;
use super::search::{Interrupt, Search, Task};
use super::set::Word;
use super::store::Store;
use crate::Stop;

/// The nodes searched before other threads start, since most questions take fewer.
const SERIAL_NODES: u64 = 256;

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
    let pool = Pool::new(threads);
    let work = |(index, store)| {
        let mut search = Search::new(task, store, memory / threads);
        search.worker = Some(pool.worker(index));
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

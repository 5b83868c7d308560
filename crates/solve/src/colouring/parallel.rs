//! Runs one search on several threads.

use std::sync::atomic::Ordering::Relaxed;

use super::fact::{BitPosition, Fact};
use super::pool::Pool;
use super::search::{Search, Task};
use super::set::Word;
use super::store::Store;
use crate::Stop;

/// The nodes searched before other threads start, since most questions take fewer.
const SERIAL_NODES: u64 = 256;

/// A fact for `pos`, by the threads of the task's budget, which share `memory` bytes. The facts are
/// left in `store`, and the positions searched are added to `nodes`.
pub fn solve<W: Word>(
    task: Task<W>,
    pos: BitPosition<W>,
    store: &mut Store<W>,
    memory: usize,
    nodes: &mut u64,
) -> Result<Fact<W>, Stop> {
    let threads = task.budget.threads;
    let mut serial = Search::new(task, std::mem::replace(store, Store::new()), memory);
    serial.max_nodes = if threads > 1 { SERIAL_NODES } else { u64::MAX };
    let answer = serial.run(pos);
    (*store, *nodes) = (serial.store, *nodes + serial.nodes);
    if let Some(answer) = answer {
        return answer;
    }
    store.fit(memory / threads);
    let pool = Pool::new(threads);
    let work = |(index, store)| {
        let mut search = Search::new(task, store, memory / threads);
        search.worker = Some(pool.worker(index));
        let answer = search.run(pos);
        pool.finished.store(true, Relaxed);
        (answer, search.store, search.nodes)
    };
    let results: Vec<_> = std::thread::scope(|scope| {
        let stores = std::iter::repeat_n(std::mem::replace(store, Store::new()), threads);
        let running = Vec::from_iter(stores.enumerate().map(|job| scope.spawn(move || work(job))));
        running.into_iter().map(|thread| thread.join().expect("a search does not panic")).collect()
    });
    *nodes += results.iter().map(|result| result.2).sum::<u64>();
    let ended = results.into_iter().filter_map(|(answer, facts, _)| Some((answer?, facts)));
    let best = ended.min_by_key(|(answer, _)| answer.is_err());
    let (answer, facts) = best.expect("the first thread to end was not aborted");
    *store = facts;
    answer
}

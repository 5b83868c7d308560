//! Independent jobs on several threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::search;
use crate::Budget;

/// The results of independent jobs, in order. Each thread has an equal part of the memory, and a
/// stack for a deep search.
pub(super) fn in_parallel<J: Sync, T: Send>(
    jobs: &[J],
    budget: &Budget,
    work: impl Fn(&J, &Budget) -> T + Sync,
) -> Vec<T> {
    let (threads, next) = (budget.threads.min(jobs.len()), AtomicUsize::new(0));
    let share = Budget { threads: 1, memory: budget.memory / threads.max(1), ..budget.clone() };
    let worker = || {
        let places = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        Vec::from_iter(places.map_while(|place| Some((place, work(jobs.get(place)?, &share)))))
    };
    let mut results = std::thread::scope(|scope| {
        let spawn =
            |_| std::thread::Builder::new().stack_size(search::STACK).spawn_scoped(scope, worker);
        let workers = Vec::from_iter((0..threads).map_while(|i| spawn(i).ok()));
        assert!(threads == 0 || !workers.is_empty(), "no thread could be started");
        let join = |worker: std::thread::ScopedJoinHandle<_>| {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        workers.into_iter().flat_map(join).collect::<Vec<(usize, T)>>()
    });
    results.sort_unstable_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}

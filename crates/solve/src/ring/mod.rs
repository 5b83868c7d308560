//! Proves who wins on every board of a ring family. `docs/theorems.md` gives the whole picture.
//!
//! The n are split into classes, each an arithmetic progression. [`game`] turns a class into one
//! finite game, [`search`] solves it, and [`closure`] writes the strategy down. [`schedule`] finds
//! the periods, and how much of the trail to keep.

mod arena;
mod boards;
mod cells;
mod class;
mod closure;
mod export;
mod game;
mod kernel;
mod matching;
mod periods;
mod schedule;
mod search;
mod shape;
mod shorten;
mod simplest;
mod single;
mod store;
mod symmetry;
mod theorem;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use graphgames_board::ring::{Linear, Ring};
use graphgames_board::{Graph, Vertex};
use graphgames_rules::token::Game;

pub use self::schedule::{EffortLevel, prove};
pub use self::single::simplest;
pub use self::symmetry::starts;
pub use self::theorem::Proved;
use crate::Budget;

/// A game on a family, from one start.
pub struct FamilyGame<'a> {
    /// The rules, which must fit the ring.
    pub game: Game,
    /// The family's ring.
    pub ring: &'a Ring,
    /// Its number of columns, as a form in n.
    pub columns: Linear,
    /// The start, as a vertex of the ring's graphs.
    pub start: Vertex,
    /// The least n.
    pub from: u32,
    /// The graph and the start for each n from there on, unless it is too large to build.
    pub board: &'a (dyn Fn(u32) -> Option<(Graph, Vertex)> + Sync),
}

impl FamilyGame<'_> {
    fn start_column(&self) -> usize {
        self.ring.locate(self.start).0
    }

    /// The least n with so many columns on each side of the start.
    fn least(&self, room: usize) -> u32 {
        let columns = (self.start_column() + 2 * room + 1) as i64;
        (self.from..).find(|&n| self.columns.at(n.into()) >= columns).expect("the ring grows")
    }

    fn is_matching(&self) -> bool {
        matches!(self.game, Game::Aac | Game::VertexGeography) && !self.ring.directed
    }
}

/// The results of independent jobs, in order. Each thread has an equal part of the memory, and a
/// stack for a deep search.
fn in_parallel<J: Sync, T: Send>(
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

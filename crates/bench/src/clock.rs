//! Timing by processor time, which other work on the machine disturbs least.

use std::cell::Cell;
use std::time::Duration;

use cpu_time::{ProcessTime, ThreadTime};

/// The result of `work` and its seconds. Work that is over in a moment is repeated, for the median.
pub fn timed<T>(mut work: impl FnMut() -> T) -> (T, f64) {
    let mut times = Vec::new();
    loop {
        let start = ProcessTime::now();
        let result = work();
        times.push(start.elapsed().as_secs_f64());
        if times.len() == 9 || times.iter().sum::<f64>() > 0.5 {
            times.sort_by(f64::total_cmp);
            return (result, times[times.len() / 2]);
        }
    }
}

/// Tells a peer when its time is up.
pub struct Alarm {
    start: ThreadTime,
    cut: Duration,
    calls: Cell<u32>,
    rang: Cell<bool>,
}

impl Alarm {
    pub fn new(cut: Duration) -> Self {
        Self { start: ThreadTime::now(), cut, calls: Cell::new(0), rang: Cell::new(false) }
    }

    /// Cheap enough to call at every node.
    pub fn has_rung(&self) -> bool {
        self.calls.set(self.calls.get().wrapping_add(1));
        if self.calls.get().is_multiple_of(1 << 14) {
            self.rang.set(self.start.elapsed() >= self.cut);
        }
        self.rang.get()
    }
}

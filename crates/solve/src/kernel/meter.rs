//! The account of one attempt: its steps, its bytes, and a look at the budget now and then.

use crate::{Budget, Halt, Pace, Stop};

/// A step is about one operation on a machine word. Steps do not depend on the machine's speed.
pub(super) struct Meter<'b> {
    budget: &'b Budget,
    effort: u64,
    steps: u64,
    pace: Pace,
    bytes: usize,
}

impl<'b> Meter<'b> {
    pub fn new(budget: &'b Budget, effort: u64) -> Self {
        Self { budget, effort, steps: 0, pace: Pace::eager(), bytes: 0 }
    }

    /// Runs `work` with no cap on its steps.
    pub fn uncapped<T>(
        budget: &'b Budget,
        work: impl FnOnce(Self) -> Result<T, Halt>,
    ) -> Result<T, Stop> {
        work(Self::new(budget, u64::MAX)).map_err(|halt| match halt {
            Halt::Stop(stop) => stop,
            Halt::Effort => unreachable!("no count exceeds u64::MAX"),
        })
    }

    pub fn step(&mut self, steps: usize) -> Result<(), Halt> {
        self.steps += steps as u64;
        self.pace.step(steps, self.budget)?;
        if self.steps > self.effort { Err(Halt::Effort) } else { Ok(()) }
    }

    /// Accounts for `bytes` that are about to be allocated.
    pub fn hold(&mut self, bytes: usize) -> Result<(), Halt> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > self.budget.memory { Err(Halt::Stop(Stop::Memory)) } else { Ok(()) }
    }

    /// Accounts for `count` sets of `bits` bits, each in an allocation of its own.
    pub fn hold_sets(&mut self, count: usize, bits: usize) -> Result<(), Halt> {
        self.hold(count.saturating_mul(bits / 8 + 96))
    }

    pub fn release(&mut self, bytes: usize) {
        self.bytes = self.bytes.saturating_sub(bytes);
    }
}

/// The steps of one pass over a set of `bits` bits.
pub(super) fn pass(bits: usize) -> usize {
    bits / 128 + 4
}

//! The search for [cycle kernels](crate::kernel::cycle_kernel) at the inner nodes, on bit sets.

use std::cell::Cell;

use multiversion::multiversion;

use crate::Budget;
use crate::kernel::PartialKernel;
use crate::token::arena::CellPosition;
use crate::token::bits::Bits;
use crate::token::zone::Zone;

#[derive(Clone, Copy)]
struct Sets<const W: usize> {
    /// The members besides the head.
    kernel: Bits<W>,
    lacking: Bits<W>,
    /// The vertices that may still join.
    candidates: Bits<W>,
    members: u32,
}

/// Up to this width, the longest try for a kernel is over too soon to look at the budget.
const NARROW: usize = 4;

pub(in crate::token) struct CycleFinder<const W: usize> {
    /// The choices still to try, kept to reuse the allocation.
    untried: Vec<Sets<W>>,
    /// A step leaves at most one choice, so this keeps them within the finder's memory.
    most_steps: u64,
}

impl<const W: usize> CycleFinder<W> {
    /// Each member leaves at most one choice, and a vector may be half empty.
    pub fn most_bytes(order: usize) -> usize {
        2 * order * size_of::<Sets<W>>()
    }

    pub fn new(order: usize, bytes: usize) -> Self {
        let fits = Self::most_bytes(order) <= bytes;
        let most_steps = if fits { u64::MAX } else { (bytes / Self::most_bytes(1)) as u64 };
        Self { untried: Vec::new(), most_steps }
    }

    pub fn find(
        &mut self,
        neighbours: &[Bits<W>],
        pos: &CellPosition<W>,
        steps: &mut u64,
        budget: &Budget,
    ) -> Option<Zone<W>> {
        let (around, open) = (neighbours[pos.head as usize], &pos.open);
        self.untried.clear();
        let withheld = steps.saturating_sub(self.most_steps);
        *steps -= withheld;
        let free = W > NARROW && self.most_steps == u64::MAX;
        let kernel = search(&mut self.untried, neighbours, &around, open, (steps, free), budget);
        *steps += withheld;
        let kernel = kernel?;
        let (mut once, mut twice, mut thrice) = (around, Bits::EMPTY, Bits::EMPTY);
        for around in kernel.iter().map(|v| neighbours[v as usize]) {
            thrice |= twice & around;
            twice |= once & around;
            once |= around;
        }
        Some(Zone { open: kernel, shut: (once - twice) | thrice, ..Zone::ANY })
    }
}

/// Where the steps are `free`, one that makes the kernel larger than ever before is not counted. So a
/// kernel along a strip takes one pass, however long the strip.
#[multiversion(targets("x86_64+popcnt+bmi1+bmi2+avx2"))]
fn search<const W: usize>(
    untried: &mut Vec<Sets<W>>,
    neighbours: &[Bits<W>],
    around: &Bits<W>,
    open: &Bits<W>,
    (steps, free): (&mut u64, bool),
    budget: &Budget,
) -> Option<Bits<W>> {
    let (lacking, candidates) = (*around & *open, *open - *around);
    let sets = Sets { kernel: Bits::EMPTY, lacking, candidates, members: 0 };
    let (record, mut credited, mut taken) = (&Cell::new(0), 0, 0u32);
    let mut partial = Dense { sets, untried, neighbours, open, record };
    let found = partial.complete(|forward| {
        let is_record =
            W > NARROW && free && std::mem::replace(&mut credited, record.get()) < record.get();
        *steps = steps.checked_sub((forward && !is_record).into()).ok_or(())?;
        taken += 1;
        if W > NARROW && taken.is_multiple_of(32) { budget.spend(0).map_err(drop) } else { Ok(()) }
    });
    found.ok()?.then_some(partial.sets.kernel)
}

/// A partial kernel that is copied at each choice. Its methods are inlined, so that they get the
/// instructions of each version of [`search`].
struct Dense<'a, const W: usize> {
    sets: Sets<W>,
    untried: &'a mut Vec<Sets<W>>,
    neighbours: &'a [Bits<W>],
    open: &'a Bits<W>,
    /// The most members so far.
    record: &'a Cell<u32>,
}

impl<const W: usize> PartialKernel for Dense<'_, W> {
    #[inline(always)]
    fn lacking(&self) -> impl Iterator<Item = u32> {
        self.sets.lacking.iter()
    }

    #[inline(always)]
    fn count(&self, w: u32) -> u32 {
        (self.neighbours[w as usize] & self.sets.candidates).len()
    }

    /// The first is the one that leaves the fewest new vertices lacking.
    #[inline(always)]
    fn extend(&mut self, w: u32, count: u32) {
        let Self { sets, untried, neighbours, open, record } = self;
        let (untouched, mut best) = (**open - sets.lacking, u32::MAX);
        for t in (neighbours[w as usize] & sets.candidates).iter() {
            best = best.min((neighbours[t as usize] & untouched).len() << 16 | t);
        }
        let t = best & 0xffff;
        sets.candidates.remove(t);
        if count > 1 {
            untried.push(*sets);
        }
        let around = neighbours[t as usize] & **open;
        for full in (around & sets.lacking).iter() {
            sets.candidates = sets.candidates - neighbours[full as usize];
        }
        sets.kernel.insert(t);
        if W > NARROW {
            sets.members += 1;
            record.set(record.get().max(sets.members));
        }
        sets.lacking ^= around;
        sets.candidates = sets.candidates - around;
    }

    #[inline(always)]
    fn backtrack(&mut self) -> bool {
        self.untried.pop().map(|sets| self.sets = sets).is_some()
    }
}

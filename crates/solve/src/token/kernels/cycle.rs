//! The search for [cycle kernels](crate::kernel::cycle_kernel) at the inner nodes, on bit sets.
//!
//! Every open vertex must have no neighbour in the kernel S, or two. The search keeps, for all
//! vertices at once, how many neighbours may still join S. So a few operations on whole sets find
//! every vertex that is stuck or forced.

use graphgames_graph::Graph;
use multiversion::multiversion;

use crate::Budget;
use crate::token::arena::CellPosition;
use crate::token::bits::{Bits, NARROW};
use crate::token::zone::Zone;

/// The binary digits of a count. One that overflows may hide a kernel, but never feigns one.
const MOST_DIGITS: usize = 8;

pub(in crate::token) trait CycleFinder<const W: usize>: Send {
    /// The zone of a kernel through the head, if one is found in so many `steps`, from which those taken
    /// are subtracted.
    fn find(
        &mut self,
        neighbours: &[Bits<W>],
        pos: &CellPosition<W>,
        steps: &mut u64,
        budget: &Budget,
    ) -> Option<Zone<W>>;
}

/// A finder that holds at most so many `bytes`.
pub(super) fn finder<const W: usize>(graph: &Graph, bytes: usize) -> Box<dyn CycleFinder<W>> {
    match graph.vertices().map(|v| graph.degree(v)).max() {
        Some(..4) if W <= NARROW => Box::new(Finder::<W, 2>::new(graph, bytes)),
        Some(..8) => Box::new(Finder::<W, 3>::new(graph, bytes)),
        _ => Box::new(Finder::<W, MOST_DIGITS>::new(graph, bytes)),
    }
}

/// Each member leaves at most one choice.
pub(super) fn most_bytes<const W: usize>(graph: &Graph) -> usize {
    graph.order() * size_of::<Partial<W, MOST_DIGITS>>()
}

/// The vertices that may still join S, and how many of them are next to each vertex.
#[derive(Clone, Copy)]
struct Candidates<const W: usize, const D: usize> {
    set: Bits<W>,
    /// The lowest digit comes first.
    digits: [Bits<W>; D],
}

/// A set S under construction.
#[derive(Clone, Copy)]
struct Partial<const W: usize, const D: usize> {
    /// The members besides the head.
    kernel: Bits<W>,
    members: u32,
    /// The open vertices outside S with no neighbour in it, and with one.
    untouched: Bits<W>,
    lacking: Bits<W>,
    candidates: Candidates<W, D>,
}

struct Finder<const W: usize, const D: usize> {
    vertices: Bits<W>,
    /// Those at the start of the last search, which differ little from the next one's.
    first: Candidates<W, D>,
    /// The choices still to try, kept to reuse the allocation.
    untried: Vec<Partial<W, D>>,
    most_choices: usize,
}

impl<const W: usize, const D: usize> Finder<W, D> {
    fn new(graph: &Graph, bytes: usize) -> Self {
        Self {
            vertices: graph.vertices().map(|v| v.0).collect(),
            first: Candidates { set: Bits::EMPTY, digits: [Bits::EMPTY; D] },
            untried: Vec::new(),
            // A vector may be half empty.
            most_choices: bytes / size_of::<Partial<W, D>>() / 2,
        }
    }
}

impl<const W: usize, const D: usize> CycleFinder<W> for Finder<W, D> {
    fn find(
        &mut self,
        neighbours: &[Bits<W>],
        pos: &CellPosition<W>,
        steps: &mut u64,
        budget: &Budget,
    ) -> Option<Zone<W>> {
        let around = neighbours[pos.head as usize];
        let (lacking, untouched) = (around & pos.open, (pos.open & self.vertices) - around);
        for v in (self.first.set ^ untouched).iter() {
            self.first.toggle(v, untouched.has(v), neighbours);
        }
        let candidates = self.first;
        let partial = Partial { kernel: Bits::EMPTY, members: 0, untouched, lacking, candidates };
        self.untried.clear();
        let kernel = search(self, partial, neighbours, steps, budget)?;
        let (mut once, mut twice, mut thrice) = (around, Bits::EMPTY, Bits::EMPTY);
        for around in kernel.iter().map(|v| neighbours[v as usize]) {
            thrice |= twice & around;
            twice |= once & around;
            once |= around;
        }
        Some(Zone { open: kernel, shut: (once - twice) | thrice, ..Zone::ANY })
    }
}

/// Backtracks to a kernel, always for the lacking vertex with the fewest candidates. On a wide board,
/// a step that makes S larger than ever before is free, so a kernel along a strip takes one pass.
#[multiversion(targets("x86_64+popcnt+bmi1+bmi2+avx2"))]
fn search<const W: usize, const D: usize>(
    finder: &mut Finder<W, D>,
    mut partial: Partial<W, D>,
    neighbours: &[Bits<W>],
    steps: &mut u64,
    budget: &Budget,
) -> Option<Bits<W>> {
    let (mut record, mut turns) = (0, 0u32);
    while !partial.lacking.is_empty() {
        turns += 1;
        if W > NARROW && turns.is_multiple_of(32) {
            budget.spend(0).ok()?;
        }
        let digits = &partial.candidates.digits;
        let (odd, several) =
            (digits[0], digits[1..].iter().fold(Bits::EMPTY, |all, &set| all | set));
        let forced = partial.lacking - several;
        if !(forced - odd).is_empty() {
            partial = finder.untried.pop()?;
            continue;
        }
        // The only candidate next to an untouched vertex would leave it lacking for good.
        let lonely = (partial.untouched & odd) - several;
        if forced.is_empty() && !lonely.is_empty() {
            partial.candidates.bar(around(lonely, neighbours), neighbours);
            continue;
        }
        if W <= NARROW || partial.members < record {
            *steps = steps.checked_sub(1)?;
        }
        let next = if forced.is_empty() {
            let next = partial.choose(neighbours);
            partial.candidates.toggle(next, false, neighbours);
            (finder.untried.len() < finder.most_choices).then(|| finder.untried.push(partial))?;
            next
        } else {
            (neighbours[forced.lowest() as usize] & partial.candidates.set).lowest()
        };
        partial.add(next, neighbours);
        record = record.max(partial.members);
    }
    Some(partial.kernel)
}

// What follows is inlined, so that it gets the instructions of each version of `search`.

#[inline(always)]
fn around<const W: usize>(set: Bits<W>, neighbours: &[Bits<W>]) -> Bits<W> {
    let mut all = Bits::EMPTY;
    set.for_few(|v| all |= neighbours[v as usize]);
    all
}

impl<const W: usize, const D: usize> Candidates<W, D> {
    /// Puts `v` in, or takes it out. It must not be so already.
    #[inline(always)]
    fn toggle(&mut self, v: u32, is_in: bool, neighbours: &[Bits<W>]) {
        self.set ^= Bits::of(v);
        let mut carry = neighbours[v as usize];
        for digit in &mut self.digits {
            *digit ^= carry;
            carry = if is_in { carry - *digit } else { carry & *digit };
        }
    }

    #[inline(always)]
    fn bar(&mut self, barred: Bits<W>, neighbours: &[Bits<W>]) {
        (barred & self.set).for_few(|v| self.toggle(v, false, neighbours));
    }
}

impl<const W: usize, const D: usize> Partial<W, D> {
    /// At a lacking vertex with the fewest candidates, the one that leaves the fewest others lacking.
    #[inline(always)]
    fn choose(&self, neighbours: &[Bits<W>]) -> u32 {
        let mut fewest = self.lacking;
        for &digit in self.candidates.digits.iter().rev() {
            if !(fewest - digit).is_empty() {
                fewest = fewest - digit;
            }
        }
        let mut best = u32::MAX;
        (neighbours[fewest.lowest() as usize] & self.candidates.set).for_few(|t| {
            best = best.min((neighbours[t as usize] & self.untouched).len() << 16 | t);
        });
        best & 0xffff
    }

    #[inline(always)]
    fn add(&mut self, member: u32, neighbours: &[Bits<W>]) {
        let (next, own) = (neighbours[member as usize], Bits::of(member));
        self.candidates.bar(next | around(next & self.lacking, neighbours), neighbours);
        self.kernel |= own;
        self.members += 1;
        self.lacking = (self.lacking - next) | (next & self.untouched);
        self.untouched = self.untouched - next - own;
    }
}

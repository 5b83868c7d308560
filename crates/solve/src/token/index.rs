//! The facts at one head, indexed to find one whose zone a position agrees with.
//!
//! A ternary tree splits on one cell at each level: needed open, needed shut, or not needed. Every
//! node also keeps what all facts below it need, which turns most lookups away early. The tree
//! only grows while it is shared, so lookups take no lock and write nothing. A lookup that races
//! an insertion may miss that fact; it never sees half of one.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::bits::Bits;
use super::zone::{Fact, Zone};
use crate::{Budget, Pace, Stop, discard};

const LEAF_FACTS: usize = 16;
const UNNEEDED: usize = 2;

pub(super) struct Index<const W: usize> {
    /// The cells that every fact here needs open, and shut. While there is none, all of them.
    common: [[AtomicU64; W]; 2],
    split: OnceLock<Box<Split<W>>>,
    /// After a split this stays for the lookups that are still in it, until [`Self::tidy`].
    leaf: OnceLock<Box<Leaf<W>>>,
}

struct Split<const W: usize> {
    cell: u32,
    sides: [Index<W>; 3],
}

struct Leaf<const W: usize> {
    claimed: AtomicUsize,
    facts: [OnceLock<Fact<W>>; LEAF_FACTS],
}

impl<const W: usize> Default for Index<W> {
    fn default() -> Self {
        let common = [const { [const { AtomicU64::new(u64::MAX) }; W] }; 2];
        Self { common, split: OnceLock::new(), leaf: OnceLock::new() }
    }
}

impl<const W: usize> Index<W> {
    /// A fact that holds where these cells are open, at this count.
    pub fn find(&self, open: &Bits<W>, count: u16) -> Option<&Fact<W>> {
        let mut node = self;
        while node.may_admit(open) {
            let Some(split) = node.split.get() else {
                let mut facts = node.leaf.get()?.facts.iter().map_while(OnceLock::get);
                return facts.find(|fact| fact.zone.admits(open, count));
            };
            let general = &split.sides[UNNEEDED];
            if general.may_admit(open)
                && let Some(fact) = general.find(open, count)
            {
                return Some(fact);
            }
            node = &split.sides[usize::from(!open.has(split.cell))];
        }
        None
    }

    /// Adds `fact`, and the memory that it takes to `bytes`.
    pub fn insert(&self, fact: &Fact<W>, bytes: &AtomicUsize) {
        let mut node = self;
        loop {
            node.widen(&fact.zone);
            let split = match node.split.get() {
                Some(split) => split,
                None => {
                    let leaf = node.leaf.get_or_init(|| Leaf::new(bytes));
                    if let Some(slot) = leaf.facts.get(leaf.claimed.fetch_add(1, Relaxed)) {
                        slot.get_or_init(|| *fact);
                        return;
                    }
                    node.split.get_or_init(|| Split::new(leaf, bytes))
                }
            };
            node = split.side_of(&fact.zone);
        }
    }

    /// Frees the leaves that were split, and returns the bytes that are left.
    pub fn tidy(&mut self, pace: &mut Pace, budget: &Budget) -> Result<usize, Stop> {
        let (mut bytes, mut nodes) = (size_of::<Self>(), vec![self]);
        while let Some(Self { split, leaf, .. }) = nodes.pop() {
            pace.step(64 + W, budget)?;
            if let Some(split) = split.get_mut() {
                leaf.take();
                bytes += size_of::<Split<W>>();
                nodes.extend(&mut split.sides);
            } else if leaf.get().is_some() {
                bytes += size_of::<Leaf<W>>();
            }
        }
        Ok(bytes)
    }

    /// The facts, for which the index gives up its memory as they are taken out.
    pub fn into_facts(self, pace: &mut Pace, budget: &Budget) -> Result<Vec<Fact<W>>, Stop> {
        let (mut nodes, mut facts) = (vec![self], Vec::new());
        while let Some(node) = nodes.pop() {
            if let Some(split) = node.split.into_inner() {
                nodes.extend(split.sides);
            } else if let Some(leaf) = node.leaf.get() {
                if facts.capacity() - facts.len() < LEAF_FACTS {
                    facts.reserve_exact(LEAF_FACTS + facts.len() / 8);
                }
                facts.extend(leaf.facts.iter().filter_map(OnceLock::get).copied());
            }
            if let Err(stop) = pace.step(LEAF_FACTS * (8 + W), budget) {
                discard((nodes, facts), usize::MAX);
                return Err(stop);
            }
        }
        Ok(facts)
    }

    #[inline]
    fn may_admit(&self, open: &Bits<W>) -> bool {
        let [needs_open, needs_shut] = &self.common;
        let clashes = (0..W).map(|i| {
            needs_open[i].load(Relaxed) & !open.0[i] | needs_shut[i].load(Relaxed) & open.0[i]
        });
        clashes.fold(0, |all, clash| all | clash) == 0
    }

    fn widen(&self, zone: &Zone<W>) {
        for (common, needed) in self.common.iter().zip([&zone.open, &zone.shut]) {
            for (word, &keep) in common.iter().zip(&needed.0) {
                // Reading first keeps the cache line shared between threads.
                if word.load(Relaxed) & !keep != 0 {
                    word.fetch_and(keep, Relaxed);
                }
            }
        }
    }
}

impl<const W: usize> Leaf<W> {
    fn new(bytes: &AtomicUsize) -> Box<Self> {
        bytes.fetch_add(size_of::<Self>(), Relaxed);
        Box::new(Self {
            claimed: AtomicUsize::new(0),
            facts: [const { OnceLock::new() }; LEAF_FACTS],
        })
    }
}

impl<const W: usize> Split<W> {
    /// Shares out the facts of a full leaf by the cell that separates them best.
    #[cold]
    fn new(leaf: &Leaf<W>, bytes: &AtomicUsize) -> Box<Self> {
        let facts = leaf.facts.each_ref().map(OnceLock::wait);
        let first = &facts[0].zone;
        let differences =
            facts.iter().map(|fact| (fact.zone.open ^ first.open) | (fact.zone.shut ^ first.shut));
        let cell =
            differences.fold(Bits::EMPTY, |all, cells| all | cells).iter().max_by_key(|&cell| {
                let open = facts.iter().filter(|fact| fact.zone.open.has(cell)).count();
                let shut = facts.iter().filter(|fact| fact.zone.shut.has(cell)).count();
                8 * open * shut + open * (LEAF_FACTS - open) + shut * (LEAF_FACTS - shut)
            });
        bytes.fetch_add(size_of::<Self>(), Relaxed);
        let split = Box::new(Self { cell: cell.unwrap_or(0), sides: Default::default() });
        // Where no cell separates the facts they differ at most in their counts, and the last holds
        // where the others did not.
        let distinct = if cell.is_some() { LEAF_FACTS } else { 1 };
        for fact in &facts[LEAF_FACTS - distinct..] {
            split.side_of(&fact.zone).insert(fact, bytes);
        }
        split
    }

    fn side_of(&self, zone: &Zone<W>) -> &Index<W> {
        let side = [&zone.open, &zone.shut].iter().position(|cells| cells.has(self.cell));
        &self.sides[side.unwrap_or(UNNEEDED)]
    }
}

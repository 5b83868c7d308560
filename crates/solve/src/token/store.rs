//! The one fact store that all searches and threads share.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::arena::{Arena, CellPosition};
use super::bits::Bits;
use super::index::Index;
use super::symmetry::{Automorphism, Symmetry};
use super::zone::Fact;

/// Facts by head and [bucket](super::clock::Clock::buckets). Those of an orbit are kept at its least
/// head, once for each map that leads there.
pub(super) struct Store<const W: usize> {
    pub symmetry: Arc<Symmetry>,
    heads: Vec<Index<W>>,
    /// A power of two.
    buckets: usize,
    all_cells: Bits<W>,
    bytes: AtomicUsize,
    /// Above so many bytes new facts are not kept. A long line can yield thousands before a pause.
    pub ceiling: usize,
}

impl<const W: usize> Store<W> {
    pub fn new(arena: &Arena<W>, symmetry: Arc<Symmetry>) -> Self {
        let buckets = arena.clock.buckets();
        let heads = std::iter::repeat_with(Index::default).take(arena.heads() * buckets).collect();
        let all_cells = (0..arena.cells() as u32).collect();
        Self { symmetry, heads, buckets, all_cells, bytes: 0.into(), ceiling: usize::MAX }
    }

    #[inline]
    pub fn find(&self, pos: &CellPosition<W>) -> Option<Fact<W>> {
        let Some(map) = self.lookup_map(pos.head) else {
            return self.index(pos.head, pos.count).find(&pos.open, pos.count).copied();
        };
        // Games are short, so the shut cells are the fewer to map.
        let open = self.all_cells - map.cells(&(self.all_cells - pos.open));
        let fact = self.index(map.head(pos.head), pos.count).find(&open, pos.count)?;
        Some(Fact { zone: map.zone_back(&fact.zone), ..*fact })
    }

    /// The map through which positions at `head` are looked up, unless it is the least of its orbit.
    #[inline]
    pub fn lookup_map(&self, head: u32) -> Option<&Automorphism> {
        self.symmetry.to_least(head).next().filter(|map| map.head(head) != head)
    }

    pub fn insert(&self, head: u32, fact: &Fact<W>) {
        if self.bytes() < self.ceiling {
            self.insert_each(head, fact, |_| fact.value);
        }
    }

    /// Inserts the images of `fact`, each with the `value` for its map.
    pub fn insert_each(
        &self,
        head: u32,
        fact: &Fact<W>,
        mut value: impl FnMut(Option<&Automorphism>) -> u32,
    ) {
        let count = fact.zone.counts.least();
        let mut maps = self.symmetry.to_least(head).peekable();
        if maps.peek().is_none() {
            self.index(head, count).insert(&Fact { value: value(None), ..*fact }, &self.bytes);
        }
        for map in maps {
            let image = Fact { zone: map.zone(&fact.zone), value: value(Some(map)), ..*fact };
            self.index(map.head(head), count).insert(&image, &self.bytes);
        }
    }

    #[inline]
    fn index(&self, head: u32, count: u16) -> &Index<W> {
        &self.heads[head as usize * self.buckets + (usize::from(count) & (self.buckets - 1))]
    }

    /// The memory that the facts take.
    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    /// Forgets the cheaper half of the facts at each head until the rest fit in `limit` bytes.
    pub fn shrink(&mut self, limit: usize) {
        let mut bytes = self.heads.iter_mut().map(Index::tidy).sum();
        while bytes > limit {
            bytes = 0;
            for index in &mut self.heads {
                let mut facts = Vec::new();
                index.drain(|fact| facts.push(*fact));
                let half = facts.len() / 2;
                if half > 0 {
                    facts.select_nth_unstable_by_key(half, |fact| {
                        std::cmp::Reverse(fact.log_effort)
                    });
                }
                facts[..half].iter().for_each(|fact| index.insert(fact, &self.bytes));
                bytes += index.tidy();
            }
        }
        *self.bytes.get_mut() = bytes;
    }
}

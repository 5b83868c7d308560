//! Relevance zones: the part of a position that its value rests on.
//!
//! Invariant: every position that has a fact's head and agrees with its zone has its value. Zones
//! are built from the leaves up by `Arena::lift`, `Arena::by_move` and `Arena::by_all_moves`.
//! A fact is compared cell by cell, never by a hash, and depends on no search order, so all
//! threads, searches and starts share it.

use super::bits::Bits;
use super::clock::Counts;

/// The cells that a proof needs open, those that it needs shut, and the counts that it allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Zone<const W: usize> {
    pub open: Bits<W>,
    pub shut: Bits<W>,
    pub counts: Counts,
}

impl<const W: usize> Zone<W> {
    /// The zone that every position agrees with.
    pub const ANY: Self = Self { open: Bits::EMPTY, shut: Bits::EMPTY, counts: Counts::ANY };

    /// Needs `cells` to be as they are where `open` are the open cells.
    #[inline]
    pub fn fixing(cells: Bits<W>, open: &Bits<W>) -> Self {
        Self { open: cells & *open, shut: cells - *open, counts: Counts::ANY }
    }

    /// Whether the position with these open cells and this count agrees.
    #[inline]
    pub fn admits(&self, open: &Bits<W>, count: u16) -> bool {
        ((self.open - *open) | (self.shut & *open)).is_empty() && self.counts.hold(count)
    }

    /// Adds the needs of `other`.
    #[inline]
    pub fn absorb(&mut self, other: &Self) {
        self.open |= other.open;
        self.shut |= other.shut;
        self.counts = self.counts.and(other.counts);
    }
}

/// The value of all positions at one head that agree with a zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact<const W: usize> {
    pub zone: Zone<W>,
    pub value: u32,
    /// The logarithm of the effort that it took. Cheap facts are forgotten first.
    pub log_effort: u8,
    /// Whether it rests on a kernel and not on other facts. A cycle kernel is its zone's open cells.
    pub by_kernel: bool,
}

impl<const W: usize> Fact<W> {
    #[inline]
    pub fn new(zone: Zone<W>, value: u32, effort: u64) -> Self {
        Self { zone, value, log_effort: (effort + 1).ilog2() as u8, by_kernel: false }
    }
}

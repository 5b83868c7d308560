//! What is known of each cell: that it is open, that it is shut, or neither.

use smallvec::{SmallVec, smallvec};

/// The bits that say "open". The bit above each says "shut".
const OPEN_BITS: u64 = 0x5555_5555_5555_5555;

/// A position as one player sees it, or a zone: two bits for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Cells(pub SmallVec<[u64; 8]>);

pub(super) const EITHER: u64 = 0;
pub(super) const OPEN: u64 = 1;
pub(super) const SHUT: u64 = 2;

impl Cells {
    /// So many cells, of which nothing is known.
    pub fn unknown(count: usize) -> Self {
        Self(smallvec![0; count.div_ceil(32)])
    }

    #[inline]
    pub fn get(&self, cell: u32) -> u64 {
        self.0[cell as usize / 32] >> (cell % 32 * 2) & 3
    }

    #[inline]
    pub fn is(&self, cell: u32, state: u64) -> bool {
        self.get(cell) & state != 0
    }

    #[inline]
    pub fn add(&mut self, cell: u32, state: u64) {
        self.0[cell as usize / 32] |= state << (cell % 32 * 2);
    }

    #[inline]
    pub fn set(&mut self, cell: u32, state: u64) {
        self.0[cell as usize / 32] &= !(3 << (cell % 32 * 2));
        self.add(cell, state);
    }

    /// The prover's position as the opponent sees it: an unknown cell is open for the opponent's
    /// moves, and shut for the prover's.
    pub fn opposed(&self) -> Self {
        Self(self.0.iter().map(|word| !((word & OPEN_BITS) << 1 | word >> 1 & OPEN_BITS)).collect())
    }

    pub fn absorb(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own |= other);
    }

    /// Whether this position lies in the zone with these words.
    #[inline]
    pub fn meets(&self, zone: &[u64]) -> bool {
        self.0.iter().zip(zone).all(|(has, needs)| needs & !has == 0)
    }
}

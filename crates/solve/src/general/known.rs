//! What has been proved about one value.

/// The value lies within two bounds, and is none of the numbers that are excluded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Known {
    pub lower: u32,
    pub upper: u32,
    /// Bit i stands for `lower + i`.
    excluded: u32,
}

impl Known {
    pub const NOTHING: Self = Self::between([0, u32::MAX]);

    pub const fn between([lower, upper]: [u32; 2]) -> Self {
        Self { lower, upper, excluded: 0 }
    }

    pub fn exact(self) -> Option<u32> {
        (self.lower >= self.upper).then_some(self.lower)
    }

    pub fn allows(self, value: u32) -> bool {
        (self.lower..=self.upper).contains(&value)
            && self.excluded.unbounded_shr(value - self.lower) & 1 == 0
    }

    pub fn exclude(&mut self, value: u32) {
        self.excluded |= value.checked_sub(self.lower).map_or(0, |gap| 1u32.unbounded_shl(gap));
        let gap = self.excluded.trailing_ones();
        (self.lower, self.excluded) = (self.lower + gap, self.excluded.unbounded_shr(gap));
    }

    /// Whether the value is at least `k`, if the bounds tell.
    pub fn reaches(self, k: u32) -> Option<bool> {
        (self.lower >= k || self.upper < k).then_some(self.lower >= k)
    }
}

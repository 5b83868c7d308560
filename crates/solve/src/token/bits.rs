//! Sets of small numbers, of a width fixed at compile time.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub};

use crate::count::ones;

/// Evaluates `$body` with the constant `$w` set to the fewest words on offer that hold `$bits`, and
/// at most `$most`. Each width is a copy of the engine to compile, so a debug build has fewer.
macro_rules! with_width {
    ($bits:expr, $most:literal, $w:ident => $body:expr) => {
        cfg_select! {
            debug_assertions => with_width!($bits, [1, 3, 16], $most, $w => $body),
            _ => with_width!($bits, [1, 2, 3, 4, 8, 16, 64], $most, $w => $body),
        }
    };
    ($bits:expr, [$($words:literal),*], $most:literal, $w:ident => $body:expr) => {
        match usize::div_ceil($bits, 64) {
            $(words if words <= $words => {
                const $w: usize = $words;
                $body
            })*
            _ => {
                const $w: usize = $most;
                $body
            }
        }
    };
}
pub(super) use with_width;

/// Up to this many words, an operation on whole sets is quicker than a few on their members.
pub(super) const NARROW: usize = 4;

/// A set of numbers below `64 * W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const W: usize>(pub [u64; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    #[inline(always)]
    pub fn has(&self, member: u32) -> bool {
        self.0[member as usize / 64] >> (member % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, member: u32) {
        self.0[member as usize / 64] |= 1 << (member % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, member: u32) {
        self.0[member as usize / 64] &= !(1 << (member % 64));
    }

    #[inline(always)]
    pub fn flip(&mut self, member: u32) {
        self.0[member as usize / 64] ^= 1 << (member % 64);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.0.iter().map(|&word| ones(word)).sum()
    }

    /// The set of one member. For a few words it takes no branch and no trip through memory.
    #[inline(always)]
    pub fn of(member: u32) -> Self {
        Self(std::array::from_fn(|i| u64::from(member as usize / 64 == i) << (member % 64)))
    }

    /// The least member of a set that has one, likewise.
    #[inline(always)]
    pub fn lowest(&self) -> u32 {
        let words = self.0.iter().enumerate().rev();
        words.fold(0, |later, (i, &word)| {
            std::hint::select_unpredictable(word == 0, later, 64 * i as u32 + word.trailing_zeros())
        })
    }

    /// Visits the members. Where they and the words are few, it has one unforeseeable branch in all.
    #[inline(always)]
    pub fn for_few(mut self, mut visit: impl FnMut(u32)) {
        if W > NARROW {
            return self.iter().for_each(visit);
        }
        while !self.is_empty() {
            let member = self.lowest();
            self ^= Self::of(member);
            visit(member);
        }
    }

    #[inline(always)]
    pub fn first(&self) -> Option<u32> {
        self.iter().next()
    }

    #[inline(always)]
    pub fn iter(&self) -> Members<'_> {
        Members { words: &self.0, index: 0, word: self.0[0] }
    }
}

/// The members of a set, in rising order.
pub(super) struct Members<'a> {
    words: &'a [u64],
    index: usize,
    word: u64,
}

impl Iterator for Members<'_> {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        while self.word == 0 {
            self.index += 1;
            self.word = *self.words.get(self.index)?;
        }
        let member = self.index as u32 * 64 + self.word.trailing_zeros();
        self.word &= self.word - 1;
        Some(member)
    }
}

impl<const W: usize> FromIterator<u32> for Bits<W> {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = u32>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

macro_rules! wordwise {
    ($operator:ident, $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $operator for Bits<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for i in 0..W {
                    let ($a, $b) = (self.0[i], other.0[i]);
                    self.0[i] = $word;
                }
                self
            }
        }
    };
}
wordwise!(BitAnd, bitand, |a, b| a & b);
wordwise!(BitOr, bitor, |a, b| a | b);
wordwise!(BitXor, bitxor, |a, b| a ^ b);
wordwise!(Sub, sub, |a, b| a & !b);

impl<const W: usize> BitOrAssign for Bits<W> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> BitXorAssign for Bits<W> {
    #[inline(always)]
    fn bitxor_assign(&mut self, other: Self) {
        *self = *self ^ other;
    }
}

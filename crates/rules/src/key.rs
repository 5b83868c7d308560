//! Positions as words.

use smallvec::SmallVec;

/// A position, whole and exact.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(SmallVec<[u64; 4]>);

impl Key {
    /// Some numbers, and a set of numbers below `bound`.
    pub fn new(numbers: &[u32], bound: usize, set: impl IntoIterator<Item = usize>) -> Self {
        let join = |pair: &[u32]| pair.iter().fold(0, |word, &half| word << 32 | u64::from(half));
        let mut key = Self::from_iter(numbers.chunks(2).map(join));
        let first = key.0.len();
        key.0.resize(first + bound.div_ceil(64), 0);
        set.into_iter().for_each(|member| key.0[first + member / 64] |= 1 << (member % 64));
        key
    }

    /// Its words.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.0
    }

    /// Adds a word.
    #[inline]
    pub fn push(&mut self, word: u64) {
        self.0.push(word);
    }

    /// What it takes in a hash table that has room to grow.
    pub fn bytes(&self) -> usize {
        128 + if self.0.spilled() { 16 + 8 * self.0.capacity() } else { 0 }
    }
}

impl FromIterator<u64> for Key {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u64>>(words: I) -> Self {
        Self(words.into_iter().collect())
    }
}

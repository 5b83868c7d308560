//! What one thread has lately known of parts, under their plain keys. A hit spares finding a shape.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use graphgames_rules::Key;

use super::Known;

/// The most slots: more are too slow to reach.
const SLOTS: usize = 1 << 15;
/// The most words of a key that is kept.
const WORDS: usize = 4;

/// The words of a key, and their number.
type Words = ([u64; WORDS], u8);

/// A new entry takes the place of any other in its slot.
pub struct Cache {
    slots: Vec<(Words, Known)>,
    memory: usize,
    entries: usize,
}

impl Cache {
    pub fn new(memory: usize) -> Self {
        Self { slots: vec![(([0; WORDS], u8::MAX), Known::NOTHING); 64], memory, entries: 0 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.slots)
    }

    fn place(&self, key: &Key) -> Option<(usize, Words)> {
        let given = Some(key.words()).filter(|words| words.len() <= WORDS)?;
        let words @ [a, b, c, d] = std::array::from_fn(|i| given.get(i).copied().unwrap_or(0));
        let place = FixedState::default().hash_one((a, b, c, d)) as usize & (self.slots.len() - 1);
        Some((place, (words, given.len() as u8)))
    }

    pub fn get(&self, key: &Key) -> Option<Known> {
        let (place, wanted) = self.place(key)?;
        Some(self.slots[place]).filter(|slot| slot.0 == wanted).map(|slot| slot.1)
    }

    pub fn insert(&mut self, key: &Key, known: Known) {
        self.entries += 1;
        if self.slots.len() < SLOTS.min(2 * self.entries) && 2 * self.bytes() <= self.memory {
            // Each entry then stands in both the places that it may have, and a stray one does no harm.
            self.slots.extend_from_within(..);
        }
        if let Some((place, words)) = self.place(key) {
            self.slots[place] = (words, known);
        }
    }
}

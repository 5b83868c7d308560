//! A hash table that keeps to a budget's time and memory.

use std::hash::{BuildHasher, Hash};

use foldhash::HashMap;
use foldhash::fast::RandomState;

use crate::discard;

/// A hash table grows all at once, which takes seconds for gigabytes. Each shard grows by itself.
const SHARDS: usize = 64;

/// A map that is emptied when it is full.
pub struct Table<K: Send + 'static, V: Send + 'static> {
    shards: Vec<HashMap<K, V>>,
    hasher: RandomState,
    bytes: usize,
}

impl<K: Send, V: Send> Default for Table<K, V> {
    fn default() -> Self {
        let shards = std::iter::repeat_with(HashMap::default).take(SHARDS).collect();
        Self { shards, hasher: RandomState::default(), bytes: 0 }
    }
}

impl<K: Hash + Eq + Send, V: Send> Table<K, V> {
    /// The value of `key`, unless it was never inserted or has been forgotten.
    pub fn get(&self, key: &K) -> Option<&V> {
        self.shards[self.shard(key)].get(key)
    }

    /// Adds an entry that takes so many `bytes`, and says whether it is new. If the others take more
    /// than `room`, they are forgotten first.
    pub fn insert(&mut self, key: K, value: V, bytes: usize, room: usize) -> bool {
        if self.bytes > room {
            *self = Self::default();
        }
        let shard = self.shard(&key);
        let is_new = self.shards[shard].insert(key, value).is_none();
        self.bytes += if is_new { bytes } else { 0 };
        is_new
    }

    fn shard(&self, key: &K) -> usize {
        self.hasher.hash_one(key) as usize % SHARDS
    }
}

impl<K: Send, V: Send> Drop for Table<K, V> {
    fn drop(&mut self) {
        discard(std::mem::take(&mut self.shards), self.bytes);
    }
}

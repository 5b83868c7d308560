//! What becomes of a fact once it is proved.

use std::sync::Arc;

use super::Search;
use crate::colouring::fact::Fact;
use crate::colouring::images;
use crate::colouring::set::Word;

/// The nodes of a search before it looks for automorphisms.
const NODES_FOR_IMAGES: u64 = 64;
/// The nodes that a fact must take for its images to be stored.
const WORK_FOR_IMAGES: u32 = 4;
/// The most images stored for each node that a fact took, and for any one fact.
const IMAGES_PER_NODE: usize = 4;
const MAX_IMAGES: usize = 1024;

impl<W: Word> Search<'_, W> {
    pub(super) fn work_since(&self, start: u64) -> u32 {
        u32::try_from(self.nodes - start + 1).unwrap_or(u32::MAX)
    }

    /// Stores a fact that took `work` nodes, and tells the other threads.
    pub(super) fn learn(&mut self, fact: Fact<W>, work: u32) -> Fact<W> {
        if let Some(worker) = &mut self.worker {
            worker.post(&fact, work);
        }
        self.remember(fact.clone(), work);
        fact
    }

    pub(super) fn remember(&mut self, fact: Fact<W>, work: u32) {
        if work < WORK_FOR_IMAGES || self.nodes < NODES_FOR_IMAGES {
            return self.store.insert(fact, work);
        }
        let task = self.task;
        let generators = self.generators.get_or_insert_with(|| {
            let all = task.board.generators().iter();
            let kept = all.filter(|map| task.fixed.is_none_or(|v| map.images()[v].index() == v));
            kept.cloned().map(Arc::new).collect()
        });
        if generators.is_empty() {
            return self.store.insert(fact, work);
        }
        let limit = MAX_IMAGES.min(IMAGES_PER_NODE.saturating_mul(work as usize));
        for image in images::orbit(fact, generators, limit) {
            self.store.insert(image, work);
        }
    }
}

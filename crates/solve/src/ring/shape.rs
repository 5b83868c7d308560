//! Rings with blocks that repeat, and what becomes of a block when the token nears it.
//!
//! The opponent then chooses whether the block is used up, or occurs once more. So that the ring
//! does not grow for ever, the trail behind the token is first *folded* into a block of its own.
//! All this depends on where the token is, and not on which cells are open, so zones stay exact.

use std::ops::Range;

/// The most blocks before a trail joins whatever block lies behind it.
const FOLDED_BLOCKS: usize = 3;
/// The most blocks that jumps from a hub may make.
const MOST_BLOCKS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Block {
    pub at: usize,
    pub length: usize,
    /// 0 for the untouched gap, and more for each later trail.
    pub age: u8,
}

impl Block {
    pub fn columns(self) -> Range<usize> {
        self.at..self.at + self.length
    }
}

/// A number of columns, with each block written once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub columns: usize,
    pub blocks: Vec<Block>,
    /// The copy of a block that the opponent is about to jump into from a hub.
    pub entry: Option<Range<usize>>,
}

/// How much of the trail is kept.
#[derive(Clone, Copy, Debug)]
pub(super) struct Folding {
    /// The ring's reach, and the period of its links.
    pub reach: usize,
    pub period: usize,
    /// The start's column.
    pub start: usize,
    /// The columns that stay as they are at each end of a trail.
    pub window: usize,
    /// The length of a block that keeps what all its copies have in common. Without one, the trail
    /// is forgotten.
    pub remembered: Option<usize>,
}

/// A shape in the making.
#[derive(Clone)]
pub(super) struct Draft {
    /// For each column, the old columns that it keeps the common part of. With none it is unknown.
    pub sources: Vec<Vec<usize>>,
    pub blocks: Vec<Block>,
    pub entry: Option<Range<usize>>,
    /// The token's column.
    pub head: usize,
    /// Whether the ring was lengthened after a fold, and so may have had this shape before.
    pub may_recur: bool,
}

impl Shape {
    /// The block within `reach` of a column.
    pub fn near(blocks: &[Block], column: usize, reach: usize) -> Option<usize> {
        blocks.iter().position(|b| column + reach >= b.at && column < b.at + b.length + reach)
    }

    fn draft(&self, head: usize) -> Draft {
        let sources = (0..self.columns).map(|column| vec![column]).collect();
        Draft { sources, blocks: self.blocks.clone(), entry: None, head, may_recur: false }
    }

    /// The cases in which no block is near the token's column.
    pub fn cases(&self, head: usize, folding: Folding) -> Vec<Draft> {
        let (mut pending, mut cases) = (vec![self.draft(head)], Vec::new());
        while let Some(mut draft) = pending.pop() {
            let Some(near) = Self::near(&draft.blocks, draft.head, folding.reach) else {
                cases.push(draft);
                continue;
            };
            let (near, folded) = draft.fold(near, folding);
            let (block, mut longer) = (draft.blocks[near], draft.clone());
            let at = if draft.head < block.at { block.at } else { block.columns().end };
            longer.splice(at..at, draft.sources[block.columns()].to_vec());
            longer.may_recur |= folded;
            draft.blocks.remove(near);
            draft.splice(block.columns(), Vec::new());
            pending.extend([longer, draft]);
        }
        cases
    }

    /// For each block, the case that the opponent jumps into a copy of it. There are none if that
    /// makes too many blocks.
    pub fn jumps(&self) -> Option<Vec<Draft>> {
        let jump = |(number, block): (usize, &Block)| {
            let (mut draft, end) = (self.draft(0), block.columns().end);
            let copies = block.columns().chain(block.columns()).map(|column| vec![column]);
            draft.splice(end..end, copies.collect());
            draft.blocks.insert(number + 1, Block { at: end + block.length, ..*block });
            Draft { entry: Some(end..end + block.length), ..draft }
        };
        (self.blocks.len() < MOST_BLOCKS)
            .then(|| self.blocks.iter().enumerate().map(jump).collect())
    }
}

impl Draft {
    pub fn shape(&self) -> Shape {
        Shape {
            columns: self.sources.len(),
            blocks: self.blocks.clone(),
            entry: self.entry.clone(),
        }
    }

    fn splice(&mut self, old: Range<usize>, new: Vec<Vec<usize>>) {
        let places = self.blocks.iter_mut().map(|block| &mut block.at).chain([&mut self.head]);
        places.filter(|at| **at >= old.end).for_each(|at| *at = *at + new.len() - old.len());
        self.sources.splice(old, new);
    }

    fn mirror(&mut self) {
        let columns = self.sources.len();
        self.sources.reverse();
        self.blocks.reverse();
        self.blocks.iter_mut().for_each(|block| block.at = columns - block.columns().end);
        self.head = columns - 1 - self.head;
    }

    /// Folds the trail that leads to the block `ahead`. Gives that block's new number, and whether
    /// there was enough to fold.
    fn fold(&mut self, ahead: usize, folding: Folding) -> (usize, bool) {
        let blocks = self.blocks.len();
        if self.head < self.blocks[ahead].at {
            let folded = self.fold_left(ahead, folding.start + 1, folding);
            return (ahead + self.blocks.len() - blocks, folded);
        }
        self.mirror();
        let folded = self.fold_left(blocks - 1 - ahead, 0, folding);
        self.mirror();
        (ahead, folded)
    }

    /// The trail runs up to the token, from the previous block or else from column `first`.
    fn fold_left(&mut self, ahead: usize, first: usize, folding: Folding) -> bool {
        let Folding { reach, period, window, remembered, .. } = folding;
        let (end, behind) =
            (self.head.saturating_sub(window), self.blocks[..ahead].last().copied());
        let is_trail = |block: &Block| block.age > self.blocks[ahead].age;
        if let Some(block) = behind.filter(|b| is_trail(b) || self.blocks.len() >= FOLDED_BLOCKS) {
            let is_forgotten =
                self.sources[block.at].is_empty() || remembered.is_none() && block.age > 0;
            return self.merge(block, if is_forgotten { reach } else { 0 }, end);
        }
        let at = behind.map_or(first, |block| block.columns().end + block.length + reach) + window;
        let (length, margin) = remembered.map_or((period, reach), |length| (length, 0));
        if at + length + 2 * margin > end {
            return false;
        }
        if remembered.is_none() {
            self.sources[at..end].fill(Vec::new());
        }
        let age = 1 + self.blocks.iter().map(|block| block.age).max().unwrap_or(0).min(8);
        let block = Block { at: at + margin, length, age };
        self.blocks.insert(ahead, block);
        self.merge(block, margin, end);
        true
    }

    /// Merges into `block` as many copies as fit before `end`, from `margin` columns after it.
    fn merge(&mut self, block: Block, margin: usize, end: usize) -> bool {
        let first = block.columns().end + margin;
        let length = end.saturating_sub(first) / block.length * block.length;
        for i in 0..length {
            let copy = std::mem::take(&mut self.sources[first + i]);
            let common = &mut self.sources[block.at + (margin + i) % block.length];
            match common.is_empty() || copy.is_empty() {
                true => common.clear(),
                false => common.extend(copy),
            }
        }
        if length > 0 {
            self.splice(first..first + length, Vec::new());
        }
        length > 0
    }
}

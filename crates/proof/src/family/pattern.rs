//! Patterns: zones on a ring, with blocks of columns that repeat.
//!
//! An *instance* of a pattern has each block some number of times, from 0. The *written* one has
//! each once.

use std::ops::Range;

use graphgames_board::ring::Site;
use graphgames_graph::Vertex;

use super::{Fact, RingGame};
use crate::Checked;

pub(super) const OPEN: u8 = b'o';
pub(super) const SHUT: u8 = b'x';
pub(super) const EITHER: u8 = b'.';

/// The most cells or vertices that a pattern writes out.
pub const MOST_CELLS: usize = 1 << 15;
/// The most blocks of a pattern.
const MOST_BLOCKS: usize = 16;

#[derive(Clone)]
pub(super) struct Pattern<'a> {
    pub rules: RingGame<'a>,
    pub head: Vertex,
    pub columns: usize,
    pub cells: Vec<u8>,
    pub blocks: Vec<Range<usize>>,
}

impl<'a> Pattern<'a> {
    /// The pattern with every cell open, if its blocks keep their distance.
    pub fn open(
        rules: RingGame<'a>,
        head: Vertex,
        columns: usize,
        blocks: Vec<Range<usize>>,
    ) -> Checked<Self> {
        let (ring, reach, (fixed, width)) = (rules.ring, rules.ring.reach(), rules.layout());
        ensure!(
            columns.saturating_mul(rules.width()) <= MOST_CELLS && blocks.len() <= MOST_BLOCKS,
            "it is past the limit of {MOST_CELLS} cells or {MOST_BLOCKS} blocks"
        );
        ensure!(ring.locate(head).0 < columns, "the token is on no vertex");
        let mut earliest = reach + 1;
        for block in &blocks {
            ensure!(
                !block.is_empty() && block.len() % ring.period() == 0,
                "a block does not repeat the ring's edges"
            );
            ensure!(
                block.start >= earliest,
                "the gap before the block at column {} is too short",
                block.start
            );
            earliest = block.end + 2 * reach;
        }
        ensure!(
            columns + reach >= earliest && columns > 2 * reach,
            "the gap before the seam is too short"
        );
        Ok(Self { rules, head, columns, cells: vec![OPEN; fixed + columns * width], blocks })
    }

    pub fn of(rules: RingGame<'a>, fact: &Fact) -> Checked<Self> {
        let blocks =
            fact.blocks.iter().map(|&[at, length]| at as usize..at as usize + length as usize);
        let pattern = Self::open(rules, Vertex(fact.head), fact.columns.len(), blocks.collect())?;
        let (cells, (fixed, width)) =
            ((fact.hubs.clone() + &fact.columns.concat()).into_bytes(), rules.layout());
        ensure!(
            fact.hubs.len() == fixed
                && fact.columns.iter().all(|column| column.len() == width)
                && cells.iter().all(|cell| [OPEN, SHUT, EITHER].contains(cell)),
            "its cells are not those of the ring"
        );
        Ok(Self { cells, ..pattern })
    }

    /// The cells of a column, and the row of the token if it is there. Column `None` has the hubs.
    pub fn column(&self, column: Option<usize>) -> (&[u8], Option<Site>) {
        let ((fixed, width), (at, site)) = (self.rules.layout(), self.rules.ring.locate(self.head));
        let cells = column.map_or(0..fixed, |i| fixed + i * width..fixed + (i + 1) * width);
        (&self.cells[cells], (matches!(site, Site::Row(_)).then_some(at) == column).then_some(site))
    }

    /// Whether no block comes within `margin` columns of `v`, either way round the ring.
    pub fn is_clear(&self, v: Vertex, margin: usize) -> bool {
        let (column, site) = self.rules.ring.locate(v);
        let near =
            (0..=2 * margin).map(|i| (column + i + margin * (self.columns - 1)) % self.columns);
        let in_block = |i| self.blocks.iter().any(|block| block.contains(&i));
        matches!(site, Site::Hub(_)) || !near.into_iter().any(in_block)
    }

    /// The instance with so many copies of one block, and one of each other.
    pub fn instance(&self, block: usize, copies: usize) -> Instance<'a> {
        let block = self.blocks.get(block).cloned().unwrap_or_default();
        let repeated = block.clone().cycle().take(copies * block.len());
        let word = (0..block.start).chain(repeated).chain(block.end..self.columns).collect();
        Instance { rules: self.rules, word }
    }

    /// The same pattern where a block occurs: one copy is written out, between two that repeat.
    pub fn split(&self, number: usize) -> Self {
        let (instance, block) = (self.instance(number, 3), &self.blocks[number]);
        let moved = |b: &Range<usize>| b.start + 2 * block.len()..b.end + 2 * block.len();
        let blocks =
            self.blocks[..=number].iter().cloned().chain(self.blocks[number..].iter().map(moved));
        let cells = instance.cells(self);
        Self { columns: instance.word.len(), cells, blocks: blocks.collect(), ..*self }
    }
}

/// One instance of a pattern.
pub(super) struct Instance<'a> {
    rules: RingGame<'a>,
    /// The written column that each column is a copy of.
    pub word: Vec<usize>,
}

impl Instance<'_> {
    /// The written place of what lies at `index`, among `fixed` things and then `width` in each column.
    pub fn written(&self, index: usize, (fixed, width): (usize, usize)) -> usize {
        index.checked_sub(fixed).map_or(index, |i| fixed + self.word[i / width] * width + i % width)
    }

    /// The written vertex that `v` is a copy of.
    pub fn original(&self, v: Vertex) -> Vertex {
        let ring = self.rules.ring;
        Vertex(self.written(v.index(), (ring.hubs as usize, ring.rows as usize)) as u32)
    }

    /// The copy of a written vertex that lies in no block.
    pub fn copy(&self, v: Vertex) -> Checked<Vertex> {
        let (column, site) = self.rules.ring.locate(v);
        let column = self.word.iter().position(|&written| written == column);
        let copy = column.and_then(|i| self.rules.ring.vertex(self.word.len(), i as i64, site));
        copy.ok_or_else(|| format!("vertex {} is not on every ring", v.0))
    }

    pub fn cells(&self, pattern: &Pattern) -> Vec<u8> {
        let layout = self.rules.layout();
        (0..layout.0 + self.word.len() * layout.1)
            .map(|i| pattern.cells[self.written(i, layout)])
            .collect()
    }
}

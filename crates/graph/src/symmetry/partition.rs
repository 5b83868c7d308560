//! An ordered partition of the vertices, with equitable refinement and undo.
//!
//! A cell is a run of `members`, named by its first place. Where a cell lies and when it splits
//! depend only on the structure of the graph, never on vertex numbers, so two partitions that an
//! automorphism maps to each other refine in step.

use std::collections::VecDeque;

use super::mix;
use crate::{Graph, Vertex};

pub(super) struct Partition<'g> {
    graph: &'g Graph,
    /// A digraph with its arcs turned round.
    converse: Option<Graph>,
    members: Vec<Vertex>,
    slots: Vec<Slot>,
    cells: Vec<Cell>,
    /// The cells that were cut off the back of their predecessor, in order.
    cuts: Vec<u32>,
    /// The cells whose edges may still tell other vertices apart.
    splitters: VecDeque<u32>,
    touched: Vec<Vertex>,
}

/// Where a vertex is, and its edges to the current splitter.
#[derive(Clone, Copy, Default)]
struct Slot {
    place: u32,
    cell: u32,
    count: u64,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    len: u32,
    queued: bool,
}

/// What one splitter did.
pub(super) struct Round {
    /// An invariant of the splits that it made.
    pub trace: u64,
    pub steps: usize,
}

impl<'g> Partition<'g> {
    /// The colour classes of a graph with at least one vertex, waiting to be refined.
    pub fn new(graph: &'g Graph, colours: &[u64]) -> Self {
        let order = graph.order();
        let turned = graph.edges().iter().map(|&(u, v)| (v.0, u.0));
        let slot = |(&count, place)| Slot { place, cell: 0, count };
        let mut partition = Self {
            graph,
            converse: graph.is_directed().then(|| Graph::directed(order, turned)),
            members: graph.vertices().collect(),
            slots: colours.iter().zip(0..).map(slot).collect(),
            cells: vec![Cell::default(); order],
            cuts: Vec::with_capacity(order),
            splitters: VecDeque::with_capacity(order),
            touched: graph.vertices().collect(),
        };
        partition.cells[0].len = order as u32;
        partition.enqueue(0);
        partition.split_touched();
        partition
    }

    /// All vertices, cell by cell.
    pub fn members(&self) -> &[Vertex] {
        &self.members
    }

    /// The vertices of the cell that begins at `cell`.
    pub fn cell(&self, cell: u32) -> &[Vertex] {
        &self.members[cell as usize..][..self.cells[cell as usize].len as usize]
    }

    /// The first cell with several vertices, given that none begins before `from`.
    pub fn open_cell(&self, from: u32) -> Option<u32> {
        (from..self.members.len() as u32).find(|&cell| self.cells[cell as usize].len > 1)
    }

    /// Gives `v` a cell of its own, if it has company.
    pub fn individualise(&mut self, v: Vertex) {
        self.split(&[v]);
    }

    /// Splits cells by their edges to the next splitter. `None` once the partition is equitable.
    pub fn refine(&mut self) -> Option<Round> {
        if self.cuts.len() + 1 == self.members.len() {
            self.drop_splitters();
        }
        let splitter = self.splitters.pop_front()? as usize;
        self.cells[splitter].queued = false;
        let mut steps = 1;
        let sides = [(Some(self.graph), 1), (self.converse.as_ref(), 1 << 32)];
        for (graph, weight) in sides {
            let Some(graph) = graph else { continue };
            for &v in &self.members[splitter..][..self.cells[splitter].len as usize] {
                steps += 1 + graph.degree(v);
                for &w in graph.neighbours(v) {
                    let slot = &mut self.slots[w.index()];
                    if self.cells[slot.cell as usize].len > 1 {
                        if slot.count == 0 {
                            self.touched.push(w);
                        }
                        slot.count += weight;
                    }
                }
            }
        }
        steps += 2 * self.touched.len();
        Some(Round { trace: self.split_touched(), steps })
    }

    /// The state to which [`Self::undo`] can return.
    pub fn mark(&self) -> usize {
        self.cuts.len()
    }

    /// Merges the cells that were split since `mark`.
    pub fn undo(&mut self, mark: usize) {
        self.drop_splitters();
        while self.cuts.len() > mark {
            let cut = self.cuts.pop().expect("longer than the mark") as usize;
            let front = self.slots[self.members[cut - 1].index()].cell;
            let len = std::mem::take(&mut self.cells[cut].len);
            self.cells[front as usize].len += len;
            self.assign(cut as u32, len, front);
        }
    }

    /// Splits every touched cell by the counts, clears them, and returns an invariant of it all.
    fn split_touched(&mut self) -> u64 {
        let mut touched = std::mem::take(&mut self.touched);
        let key = |slots: &[Slot], v: &Vertex| (slots[v.index()].cell, slots[v.index()].count);
        touched.sort_unstable_by_key(|v| key(&self.slots, v));
        let mut trace = 0;
        let mut rest = &touched[..];
        while let Some(first) = rest.first() {
            let (cell, _) = key(&self.slots, first);
            let run = rest.iter().take_while(|v| key(&self.slots, v).0 == cell).count();
            let group = rest.split_off(..run).expect("the run lies within");
            self.split(group);
            trace = mix(trace ^ u64::from(cell));
            for v in group {
                let count = std::mem::take(&mut self.slots[v.index()].count);
                trace = trace.wrapping_mul(0x0100_0000_01b3).wrapping_add(count);
            }
        }
        touched.clear();
        self.touched = touched;
        trace
    }

    /// Moves `group`, which lies in one cell and is sorted by count, to the back of that cell, and
    /// cuts wherever the count changes. The work is proportional to the group, not to the cell.
    fn split(&mut self, group: &[Vertex]) {
        let cell = self.slots[group[0].index()].cell;
        let end = cell + self.cells[cell as usize].len;
        let back = end - group.len() as u32;
        for (&v, place) in group.iter().zip(back..) {
            let old = self.slots[v.index()].place;
            self.slots[self.members[place as usize].index()].place = old;
            self.slots[v.index()].place = place;
            self.members.swap(old as usize, place as usize);
        }
        let mark = self.mark();
        for place in (back.max(cell + 1)..end).rev() {
            let count = |place: u32| self.slots[self.members[place as usize].index()].count;
            if place == back || count(place) != count(place - 1) {
                let len = cell + self.cells[cell as usize].len - place;
                self.cells[cell as usize].len -= len;
                self.cells[place as usize].len = len;
                self.assign(place, len, place);
                self.cuts.push(place);
            }
        }
        self.enqueue_pieces(cell, mark);
    }

    /// Hopcroft's rule: the counts into one piece follow from those into the others and into the
    /// whole, so the largest piece can be skipped unless the whole was still waiting.
    fn enqueue_pieces(&mut self, cell: u32, mark: usize) {
        let pieces = self.cuts[mark..].iter().copied().chain([cell]);
        let largest = pieces.max_by_key(|&piece| self.cells[piece as usize].len);
        let skipped = if self.cells[cell as usize].queued { Some(cell) } else { largest };
        for index in mark..=self.cuts.len() {
            let piece = self.cuts.get(index).copied().unwrap_or(cell);
            if Some(piece) != skipped {
                self.enqueue(piece);
            }
        }
    }

    fn enqueue(&mut self, cell: u32) {
        self.cells[cell as usize].queued = true;
        self.splitters.push_back(cell);
    }

    fn drop_splitters(&mut self) {
        while let Some(cell) = self.splitters.pop_front() {
            self.cells[cell as usize].queued = false;
        }
    }

    fn assign(&mut self, from: u32, len: u32, cell: u32) {
        for v in &self.members[from as usize..][..len as usize] {
            self.slots[v.index()].cell = cell;
        }
    }
}

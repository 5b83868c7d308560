//! How one engine divides its memory.
//!
//! What it cannot forget is set aside first: its tables, and for each thread a stack and the means
//! of finding kernels. They get what the longest line of the board would take, or else three
//! quarters of the memory, and a search whose stack outgrows that stops. Facts and the tree have the
//! rest.

use super::arena::Arena;
use super::depth_first::DepthFirst;
use super::kernels::KernelFinder;
use super::proof_number::ProofNumberSearch;
use super::store::Store;
use crate::{Budget, SLACK, Stop};

/// The most that an engine cannot forget.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    tables: usize,
    /// For each thread.
    stacks: usize,
    kernels: usize,
}

/// The bytes for each purpose.
#[derive(Clone, Copy, Default)]
pub(super) struct Shares {
    /// For facts, the tree and the symmetries.
    pub facts: usize,
    /// For each thread.
    pub stacks: usize,
    pub kernels: usize,
}

impl Needs {
    pub fn of<const W: usize>(arena: &Arena<W>) -> Self {
        let (graph, by_edges) = (arena.graph, arena.rule.cells_are_edges());
        // A line lists the moves of a vertex once for each visit.
        let visits = |degree: usize| if by_edges { degree / 2 + 1 } else { 1 };
        let listed = graph.vertices().map(|v| graph.degree(v));
        let listed: usize = match by_edges && graph.is_directed() {
            true => listed.map(|degree| (degree + 1) * (degree + 1)).sum(),
            false => listed.map(|degree| (degree + 1) * visits(degree)).sum(),
        };
        let depth = arena.cells() + 2;
        let stacks =
            DepthFirst::<W>::bytes_for(depth, listed) + ProofNumberSearch::<W>::bytes_for(depth);
        let per_head = arena.layers() * 8 * W + arena.clock.buckets() * Store::<W>::BYTES_PER_HEAD;
        Self {
            tables: arena.heads() * per_head,
            stacks: stacks + stacks / 4,
            kernels: KernelFinder::most_bytes(arena),
        }
    }

    /// The memory in which no line is too long.
    pub fn enough(self, threads: usize) -> usize {
        (self.tables + threads * self.stacks * 4 / 3).div_ceil(3) * 4
    }

    pub fn share(self, budget: &Budget) -> Result<Shares, Stop> {
        let most = self.tables + budget.threads * (self.stacks + self.kernels);
        let aside = most.min(budget.memory - budget.memory / 4);
        let room = (aside + SLACK).checked_sub(self.tables).ok_or(Stop::Memory)? / budget.threads;
        // Kernels only save time, so they yield to the stacks.
        let kernels = self.kernels.min(room.saturating_sub(self.stacks).max(room / 4));
        Ok(Shares { facts: budget.memory - aside, stacks: room - kernels, kernels })
    }
}

//! The positions of the finite game, and the steps between them.

use std::sync::Arc;

use super::arena::{Arena, Move};
use super::cells::{Cells, EITHER, OPEN, SHUT};

/// The number of an arena, a head, and whether the prover moves.
pub(super) type Key = (u32, u32, bool);

#[derive(Clone)]
pub(super) struct RingPosition {
    pub arena: Arc<Arena>,
    pub head: u32,
    /// As the prover sees them.
    pub cells: Cells,
    pub prover_moves: bool,
}

impl RingPosition {
    /// All but its cells. Only positions with the same key can lie in one zone.
    pub fn key(&self) -> Key {
        (self.arena.number, self.head, self.prover_moves)
    }

    /// The cells as the prover sees them, or as the opponent does.
    pub fn view(&self, prover: bool) -> Cells {
        if prover { self.cells.clone() } else { self.cells.opposed() }
    }

    /// Whether the mover may use this cell.
    #[inline]
    pub fn allows(&self, cell: u32) -> bool {
        if self.prover_moves { self.cells.is(cell, OPEN) } else { !self.cells.is(cell, SHUT) }
    }

    pub fn after(&self, step: &Step) -> Self {
        match step {
            Step::Move(step) => {
                let mut next =
                    Self { head: step.to, prover_moves: !self.prover_moves, ..self.clone() };
                self.arena.shut_by(self.head, *step).for_each(|cell| next.cells.set(cell, SHUT));
                next
            }
            Step::Case(case) => {
                let mut cells = Cells::unknown(case.arena.cells);
                for (sources, cell) in case.sources.iter().zip(0..) {
                    let common =
                        sources.iter().map(|&old| self.cells.get(old)).reduce(|a, b| a & b);
                    cells.add(cell, common.unwrap_or(EITHER));
                }
                Self { arena: Arc::clone(&case.arena), head: case.head, cells, ..*self }
            }
        }
    }

    /// Adds to `needs` what this position must have, for `step` to lead into `zone`. Both are as the
    /// prover sees them if `proved`, and else as the opponent does.
    pub fn pull(&self, step: &Step, proved: bool, zone: &Cells, needs: &mut Cells) {
        match step {
            Step::Move(step) => {
                let mut before = zone.clone();
                self.arena.shut_by(self.head, *step).for_each(|cell| before.set(cell, EITHER));
                before.add(step.cell, if proved == self.prover_moves { OPEN } else { EITHER });
                needs.absorb(&before);
            }
            Step::Case(case) => {
                let view = self.view(proved);
                for (sources, cell) in case.sources.iter().zip(0..) {
                    sources.iter().for_each(|&old| needs.add(old, zone.get(cell) & view.get(old)));
                }
            }
        }
    }
}

/// The same position on a ring of another shape.
pub(super) struct Case {
    pub arena: Arc<Arena>,
    pub head: u32,
    /// For each cell, the old cells that it keeps the common part of.
    pub sources: Vec<smallvec::SmallVec<[u32; 4]>>,
    /// See [`Draft::may_recur`](super::shape::Draft::may_recur).
    pub may_recur: bool,
}

#[derive(Clone)]
pub(super) enum Step {
    Move(Move),
    Case(Arc<Case>),
}

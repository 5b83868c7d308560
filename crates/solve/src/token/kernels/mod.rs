//! Kernels and matchings: patterns that prove a loss for the mover with no search of the game.

mod cycle;
mod even;
mod null_space;

use graphgames_graph::Vertex;
use graphgames_rules::Measure;

use super::arena::{Arena, CellPosition, Move};
use super::bits::Bits;
use super::rule::Rule;
use super::zone::Zone;
use crate::Budget;
use crate::matching::Repair;

/// One thread's means of looking for the kernels of an arena.
pub(super) enum KernelFinder<'g, const W: usize> {
    None,
    Cycle(Box<dyn cycle::CycleFinder<W>>),
    Even(Box<dyn even::EvenFinder + 'g>),
    Matching(Box<Repair<'g>>),
}

enum Kind {
    Cycle,
    Even,
    Matching,
}

impl Kind {
    fn of<const W: usize>(arena: &Arena<W>) -> Option<Self> {
        match arena.rule {
            _ if arena.measure != Measure::Outcome || arena.graph.is_directed() => None,
            Rule::Chordless | Rule::ChordlessWithHeap => Some(Self::Cycle),
            Rule::Edges | Rule::FeedbackOutcome(_) => {
                (arena.graph.order() <= even::MOST_VERTICES).then_some(Self::Even)
            }
            Rule::Vertices => Some(Self::Matching),
            Rule::Feedback(_) => None,
        }
    }
}

impl<'g, const W: usize> KernelFinder<'g, W> {
    /// A finder that holds at most so many `bytes`.
    pub fn new(arena: &Arena<'g, W>, bytes: usize) -> Self {
        match Kind::of(arena) {
            Some(Kind::Cycle) => Self::Cycle(cycle::finder(arena.graph, bytes)),
            Some(Kind::Even) if even::most_bytes(arena.graph) <= bytes => {
                Self::Even(even::finder(arena.graph))
            }
            Some(Kind::Matching) if Self::most_bytes(arena) <= bytes => {
                Self::Matching(Box::new(Repair::new(arena.graph)))
            }
            _ => Self::None,
        }
    }

    /// The memory beyond which a finder does no better.
    pub fn most_bytes(arena: &Arena<'g, W>) -> usize {
        match Kind::of(arena) {
            Some(Kind::Cycle) => cycle::most_bytes::<W>(arena.graph),
            Some(Kind::Even) => even::most_bytes(arena.graph),
            Some(Kind::Matching) => Repair::BYTES_PER_VERTEX * arena.graph.order(),
            None => 0,
        }
    }

    /// The zone of a kernel through the head of `pos`, which `via` led to, if one is found in
    /// `steps` steps and before the budget ends. The steps taken are subtracted.
    #[inline]
    pub fn find(
        &mut self,
        arena: &Arena<W>,
        pos: &CellPosition<W>,
        via: Option<Move>,
        steps: &mut u64,
        budget: &Budget,
    ) -> Option<Zone<W>> {
        match self {
            Self::None => None,
            Self::Cycle(finder) => finder.find(&arena.needs, pos, steps, budget),
            Self::Even(_) => self.even(arena, pos, via, false, steps, budget).map(|(zone, _)| zone),
            Self::Matching(matching) => {
                *steps =
                    steps.saturating_sub((arena.graph.order() + arena.graph.size()) as u64 / 8);
                let outer =
                    matching.loss(Vertex(pos.head), |v| pos.open.has(v.0), budget).ok()??;
                let mut tree: Bits<W> = outer.iter().map(|v| v.0).collect();
                outer.iter().for_each(|v| tree |= arena.needs[v.index()]);
                Some(Zone::fixing(tree, &pos.open))
            }
        }
    }

    /// The zone of an even kernel, and whether it is one move away, which is tried if `wins` are wanted.
    #[inline]
    pub fn even(
        &mut self,
        arena: &Arena<W>,
        pos: &CellPosition<W>,
        via: Option<Move>,
        wins: bool,
        steps: &mut u64,
        budget: &Budget,
    ) -> Option<(Zone<W>, bool)> {
        let Self::Even(finder) = self else { return None };
        let via = via.filter(|step| !step.is_pass()).map(|step| step.cell);
        let verdict = finder.find((pos.head, &pos.open.0), via, wins, steps, budget)?;
        let edges = finder.last().iter().fold(Bits::EMPTY, |all, &v| all | arena.needs[v as usize]);
        Some((Zone::fixing(edges, &pos.open), matches!(verdict, even::Verdict::Win)))
    }

    /// The members besides the head of the kernel that was last found or looked up, which has this zone.
    pub fn others(&self, zone: &Zone<W>) -> Vec<u32> {
        match self {
            Self::Even(finder) => finder.last()[1..].to_vec(),
            Self::Cycle(_) | Self::Matching(_) | Self::None => zone.open.iter().collect(),
        }
    }

    /// Whether finding a kernel costs so much more than a lookup that it should be stored, and that
    /// a longer try can pay.
    pub fn is_costly(&self) -> bool {
        matches!(self, Self::Cycle(_))
    }
}

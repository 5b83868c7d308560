//! Kernels: patterns that prove a loss for the mover with no search of the game.

mod cycle;
mod even;
mod null_space;

use graphgames_rules::Measure;

use super::arena::{Arena, Move, Spot};
use super::rule::Rule;
use super::zone::Zone;

/// One thread's means of looking for the kernels of an arena.
pub(super) enum Shortcut<'g, const W: usize> {
    None,
    Cycle(cycle::Finder<W>),
    Even(Box<dyn even::Finder + 'g>),
}

impl<'g, const W: usize> Shortcut<'g, W> {
    pub fn new(arena: &Arena<'g, W>) -> Self {
        match arena.rule {
            _ if arena.measure != Measure::Outcome || arena.graph.is_directed() => Self::None,
            Rule::Chordless | Rule::Twofold => Self::Cycle(cycle::Finder::default()),
            Rule::Edges | Rule::EdgesAway(_) => {
                even::finder(arena.graph).map_or(Self::None, Self::Even)
            }
            Rule::Vertices | Rule::EdgesHome(_) => Self::None,
        }
    }

    /// The zone of a kernel through the head of `spot`, which `via` led to, if one is found in
    /// `steps` steps. The steps taken are subtracted.
    #[inline]
    pub fn find(
        &mut self,
        arena: &Arena<W>,
        spot: &Spot<W>,
        via: Option<Move>,
        steps: &mut u64,
    ) -> Option<Zone<W>> {
        match self {
            Self::None => None,
            Self::Cycle(finder) => finder.find(&arena.needs, spot, steps),
            Self::Even(finder) => {
                let via = via.filter(|step| !step.is_pass()).map(|step| step.need);
                let kernel = finder.find(spot.head, &spot.open.0, via, steps)?;
                let edges = kernel
                    .iter()
                    .map(|&v| arena.needs[v as usize])
                    .reduce(|all, edges| all | edges)?;
                Some(Zone::fixing(edges, &spot.open))
            }
        }
    }

    /// The members besides the head of the kernel that was last found or looked up, which has this zone.
    pub fn others(&self, zone: &Zone<W>) -> Vec<u32> {
        match self {
            Self::Even(finder) => finder.last()[1..].to_vec(),
            Self::Cycle(_) | Self::None => zone.open.iter().collect(),
        }
    }

    /// Whether finding a kernel costs so much more than a lookup that it should be stored, and that
    /// a longer try can pay.
    pub fn is_costly(&self) -> bool {
        matches!(self, Self::Cycle(_))
    }
}

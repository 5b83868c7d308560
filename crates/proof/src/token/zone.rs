//! Zones, and those of the kernels (lemmas 4 and 5).

use fixedbitset::FixedBitSet;
use graphgames_graph::Vertex;
use graphgames_rules::token::Game;

use super::arena::Arena;
use crate::Checked;
use crate::board::vertex;

/// A head, the cells that must be open, and those that must be shut.
#[derive(Clone)]
pub(crate) struct Zone {
    pub head: Vertex,
    pub open: FixedBitSet,
    pub shut: FixedBitSet,
}

impl Arena<'_> {
    pub fn any(self, head: u32) -> Checked<Zone> {
        Ok(Zone { head: vertex(self.graph, head)?, open: self.none(), shut: self.none() })
    }

    fn members(self, head: u32, others: &[u32]) -> Checked<FixedBitSet> {
        let members =
            others.iter().chain([&head]).map(|&v| vertex(self.graph, v).map(Vertex::index));
        members.collect()
    }

    pub fn cycle_kernel(self, head: u32, others: &[u32]) -> Checked<Zone> {
        ensure!(self.game == Game::Mac, "a cycle kernel proves nothing in this game");
        let (graph, members, mut zone) = (self.graph, self.members(head, others)?, self.any(head)?);
        zone.open.extend(members.ones().filter(|&v| v != head as usize));
        let mut counts = vec![0; graph.order()];
        members
            .ones()
            .flat_map(|v| graph.neighbours(Vertex(v as u32)))
            .for_each(|w| counts[w.index()] += 1);
        zone.shut.extend(
            (0..graph.order())
                .filter(|&w| counts[w] > 0 && (counts[w] != 2 || members.contains(w))),
        );
        Ok(zone)
    }

    pub fn even_kernel(self, head: u32, others: &[u32], shut: &[u32]) -> Checked<Zone> {
        ensure!(
            self.game.uses_up_edges() && !self.graph.is_directed(),
            "an even kernel proves nothing in this game"
        );
        ensure!(
            shut.iter().all(|&edge| (edge as usize) < self.count()),
            "a shut edge does not exist"
        );
        let (members, mut zone) = (self.members(head, others)?, self.any(head)?);
        zone.shut.extend(shut.iter().map(|&edge| edge as usize));
        let mut odd = FixedBitSet::with_capacity(self.graph.order());
        for v in members.ones().map(|v| Vertex(v as u32)) {
            for (w, edge) in self.exits(v).filter(|&(_, edge)| !zone.shut[edge]) {
                zone.open.insert(edge);
                odd.toggle(w.index());
            }
            let unpaired =
                self.exits(v).any(|(w, _)| members.contains(w.index()) && odd[w.index()]);
            ensure!(!unpaired, "vertex {} of the kernel is joined to another", v.0);
        }
        ensure!(
            odd.is_clear(),
            "vertex {} has an odd number of edges to the kernel",
            odd.minimum().unwrap_or(0)
        );
        Ok(zone)
    }
}

impl Zone {
    /// Turns the needs after a move that shuts `cells` into the needs before it.
    pub fn take_back(&mut self, cells: impl Iterator<Item = usize>) -> Checked {
        for cell in cells {
            ensure!(!self.open[cell], "cell {cell} is needed open after a move that shuts it");
            self.shut.remove(cell);
        }
        Ok(())
    }
}

//! Works out the zone of each fact: the cells that it needs open and shut (lemmas 3 to 5).
//!
//! Invariant: in the game of cells, the mover loses every position that has a zone's head and agrees
//! with it. A zone that needs one cell both open and shut is harmless, since nothing agrees with it.

use fixedbitset::FixedBitSet;
use graphgames_board::{Graph, Vertex};
use graphgames_rules::token::{Game, Position};

use super::cells::{Cells, Symmetry};
use super::{Fact, Witness};
use crate::Checked;
use crate::board::vertex;

/// The most facts times cells, at which the zones take 4 GiB.
const MOST_BITS: usize = 1 << 34;

#[derive(Clone)]
struct Zone {
    head: Vertex,
    open: FixedBitSet,
    shut: FixedBitSet,
}

pub(super) struct Facts<'a> {
    cells: Cells<'a>,
    facts: &'a [Fact],
    symmetries: Vec<Symmetry>,
    /// Those of the facts checked so far, which are all that the next can cite.
    zones: Vec<Zone>,
}

impl<'a> Facts<'a> {
    pub fn check(game: Game, graph: &'a Graph, witness: &'a Witness) -> Checked<Self> {
        let (cells, facts) = (Cells { game, graph }, &witness.facts);
        let bits = (facts.len() + 32 * witness.symmetries.len()).saturating_mul(cells.count());
        ensure!(bits <= MOST_BITS, "checking it would take more than the limit of 4 GiB");
        let mut checked = Self { cells, facts, symmetries: Vec::new(), zones: Vec::new() };
        for (images, number) in witness.symmetries.iter().zip(1..) {
            checked
                .symmetries
                .push(cells.symmetry(images).map_err(|flaw| format!("symmetry {number}: {flaw}"))?);
        }
        for (number, fact) in facts.iter().enumerate() {
            let zone = match fact {
                Fact::Replies { head, moves } => checked.replies(*head, moves),
                Fact::CycleKernel { head, others } => checked.cycle_kernel(*head, others),
                Fact::EvenKernel { head, others, shut } => checked.even_kernel(*head, others, shut),
            };
            checked.zones.push(zone.map_err(|flaw| format!("fact {number}: {flaw}"))?);
        }
        Ok(checked)
    }

    /// Checks that the mover loses `position` by this fact under this symmetry.
    pub fn cover(&self, position: &Position, fact: u32, symmetry: u32) -> Checked {
        let (zone, shut) =
            (self.cite(fact, symmetry, position.head())?, self.cells.shut_in(position)?);
        ensure!(
            zone.open.is_disjoint(&shut) && zone.shut.is_subset(&shut),
            "the position is outside the fact's zone"
        );
        if self.cells.game == Game::Feedback && position.trail().is_empty() {
            let apart = |head, others: &[u32]| {
                others.iter().all(|&v| !self.cells.graph.has_edge(Vertex(head), Vertex(v)))
            };
            let kernel = matches!(&self.facts[fact as usize], Fact::EvenKernel { head, others, .. } if apart(*head, others));
            ensure!(kernel, "before the first move of feedback only an even kernel counts");
        }
        Ok(())
    }

    /// The zone of an earlier fact under a symmetry, which must bring it to `head`.
    fn cite(&self, fact: u32, symmetry: u32, head: Vertex) -> Checked<Zone> {
        let zone = self
            .zones
            .get(fact as usize)
            .ok_or_else(|| format!("it cites fact {fact}, which is not earlier"))?;
        let zone = match (symmetry as usize).checked_sub(1).map(|index| self.symmetries.get(index))
        {
            None => zone.clone(),
            Some(None) => return Err(format!("there is no symmetry {symmetry}")),
            Some(Some(map)) => {
                let mut image = self.any(map.vertices[zone.head.index()].0)?;
                image.open.extend(zone.open.ones().map(|cell| map.cells[cell]));
                image.shut.extend(zone.shut.ones().map(|cell| map.cells[cell]));
                image
            }
        };
        ensure!(zone.head == head, "fact {fact} is not about vertex {}", head.0);
        Ok(zone)
    }

    fn any(&self, head: u32) -> Checked<Zone> {
        Ok(Zone {
            head: vertex(self.cells.graph, head)?,
            open: self.cells.none(),
            shut: self.cells.none(),
        })
    }

    fn replies(&self, head: u32, moves: &[[u32; 4]]) -> Checked<Zone> {
        let (cells, mut zone, mut listed) = (self.cells, self.any(head)?, self.cells.none());
        for &[cell, reply, fact, symmetry] in moves {
            let (cell, reply) = (cell as usize, reply as usize);
            let middle = cells.target(zone.head, cell)?;
            let mut needed = self.cite(fact, symmetry, cells.target(middle, reply)?)?;
            needed.take_back(cells.shut_by(middle, reply))?;
            needed.open.insert(reply);
            needed.take_back(cells.shut_by(zone.head, cell))?;
            zone.open.union_with(&needed.open);
            zone.shut.union_with(&needed.shut);
            listed.insert(cell);
        }
        // A listed edge, if it is open, stands for the later edges parallel to it.
        let mut last_listed = None;
        for (to, cell) in cells.exits(zone.head) {
            match last_listed {
                _ if listed[cell] => last_listed = Some((to, cell)),
                Some((parallel_to, parallel)) if parallel_to == to => zone.open.insert(parallel),
                _ => zone.shut.insert(cell),
            }
        }
        Ok(zone)
    }

    fn members(&self, head: u32, others: &[u32]) -> Checked<FixedBitSet> {
        let members =
            others.iter().chain([&head]).map(|&v| vertex(self.cells.graph, v).map(Vertex::index));
        members.collect()
    }

    fn cycle_kernel(&self, head: u32, others: &[u32]) -> Checked<Zone> {
        ensure!(self.cells.game == Game::Mac, "a cycle kernel proves nothing in this game");
        let (graph, members, mut zone) =
            (self.cells.graph, self.members(head, others)?, self.any(head)?);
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

    fn even_kernel(&self, head: u32, others: &[u32], shut: &[u32]) -> Checked<Zone> {
        let cells = self.cells;
        ensure!(
            cells.game.uses_up_edges() && !cells.graph.is_directed(),
            "an even kernel proves nothing in this game"
        );
        ensure!(
            shut.iter().all(|&edge| (edge as usize) < cells.count()),
            "a shut edge does not exist"
        );
        let (members, mut zone) = (self.members(head, others)?, self.any(head)?);
        zone.shut.extend(shut.iter().map(|&edge| edge as usize));
        let mut odd = FixedBitSet::with_capacity(cells.graph.order());
        for v in members.ones().map(|v| Vertex(v as u32)) {
            for (w, edge) in cells.exits(v).filter(|&(_, edge)| !zone.shut[edge]) {
                zone.open.insert(edge);
                odd.toggle(w.index());
            }
            let unpaired =
                cells.exits(v).any(|(w, _)| members.contains(w.index()) && odd[w.index()]);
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
    fn take_back(&mut self, cells: impl Iterator<Item = usize>) -> Checked {
        for cell in cells {
            ensure!(!self.open[cell], "cell {cell} is needed open after a move that shuts it");
            self.shut.remove(cell);
        }
        Ok(())
    }
}

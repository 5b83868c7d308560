//! Works out the zone of each fact: the cells that it needs open and shut (lemmas 3 to 5).
//!
//! Invariant: in the game of cells, the mover loses every position that has a zone's head and agrees
//! with it. A zone that needs one cell both open and shut is harmless, since nothing agrees with it.

use graphgames_graph::{Graph, Vertex};
use graphgames_rules::token::{Game, Position};

use super::arena::{Arena, Automorphism};
use super::zone::Zone;
use super::{Fact, Witness};
use crate::Checked;

/// The most facts times cells, at which the zones take 4 GiB.
const MOST_BITS: usize = 1 << 34;

pub(super) struct CheckedFacts<'a> {
    arena: Arena<'a>,
    facts: &'a [Fact],
    symmetries: Vec<Automorphism>,
    /// Those of the facts checked so far, which are all that the next can cite.
    zones: Vec<Zone>,
}

impl<'a> CheckedFacts<'a> {
    pub fn check(game: Game, graph: &'a Graph, witness: &'a Witness) -> Checked<Self> {
        let (arena, facts) = (Arena { game, graph }, &witness.facts);
        let bits = (facts.len() + 32 * witness.symmetries.len()).saturating_mul(arena.count());
        ensure!(bits <= MOST_BITS, "checking it would take more than the limit of 4 GiB");
        let mut checked = Self { arena, facts, symmetries: Vec::new(), zones: Vec::new() };
        for (images, number) in witness.symmetries.iter().zip(1..) {
            checked
                .symmetries
                .push(arena.symmetry(images).map_err(|flaw| format!("symmetry {number}: {flaw}"))?);
        }
        for (number, fact) in facts.iter().enumerate() {
            let zone = match fact {
                Fact::Replies { head, moves } => checked.replies(*head, moves),
                Fact::CycleKernel { head, others } => arena.cycle_kernel(*head, others),
                Fact::EvenKernel { head, others, shut } => arena.even_kernel(*head, others, shut),
            };
            checked.zones.push(zone.map_err(|flaw| format!("fact {number}: {flaw}"))?);
        }
        Ok(checked)
    }

    /// Checks that the mover loses `position` by this fact under this symmetry.
    pub fn cover(&self, position: &Position, fact: u32, symmetry: u32) -> Checked {
        let (zone, shut) =
            (self.cite(fact, symmetry, position.head())?, self.arena.shut_in(position)?);
        ensure!(
            zone.open.is_disjoint(&shut) && zone.shut.is_subset(&shut),
            "the position is outside the fact's zone"
        );
        if self.arena.game == Game::Feedback && position.trail().is_empty() {
            let apart = |head, others: &[u32]| {
                others.iter().all(|&v| !self.arena.graph.has_edge(Vertex(head), Vertex(v)))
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
                let mut image = self.arena.any(map.vertices[zone.head.index()].0)?;
                image.open.extend(zone.open.ones().map(|cell| map.cells[cell]));
                image.shut.extend(zone.shut.ones().map(|cell| map.cells[cell]));
                image
            }
        };
        ensure!(zone.head == head, "fact {fact} is not about vertex {}", head.0);
        Ok(zone)
    }

    fn replies(&self, head: u32, moves: &[[u32; 4]]) -> Checked<Zone> {
        let (arena, mut zone, mut listed) = (self.arena, self.arena.any(head)?, self.arena.none());
        for &[cell, reply, fact, symmetry] in moves {
            let (cell, reply) = (cell as usize, reply as usize);
            let middle = arena.target(zone.head, cell)?;
            let mut needed = self.cite(fact, symmetry, arena.target(middle, reply)?)?;
            needed.take_back(arena.shut_by(middle, reply))?;
            needed.open.insert(reply);
            needed.take_back(arena.shut_by(zone.head, cell))?;
            zone.open.union_with(&needed.open);
            zone.shut.union_with(&needed.shut);
            listed.insert(cell);
        }
        // A listed edge, if it is open, stands for the later edges parallel to it.
        let mut last_listed = None;
        for (to, cell) in arena.exits(zone.head) {
            match last_listed {
                _ if listed[cell] => last_listed = Some((to, cell)),
                Some((parallel_to, parallel)) if parallel_to == to => zone.open.insert(parallel),
                _ => zone.shut.insert(cell),
            }
        }
        Ok(zone)
    }
}

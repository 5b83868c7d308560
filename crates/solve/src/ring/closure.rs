//! Follows the prover's strategy until it closes on itself, and so makes the search's assumptions good.
//!
//! Each node has a position and a zone round it. A step is answered by any node whose
//! zone has the next position, even one that is not finished. Zones then grow, never beyond their
//! positions, until each has what the nodes that it cites need.

use std::sync::Arc;

use foldhash::HashMap;

use super::cells::Cells;
use super::position::{Key, RingPosition, Step};
use super::search::{DEPTH, Search};
use super::store::Fact;
use crate::{Halt, Stop};

/// How many times the usual steps are spent on making a kernel small.
const SHRINKING: u64 = 16;

pub(super) struct StrategyNode {
    pub position: RingPosition,
    pub zone: Cells,
    /// What the zone needs besides what the next nodes do.
    own: Cells,
    /// Its members, the head first, if the node is won by a kernel.
    pub kernel: Option<Box<[u32]>>,
    /// Whether the steps are moves from this very position, or else only stand for its cases.
    pub is_move: bool,
    pub next: Vec<(Step, usize)>,
}

/// Why the strategy was not closed.
pub(super) enum ClosureError {
    /// An assumption was false, and is now known to be.
    Refuted,
    Halt(Halt),
}

impl From<Halt> for ClosureError {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

pub(super) struct Closure<'s, 'a> {
    search: &'s mut Search<'a>,
    nodes: Vec<StrategyNode>,
    by_head: HashMap<Key, Vec<usize>>,
}

impl<'s, 'a> Closure<'s, 'a> {
    /// Nodes that are closed under play, and the one that covers each of the `roots`.
    pub fn of(
        search: &'s mut Search<'a>,
        roots: &[RingPosition],
    ) -> Result<(Vec<StrategyNode>, Vec<usize>), ClosureError> {
        let mut closure = Self { search, nodes: Vec::new(), by_head: HashMap::default() };
        let mut covering = Vec::new();
        let mut is_stable = false;
        while !is_stable {
            let count = closure.nodes.len();
            covering = roots.iter().map(|root| closure.cover(root, 0)).collect::<Result<_, _>>()?;
            is_stable = count == closure.nodes.len();
            for index in (0..closure.nodes.len()).rev() {
                is_stable &= !closure.revise(index, 0)?;
            }
        }
        closure.nodes.iter_mut().for_each(|node| node.zone = node.own.clone());
        while (0..closure.nodes.len()).rev().filter(|&index| closure.widen(index)).count() > 0 {
            closure.search.tick()?;
        }
        Ok((closure.nodes, covering))
    }

    fn existing(&self, position: &RingPosition) -> Option<usize> {
        let nodes = self.by_head.get(&position.key())?;
        nodes.iter().copied().find(|&index| position.cells.meets(&self.nodes[index].zone.0))
    }

    fn cover(&mut self, position: &RingPosition, depth: usize) -> Result<usize, ClosureError> {
        self.search.tick()?;
        if let Some(index) = self.existing(position) {
            return Ok(index);
        }
        if depth > DEPTH {
            return Err(Halt::Stop(Stop::Memory).into());
        }
        let mut fact = self.fact(position)?;
        if let Some(members) = &fact.kernel {
            let smaller =
                self.search.kernel(position, SHRINKING * Search::usual_steps(position), true);
            fact = smaller
                .filter(|other| other.kernel.as_ref().is_some_and(|k| k.len() < members.len()))
                .unwrap_or(fact);
        }
        let mut node = StrategyNode {
            position: position.clone(),
            zone: fact.zone.clone(),
            own: fact.zone.clone(),
            kernel: fact.kernel.clone(),
            is_move: true,
            next: Vec::new(),
        };
        if node.kernel.is_none() {
            let options = self.search.game.options(position).ok_or(Halt::Stop(Stop::Memory))?;
            (node.own, node.is_move) = (options.missing, options.is_move);
            let mut steps = options.steps;
            if options.is_provers {
                node.own = Cells::unknown(position.arena.cells);
                steps = vec![self.reply(position, steps)?];
            }
            node.next = steps.into_iter().map(|step| (step, usize::MAX)).collect();
        }
        let index = self.nodes.len();
        self.search.bytes += 2 * size_of::<StrategyNode>() + 24 * node.zone.0.len();
        self.nodes.push(node);
        self.by_head.entry(position.key()).or_default().push(index);
        self.revise(index, depth)?;
        Ok(index)
    }

    fn fact(&mut self, position: &RingPosition) -> Result<Arc<Fact>, ClosureError> {
        if let Some(fact) = self.search.cheapest(position) {
            return Ok(fact);
        }
        self.search.proves(position)?;
        self.search.cheapest(position).ok_or(ClosureError::Refuted)
    }

    /// A winning move: best one into a node, and else the one with the cheapest proof.
    fn reply(
        &mut self,
        position: &RingPosition,
        mut steps: Vec<Step>,
    ) -> Result<Step, ClosureError> {
        let next = Vec::from_iter(steps.iter().map(|step| position.after(step)));
        let cost = |next: &RingPosition| match self.existing(next) {
            Some(_) => Some(0),
            None => Some(self.search.cheapest(next)?.cost.saturating_add(1)),
        };
        let known =
            next.iter().enumerate().filter_map(|(place, next)| Some((cost(next)?, place))).min();
        let place = match known {
            Some((_, place)) => place,
            None => self.search.any(&next)?.ok_or(ClosureError::Refuted)?,
        };
        Ok(steps.swap_remove(place))
    }

    /// Answers each step of a node anew where need be, and says whether anything changed.
    fn revise(&mut self, index: usize, depth: usize) -> Result<bool, ClosureError> {
        let mut changed = false;
        for place in 0..self.nodes[index].next.len() {
            let (step, cited) = &self.nodes[index].next[place];
            let next = self.nodes[index].position.after(step);
            if self.nodes.get(*cited).is_none_or(|node| !next.cells.meets(&node.zone.0)) {
                self.nodes[index].next[place].1 = self.cover(&next, depth + 1)?;
                changed = true;
            }
        }
        Ok(self.widen(index) || changed)
    }

    /// Adds to a zone what the nodes that it cites need, and says whether it grew.
    fn widen(&mut self, index: usize) -> bool {
        let node = &self.nodes[index];
        let mut zone = node.zone.clone();
        zone.absorb(&node.own);
        node.next.iter().for_each(|(step, cited)| {
            node.position.pull(step, true, &self.nodes[*cited].zone, &mut zone)
        });
        // A cited zone that has outgrown this position will be replaced.
        zone.0.iter_mut().zip(&node.position.cells.0).for_each(|(needs, has)| *needs &= has);
        zone != std::mem::replace(&mut self.nodes[index].zone, zone.clone())
    }
}

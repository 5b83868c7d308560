//! Proof-number search of the finite game, with zones.
//!
//! The game has cycles, but each passes through a case that [may recur](super::position::Case::may_recur).
//! The search takes for granted that the prover wins such a case, unless it has been refuted, and
//! `closure` makes the assumptions good. Its sibling, in which the block is used up, is
//! searched, so few assumptions are false.

use std::sync::Arc;

use foldhash::HashMap;

use super::cells::Cells;
use super::game::{FiniteGame, Options};
use super::kernel::{self, Finder};
use super::position::{Key, RingPosition, Step};
use super::store::{Fact, Store};
use crate::{Budget, Halt, Stop, discard};

/// The effort of one position, in steps of the search for a kernel.
const POSITION_EFFORT: u64 = 8;
/// The cost of an assumption, so that proofs without one are preferred.
const ASSUMPTION_COST: u32 = 64;
/// The longest line that is followed. The search recurses, on a stack of [`STACK`] bytes.
pub(super) const DEPTH: usize = 20_000;
pub(super) const STACK: usize = 256 << 20;

/// A position in the tree. Its numbers are the prover's.
pub(super) struct Node {
    proof: f32,
    disproof: f32,
    fact: Option<Arc<Fact>>,
    children: Vec<(Step, Node)>,
    /// The effort below it, and what that was when it was last looked up.
    effort: u64,
    looked_up: u64,
}

impl Node {
    fn solved(fact: Arc<Fact>) -> Self {
        let (proof, disproof) =
            if fact.proved { (0.0, f32::INFINITY) } else { (f32::INFINITY, 0.0) };
        Self { proof, disproof, fact: Some(fact), children: Vec::new(), effort: 0, looked_up: 0 }
    }

    /// Its numbers for the prover, or for the opponent.
    fn numbers(&self, prover: bool) -> (f32, f32) {
        if prover { (self.proof, self.disproof) } else { (self.disproof, self.proof) }
    }

    fn size(&self) -> usize {
        self.children.iter().map(|(_, child)| size_of::<(Step, Node)>() + child.size()).sum()
    }
}

pub(super) struct Search<'a> {
    pub game: FiniteGame<'a>,
    pub budget: &'a Budget,
    /// The flag says whether the prover wins.
    stores: HashMap<(Key, bool), Store>,
    finder: Finder,
    pub effort: u64,
    pub most_effort: u64,
    positions: u64,
    /// About what the facts and the trees take.
    pub bytes: usize,
}

impl<'a> Search<'a> {
    pub fn new(game: FiniteGame<'a>, most_effort: u64, budget: &'a Budget) -> Self {
        let (stores, finder) = Default::default();
        Self { game, budget, stores, finder, effort: 0, most_effort, positions: 0, bytes: 0 }
    }

    /// Counts one position, and says whether to go on.
    pub fn tick(&mut self) -> Result<(), Halt> {
        (self.positions, self.effort) = (self.positions + 1, self.effort + POSITION_EFFORT);
        if self.positions.is_multiple_of(16) {
            self.budget.spend(16)?;
        }
        if self.bytes + self.game.bytes > self.budget.memory {
            return Err(Halt::Stop(Stop::Memory));
        }
        if self.effort > self.most_effort { Err(Halt::Effort) } else { Ok(()) }
    }

    /// The place of one of the `positions` that the prover wins, or `None` if they are all refuted.
    pub fn any(&mut self, positions: &[RingPosition]) -> Result<Option<usize>, Halt> {
        let mut nodes =
            positions.iter().map(|position| self.leaf(position)).collect::<Result<Vec<_>, _>>()?;
        loop {
            let Some((best, second)) = two_least(nodes.iter().map(|node| node.proof)) else {
                return Ok(None);
            };
            if let Some(fact) = nodes[best].fact.clone() {
                for (node, position) in nodes.iter().zip(positions) {
                    self.bytes -= node.size();
                    node.fact.iter().for_each(|fact| self.learn(position, fact));
                }
                return Ok(fact.proved.then_some(best));
            }
            let thresholds = (widened(second), f32::INFINITY);
            if let Err(halt) = self.descend(&mut nodes[best], &positions[best], true, thresholds, 0)
            {
                discard(nodes, self.bytes);
                return Err(halt);
            }
        }
    }

    pub fn proves(&mut self, position: &RingPosition) -> Result<bool, Halt> {
        Ok(self.any(std::slice::from_ref(position))?.is_some())
    }

    /// The prover's fact with the least cost for a position.
    pub fn cheapest(&self, position: &RingPosition) -> Option<Arc<Fact>> {
        let mut best: Option<Arc<Fact>> = None;
        self.stores.get(&(position.key(), true))?.find(&position.cells, &mut |fact| {
            best = best.take().filter(|best| best.cost <= fact.cost).or(Some(Arc::clone(fact)));
            false
        });
        best
    }

    /// The place of the position with the cheapest known proof.
    pub fn simplest_of(&self, positions: &[RingPosition]) -> Option<usize> {
        let cost = |(place, position)| Some((self.cheapest(position)?.cost, place));
        positions.iter().enumerate().filter_map(cost).min().map(|(_, place)| place)
    }

    /// Forgets all that rests on an assumption, once one has been refuted.
    pub fn drop_assumptions(&mut self) {
        self.stores.values_mut().for_each(Store::drop_assumptions);
    }

    pub fn learn(&mut self, position: &RingPosition, fact: &Arc<Fact>) {
        let store = self.stores.entry((position.key(), fact.proved)).or_default();
        let view = position.view(fact.proved);
        if store.find(&view, &mut |known| known.cost <= fact.cost).is_none() {
            self.bytes += 2 * size_of::<Fact>()
                + 24 * view.0.len()
                + fact.kernel.as_ref().map_or(0, |k| 4 * k.len());
            store.insert(Arc::clone(fact));
        }
    }

    fn lookup(&self, position: &RingPosition, proved: bool) -> Option<Arc<Fact>> {
        let store = self.stores.get(&(position.key(), proved))?;
        store.find(&position.view(proved), &mut |_| true).cloned()
    }

    /// What is known of a position with no search of the game, but so many `steps` for a kernel.
    pub fn probe(&mut self, position: &RingPosition, steps: u64) -> Option<Arc<Fact>> {
        let winner = !position.prover_moves;
        let known = self.lookup(position, winner).or_else(|| self.lookup(position, !winner));
        known.or_else(|| self.kernel(position, steps, false))
    }

    /// The usual steps for a kernel, which suffice to follow one round the ring a few times.
    pub fn usual_steps(position: &RingPosition) -> u64 {
        64 + position.arena.exits.len() as u64
    }

    /// A kernel against the mover: the first that is found, or the `smallest`.
    pub fn kernel(
        &mut self,
        position: &RingPosition,
        steps: u64,
        smallest: bool,
    ) -> Option<Arc<Fact>> {
        let (arena, proved) = (&*position.arena, !position.prover_moves);
        if !Finder::applies(arena)
            || arena.shape.entry.is_some()
            || arena.blocks[position.head as usize].is_some()
        {
            return None;
        }
        let (view, mut kernel) = (position.view(proved), None);
        self.finder.steps = steps;
        self.finder.search(arena, &view, position.head, proved, self.budget, &mut |members| {
            kernel.take_if(|known: &mut Box<[u32]>| members.len() < known.len());
            Some(kernel.get_or_insert(members.into()).len()).filter(|_| smallest)
        });
        self.effort += steps - self.finder.steps;
        let zone = kernel::zone(arena, &view, kernel.as_ref()?);
        let cost = u32::from(kernel.as_ref()?.len() > 1);
        let fact = Arc::new(Fact { cost, kernel, ..Fact::new(proved, zone) });
        self.learn(position, &fact);
        Some(fact)
    }

    fn leaf(&mut self, position: &RingPosition) -> Result<Node, Halt> {
        self.tick()?;
        let before = self.effort;
        if let Some(fact) = self.probe(position, Self::usual_steps(position)) {
            return Ok(Node::solved(fact));
        }
        let (own, other) = estimate(position, self.effort - before);
        let (proof, disproof) = if position.prover_moves { (own, other) } else { (other, own) };
        Ok(Node { proof, disproof, fact: None, children: Vec::new(), effort: 0, looked_up: 0 })
    }

    fn child(&mut self, position: &RingPosition, step: &Step) -> Result<Node, Halt> {
        let next = position.after(step);
        if !matches!(step, Step::Case(case) if case.may_recur) {
            return self.leaf(&next);
        }
        let zone = Cells::unknown(next.arena.cells);
        let assumed =
            || Arc::new(Fact { cost: ASSUMPTION_COST, assumes: true, ..Fact::new(true, zone) });
        Ok(Node::solved(self.lookup(&next, false).unwrap_or_else(assumed)))
    }

    /// Searches until the node is solved, or one of its numbers reaches its threshold. The `thresholds` are
    /// on the numbers for the prover if `prover`, and else on those for the opponent.
    fn descend(
        &mut self,
        node: &mut Node,
        position: &RingPosition,
        prover: bool,
        thresholds: (f32, f32),
        depth: usize,
    ) -> Result<(), Halt> {
        let began = self.effort;
        self.tick()?;
        let Some(options) = self.game.options(position).filter(|_| depth < DEPTH) else {
            self.settle(node, position, Arc::new(Fact::new(false, position.view(false))));
            return Ok(());
        };
        let chooser = options.is_provers;
        let (own_bound, other_bound) =
            if chooser == prover { thresholds } else { (thresholds.1, thresholds.0) };
        if node.effort > 2 * node.looked_up {
            node.looked_up = node.effort;
            let steps = node.effort / 32;
            let steps = if steps > 2 * Self::usual_steps(position) { steps } else { 0 };
            if let Some(fact) = self.probe(position, steps) {
                self.settle(node, position, fact);
                return Ok(());
            }
        }
        for step in &options.steps[node.children.len()..] {
            let child = self.child(position, step)?;
            let wins = child.numbers(chooser).0 == 0.0;
            self.bytes += size_of::<(Step, Node)>();
            node.children.reserve_exact(options.steps.len() - node.children.len());
            node.children.push((step.clone(), child));
            if wins {
                break;
            }
        }
        loop {
            let numbers = || node.children.iter().map(|(_, child)| child.numbers(chooser));
            let best = two_least(numbers().map(|numbers| numbers.0));
            let Some((best, second)) =
                best.filter(|&(best, _)| node.children[best].1.fact.is_none())
            else {
                let children = node.children.iter();
                let facts =
                    children.filter_map(|(step, child)| Some((step, &**child.fact.as_ref()?)));
                let fact = conclude(position, &options, &Vec::from_iter(facts));
                self.settle(node, position, fact);
                return Ok(());
            };
            let (own, share) = node.children[best].1.numbers(chooser);
            let other = numbers().map(|numbers| numbers.1).sum::<f32>().min(f32::MAX);
            (node.proof, node.disproof) = if chooser { (own, other) } else { (other, own) };
            let thresholds = (own_bound.min(widened(second)), other_bound - (other - share));
            if own >= thresholds.0 || share >= thresholds.1 {
                node.effort += self.effort - began;
                return Ok(());
            }
            let (step, child) = &mut node.children[best];
            self.descend(child, &position.after(step), chooser, thresholds, depth + 1)?;
        }
    }

    /// Only losses are kept, since a win is one lookup away from one.
    fn settle(&mut self, node: &mut Node, position: &RingPosition, fact: Arc<Fact>) {
        if fact.proved != position.prover_moves {
            self.learn(position, &fact);
        }
        let bytes = node.size();
        self.bytes -= bytes;
        discard(std::mem::replace(node, Node::solved(fact)), bytes);
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        discard(std::mem::take(&mut self.stores), self.bytes);
    }
}

/// The fact that follows from those of the `steps`: from one that the chooser wins, or from all.
pub(super) fn conclude(
    position: &RingPosition,
    options: &Options,
    steps: &[(&Step, &Fact)],
) -> Arc<Fact> {
    let winning = steps.iter().filter(|(_, fact)| fact.proved == options.is_provers);
    let chosen = winning.min_by_key(|(_, fact)| fact.cost).map(std::slice::from_ref);
    let proved = chosen.is_some() == options.is_provers;
    let zone =
        chosen.map_or_else(|| options.missing.clone(), |_| Cells::unknown(position.arena.cells));
    let mut fact = Fact::new(proved, zone);
    for (step, next) in chosen.unwrap_or(steps) {
        position.pull(step, proved, &next.zone, &mut fact.zone);
        fact.cost = fact.cost.saturating_add(next.cost).saturating_add(chosen.is_none().into());
        fact.assumes |= next.assumes;
    }
    Arc::new(fact)
}

/// The place of the least number, and the second least.
fn two_least(numbers: impl Iterator<Item = f32> + Clone) -> Option<(usize, f32)> {
    let (best, _) = numbers.clone().enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
    let others = numbers.enumerate().filter(|&(place, _)| place != best);
    Some((best, others.map(|(_, number)| number).fold(f32::INFINITY, f32::min)))
}

/// A child is searched until it is clearly worse than the next, so that the search seldom switches.
fn widened(second: f32) -> f32 {
    second * 1.25 + 0.01
}

/// The first guess at the mover's proof and disproof numbers. The mover looks lost with few moves,
/// none of them forcing, and a kernel that nearly closed.
fn estimate(position: &RingPosition, kernel_effort: u64) -> (f32, f32) {
    let (arena, mut moves, mut fewest) = (&position.arena, 0, usize::MAX);
    for &step in
        arena.exits[position.head as usize].iter().filter(|step| position.allows(step.cell))
    {
        let is_left = |cell| {
            position.allows(cell) && arena.shut_by(position.head, step).all(|shut| shut != cell)
        };
        fewest = fewest
            .min(arena.exits[step.to as usize].iter().filter(|exit| is_left(exit.cell)).count());
        moves += 1;
    }
    let mobility_ratio = (fewest.min(64) as f32 + 0.5) / moves.max(1) as f32;
    let ratio = 0.7 * (mobility_ratio * (kernel_effort + 1) as f32 / 16.0).sqrt();
    (ratio, 1.0 / ratio)
}

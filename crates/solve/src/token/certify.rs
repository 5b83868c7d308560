//! Writes down the proof of a loss, by walking the winner's strategy over the warm store.
//!
//! The search keeps no links between facts, so that it can forget any of them. The walk finds each
//! reply again, by a lookup or, if the fact is gone, by a search. It builds zones of its own as the
//! checker will, so that a written fact is cited wherever it applies, and nothing unused is written.

use std::sync::Arc;

use foldhash::HashMap;
use graphgames_graph::symmetry::Permutation;
use graphgames_proof::token::{Fact as Written, Loss, Witness};
use graphgames_rules::token::Position;

use super::arena::{CellPosition, Move};
use super::engine::Engine;
use super::rule::Rule;
use super::store::Store;
use super::symmetry::Automorphism;
use super::zone::{Fact, Zone};
use crate::{Budget, Pace, Stop};

/// A written fact under a symmetry, and its zone there.
struct Citation<const W: usize> {
    fact: u32,
    symmetry: u32,
    zone: Zone<W>,
}

/// A lost position whose replies are being written.
struct PendingLoss<const W: usize> {
    pos: CellPosition<W>,
    zone: Zone<W>,
    /// The moves still without a reply. The last is under way.
    pending: Vec<Move>,
    reply: Option<Move>,
    moves: Vec<[u32; 4]>,
}

pub(super) struct Certifier<'a, 'g, const W: usize> {
    engine: &'a mut Engine<'g, W>,
    budget: &'a Budget,
    witness: &'a mut Witness,
    /// The written facts. Their values are places in `images`.
    written: Store<W>,
    /// The number of a written fact, and the map under which it is stored.
    images: Vec<(u32, Option<u32>)>,
    /// The number of the symmetry that goes there by one map and back by another.
    by_maps: HashMap<[Option<u32>; 2], u32>,
    by_permutation: HashMap<Permutation, u32>,
    /// The memory of the witness's facts, with the replies that the tasks will add.
    bytes: usize,
    pace: Pace,
}

impl<'a, 'g, const W: usize> Certifier<'a, 'g, W> {
    pub fn new(
        engine: &'a mut Engine<'g, W>,
        witness: &'a mut Witness,
        budget: &'a Budget,
    ) -> Self {
        let written = Store::new(&engine.arena, Arc::clone(&engine.store.symmetry));
        let identity = Permutation::identity(engine.arena.graph.order());
        let (images, by_maps) = Default::default();
        let by_permutation = HashMap::from_iter([(identity, 0)]);
        Self {
            engine,
            budget,
            witness,
            written,
            images,
            by_maps,
            by_permutation,
            bytes: 0,
            pace: Pace::default(),
        }
    }

    /// The memory held, with so many `tasks`.
    fn bytes(&self, tasks: usize) -> usize {
        let permutation = 2 * size_of::<u32>() * self.engine.arena.graph.order();
        (self.bytes + self.written.bytes() + tasks * size_of::<PendingLoss<W>>())
            + self.images.capacity() * size_of::<(u32, Option<u32>)>()
            + self.by_maps.capacity() * 2 * size_of::<[Option<u32>; 2]>()
            + self.by_permutation.len() * permutation
    }

    /// Writes the facts that the loss of `root` rests on.
    pub fn certify(&mut self, root: &Position) -> Result<Loss, Stop> {
        let (root, mut tasks) = (self.engine.arena.encode(root, 0), Vec::new());
        let mut done = self.cite(&root).or_else(|| self.begin(root, None, &mut tasks));
        loop {
            self.pace.step(1024 * W, self.budget)?;
            self.engine.make_room(self.bytes(tasks.capacity()), self.budget)?;
            let Some(task) = tasks.last_mut() else { break };
            if let Some(citation) = done.take() {
                self.add_reply(task, &citation);
            }
            let Some(&step) = task.pending.last() else {
                let PendingLoss { pos, zone, moves, .. } = tasks.pop().expect("it was just seen");
                done = Some(self.write(&pos, zone, Written::Replies { head: pos.head, moves }));
                continue;
            };
            let middle = self.engine.arena.play(&task.pos, step);
            let (reply, known) = self.reply(&middle)?;
            task.reply = Some(reply);
            done = known.or_else(|| {
                self.begin(self.engine.arena.play(&middle, reply), Some(reply), &mut tasks)
            });
        }
        let Citation { fact, symmetry, .. } = done.expect("the root is written last");
        Ok(Loss::Fact(fact, symmetry))
    }

    /// Writes the lost `pos` at once if it has a kernel. Otherwise makes it a task.
    fn begin(
        &mut self,
        pos: CellPosition<W>,
        via: Option<Move>,
        tasks: &mut Vec<PendingLoss<W>>,
    ) -> Option<Citation<W>> {
        let kernel = self.engine.with_worker(self.budget, |worker| {
            let steps = worker.kernel_steps();
            let fact = worker.probe_for(&pos, via, steps).filter(|fact| fact.by_kernel)?;
            Some((fact.zone, worker.kernels.others(&fact.zone)))
        });
        let (arena, head) = (&self.engine.arena, pos.head);
        let Some((zone, others)) = kernel else {
            let (zone, pending) = (arena.by_all_moves(&pos), Vec::from_iter(arena.moves(&pos)));
            let moves = Vec::with_capacity(pending.len());
            self.bytes += pending.len() * size_of::<[u32; 4]>();
            tasks.push(PendingLoss { pos, zone, pending, reply: None, moves });
            return None;
        };
        let written = match arena.rule {
            Rule::Chordless => Written::CycleKernel { head, others },
            _ => Written::EvenKernel { head, others, shut: zone.shut.iter().collect() },
        };
        self.bytes += written.bytes();
        Some(self.write(&pos, zone, written))
    }

    /// A winning move from `pos`: best one to a written fact, else the one that was cheapest to find.
    fn reply(&mut self, pos: &CellPosition<W>) -> Result<(Move, Option<Citation<W>>), Stop> {
        let options = Vec::from_iter(self.engine.arena.moves(pos));
        for &step in &options {
            self.pace.step(64 * W, self.budget)?;
            if let Some(citation) = self.cite(&self.engine.arena.play(pos, step)) {
                return Ok((step, Some(citation)));
            }
        }
        let known = match options[..] {
            [forced] => Some(forced),
            _ => self.engine.with_worker(self.budget, |worker| {
                let lost = options.iter().filter_map(|&step| {
                    let next = worker.arena.play(pos, step);
                    Some((step, worker.probe_for(&next, Some(step), 0)?.log_effort))
                });
                lost.min_by_key(|&(_, log_effort)| log_effort).map(|(step, _)| step)
            }),
        };
        let step = if known.is_some() { known } else { self.engine.solve(pos, self.budget)?.by };
        Ok((step.expect("every move of a lost position has a reply"), None))
    }

    fn add_reply(&self, task: &mut PendingLoss<W>, citation: &Citation<W>) {
        let (step, reply) = task.pending.pop().zip(task.reply).expect("a move is under way");
        let arena = &self.engine.arena;
        let middle = arena.by_move(step.to, reply, &citation.zone);
        task.zone.absorb(&arena.lift(task.pos.head, step, &middle));
        task.moves.push([step.cell, reply.cell, citation.fact, citation.symmetry]);
    }

    fn write(&mut self, pos: &CellPosition<W>, zone: Zone<W>, written: Written) -> Citation<W> {
        let fact = self.witness.facts.len() as u32;
        self.bytes += 2 * size_of::<Written>();
        self.witness.facts.push(written);
        self.written.insert_each(pos.head, &Fact::new(zone, 0, 0), |map| {
            self.images.push((fact, map.map(Automorphism::number)));
            self.images.len() as u32 - 1
        });
        Citation { fact, symmetry: 0, zone }
    }

    /// A written fact that covers `pos`.
    fn cite(&mut self, pos: &CellPosition<W>) -> Option<Citation<W>> {
        let Fact { zone, value, .. } = self.written.find(pos)?;
        let (fact, there) = self.images[value as usize];
        let back = self.written.lookup_map(pos.head).map(Automorphism::number);
        let symmetry = *self.by_maps.entry([there, back]).or_insert_with(|| {
            let order = self.engine.arena.graph.order();
            let permutation = |map: Option<u32>| match map {
                Some(map) => self.written.symmetry.permutation(map).clone(),
                None => Permutation::identity(order),
            };
            let product = permutation(there).compose(&permutation(back).inverse());
            *self.by_permutation.entry(product).or_insert_with_key(|product| {
                self.witness.symmetries.push(product.images().iter().map(|v| v.0).collect());
                self.witness.symmetries.len() as u32
            })
        });
        Some(Citation { fact, symmetry, zone })
    }
}

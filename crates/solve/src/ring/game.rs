//! The finite game that stands for all the boards of a class.
//!
//! One player is the *prover*. The game is never kinder to the prover than the real one: what is
//! unknown counts against the prover, and the opponent chooses how often each block occurs.

use std::sync::Arc;

use foldhash::HashMap;
use graphgames_board::ring::{Ring, Site};
use graphgames_graph::Vertex;
use graphgames_proof::family::{MOST_CELLS, RingGame};
use graphgames_rules::token::Game;

use super::arena::{Arena, Move};
use super::cells::{Cells, SHUT};
use super::position::{Case, RingPosition, Step};
use super::shape::{Draft, Folding, Shape};
use crate::discard;

/// What can happen next.
pub(super) struct Options {
    /// Whether the prover chooses.
    pub is_provers: bool,
    /// Whether the choice is a move, and not only one among shapes.
    pub is_move: bool,
    pub steps: Vec<Step>,
    /// The moves that the mover does not have, as the other player sees them.
    pub missing: Cells,
}

/// The shapes of one ring that a search has met. A single board has none.
#[derive(Default)]
pub(super) struct FiniteGame<'r> {
    ring: Option<(Game, &'r Ring, Folding)>,
    arenas: HashMap<Shape, Arc<Arena>>,
    cases: HashMap<(u32, u32), Option<Vec<Step>>>,
    /// Whether the trail was ever folded.
    pub has_folded: bool,
    /// About what the shapes take.
    pub bytes: usize,
}

impl<'r> FiniteGame<'r> {
    pub fn on_ring(rules: Game, ring: &'r Ring, folding: Folding) -> Self {
        let (ring, (arenas, cases)) = (Some((rules, ring, folding)), Default::default());
        Self { ring, arenas, cases, has_folded: false, bytes: 0 }
    }

    pub fn arena(&mut self, shape: Shape) -> Arc<Arena> {
        let ((rules, ring, _), number) =
            (self.ring.expect("only a ring has shapes"), self.arenas.len() as u32);
        Arc::clone(self.arenas.entry(shape).or_insert_with_key(|shape| {
            self.bytes += shape.columns * (64 * ring.rows as usize + 24 * ring.links.len());
            Arc::new(Arena::of_ring(rules, ring, shape.clone(), number))
        }))
    }

    /// What can happen next, unless the shapes outgrow their limits, which is a loss for the prover.
    pub fn options(&mut self, position: &RingPosition) -> Option<Options> {
        let (arena, head) = (&position.arena, position.head);
        let mut options = Options {
            is_provers: position.prover_moves,
            is_move: arena.shape.entry.is_none(),
            steps: Vec::new(),
            missing: Cells::unknown(arena.cells),
        };
        if self.is_near_block(position) {
            let steps = self.cases(position)?;
            return Some(Options { is_provers: false, is_move: false, steps, ..options });
        }
        for &step in &arena.exits[head as usize] {
            let is_here = match (&arena.shape.entry, self.ring) {
                (Some(entry), Some((_, ring, _))) => {
                    entry.contains(&ring.locate(Vertex(step.to)).0)
                }
                _ => arena.blocks[step.to as usize].is_none(),
            };
            match position.allows(step.cell) {
                true if is_here => options.steps.push(Step::Move(step)),
                true => {}
                false => options.missing.add(step.cell, SHUT),
            }
        }
        let enters =
            |step: &Move| arena.blocks[step.to as usize].is_some() && position.allows(step.cell);
        if options.is_move
            && !position.prover_moves
            && arena.exits[head as usize].iter().any(enters)
        {
            options.steps.extend(self.cases(position)?);
        }
        Some(options)
    }

    /// Whether the token must wait for the opponent to choose a shape.
    pub fn is_near_block(&self, RingPosition { arena, head, .. }: &RingPosition) -> bool {
        self.ring.is_some_and(|(_, ring, folding)| match ring.locate(Vertex(*head)) {
            (column, Site::Row(_)) => {
                arena.shape.entry.is_some()
                    || Shape::near(&arena.shape.blocks, column, folding.reach).is_some()
            }
            (_, Site::Hub(_)) => false,
        })
    }

    fn cases(&mut self, RingPosition { arena, head, .. }: &RingPosition) -> Option<Vec<Step>> {
        if let Some(known) = self.cases.get(&(arena.number, *head)) {
            return known.clone();
        }
        let (_, ring, folding) = self.ring?;
        let (column, site) = ring.locate(Vertex(*head));
        let drafts = match site {
            Site::Row(_) => Some(arena.shape.cases(column, folding)),
            Site::Hub(_) => arena.shape.jumps(),
        };
        let cases =
            drafts.and_then(|drafts| drafts.iter().map(|draft| self.case(draft, site)).collect());
        self.cases.entry((arena.number, *head)).or_insert(cases).clone()
    }

    fn case(&mut self, draft: &Draft, site: Site) -> Option<Step> {
        let ((rules, ring, _), columns) = (self.ring?, draft.sources.len());
        let rules = RingGame { game: rules, ring };
        if columns * rules.width() > MOST_CELLS / 2 {
            return None;
        }
        let (fixed, width) = rules.layout();
        let cell =
            |old: &[usize], place| old.iter().map(|i| (fixed + i * width + place) as u32).collect();
        let inside =
            draft.sources.iter().flat_map(|old| (0..width).map(move |place| cell(old, place)));
        let sources =
            Vec::from_iter((0..fixed).map(|hub| smallvec::smallvec![hub as u32]).chain(inside));
        self.has_folded |= draft.may_recur;
        self.bytes += 32 * sources.len();
        let (arena, head) =
            (self.arena(draft.shape()), ring.vertex(columns, draft.head as i64, site)?.0);
        Some(Step::Case(Arc::new(Case { arena, head, sources, may_recur: draft.may_recur })))
    }
}

impl Drop for FiniteGame<'_> {
    fn drop(&mut self) {
        discard((std::mem::take(&mut self.arenas), std::mem::take(&mut self.cases)), self.bytes);
    }
}

//! The finite game that stands for all the boards of a class.
//!
//! One player is the *prover*. The game is never kinder to the prover than the real one: what is
//! unknown counts against the prover, and the opponent chooses how often each block occurs.

use std::rc::Rc;

use foldhash::HashMap;
use graphgames_board::Vertex;
use graphgames_board::ring::{Ring, Site};
use graphgames_proof::family::MOST_CELLS;
use graphgames_rules::token::Game as Rules;

use super::cells::{Cells, EITHER, OPEN, SHUT};
use super::shape::{Draft, Folding, Shape};
use super::stage::{Move, Stage};

#[derive(Clone)]
pub(super) struct Position {
    pub stage: Rc<Stage>,
    pub head: u32,
    /// As the prover sees them.
    pub cells: Cells,
    pub prover_moves: bool,
}

impl Position {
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
                self.stage.shut_by(self.head, *step).for_each(|cell| next.cells.set(cell, SHUT));
                next
            }
            Step::Case(case) => {
                let mut cells = Cells::unknown(case.stage.cells);
                for (sources, cell) in case.sources.iter().zip(0..) {
                    let common =
                        sources.iter().map(|&old| self.cells.get(old)).reduce(|a, b| a & b);
                    cells.add(cell, common.unwrap_or(EITHER));
                }
                Self {
                    stage: Rc::clone(&case.stage),
                    head: case.head,
                    cells,
                    prover_moves: self.prover_moves,
                }
            }
        }
    }

    /// Adds to `needs` what this position must have, for `step` to lead into `zone`. Both are as the
    /// prover sees them if `proved`, and else as the opponent does.
    pub fn pull(&self, step: &Step, proved: bool, zone: &Cells, needs: &mut Cells) {
        match step {
            Step::Move(step) => {
                let mut before = zone.clone();
                self.stage.shut_by(self.head, *step).for_each(|cell| before.set(cell, EITHER));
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
    stage: Rc<Stage>,
    head: u32,
    /// For each cell, the old cells that it keeps the common part of.
    sources: Vec<smallvec::SmallVec<[u32; 4]>>,
    /// See [`Draft::may_recur`].
    pub may_recur: bool,
}

#[derive(Clone)]
pub(super) enum Step {
    Move(Move),
    Case(Rc<Case>),
}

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
pub(super) struct Game<'r> {
    ring: Option<(Rules, &'r Ring, Folding)>,
    stages: HashMap<Shape, Rc<Stage>>,
    cases: HashMap<(u32, u32), Option<Vec<Step>>>,
    /// Whether the trail was ever folded.
    pub has_folded: bool,
    /// About what the shapes take.
    pub bytes: usize,
}

impl<'r> Game<'r> {
    pub fn on_ring(rules: Rules, ring: &'r Ring, folding: Folding) -> Self {
        Self { ring: Some((rules, ring, folding)), ..Self::default() }
    }

    pub fn stage(&mut self, shape: Shape) -> Rc<Stage> {
        let ((rules, ring, _), number) =
            (self.ring.expect("only a ring has shapes"), self.stages.len() as u32);
        Rc::clone(self.stages.entry(shape).or_insert_with_key(|shape| {
            self.bytes += shape.columns * (64 * ring.rows as usize + 24 * ring.links.len());
            Rc::new(Stage::of_ring(rules, ring, shape.clone(), number))
        }))
    }

    /// What can happen next, unless the shapes outgrow their limits, which is a loss for the prover.
    pub fn options(&mut self, position: &Position) -> Option<Options> {
        let (stage, head) = (&position.stage, position.head);
        let mut options = Options {
            is_provers: position.prover_moves,
            is_move: stage.shape.entry.is_none(),
            steps: Vec::new(),
            missing: Cells::unknown(stage.cells),
        };
        if self.is_near_block(position) {
            return Some(Options {
                is_provers: false,
                is_move: false,
                steps: self.cases(position)?,
                ..options
            });
        }
        for &step in &stage.exits[head as usize] {
            let is_here = match (&stage.shape.entry, self.ring) {
                (Some(entry), Some((_, ring, _))) => {
                    entry.contains(&ring.locate(Vertex(step.to)).0)
                }
                _ => stage.blocks[step.to as usize].is_none(),
            };
            match position.allows(step.cell) {
                true if is_here => options.steps.push(Step::Move(step)),
                true => {}
                false => options.missing.add(step.cell, SHUT),
            }
        }
        let enters =
            |step: &Move| stage.blocks[step.to as usize].is_some() && position.allows(step.cell);
        if options.is_move
            && !position.prover_moves
            && stage.exits[head as usize].iter().any(enters)
        {
            options.steps.extend(self.cases(position)?);
        }
        Some(options)
    }

    /// Whether the token must wait for the opponent to choose a shape.
    pub fn is_near_block(&self, Position { stage, head, .. }: &Position) -> bool {
        self.ring.is_some_and(|(_, ring, folding)| match ring.locate(Vertex(*head)) {
            (column, Site::Row(_)) => {
                stage.shape.entry.is_some()
                    || Shape::near(&stage.shape.blocks, column, folding.reach).is_some()
            }
            (_, Site::Hub(_)) => false,
        })
    }

    fn cases(&mut self, Position { stage, head, .. }: &Position) -> Option<Vec<Step>> {
        if let Some(known) = self.cases.get(&(stage.number, *head)) {
            return known.clone();
        }
        let (_, ring, folding) = self.ring?;
        let (column, site) = ring.locate(Vertex(*head));
        let drafts = match site {
            Site::Row(_) => Some(stage.shape.cases(column, folding)),
            Site::Hub(_) => stage.shape.jumps(),
        };
        let cases =
            drafts.and_then(|drafts| drafts.iter().map(|draft| self.case(draft, site)).collect());
        self.cases.entry((stage.number, *head)).or_insert(cases).clone()
    }

    fn case(&mut self, draft: &Draft, site: Site) -> Option<Step> {
        let ((rules, ring, _), columns) = (self.ring?, draft.sources.len());
        let (links, rows) = (ring.links.len() as u32, ring.rows);
        if columns * links.max(rows) as usize > MOST_CELLS / 2 {
            return None;
        }
        let (fixed, width) = if rules.uses_up_edges() { (0, links) } else { (ring.hubs, rows) };
        let cell =
            |old: &[usize], place| old.iter().map(|&i| fixed + i as u32 * width + place).collect();
        let inside =
            draft.sources.iter().flat_map(|old| (0..width).map(move |place| cell(old, place)));
        let sources = Vec::from_iter((0..fixed).map(|hub| smallvec::smallvec![hub]).chain(inside));
        self.has_folded |= draft.may_recur;
        self.bytes += 32 * sources.len();
        let (stage, head) =
            (self.stage(draft.shape()), ring.vertex(columns, draft.head as i64, site)?.0);
        Some(Step::Case(Rc::new(Case { stage, head, sources, may_recur: draft.may_recur })))
    }
}

//! One attempt at one class: its opening up to symmetry, and then the finite game.

use std::rc::Rc;

use foldhash::HashMap;
use graphgames_board::Vertex;
use graphgames_proof::family::{Class, Fact, MOST_CELLS, Opening, Symmetry};
use graphgames_proof::token::shut_cells;
use graphgames_rules::token::{Game as Rules, Position as Literal};

use super::closure::{Closure, Gap};
use super::game::{Game, Position};
use super::search::{Halt, Search};
use super::shape::{Block, Folding, Shape};
use super::simplest::Simplifier;
use super::stage::Stage;
use super::symmetry::{self, Place};
use super::{Question, export, matching};
use crate::Budget;

/// The most moves that are played by the literal rules, to use the symmetries that they leave.
const OPENING_MOVES: usize = 8;

/// The most columns of a class as it is written, which keeps its opening within the checker's limit.
const LONGEST: usize = 600;

/// What is tried.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub from: u32,
    pub step: u32,
    pub winner: u32,
    /// See [`Folding`].
    pub window: usize,
    pub remembers: bool,
    pub effort: u64,
    /// The effort that goes into making each part of the proof small.
    pub polish: u64,
}

/// A class with the facts that it cites.
#[derive(Clone, Debug)]
pub(super) struct Proof {
    pub class: Class,
    pub facts: Vec<Fact>,
}

pub(super) enum Verdict {
    Proved(Proof),
    /// The prover loses the finite game. Unless a trail was `folded`, it would under any folding.
    Refuted {
        folded: bool,
    },
}

struct Opener<'a> {
    question: &'a Question<'a>,
    attempt: Attempt,
    search: Search<'a>,
    stage: Rc<Stage>,
    /// The positions at which the opening ends. Until they are covered, it cites their places.
    ends: Vec<Position>,
    symmetries: HashMap<Vec<Place>, Vec<Symmetry>>,
}

impl Attempt {
    /// The class's ring with its block written once, halfway round from the start.
    pub fn shape(self, question: &Question) -> Shape {
        let (least, start) =
            (question.columns.at(self.from.into()) as usize, question.start_column());
        let length = question.columns.n as usize * self.step as usize;
        let block = Block { at: (start + least).div_ceil(2), length, age: 0 };
        Shape { columns: least + length, blocks: vec![block], entry: None }
    }

    pub fn run(self, question: &Question, budget: &Budget) -> Result<Verdict, Halt> {
        let (shape, ring) = (self.shape(question), question.ring);
        let columns = shape.columns;
        if columns > LONGEST || columns * ring.links.len().max(ring.rows as usize) > MOST_CELLS / 2
        {
            return Ok(Verdict::Refuted { folded: false });
        }
        if question.is_matching() {
            return matching::prove(self, question, budget).map_err(Halt::Stop);
        }
        let (graph, block) = (ring.graph(shape.columns), shape.blocks[0]);
        let folding = Folding {
            reach: ring.reach(),
            period: ring.period(),
            start: question.start_column(),
            window: self.window,
            remembered: self.remembers.then_some(block.length),
        };
        let mut game = Game::on_ring(question.game, ring, folding);
        let (stage, search) = (game.stage(shape), Search::new(game, self.effort, budget));
        let mut opener = Opener {
            question,
            attempt: self,
            search,
            stage,
            ends: Vec::new(),
            symmetries: HashMap::default(),
        };
        loop {
            opener.ends.clear();
            let Some(mut opening) =
                opener.open(&mut Literal::new(question.game, &graph, question.start))?
            else {
                return Ok(Verdict::Refuted { folded: opener.search.game.has_folded });
            };
            match Closure::of(&mut opener.search, &opener.ends) {
                Ok((nodes, covering)) => {
                    let facts = export::facts(question, &nodes, &covering, &mut opening);
                    let Self { from, step, winner, .. } = self;
                    let class = Class { from, step, at: block.at as u32, winner, opening };
                    return Ok(Verdict::Proved(Proof { class, facts }));
                }
                Err(Gap::Refuted) => opener.search.drop_assumptions(),
                Err(Gap::Halt(halt)) => return Err(halt),
            }
        }
    }
}

impl Opener<'_> {
    /// The position in the game of cells, unless the game is over or the mover wins at once.
    fn position(&self, literal: &Literal) -> Option<Position> {
        Some(Position {
            stage: Rc::clone(&self.stage),
            head: literal.head().0,
            cells: self.stage.position(shut_cells(literal)?.ones()),
            prover_moves: literal.trail().len() % 2 + 1 == self.attempt.winner as usize,
        })
    }

    fn end(&mut self, position: Position) -> Opening {
        self.ends.push(position);
        Opening::Facts(vec![self.ends.len() as u32 - 1])
    }

    /// The opening from here, unless the prover loses.
    fn open(&mut self, literal: &mut Literal) -> Result<Option<Opening>, Halt> {
        let wins = literal.trail().len() % 2 + 1 == self.attempt.winner as usize;
        let moves = literal.moves();
        if moves.is_empty() {
            return Ok((!wins).then_some(Opening::Stuck));
        }
        let Some(position) = self.position(literal) else {
            let closing = moves.into_iter().find(|&to| literal.after(to, |next| next.is_closed()));
            return Ok(closing
                .filter(|_| wins)
                .map(|to| Opening::Move(to.0, Box::new(Opening::Stuck))));
        };
        if !wins
            && self.search.kernel(&position, 16 * Search::usual_steps(&position), false).is_some()
        {
            return Ok(Some(self.end(position)));
        }
        // The first move of feedback is no move of the game of cells.
        let is_special = literal.game() == Rules::Feedback && literal.trail().is_empty();
        self.search.budget.spend(0).map_err(Halt::Stop)?;
        let (symmetries, mut moves) = self.orbits(literal, &moves);
        // That move spares the edges at its target, which must therefore keep away from the block.
        let (ring, blocks) = (self.question.ring, &self.stage.shape.blocks);
        let margin = if is_special { ring.reach() } else { 0 };
        let leaves_block = |to: &Vertex| Shape::near(blocks, ring.locate(*to).0, margin).is_none();
        let is_spelt_out =
            (wins || moves.iter().all(leaves_block)) && self.has_room(literal, &moves);
        moves.retain(leaves_block);
        if !is_special
            && (symmetries.is_empty() || literal.trail().len() >= OPENING_MOVES || !is_spelt_out)
        {
            return Ok(self.choose(std::slice::from_ref(&position))?.map(|_| self.end(position)));
        }
        if !is_spelt_out {
            return Ok(None);
        }
        if wins {
            let step = |to| Some((to, literal.after(to, |next| self.position(next))?));
            let (moves, next): (Vec<_>, Vec<_>) = moves.into_iter().filter_map(step).unzip();
            let Some(to) = self.choose(&next)?.map(|place| moves[place]) else { return Ok(None) };
            return Ok(literal
                .after(to, |next| self.open(next))?
                .map(|next| Opening::Move(to.0, Box::new(next))));
        }
        let mut cases = Vec::new();
        for to in moves {
            let Some(next) = literal.after(to, |next| self.open(next))? else { return Ok(None) };
            cases.push((to.0, next));
        }
        Ok(Some(Opening::Cases { moves: cases, symmetries }))
    }

    /// Whether no block is near the token, nor near where these moves lead, so that the reply which
    /// closes a cycle can be written too.
    fn has_room(&self, literal: &Literal, moves: &[Vertex]) -> bool {
        let (ring, blocks) = (self.question.ring, &self.stage.shape.blocks);
        let is_near = |v: &Vertex| Shape::near(blocks, ring.locate(*v).0, ring.reach()).is_some();
        literal.head().0 < ring.hubs || !moves.iter().chain([&literal.head()]).any(is_near)
    }

    /// The symmetries that fix the line of play, and a move of each orbit.
    fn orbits(&mut self, literal: &Literal, moves: &[Vertex]) -> (Vec<Symmetry>, Vec<Vertex>) {
        let (ring, columns) = (self.question.ring, self.stage.shape.columns);
        let line = literal.line().iter().map(|&v| symmetry::place(ring, columns, v)).collect();
        let symmetries =
            self.symmetries.entry(line).or_insert_with_key(|line| symmetry::fixing(ring, line));
        let maps =
            Vec::from_iter(symmetries.iter().filter_map(|symmetry| symmetry.images(ring, columns)));
        (symmetries.clone(), symmetry::representatives(moves, &maps))
    }

    /// The place of the position that the prover wins most simply.
    fn choose(&mut self, positions: &[Position]) -> Result<Option<usize>, Halt> {
        if self.search.any(positions)?.is_none() {
            return Ok(None);
        }
        Simplifier::run(&mut self.search, positions, self.attempt.polish)?;
        Ok(self.search.simplest_of(positions))
    }
}

//! The simplest proof for a single board, which is a ring without blocks.

use std::sync::Arc;

use graphgames_graph::Vertex;
use graphgames_proof::token::{Fact, Line, Loss, Witness, shut_cells};
use graphgames_rules::token::{Game, Position};

use super::arena::Arena;
use super::cells::SHUT;
use super::closure::{Closure, StrategyNode};
use super::game::FiniteGame;
use super::in_parallel;
use super::position::{RingPosition, Step};
use super::search::Search;
use super::simplest::Simplifier;
use crate::Budget;

/// The effort that goes into each line: about a tenth of a second.
const EFFORT: u64 = 1_000_000;
/// The most vertices and edges of a board that is tried.
const LARGEST: usize = 20_000;

/// A witness with the fewest cases and small kernels, if there is one short enough to read.
pub fn simplest(literal: &Position, mover_wins: bool, budget: &Budget) -> Option<Witness> {
    let graph = literal.graph();
    let work = |&(): &(), budget: &Budget| {
        let arena = Arc::new(Arena::of(literal.game(), graph));
        let search = Search::new(FiniteGame::default(), 4 * EFFORT, budget);
        Single { search, arena, lines: Vec::new(), ends: Vec::new() }
            .witness(&mut literal.clone(), mover_wins)
    };
    // The one job gets a thread for the sake of its stack.
    let job = (graph.order() + graph.size() <= LARGEST).then_some(());
    in_parallel(job.as_slice(), budget, work).pop()?
}

struct Single<'a> {
    search: Search<'a>,
    arena: Arc<Arena>,
    /// Until the facts are written, a line cites its place among the ends.
    lines: Vec<Line>,
    ends: Vec<RingPosition>,
}

impl Single<'_> {
    fn witness(mut self, literal: &mut Position, mover_wins: bool) -> Option<Witness> {
        let is_special = literal.game() == Game::Feedback && literal.trail().is_empty();
        if mover_wins {
            self.reply(literal, None)?;
        } else if !is_special {
            self.choose(literal, vec![Vec::new()])?;
        } else if self.search.kernel(&self.position(literal)?, EFFORT, false).is_some() {
            self.end(Vec::new(), self.position(literal)?);
        } else {
            literal.moves().into_iter().try_for_each(|to| self.reply(literal, Some(to)))?;
        }
        let (nodes, covering) = Closure::of(&mut self.search, &self.ends).ok()?;
        let mut writer =
            Writer { nodes: &nodes, numbers: vec![None; nodes.len()], facts: Vec::new() };
        for line in &mut self.lines {
            if let Loss::Fact(number, _) = &mut line.loss {
                *number = writer.write(covering[*number as usize]);
            }
        }
        Some(Witness { lines: self.lines, symmetries: Vec::new(), facts: writer.facts })
    }

    /// The position, with the loser to move.
    fn position(&self, literal: &Position) -> Option<RingPosition> {
        let (arena, cells) =
            (Arc::clone(&self.arena), self.arena.position(shut_cells(literal)?.ones()));
        Some(RingPosition { arena, head: literal.head().0, cells, prover_moves: false })
    }

    fn end(&mut self, moves: Vec<Vertex>, position: RingPosition) {
        let loss = Loss::Fact(self.ends.len() as u32, 0);
        self.lines.push(Line { moves: moves.iter().map(|to| to.0).collect(), loss });
        self.ends.push(position);
    }

    /// Adds the line of the winner's best move, which comes after the loser's `first` if there is one.
    fn reply(&mut self, literal: &mut Position, first: Option<Vertex>) -> Option<()> {
        let moves = first.map_or(literal.moves(), |to| literal.after(to, |next| next.moves()));
        let lines = moves.into_iter().map(|to| first.into_iter().chain([to]).collect());
        self.choose(literal, lines.collect())
    }

    /// Adds the one of these lines that has the cheapest proof.
    fn choose(&mut self, literal: &Position, lines: Vec<Vec<Vertex>>) -> Option<()> {
        let (mut open, mut positions) = (Vec::new(), Vec::new());
        for line in lines {
            let mut end = literal.clone();
            line.iter().try_for_each(|&to| end.play(to).ok())?;
            if end.moves().is_empty() {
                self.lines
                    .push(Line { moves: line.iter().map(|to| to.0).collect(), loss: Loss::Stuck });
                return Some(());
            }
            if let Some(position) = self.position(&end) {
                open.push(line);
                positions.push(position);
            }
        }
        Simplifier::run(&mut self.search, &positions, EFFORT).ok()?;
        let place = self.search.simplest_of(&positions)?;
        self.end(open.swap_remove(place), positions.swap_remove(place));
        Some(())
    }
}

struct Writer<'a> {
    nodes: &'a [StrategyNode],
    numbers: Vec<Option<u32>>,
    facts: Vec<Fact>,
}

impl Writer<'_> {
    /// Writes a loss after those that it cites. A node needs its replies open, so it never cites itself.
    fn write(&mut self, index: usize) -> u32 {
        if let Some(number) = self.numbers[index] {
            return number;
        }
        let (node, nodes) = (&self.nodes[index], self.nodes);
        let (arena, head) = (&node.position.arena, node.position.head);
        let cell = |step: &Step| match step {
            Step::Move(step) => step.cell,
            Step::Case(_) => unreachable!("a board has one shape"),
        };
        let fact = match node.kernel.as_ref().map(|members| members[1..].to_vec()) {
            Some(others) if arena.game == Game::Mac => Fact::CycleKernel { head, others },
            Some(others) => {
                let shut =
                    (0..arena.cells as u32).filter(|&cell| node.zone.is(cell, SHUT)).collect();
                Fact::EvenKernel { head, others, shut }
            }
            None => {
                let answer = |(step, middle): &(Step, usize)| {
                    let (reply, next) = &nodes[*middle].next[0];
                    [cell(step), cell(reply), self.write(*next), 0]
                };
                Fact::Replies { head, moves: node.next.iter().map(answer).collect() }
            }
        };
        self.facts.push(fact);
        *self.numbers[index].insert(self.facts.len() as u32 - 1)
    }
}

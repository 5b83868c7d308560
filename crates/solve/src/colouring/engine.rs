//! Turns a position and a score into searches, and keeps each question's facts between them.

use std::sync::Arc;

use graphgames_board::{Graph, Vertex, symmetry};
use graphgames_rules::colouring::{Game, Player, Position};

use super::Verdict;
use super::board::Board;
use super::fact::{Fact, State};
use super::goal::{self, Pairing, Question};
use super::search::{Task, effort_at};
use super::set::Word;
use super::store::Store;
use super::team;
use super::witness::Witness;
use crate::{Budget, Stop};

/// An [`Engine`] of any word. Every score given is at least 1 and no more than the game can give,
/// and the graph has a vertex.
pub trait AnyEngine: Send {
    fn nodes(&self) -> u64;
    fn reaches(
        &mut self,
        position: &Position,
        score: u32,
        budget: &Budget,
    ) -> Result<Verdict, Stop>;
    fn witness(
        &mut self,
        position: &Position,
        score: u32,
        budget: &Budget,
    ) -> Result<Option<Arc<Witness>>, Stop>;
    /// Whether a pairing, found without search, holds Alice below `score`.
    fn is_barred(&self, position: &Position, score: u32) -> bool;
}

pub struct Engine<W> {
    game: Game,
    board: Board<W>,
    keeps_witnesses: bool,
    /// The most recently used comes last.
    stores: Vec<(Question, Store<W>)>,
    nodes: u64,
}

impl<W: Word> Engine<W> {
    pub fn new(game: &Game, graph: &Graph, keeps_witnesses: bool) -> Self {
        let board = goal::board(game, graph);
        Self { game: game.clone(), board, keeps_witnesses, stores: Vec::new(), nodes: 0 }
    }

    /// The question at `position`. There is none before the first move of `lcs-connected`.
    fn question(&self, position: &Position, score: u32) -> Option<Question> {
        if self.game != Game::LcsConnected {
            return Some(Question { score, root: None });
        }
        let mut coloured = position.line().iter().flatten();
        let first = coloured.find(|&&v| position.colour(v) == Some(Player::Alice))?;
        Some(Question { score, root: Some(first.index()) })
    }

    fn answer(
        &mut self,
        state: State<W>,
        question: Question,
        budget: &Budget,
    ) -> Result<Fact<W>, Stop> {
        budget.spend(0)?;
        let known = self.stores.iter().position(|(asked, _)| *asked == question);
        let store = known.map_or_else(Store::new, |index| self.stores.remove(index).1);
        let mut idle: usize = self.stores.iter().map(|(_, store)| store.bytes()).sum();
        while idle > budget.memory / 4 {
            idle -= self.stores.remove(0).1.bytes();
        }
        let (board, keeps_witnesses) = (&self.board, self.keeps_witnesses);
        let goal = goal::new(&self.game, board, question);
        let task = Task { board, goal: &*goal, fixed: question.root, budget, keeps_witnesses };
        let report = team::solve(task, state, store, budget.memory - idle);
        self.nodes += report.nodes;
        self.stores.push((question, report.store));
        report.answer
    }

    /// Tries each move, up to symmetry if the board is blank.
    fn open(&mut self, position: &Position, score: u32, budget: &Budget) -> Result<Verdict, Stop> {
        let (mut moves, order) = (position.moves(), position.graph().order());
        if moves.is_empty() || self.is_barred(position, score) {
            let best = moves.first().copied().filter(|_| position.mover() == Player::Bob);
            return Ok(Verdict { reached: false, best });
        }
        if moves.len() == order {
            let orbits = symmetry::orbits(order, self.board.generators());
            moves.retain(|&v| orbits.representative(v) == v);
        }
        moves.sort_by_key(|v| std::cmp::Reverse(self.board.neighbours(v.index()).len()));
        let wish = position.mover() == Player::Alice;
        for v in moves {
            let mut next = position.clone();
            next.play(v).expect("a listed move is legal");
            if self.reaches(&next, score, budget)?.reached == wish {
                return Ok(Verdict { reached: wish, best: Some(v) });
            }
        }
        Ok(Verdict { reached: !wish, best: None })
    }
}

impl<W: Word> AnyEngine for Engine<W> {
    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn reaches(
        &mut self,
        position: &Position,
        score: u32,
        budget: &Budget,
    ) -> Result<Verdict, Stop> {
        let Some(question) = self.question(position, score) else {
            return self.open(position, score, budget);
        };
        let state = State::new(position);
        let Fact { winner, zone, .. } = self.answer(state, question, budget)?;
        // A winner who lacks nothing may play anywhere, and looks least idle inside the carrier.
        let moves = if winner == state.mover { position.moves() } else { Vec::new() };
        let rank = |v: &Vertex| (!zone.own.has(v.index()), !zone.carrier.has(v.index()));
        Ok(Verdict { reached: winner == Player::Alice, best: moves.into_iter().min_by_key(rank) })
    }

    fn witness(
        &mut self,
        position: &Position,
        score: u32,
        budget: &Budget,
    ) -> Result<Option<Arc<Witness>>, Stop> {
        let Some(question) = self.question(position, score) else { return Ok(None) };
        Ok(self.answer(State::new(position), question, budget)?.witness)
    }

    fn is_barred(&self, position: &Position, score: u32) -> bool {
        let question = self.question(position, score).unwrap_or(Question { score, root: None });
        let goal = goal::new(&self.game, &self.board, question);
        goal.pair(State::new(position), Player::Bob, effort_at(0), &mut Pairing::default())
            .is_some()
    }
}

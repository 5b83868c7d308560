//! Turns a position and a score into searches, and keeps each question's facts between them.

use std::sync::Arc;

use foldhash::HashMap;
use graphgames_board::{Graph, Vertex, symmetry};
use graphgames_rules::colouring::{Game, Player, Position};

use super::board::Board;
use super::fact::{Fact, State};
use super::goal::{self, Pairing, Question};
use super::search::{Task, effort_at};
use super::set::Word;
use super::store::Store;
use super::team;
use super::witness::Witness;
use super::{Evidence, Verdict};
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
    fn evidence(&self, position: &Position, score: u32) -> Option<Evidence>;
    /// Whether a pairing, found without search, holds Alice below `score`.
    fn is_barred(&mut self, position: &Position, score: u32) -> bool;
}

pub struct Engine<W> {
    game: Game,
    board: Board<W>,
    keeps_witnesses: bool,
    /// The most recently used comes last.
    stores: Vec<(Question, Store<W>)>,
    /// The witness of each answer given, so that a certificate repeats no search.
    answers: HashMap<(State<W>, Question), Arc<Witness>>,
    nodes: u64,
}

impl<W: Word> Engine<W> {
    pub fn new(game: &Game, graph: &Graph, keeps_witnesses: bool) -> Self {
        let board = goal::board(game, graph);
        let (stores, answers) = Default::default();
        Self { game: game.clone(), board, keeps_witnesses, stores, answers, nodes: 0 }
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
        let fact = report.answer?;
        self.answers.extend(fact.witness.clone().map(|witness| ((state, question), witness)));
        Ok(fact)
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

    fn evidence(&self, position: &Position, score: u32) -> Option<Evidence> {
        let state = State::new(position);
        let root = self.question(position, score).and_then(|question| question.root);
        let answer = |state, root| self.answers.get(&(state, Question { score, root })).cloned();
        if let Some(witness) = answer(state, root) {
            return Some(Evidence::Fact(witness));
        }
        let opening = |v: usize| Some((Vertex(v as u32), answer(state.after(v), Some(v))?));
        let moves: Vec<_> = state.free.iter().filter_map(opening).collect();
        if let Some(win) = moves.iter().find(|(_, witness)| witness.winner == Player::Alice) {
            return Some(Evidence::Openings(vec![win.clone()], Vec::new()));
        }
        (!moves.is_empty()).then(|| Evidence::Openings(moves, self.board.generators().to_vec()))
    }

    fn is_barred(&mut self, position: &Position, score: u32) -> bool {
        let question = self.question(position, score).unwrap_or(Question { score, root: None });
        let (state, mut pairing) = (State::new(position), Pairing::default());
        let goal = goal::new(&self.game, &self.board, question);
        let Some(zone) = goal.pair(state, Player::Bob, effort_at(0), &mut pairing) else {
            return false;
        };
        let fact = Fact::new(Player::Bob, zone, self.keeps_witnesses.then(|| pairing.reason()));
        self.answers.extend(fact.witness.map(|witness| ((state, question), witness)));
        true
    }
}

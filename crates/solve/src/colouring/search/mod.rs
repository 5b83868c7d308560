//! Depth-first search that answers each position with a fact.

mod learn;
mod pair;
mod split;

use std::sync::Arc;

use graphgames_board::symmetry::Permutation;

use super::board::Board;
use super::fact::{Fact, State};
use super::goal::{Goal, Pairing};
use super::node::Node;
use super::order::Order;
use super::set::Word;
use super::store::Store;
use super::team::Member;
use crate::{Budget, Stop};
pub use pair::effort_at;

/// The nodes between two looks at the budget and at the other threads.
const POLL: u64 = 64;
/// Nodes nearer to the root than this seek pairings for so long that each looks at the budget.
const SLOW_DEPTH: usize = 8;
/// The nodes before the first restart. Each later run is this much longer than all before it.
const FIRST_RUN: u64 = 256;

/// What all threads of a search have in common.
#[derive(Clone, Copy)]
pub struct Task<'a, W> {
    pub board: &'a Board<W>,
    pub goal: &'a dyn Goal<W>,
    /// A vertex that the question names, beyond those that the game does.
    pub fixed: Option<usize>,
    pub budget: &'a Budget,
    pub keeps_witnesses: bool,
}

/// Why a position was left without its answer.
pub enum Interrupt<W> {
    Stop(Stop),
    /// The search has used its nodes, or another thread has finished.
    Recalled,
    /// The search is to begin again, and order its moves by all that it has learnt.
    Restart,
    /// Another thread's fact answers the position at this depth of the line.
    Answered(usize, Fact<W>),
}

type Outcome<W> = Result<Fact<W>, Interrupt<W>>;

/// One thread's search.
pub struct Search<'a, W> {
    task: Task<'a, W>,
    pub store: Store<W>,
    memory: usize,
    pub member: Option<Member<'a, W>>,
    pub nodes: u64,
    pub max_nodes: u64,
    restart_at: u64,
    line: Vec<State<W>>,
    spare: Vec<Node<W>>,
    pairing: Pairing<W>,
    order: Order<W>,
    /// The symmetries of the question, once they are needed.
    generators: Option<Vec<Arc<Permutation>>>,
}

impl<'a, W: Word> Search<'a, W> {
    pub fn new(task: Task<'a, W>, store: Store<W>, memory: usize) -> Self {
        let (line, spare, pairing) = Default::default();
        Self {
            task,
            store,
            memory,
            member: None,
            nodes: 0,
            max_nodes: u64::MAX,
            restart_at: FIRST_RUN,
            line,
            spare,
            pairing,
            order: Order::new(task.board),
            generators: None,
        }
    }

    /// A fact that [answers](Fact::answers) `state`.
    pub fn run(&mut self, state: State<W>) -> Outcome<W> {
        let outcome = loop {
            match self.solve(state) {
                Err(Interrupt::Restart) => self.restart_at = 2 * self.nodes + FIRST_RUN,
                outcome => break outcome,
            }
        };
        // An answer stands even if the budget has ended meanwhile.
        let _ = self.task.budget.spend(self.nodes % POLL);
        self.store.fit(self.memory);
        outcome
    }

    fn solve(&mut self, state: State<W>) -> Outcome<W> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL) {
            self.poll()?;
        }
        if let Some(fact) = self.pair(state, state.mover, 0) {
            return Ok(fact);
        }
        let (mark, mut node) = (self.store.mark(), self.spare.pop().unwrap_or_default());
        let _busy = self.member.as_ref().map(|member| member.occupy(state));
        self.line.push(state);
        let outcome = self.expand(state, &mut node);
        self.line.pop();
        self.store.back_to(mark);
        self.spare.push(node);
        match outcome {
            Err(Interrupt::Answered(depth, fact)) if depth == self.line.len() => Ok(fact),
            outcome => outcome,
        }
    }

    fn expand(&mut self, state: State<W>, node: &mut Node<W>) -> Outcome<W> {
        let (mover, goal, start) = (state.mover, self.task.goal, self.nodes);
        if let Some(fact) = node.recall(state, &self.store) {
            return Ok(fact);
        }
        // After a move, the node above has just looked ahead for this pairing.
        let moved = matches!(self.line[..], [.., above, _] if above.mover != mover);
        let effort = if moved { 0 } else { effort_at(self.line.len() - 1) };
        if let Some(fact) = self.pair(state, mover.other(), effort) {
            return Ok(self.learn(fact, 1));
        }
        if let Some(side) = goal.side(state) {
            return self.split_sides(state, side);
        }
        node.survey(state, goal);
        node.rank(state, self.task.board, &mut self.order);
        if self.line.len() < SLOW_DEPTH {
            self.task.budget.spend(0).map_err(Interrupt::Stop)?;
        }
        if let Some(fact) = self.look_ahead(state, node) {
            return Ok(self.learn(fact, 1));
        }
        if node.moves().next().is_some()
            && let Some((u, v)) = node.twins()
        {
            return self.split_twins(state, u, v);
        }
        while let Some(v) = self.next_move(state, node, self.nodes > start) {
            self.store.narrow(state, self.nodes - start);
            self.pairing.shunned = node.open();
            let fact = self.solve(state.after(v))?;
            if fact.answers(state) {
                if fact.winner == mover {
                    self.order.reward(mover, v);
                }
                return Ok(fact);
            }
            node.threaten(fact);
        }
        Ok(self.learn(node.concede(state, goal), self.work_since(start)))
    }

    /// Once a move has failed the rest probably will, so threads then take different ones.
    fn next_move(&self, state: State<W>, node: &Node<W>, one_failed: bool) -> Option<usize> {
        let member = self.member.as_ref().filter(|_| one_failed);
        let idle =
            member.and_then(|member| node.moves().find(|&v| !member.is_busy(state.after(v))));
        idle.or_else(|| node.moves().next())
    }

    fn poll(&mut self) -> Result<(), Interrupt<W>> {
        self.task.budget.spend(POLL).map_err(Interrupt::Stop)?;
        if self.nodes >= self.max_nodes || self.member.as_ref().is_some_and(Member::is_dismissed) {
            return Err(Interrupt::Recalled);
        }
        let (mut depth, mut answer) = (self.line.len(), None);
        for (fact, work) in self.member.as_mut().map(Member::exchange).unwrap_or_default() {
            if let Some(earlier) = self.line[..depth].iter().position(|&state| fact.answers(state))
            {
                (depth, answer) = (earlier, Some(fact.clone()));
            }
            self.remember(fact, work);
        }
        self.store.fit(self.memory);
        match answer {
            Some(fact) => Err(Interrupt::Answered(depth, fact)),
            None if self.nodes >= self.restart_at => Err(Interrupt::Restart),
            None => Ok(()),
        }
    }
}

//! Depth-first search that answers each position with a fact.

mod split;

use graphgames_rules::colouring::Player;

use super::board::Board;
use super::fact::{Fact, State};
use super::goal::{Goal, Pairing};
use super::images;
use super::node::Node;
use super::set::Word;
use super::store::Store;
use super::team::Member;
use crate::{Budget, Stop};

/// The nodes between two looks at the budget and at the other threads.
const POLL: u64 = 64;
/// Nodes nearer to the root than this seek pairings for so long that each looks at the budget.
const SLOW_DEPTH: usize = 8;
/// A pairing is sought after this many moves of a node, each with the effort of a deeper position.
const LOOKAHEAD_MOVES: usize = 12;
const LOOKAHEAD_DISCOUNT: usize = 3;
/// The nodes of a search before it looks for automorphisms.
const NODES_FOR_IMAGES: u64 = 64;
/// The nodes that a fact must take for its images to be stored.
const WORK_FOR_IMAGES: u32 = 4;
/// The most images stored for each node that a fact took, and for any one fact.
const IMAGES_PER_NODE: usize = 4;
const MAX_IMAGES: usize = 1024;

/// The steps to spend on a pairing this many moves from the root, where success saves most.
pub fn effort_at(depth: usize) -> u32 {
    32 + (1u32 << 15).unbounded_shr(depth as u32)
}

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
    line: Vec<State<W>>,
    spare: Vec<Node<W>>,
    pairing: Pairing<W>,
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
            line,
            spare,
            pairing,
        }
    }

    /// A fact that [answers](Fact::answers) `state`.
    pub fn run(&mut self, state: State<W>) -> Outcome<W> {
        let outcome = self.solve(state);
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
        if let Some(fact) = node.recall(state, &mut self.store) {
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
        if self.line.len() < SLOW_DEPTH {
            self.task.budget.spend(0).map_err(Interrupt::Stop)?;
        }
        let effort = effort_at(self.line.len() + LOOKAHEAD_DISCOUNT);
        let pair_after = |v| self.pair(state.after(v), mover, effort);
        if let Some(fact) = node.moves().take(LOOKAHEAD_MOVES).find_map(pair_after) {
            return Ok(self.learn(fact, 1));
        }
        if node.moves().next().is_some()
            && let Some((u, v)) = node.twins()
        {
            return self.split_twins(state, u, v);
        }
        while let Some(v) = self.next_move(state, node, self.nodes > start) {
            let fact = self.solve(state.after(v))?;
            if fact.answers(state) {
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

    fn pair(&mut self, state: State<W>, player: Player, effort: u32) -> Option<Fact<W>> {
        self.pairing.pairs.clear();
        self.pairing.pieces.clear();
        let zone = self.task.goal.pair(state, player, effort, &mut self.pairing)?;
        Some(Fact::new(player, zone, self.task.keeps_witnesses.then(|| self.pairing.reason())))
    }

    fn work_since(&self, start: u64) -> u32 {
        u32::try_from(self.nodes - start + 1).unwrap_or(u32::MAX)
    }

    fn learn(&mut self, fact: Fact<W>, work: u32) -> Fact<W> {
        if let Some(member) = &mut self.member {
            member.post(&fact, work);
        }
        self.remember(fact.clone(), work);
        fact
    }

    fn remember(&mut self, fact: Fact<W>, work: u32) {
        if work < WORK_FOR_IMAGES
            || self.nodes < NODES_FOR_IMAGES
            || self.task.board.generators().is_empty()
        {
            return self.store.insert(fact, work);
        }
        let mut generators: Vec<_> = self.task.board.generators().iter().collect();
        generators
            .retain(|generator| self.task.fixed.is_none_or(|v| generator.images()[v].index() == v));
        for image in images::orbit(
            fact,
            &generators,
            MAX_IMAGES.min(IMAGES_PER_NODE.saturating_mul(work as usize)),
        ) {
            self.store.insert(image, work);
        }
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
        answer.map_or(Ok(()), |fact| Err(Interrupt::Answered(depth, fact)))
    }
}

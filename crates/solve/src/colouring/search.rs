//! Depth-first search that answers each position with a fact.

use graphgames_board::Vertex;
use graphgames_rules::colouring::Player;

use super::board::Board;
use super::fact::{Fact, State};
use super::goal::{Goal, Pairing};
use super::images;
use super::node::Node;
use super::set::{Set, Word};
use super::store::Store;
use super::team::Member;
use super::witness::Reason;
use crate::{Budget, Stop};

/// The nodes between two looks at the budget and at the other threads.
const POLL: u64 = 64;
/// The steps spent on a pairing at any node, and the further ones at the root, halved at each move.
const EFFORT: u32 = 64;
pub const ROOT_EFFORT: u32 = 1 << 15;
/// The nodes that a fact must take for its images to be stored, and the most images of one.
const WORK_FOR_IMAGES: u32 = 32;
const MAX_IMAGES: usize = 1024;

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
        let effort = EFFORT + ROOT_EFFORT.unbounded_shr(self.line.len() as u32 - 1);
        let effort = if node.is_hopeless() { 0 } else { effort };
        if let Some(fact) = self.pair(state, mover.other(), effort) {
            return Ok(self.learn(fact, 1));
        }
        node.survey(state, goal);
        if let Some(fact) = node.moves().find_map(|v| self.pair(state.after(v), mover, 0)) {
            return Ok(fact);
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
        let work = u32::try_from(self.nodes - start + 1).unwrap_or(u32::MAX);
        Ok(self.learn(node.concede(state, goal), work))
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

    /// Gives each player one of two twins, which changes no winner.
    fn split_twins(&mut self, state: State<W>, red: usize, blue: usize) -> Outcome<W> {
        let fact = self.solve(state.with(Player::Alice, red).with(Player::Bob, blue))?;
        let Fact { winner, mut zone, .. } = fact;
        let (needed, twin) = if winner == Player::Alice { (red, blue) } else { (blue, red) };
        if !zone.own.has(needed) {
            return Ok(fact);
        }
        zone.own -= Set::of(needed);
        let support = self.task.goal.support(state, winner, twin, needed);
        let zone = zone.and(support, Set::of(needed) | Set::of(twin));
        let (needed, twin) = (Vertex(needed as u32), Vertex(twin as u32));
        Ok(Fact::new(winner, zone, fact.witness.map(|rest| Reason::Twins { needed, twin, rest })))
    }

    fn learn(&mut self, fact: Fact<W>, work: u32) -> Fact<W> {
        if let Some(member) = &mut self.member {
            member.post(&fact, work);
        }
        self.remember(fact.clone(), work);
        fact
    }

    fn remember(&mut self, fact: Fact<W>, work: u32) {
        if work < WORK_FOR_IMAGES {
            return self.store.insert(fact, work);
        }
        let mut generators: Vec<_> = self.task.board.generators().iter().collect();
        generators
            .retain(|generator| self.task.fixed.is_none_or(|v| generator.images()[v].index() == v));
        for image in images::orbit(fact, &generators, MAX_IMAGES.min(4 * work as usize)) {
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

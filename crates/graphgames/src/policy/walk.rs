//! Plays a policy against every opposing line, depth first and without recursion.

use std::collections::HashSet;

use graphgames_board::Vertex;
use graphgames_rules::colouring::Player;
use graphgames_solve::Budget;

use super::Outcome;
use super::play::{Play, Position};
use crate::Stop;

/// What a policy's choice may depend on, besides the position and the opponent's last move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Recall {
    Nothing,
    /// The first vertex coloured.
    Opening,
    /// Every move, so that no two lines may share their work.
    Line,
}

/// On boards with more vertices and edges, remembering a position costs more than it can save.
const REMEMBERED_SIZE: usize = 1 << 12;
/// The bytes that a remembered position takes besides its words, with room for the table to grow.
const OVERHEAD: usize = 96;

pub(super) struct Walk {
    player: u32,
    recall: Recall,
    budget: Budget,
    /// Positions with the opponent to move. None can follow itself and the first failure ends the
    /// walk, so one that is met again has held.
    seen: HashSet<Box<[u32]>>,
    pub nodes: u64,
}

/// A turn of the opponent's, with the least vertex that they have yet to try.
struct Branch {
    plies: usize,
    untried: Vertex,
}

impl Walk {
    pub fn new(player: u32, recall: Recall, budget: Budget) -> Self {
        Self { player, recall, budget, seen: HashSet::new(), nodes: 0 }
    }

    pub fn run(
        &mut self,
        play: &mut Play,
        mut policy: impl FnMut(&Play) -> Result<Option<Vertex>, Outcome>,
    ) -> Outcome {
        let mut branches = Vec::new();
        loop {
            self.nodes += 1;
            if let Err(stop) = self.budget.spend(1) {
                return Outcome::Unknown { stopped: Stop::of(stop) };
            }
            if play.legal().is_empty() {
                let (winner, score) = play.result();
                if winner != self.player {
                    return Outcome::Beaten { line: play.line(), score };
                }
            } else if play.mover() == self.player {
                match policy(play).and_then(|choice| play.obey(choice)) {
                    Ok(()) => continue,
                    Err(failure) => return failure,
                }
            } else if self.is_new(play) {
                branches.push(Branch { plies: play.plies(), untried: Vertex(0) });
            }
            if !oppose(play, &mut branches) {
                return Outcome::Holds;
            }
        }
    }

    fn is_new(&mut self, play: &Play) -> bool {
        let graph = play.setting.board.graph();
        if self.recall == Recall::Line || graph.order() + graph.size() > REMEMBERED_SIZE {
            return true;
        }
        let key = self.key(&play.position);
        if self.seen.len() * (size_of_val(&*key) + OVERHEAD) > self.budget.memory {
            self.seen.clear();
        }
        self.seen.insert(key)
    }

    /// The whole position, and what the policy recalls.
    fn key(&self, position: &Position) -> Box<[u32]> {
        match position {
            Position::Token(position) => {
                let (graph, line) = (position.graph(), position.line());
                let ends = [position.head().0, line[line.len().saturating_sub(2)].0];
                match position.game().uses_up_edges() {
                    true => pack(ends, graph.size(), position.trail().iter().map(|e| e.index())),
                    false => pack(ends, graph.order(), line.iter().map(|v| v.index())),
                }
            }
            Position::Colouring(position) => {
                let opening = position.line().first().filter(|_| self.recall == Recall::Opening);
                let opening = opening.copied().flatten().map_or(0, |v| v.0);
                let bit = |v: Vertex| {
                    Some(2 * v.index() + usize::from(position.colour(v)? == Player::Bob))
                };
                let graph = position.graph();
                pack([opening, 0], 2 * graph.order(), graph.vertices().filter_map(bit))
            }
        }
    }
}

/// Two words, and then a set of numbers below `bound`.
fn pack(words: [u32; 2], bound: usize, set: impl Iterator<Item = usize>) -> Box<[u32]> {
    let mut key = vec![0; 2 + bound.div_ceil(32)];
    key[..2].copy_from_slice(&words);
    set.for_each(|member| key[2 + member / 32] |= 1 << (member % 32));
    key.into()
}

/// Goes back to the opponent's latest untried move and makes it, if there is one.
fn oppose(play: &mut Play, branches: &mut Vec<Branch>) -> bool {
    while let Some(branch) = branches.last_mut() {
        play.rewind(branch.plies);
        if let Some(v) = play.legal().into_iter().find(|&v| v >= branch.untried) {
            branch.untried = Vertex(v.0 + 1);
            play.make(v).expect("a listed move is legal");
            return true;
        }
        branches.pop();
    }
    false
}

//! Plays a policy against every opposing line, depth first and without recursion.

use graphgames_board::Board;
use graphgames_graph::Vertex;
use graphgames_rules::Key;
use graphgames_solve::{Budget, Table};

use super::Outcome;
use crate::ask::{Line, Setting};
use crate::{Error, Move, Request, Stop};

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

pub(super) struct Walk {
    player: u32,
    recall: Recall,
    budget: Budget,
    /// Positions with the opponent to move. None can follow itself and the first failure ends the
    /// walk, so one that is met again has held.
    seen: Table<(Key, Option<Vertex>), ()>,
    pub nodes: u64,
}

/// A turn of the opponent's, with the least vertex that they have yet to try.
struct Branch {
    plies: usize,
    untried: Vertex,
}

impl Walk {
    pub fn new(player: u32, recall: Recall, budget: Budget) -> Self {
        Self { player, recall, budget, seen: Table::default(), nodes: 0 }
    }

    pub fn run(
        &mut self,
        line: &mut Line,
        mut policy: impl FnMut(&Line) -> Result<Option<Vertex>, Outcome>,
    ) -> Outcome {
        let mut branches = Vec::new();
        loop {
            self.nodes += 1;
            if let Err(stop) = self.budget.spend(1) {
                return Outcome::Unknown { stopped: Stop::of(stop) };
            }
            if line.position.moves().is_empty() {
                let Move { winner, score, .. } = line.result();
                if winner != Some(self.player) {
                    return Outcome::Beaten { line: line.names(), score };
                }
            } else if line.mover() == self.player {
                match policy(line).and_then(|choice| obey(line, choice)) {
                    Ok(()) => continue,
                    Err(failure) => return failure,
                }
            } else if self.is_new(line) {
                branches.push(Branch { plies: line.moves.len(), untried: Vertex(0) });
            }
            if !oppose(line, &mut branches) {
                return Outcome::Holds;
            }
        }
    }

    fn is_new(&mut self, line: &Line) -> bool {
        let graph = line.setting.board.graph();
        if self.recall == Recall::Line || graph.order() + graph.size() > REMEMBERED_SIZE {
            return true;
        }
        let opening = line.moves.first().copied().filter(|_| self.recall == Recall::Opening);
        let key = line.position.key();
        let bytes = key.bytes();
        self.seen.insert((key, opening), (), bytes, self.budget.memory)
    }
}

/// A request in which policies can be played.
pub(super) fn setting<'a>(board: &'a Board, request: &'a Request) -> Result<Setting<'a>, Error> {
    if request.question.players != 2 {
        let cause = format!("policies are for two players, not {}", request.question.players);
        return Err(Error::refusal(cause, "leave the number of players out"));
    }
    Setting::new(board, request)
}

/// Makes a policy's move, or says how the policy has failed.
pub(super) fn obey(line: &mut Line, choice: Option<Vertex>) -> Result<(), Outcome> {
    let v = choice.ok_or_else(|| Outcome::Silent { line: line.names() })?;
    line.play(v).map_err(|reason| Outcome::illegal(line, line.name(v), &reason))
}

/// Goes back to the opponent's latest untried move and makes it, if there is one.
fn oppose(line: &mut Line, branches: &mut Vec<Branch>) -> bool {
    while let Some(branch) = branches.last_mut() {
        line.rewind(branch.plies);
        if let Some(v) = line.position.moves().into_iter().find(|&v| v >= branch.untried) {
            branch.untried = Vertex(v.0 + 1);
            line.play(v).expect("a listed move is legal");
            return true;
        }
        branches.pop();
    }
    false
}

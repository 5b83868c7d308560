//! Which move to try first. Nothing here affects an answer.
//!
//! The weights were fitted to the nodes searched on grids, king's grids and random regular graphs.

use graphgames_rules::colouring::Player;

use super::fact::BitPosition;
use super::goal::Move;
use super::graph::BitGraph;
use super::set::{Set, Word};
use super::store::Entry;

/// The priority of a move after which the known threats leave no reply.
const DOUBLE_THREAT: i32 = 1000;
/// A win adds this to a move's history, and every history of that player loses an eighth.
const REWARD: i32 = 1 << 10;
/// The priority of a move that has won every time of late.
const HISTORY: i32 = 30;

/// What the stored facts say of a move.
#[derive(Clone, Copy)]
struct Features<W> {
    /// For each player, the facts that the vertex would turn into threats.
    threats: [u32; 2],
    /// The replies that spoil all of the mover's.
    replies: Set<W>,
}

pub struct Order<W> {
    /// For each vertex and player, how often it has lately been the winning move.
    history: Vec<[i32; 2]>,
    features: Vec<Features<W>>,
}

impl<W: Word> Order<W> {
    pub fn new(board: &BitGraph<W>) -> Self {
        Self { history: vec![[0; 2]; board.all.len() as usize], features: Vec::new() }
    }

    pub fn reward(&mut self, player: Player, v: usize) {
        for history in &mut self.history {
            history[player as usize] -= history[player as usize] >> 3;
        }
        self.history[v][player as usize] += REWARD;
    }

    /// Turns to `pos`, where each player's `close` facts lack at most two vertices.
    pub fn prepare(&mut self, pos: BitPosition<W>, close: &[Vec<Entry<W>>; 2]) {
        self.features.clear();
        let blank = Features { threats: [0; 2], replies: pos.free };
        self.features.resize(self.history.len(), blank);
        for (player, close) in close.iter().enumerate() {
            for entry in close {
                let lacking = entry.own & pos.free;
                if lacking.rest().is_empty() {
                    continue;
                }
                for v in lacking.iter() {
                    self.features[v].threats[player] += 1;
                    if player == pos.mover as usize {
                        self.features[v].replies &= entry.all - lacking;
                    }
                }
            }
        }
    }

    /// The search tries higher ones first.
    pub fn priority(&self, board: &BitGraph<W>, mover: Player, option: &Move<W>) -> i32 {
        let Features { threats, replies } = self.features[option.vertex];
        let scale = |count: u32| u64::from(1 + count.min(1 << 20)).pow(3).ilog2() as i32;
        4 * (option.priority + scale(threats[0]) + scale(threats[1]) - scale(replies.len()))
            + if replies.is_empty() { DOUBLE_THREAT } else { 0 }
            + self.history[option.vertex][mover as usize] * HISTORY / (8 * REWARD)
            + board.centrality(option.vertex) as i32 / 2
    }
}

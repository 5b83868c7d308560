//! Where the search looks for pairings, and how hard.

use graphgames_rules::colouring::Player;

use super::Search;
use crate::colouring::fact::{BitPosition, Fact};
use crate::colouring::node::Node;
use crate::colouring::set::Word;

/// A pairing is sought after this many moves of a node, each with the effort of a deeper position.
const LOOKAHEAD_MOVES: usize = 12;
const LOOKAHEAD_DISCOUNT: usize = 3;

/// The steps to spend on a pairing this many moves from the root, where success saves most.
pub fn effort_at(depth: usize) -> u32 {
    32 + (1u32 << 15).unbounded_shr(depth as u32)
}

impl<W: Word> Search<'_, W> {
    pub(super) fn pair(
        &mut self,
        pos: BitPosition<W>,
        player: Player,
        effort: u32,
    ) -> Option<Fact<W>> {
        self.pairing.reset(player, effort);
        let zone = self.task.goal.pair(pos, &mut self.pairing)?;
        Some(Fact::new(player, zone, self.task.witnesses.map(|ledger| self.pairing.reason(ledger))))
    }

    /// A pairing after one of the likeliest moves. If there is none, the near misses move up.
    pub(super) fn look_ahead(
        &mut self,
        pos: BitPosition<W>,
        node: &mut Node<W>,
    ) -> Option<Fact<W>> {
        let effort = effort_at(self.line.len() + LOOKAHEAD_DISCOUNT);
        for (priority, v) in node.ranking.iter_mut().take(LOOKAHEAD_MOVES) {
            if let Some(fact) = self.pair(pos.after(*v), pos.mover, effort) {
                self.order.reward(pos.mover, *v);
                return Some(fact);
            }
            *priority += self.pairing.progress as i32;
        }
        node.sort();
        None
    }
}

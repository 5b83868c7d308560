//! Where the search looks for virtual connections, in a game that has terminals.

use graphgames_rules::colouring::Player;

use super::Search;
use crate::Stop;
use crate::colouring::fact::{BitPosition, Fact, Zone};
use crate::colouring::graph::BitGraph;
use crate::colouring::node::Node;
use crate::colouring::set::{Set, Word};
use crate::colouring::witness::Reason;

/// The most moves after which a node seeks links, and a priority above that of the other moves.
const AHEAD: usize = 40;
const LOOKED_AT: i32 = 1 << 16;

impl<'a, W: Word> Search<'a, W> {
    /// Finds the links of `player`, and gives the graph that they are in, if the player has one.
    fn link(&mut self, pos: BitPosition<W>, player: Player) -> Option<&'a BitGraph<W>> {
        let (terminals, board) = (self.task.goal.terminals()?, self.task.board);
        let board = if player == Player::Alice { board } else { board.crosswise.as_deref()? };
        self.links.search(
            board,
            terminals,
            pos.of(player) | terminals.into_iter().collect(),
            pos.free,
        );
        Some(board)
    }

    /// The facts of the links that were just found for `player`.
    fn linked(&self, board: &'a BitGraph<W>, player: Player) -> impl Iterator<Item = Fact<W>> {
        let banks: Set<W> = self
            .task
            .goal
            .terminals()
            .into_iter()
            .flatten()
            .filter(|_| player == Player::Bob)
            .collect();
        self.links.proofs(board).map(move |(Zone { own, carrier }, links)| {
            let reason =
                self.task.witnesses.map(|ledger| Reason::Links { links, ledger: ledger.clone() });
            Fact::new(player, Zone { own: own - banks, carrier }, reason)
        })
    }

    /// The waiting player's win by a link. Without one, their half links become threats.
    pub(super) fn link_threats(
        &mut self,
        pos: BitPosition<W>,
        node: &mut Node<W>,
    ) -> Option<Fact<W>> {
        let waiting = pos.mover.other();
        let board = (!node.open().is_empty()).then(|| self.link(pos, waiting))??;
        let mut facts = self.linked(board, waiting);
        if self.links.is_won() {
            return facts.next();
        }
        facts.for_each(|threat| _ = node.threaten(threat));
        None
    }

    /// The mover's win by a half link, now or after one of the likeliest moves. If there is none, the moves
    /// that leave the fewest replies move up.
    pub(super) fn link_ahead(
        &mut self,
        pos: BitPosition<W>,
        node: &mut Node<W>,
    ) -> Result<Option<Fact<W>>, Stop> {
        let Some(board) = node.moves().next().and_then(|_| self.link(pos, pos.mover)) else {
            return Ok(None);
        };
        if let Some(fact) = self.linked(board, pos.mover).next() {
            return Ok(Some(fact));
        }
        let count = if node.ranking.len() > 1 { AHEAD } else { 0 };
        for (priority, v) in node.ranking.iter_mut().take(count) {
            self.task.budget.spend(0)?;
            self.link(pos.after(*v), pos.mover);
            if self.links.is_won() {
                return Ok(self.linked(board, pos.mover).next());
            }
            let spared = (pos.free - self.links.must_play()).len() as usize;
            *priority = LOOKED_AT + (2 * spared + self.links.influence()) as i32;
        }
        node.sort();
        Ok(None)
    }
}

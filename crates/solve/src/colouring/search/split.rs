//! Positions that come down to smaller ones without a move being made.

use graphgames_graph::Vertex;
use graphgames_rules::colouring::Player;

use super::{Search, SearchResult};
use crate::colouring::fact::{BitPosition, Fact, Zone};
use crate::colouring::set::{Set, Word};
use crate::colouring::witness::Reason;

impl<W: Word> Search<'_, W> {
    /// Gives each player one of two twins, which changes no winner.
    pub(super) fn split_twins(
        &mut self,
        pos: BitPosition<W>,
        red: usize,
        blue: usize,
    ) -> SearchResult<W> {
        let fact = self.solve(pos.with(Player::Alice, red).with(Player::Bob, blue))?;
        let Fact { winner, mut zone, .. } = fact;
        let (needed, twin) = if winner == Player::Alice { (red, blue) } else { (blue, red) };
        if !zone.own.has(needed) {
            return Ok(fact);
        }
        zone.own -= Set::of(needed);
        let support = self.task.goal.support(pos, winner, twin, needed);
        let zone = zone.and(support, Set::of(needed) | Set::of(twin));
        let (needed, twin) = (Vertex(needed as u32), Vertex(twin as u32));
        Ok(Fact::new(winner, zone, fact.witness.map(|rest| Reason::Twins { needed, twin, rest })))
    }

    /// Solves `side` and the rest apart, each with the other's uncoloured vertices blue.
    pub(super) fn split_sides(&mut self, pos: BitPosition<W>, side: Set<W>) -> SearchResult<W> {
        let start = self.nodes;
        let without = |gone| BitPosition { blue: pos.blue | gone, free: pos.free - gone, ..pos };
        let inside = self.solve(without(pos.free - side))?;
        if inside.winner == Player::Alice {
            return Ok(inside);
        }
        let outside = self.solve(without(pos.free & side))?;
        if outside.winner == Player::Alice {
            return Ok(outside);
        }
        let wall = self.task.board.closed(side) - side;
        let zone = Zone { own: wall, carrier: inside.zone.carrier & side };
        let zone = zone.and(outside.zone.own - side, outside.zone.carrier - side);
        let parts = inside.witness.zip(outside.witness);
        let reason =
            parts.map(|(inside, outside)| Reason::Sides { side: side.bits(), inside, outside });
        Ok(self.learn(Fact::new(Player::Bob, zone, reason), self.work_since(start)))
    }
}

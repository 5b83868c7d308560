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
        let twins = if fact.winner == Player::Alice { [red, blue] } else { [blue, red] };
        Ok(if fact.zone.own.has(twins[0]) { self.pair_twins(pos, fact, twins) } else { fact })
    }

    /// The fact in which the winner pairs a vertex that `fact` needs with one outside it that is as good.
    pub(super) fn pair_twins(
        &self,
        pos: BitPosition<W>,
        fact: Fact<W>,
        [needed, twin]: [usize; 2],
    ) -> Fact<W> {
        let Fact { winner, mut zone, witness } = fact;
        zone.own -= Set::of(needed);
        let support = self.task.goal.support(pos, winner, twin, needed);
        let zone = zone.and(support, Set::of(needed) | Set::of(twin));
        let (needed, twin) = (Vertex(needed as u32), Vertex(twin as u32));
        Fact::new(winner, zone, witness.map(|rest| Reason::Twins { needed, twin, rest }))
    }

    /// Solves `side` and the rest apart, each with the other's uncoloured vertices given to the mover's
    /// opponent.
    pub(super) fn split_sides(&mut self, pos: BitPosition<W>, side: Set<W>) -> SearchResult<W> {
        let start = self.nodes;
        let without = |gone: Set<W>| gone.iter().fold(pos, |pos, v| pos.with(pos.mover.other(), v));
        let inside = self.solve(without(pos.free - side))?;
        if inside.winner == pos.mover {
            return Ok(inside);
        }
        let outside = self.solve(without(pos.free & side))?;
        if outside.winner == pos.mover {
            return Ok(outside);
        }
        let wall = self.task.goal.wall(pos, side);
        let zone = Zone { own: wall, carrier: inside.zone.carrier & side };
        let zone = zone.and(outside.zone.own - side, outside.zone.carrier - side);
        let parts = inside.witness.zip(outside.witness);
        let reason =
            parts.map(|(inside, outside)| Reason::Sides { side: side.bits(), inside, outside });
        Ok(self.learn(Fact::new(pos.mover.other(), zone, reason), self.work_since(start)))
    }
}

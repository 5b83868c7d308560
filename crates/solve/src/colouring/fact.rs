//! Positions, and the facts that answer many of them at once.

use std::sync::Arc;

use graphgames_rules::colouring::{Player, Position};

use super::set::{Set, Word};
use super::witness::{Reason, Witness};

/// A position, as sets of vertices.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BitPosition<W> {
    pub red: Set<W>,
    pub blue: Set<W>,
    pub free: Set<W>,
    pub mover: Player,
}

impl<W: Word> BitPosition<W> {
    pub fn new(position: &Position) -> Self {
        let coloured = |colour| {
            let vertices = position.graph().vertices();
            vertices.filter(|&v| position.colour(v) == colour).map(|v| v.index()).collect()
        };
        let [red, blue, free] = [Some(Player::Alice), Some(Player::Bob), None].map(coloured);
        Self { red, blue, free, mover: position.mover() }
    }

    /// The vertices in `player`'s colour.
    pub fn of(self, player: Player) -> Set<W> {
        if player == Player::Alice { self.red } else { self.blue }
    }

    /// The position with `v` in `player`'s colour, and the same mover.
    pub fn with(mut self, player: Player, v: usize) -> Self {
        *(if player == Player::Alice { &mut self.red } else { &mut self.blue }) |= Set::of(v);
        self.free -= Set::of(v);
        self
    }

    /// The position after the mover colours `v`.
    pub fn after(self, v: usize) -> Self {
        Self { mover: self.mover.other(), ..self.with(self.mover, v) }
    }
}

/// The vertices that a proof needs: `own` in the winner's colour, and `carrier` not in the loser's.
/// The two are disjoint.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Zone<W> {
    pub own: Set<W>,
    pub carrier: Set<W>,
}

impl<W: Word> Zone<W> {
    pub fn all(self) -> Set<W> {
        self.own | self.carrier
    }

    /// This zone, also needing `own` and `carrier`.
    pub fn and(self, own: Set<W>, carrier: Set<W>) -> Self {
        let own = self.own | own;
        Self { own, carrier: (self.carrier | carrier) - own }
    }
}

/// `winner` wins moving second when the zone is as it needs and the loser has all the rest.
#[derive(Clone)]
pub struct Fact<W> {
    pub winner: Player,
    pub zone: Zone<W>,
    /// Why, if the solver keeps witnesses.
    pub witness: Option<Arc<Witness>>,
}

impl<W: Word> Fact<W> {
    pub fn new(winner: Player, zone: Zone<W>, reason: Option<Reason>) -> Self {
        let (own, carrier) = (zone.own.bits(), zone.carrier.bits());
        let witness = reason.map(|reason| Witness::new(winner, own, carrier, reason));
        Self { winner, zone, witness }
    }

    /// Whether the fact holds in `pos`, or will after its winner's move there.
    pub fn answers(&self, pos: BitPosition<W>) -> bool {
        let spare = u32::from(pos.mover == self.winner);
        !self.zone.all().meets(pos.of(self.winner.other()))
            && (self.zone.own & pos.free).len() <= spare
    }
}

//! Lemmas 8 to 10: the facts that a pairing proves.

use graphgames_rules::colouring::{Game, Player};

use super::Bits;
use super::arena::{Arena, Set, Zone, members, within};
use crate::Checked;

/// Vertices that the loser's components cannot leave.
struct Piece {
    all: Set,
    /// The free vertices that have no edge to another piece.
    inner: Set,
}

impl Piece {
    /// The most vertices that the loser gets.
    fn weight(&self) -> u32 {
        self.all.count_ones() - self.inner.count_ones() / 2
    }
}

impl Arena<'_> {
    pub fn check_pairing(&self, zone: Zone, pairs: &[(u32, u32)], pieces: &[Bits]) -> Checked {
        let (mut unpaired, mut sets) = (zone.carrier, Vec::new());
        for &(u, v) in pairs {
            let pair = self.vertex(u)? | self.vertex(v)?;
            ensure!(u != v && within(pair, unpaired), "vertices {u} and {v} are not free to pair");
            unpaired &= !pair;
            sets.push(pair);
        }
        let wins = match (self.game, self.winner) {
            (Game::LcsScoring, _) => self.outgrows(zone, &sets, &self.pieces(zone, pieces)?),
            (Game::Domination, Player::Bob) => self.closed(self.all & !zone.own) != self.all,
            (_, Player::Bob) => self.pieces(zone, pieces)?.iter().all(|p| self.is_harmless(p)),
            (_, Player::Alice) => self.builds(zone.own, &sets),
        };
        ensure!(wins, "the pairing does not win");
        Ok(())
    }

    /// What Alice is next to, whichever vertex of `pair` she joins to `own`.
    fn gain(&self, pair: Set, own: Set) -> Set {
        members(pair).fold(self.all, |common, v| common & self.reach(1 << v, own))
    }

    /// Lemma 8.
    fn builds(&self, own: Set, pairs: &[Set]) -> bool {
        let spreads = *self.game != Game::LcsConnected;
        let suffices = |near: Set| match self.game {
            Game::Hex(..) => within(self.named, near & own),
            Game::ConnectedDomination => near == self.all,
            _ => (near & own).count_ones() + pairs.len() as u32 >= self.aim,
        };
        let grow = |near: Set, &pair: &Set| {
            within(pair, near).then(|| if spreads { near | self.gain(pair, own) } else { near })
        };
        let wins_from = |near| pairs.iter().try_fold(near, grow).is_some_and(suffices);
        match self.game {
            Game::Domination => {
                let gains = pairs.iter().map(|&pair| self.gain(pair, 0));
                gains.fold(self.closed(own), |all, gain| all | gain) == self.all
            }
            Game::AnchoredLcs(_) => wins_from(self.named | self.reach(self.named & own, own)),
            _ => self.surroundings(own).any(wins_from),
        }
    }

    /// The hypothesis of Lemma 9.
    fn pieces(&self, zone: Zone, listed: &[Bits]) -> Checked<Vec<Piece>> {
        let (mut covered, mut pieces) = (zone.own, Vec::new());
        for &Bits(all) in listed {
            ensure!(all != 0 && within(all, self.all & !covered), "the pieces are no partition");
            covered |= all;
            let mut inner = all & zone.carrier;
            for v in members(all) {
                let exits = (self.closed(1 << v) & !all & !zone.own).count_ones();
                ensure!(
                    exits <= u32::from(within(1 << v, zone.carrier)),
                    "the edges from vertex {v} to other pieces cannot be cut"
                );
                inner &= !(Set::from(exits) << v);
            }
            pieces.push(Piece { all, inner });
        }
        ensure!(covered == self.all, "the pieces are no partition");
        Ok(pieces)
    }

    fn is_harmless(&self, piece: &Piece) -> bool {
        match self.game {
            Game::Hex(..) => !within(self.named, piece.all),
            Game::ConnectedDomination => self.closed(piece.all) != self.all,
            Game::AnchoredLcs(_) | Game::LcsConnected if piece.all & self.named == 0 => true,
            _ => piece.weight() < self.aim,
        }
    }

    /// Lemma 10.
    fn outgrows(&self, zone: Zone, pairs: &[Set], pieces: &[Piece]) -> bool {
        let has_the_draw = (self.aim == 1) == (self.winner == Player::Alice);
        let needed = pieces.iter().map(Piece::weight).max().unwrap_or(0) + u32::from(!has_the_draw);
        let is_enough = |near: Set| {
            pairs.iter().all(|&pair| within(pair, near))
                && (near & zone.own).count_ones() + pairs.len() as u32 >= needed
        };
        pairs.iter().all(|&pair| pieces.iter().any(|piece| within(pair, piece.inner)))
            && self.surroundings(zone.own).any(is_enough)
    }
}

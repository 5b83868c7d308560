//! Lemmas 8 to 10: the facts that a pairing proves.

use graphgames_rules::colouring::{Game, Player};

use super::Bits;
use super::arena::Arena;
use super::set::{Set, Zone, members, within};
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
        let (own, pairs, is_alice) = (zone.own, &sets[..], self.winner == Player::Alice);
        let is_large = |near: Set| (near & own).count_ones() + pairs.len() as u32 >= self.aim;
        let is_light = |piece: &Piece| piece.weight() < self.aim;
        let builds = |goal: &dyn Fn(Set) -> bool| {
            self.surroundings(own).any(|near| self.grow(near, own, pairs).is_some_and(goal))
        };
        let confines = |is_harmless: &dyn Fn(&Piece) -> bool| {
            self.pieces(zone, pieces).map(|pieces| pieces.iter().all(is_harmless))
        };
        // The table of Lemma 9. No game is left to a wildcard, since it would get another's rule.
        let wins = match (self.game, is_alice) {
            (Game::Lcs, true) => builds(&is_large),
            (Game::Lcs, false) => confines(&is_light)?,
            (Game::AnchoredLcs(_), true) => {
                let near = self.named | self.reach(self.named & own, own);
                self.grow(near, own, pairs).is_some_and(is_large)
            }
            (Game::LcsConnected, true) => {
                let has_pairs = |&near: &Set| pairs.iter().all(|&pair| within(pair, near));
                self.surroundings(own).filter(has_pairs).any(is_large)
            }
            (Game::AnchoredLcs(_) | Game::LcsConnected, false) => {
                confines(&|piece| piece.all & self.named == 0 || is_light(piece))?
            }
            (Game::Hex(..), true) => builds(&|near| within(self.named, near & own)),
            (Game::Hex(..), false) => confines(&|piece| !within(self.named, piece.all))?,
            (Game::ConnectedDomination, true) => builds(&|near| near == self.all),
            (Game::ConnectedDomination, false) => {
                confines(&|piece| self.closed(piece.all) != self.all)?
            }
            (Game::Domination, true) => {
                let gains = pairs.iter().map(|&pair| self.gain(pair, Set::ZERO));
                gains.fold(self.closed(own), |all, gain| all | gain) == self.all
            }
            (Game::Domination, false) => self.closed(self.all & !own) != self.all,
            (Game::MakerBreaker(_) | Game::TotalDomination, _) => self.sets.are_won(zone, pairs),
            (Game::LcsScoring, _) => self.outgrows(zone, pairs, &self.pieces(zone, pieces)?),
        };
        ensure!(wins, "the pairing does not win");
        Ok(())
    }

    /// What Alice is next to, whichever vertex of `pair` she joins to `own`.
    fn gain(&self, pair: Set, own: Set) -> Set {
        members(pair).fold(self.all, |common, v| common & self.reach(Set::ONE << v, own))
    }

    /// Lemma 8: what is near after the pairs, if each is near in its turn.
    fn grow(&self, near: Set, own: Set, pairs: &[Set]) -> Option<Set> {
        let grow = |near: Set, &pair: &Set| within(pair, near).then(|| near | self.gain(pair, own));
        pairs.iter().try_fold(near, grow)
    }

    /// The hypothesis of Lemma 9.
    fn pieces(&self, zone: Zone, listed: &[Bits]) -> Checked<Vec<Piece>> {
        let (mut covered, mut pieces) = (zone.own, Vec::new());
        for &Bits(all) in listed {
            ensure!(all != 0 && within(all, self.all & !covered), "the pieces are no partition");
            covered |= all;
            let mut inner = all & zone.carrier;
            for v in members(all) {
                let exits = (self.closed(Set::ONE << v) & !all & !zone.own).count_ones();
                ensure!(
                    exits <= u32::from(within(Set::ONE << v, zone.carrier)),
                    "the edges from vertex {v} to other pieces cannot be cut"
                );
                inner &= !(Set::from(exits) << v);
            }
            pieces.push(Piece { all, inner });
        }
        ensure!(covered == self.all, "the pieces are no partition");
        Ok(pieces)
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

//! Pairing strategies, which are the leaves of the search.

pub mod growth;
pub mod pieces;

use graphgames_graph::Vertex;
use graphgames_rules::colouring::Player;

use super::set::{Set, Word};
use super::witness::{Ledger, Reason};

/// A pairing strategy, as in [`Reason::Pairing`], and the search for it.
pub struct Pairing<W> {
    pub player: Player,
    /// The steps of backtracking left. With none, the pieces are the components.
    pub effort: u32,
    pub pairs: Vec<(usize, usize)>,
    pub pieces: Vec<Set<W>>,
    /// The loser's open moves. Each that stays out of the zone is refuted with it.
    pub must_play: Set<W>,
    /// How near a search that failed came, as a priority of the move before it.
    pub progress: u32,
    /// Room for what each vertex would bring near.
    pub gains: Vec<Set<W>>,
}

impl<W: Word> Pairing<W> {
    pub fn new(player: Player, effort: u32) -> Self {
        let (pairs, pieces, must_play, gains) = Default::default();
        Self { player, effort, pairs, pieces, must_play, progress: 0, gains }
    }

    pub fn reset(&mut self, player: Player, effort: u32) {
        self.pairs.clear();
        self.pieces.clear();
        (self.player, self.effort, self.progress) = (player, effort, 0);
    }

    pub fn reason(&self, ledger: &Ledger) -> Reason {
        let pairs = self.pairs.iter().map(|&(u, v)| (Vertex(u as u32), Vertex(v as u32))).collect();
        Reason::Pairing {
            pairs,
            pieces: self.pieces.iter().map(|piece| piece.bits()).collect(),
            ledger: ledger.clone(),
        }
    }
}

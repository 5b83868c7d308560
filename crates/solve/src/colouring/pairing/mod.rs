//! Pairing strategies, which are the leaves of the search.

pub mod growth;
pub mod pieces;

use graphgames_board::Vertex;

use super::set::{Set, Word};
use super::witness::Reason;

/// A pairing strategy, as in [`Reason::Pairing`], and the search for it.
#[derive(Default)]
pub struct Pairing<W> {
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
    pub fn clear(&mut self) {
        self.pairs.clear();
        self.pieces.clear();
        self.progress = 0;
    }

    pub fn reason(&self) -> Reason {
        let pairs = self.pairs.iter().map(|&(u, v)| (Vertex(u as u32), Vertex(v as u32))).collect();
        Reason::Pairing { pairs, pieces: self.pieces.iter().map(|piece| piece.bits()).collect() }
    }
}

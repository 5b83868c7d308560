//! A red path between two terminals.

use graphgames_rules::colouring::Player;

use super::{Goal, Move, Pairing, contact};
use crate::colouring::MAX_ORDER;
use crate::colouring::fact::{BitPosition, Zone};
use crate::colouring::graph::BitGraph;
use crate::colouring::pairing::growth::Growth;
use crate::colouring::pairing::pieces::CutSearch;
use crate::colouring::set::{Set, Word};

pub struct Hex<'b, W> {
    pub board: &'b BitGraph<W>,
    pub terminals: [usize; 2],
}

impl<W: Word> Hex<'_, W> {
    /// For each vertex, the uncoloured vertices that a shortest path from `terminal` passes first.
    fn distances(&self, pos: BitPosition<W>, terminal: usize) -> [u8; MAX_ORDER] {
        let mut distances = [MAX_ORDER as u8; MAX_ORDER];
        let mut seen = Set::of(terminal);
        for distance in 0.. {
            let layer = (self.board.reach(seen, pos.red) & pos.free) - seen;
            if layer.is_empty() {
                break;
            }
            layer.iter().for_each(|v| distances[v] = distance);
            seen |= layer;
        }
        distances
    }
}

impl<W: Word> Goal<W> for Hex<'_, W> {
    fn pair(&self, pos: BitPosition<W>, pairing: &mut Pairing<W>) -> Option<Zone<W>> {
        let board = self.board;
        let both: Set<W> = self.terminals.into_iter().collect();
        if pairing.player == Player::Bob {
            let fits = |piece, _| !both.within(piece);
            return CutSearch { board, fits, pairing }.find(pos.red, pos.free);
        }
        self.terminals.into_iter().find_map(|terminal| {
            let enough = |near, own, _| both.within(near & own);
            let (sources, wanted) = (Set::of(terminal), pos.red | pos.free);
            Growth { board, sources, wanted, spreads: true, enough }.find(pos, pairing)
        })
    }

    fn options(&self, pos: BitPosition<W>, options: &mut Vec<Move<W>>) {
        contact::options(self.board, pos.red, pos.free, options);
        let [from, to] = self.terminals.map(|terminal| self.distances(pos, terminal));
        for option in options {
            option.priority -= 4 * (i32::from(from[option.vertex]) + i32::from(to[option.vertex]));
        }
    }

    fn support(&self, pos: BitPosition<W>, winner: Player, better: usize, worse: usize) -> Set<W> {
        contact::support(self.board, pos, winner, better, worse)
    }
}

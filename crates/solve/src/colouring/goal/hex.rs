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
        let mut distances = [u8::MAX; MAX_ORDER];
        let mut seen = Set::of(terminal);
        for distance in 0..u8::MAX {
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
        let reach = contact::reaches(self.board, pos.red, pos.free);
        for option in options {
            option.priority -= 4 * (i32::from(from[option.vertex]) + i32::from(to[option.vertex]));
            // A better vertex joins each two neighbours that are not joined yet, or is one of them.
            let mut contacts = self.board.neighbours(option.vertex) - pos.blue;
            option.dominators = pos.free - Set::of(option.vertex);
            while let Some(x) = contacts.first().filter(|_| !option.dominators.is_empty()) {
                for y in (contacts - reach[x]).iter() {
                    option.dominators &= reach[x] & reach[y] | Set::of(x) | Set::of(y);
                }
                contacts = contacts.rest();
            }
        }
    }

    fn support(&self, pos: BitPosition<W>, winner: Player, better: usize, worse: usize) -> Set<W> {
        let (board, around) = (self.board, self.board.neighbours(worse) - Set::of(better));
        let are_joined = |blue: Set<W>, red: Set<W>| {
            let (contacts, through) = (around - blue, red | Set::of(better));
            contacts.rest().iter().all(|x| contacts.within(board.reach(Set::of(x), through)))
        };
        let (needed, holds): (_, &dyn Fn(Set<W>) -> bool) = match winner {
            Player::Alice => {
                (board.reach((around - pos.blue) | Set::of(better), pos.red) & pos.red, &|red| {
                    are_joined(pos.blue, red)
                })
            }
            Player::Bob => (around & pos.blue, &|blue| are_joined(blue, pos.red)),
        };
        needed
            .iter()
            .fold(needed, |set, v| if holds(set - Set::of(v)) { set - Set::of(v) } else { set })
    }

    fn terminals(&self) -> Option<[usize; 2]> {
        Some(self.terminals).filter(|[s, t]| s != t)
    }

    fn has_many_twins(&self) -> bool {
        true
    }

    fn needs(&self, pos: BitPosition<W>) -> u32 {
        let [from, to] = self.terminals;
        let (distances, ends) = (self.distances(pos, from), self.board.reach(Set::of(to), pos.red));
        let nearest = (ends & pos.free).iter().map(|v| u32::from(distances[v]) + 1).min();
        if ends.has(from) { 0 } else { nearest.unwrap_or(u32::MAX) }
    }
}

//! Alice's pairings: pairs of vertices next to her component, each of which extends it.
//!
//! A vertex is *near* if it is sure to lie in or next to the component. Whichever vertex of a near
//! pair she gets, all that both reach through red becomes near.

use super::MAX_ORDER;
use super::board::Board;
use super::fact::{State, Zone};
use super::goal::Pairing;
use super::set::{Set, Word};

pub struct Growth<'b, W, F> {
    pub board: &'b Board<W>,
    /// The vertices that are near from the start.
    pub sources: Set<W>,
    /// The vertices that it helps to bring near.
    pub wanted: Set<W>,
    /// Whether a pair brings others near.
    pub spreads: bool,
    /// Whether Alice has won, given the near vertices, her own, and the number of pairs.
    pub enough: F,
}

impl<W: Word, F: Fn(Set<W>, Set<W>, u32) -> bool> Growth<'_, W, F> {
    /// Takes the most productive pair until Alice has enough.
    pub fn find(&self, state: State<W>, pairing: &mut Pairing<W>) -> Option<Zone<W>> {
        let pairs = &mut pairing.pairs;
        pairs.clear();
        let (mut near, mut unpaired) = (self.start(state.red), state.free);
        let mut gains = [Set::empty(); MAX_ORDER];
        let mut measured = Set::empty();
        while !(self.enough)(near, state.red, pairs.len() as u32 + (near & unpaired).len() / 2) {
            if !self.spreads {
                return None;
            }
            for v in ((near & unpaired) - measured).iter() {
                gains[v] = self.board.reach(Set::of(v), state.red) & self.wanted;
            }
            measured = near;
            let (u, v) = best_pair(near & unpaired, |v| gains[v] - near, state.red)?;
            near |= gains[u] & gains[v];
            unpaired -= Set::of(u) | Set::of(v);
            pairs.push((u, v));
        }
        let mut spare = (near & unpaired).iter();
        while !(self.enough)(near, state.red, pairs.len() as u32) {
            pairs.push(spare.next().zip(spare.next())?);
        }
        Some(trim(state.red, pairs, |own, pairs| self.holds(own, pairs)))
    }

    fn start(&self, own: Set<W>) -> Set<W> {
        self.sources | self.board.reach(self.sources & own, own)
    }

    fn holds(&self, own: Set<W>, pairs: &[(usize, usize)]) -> bool {
        let mut near = self.start(own);
        for &(u, v) in pairs {
            if !near.has(u) || !near.has(v) {
                return false;
            }
            if self.spreads {
                near |= self.board.reach(Set::of(u), own) & self.board.reach(Set::of(v), own);
            }
        }
        (self.enough)(near, own, pairs.len() as u32)
    }
}

/// The two of `candidates` with the most `gain` in common, if any have some. `dear` counts double.
pub fn best_pair<W: Word>(
    candidates: Set<W>,
    gain: impl Fn(usize) -> Set<W>,
    dear: Set<W>,
) -> Option<(usize, usize)> {
    let (mut best, mut most) = (None, 0);
    let (mut earlier, mut seen) = (Set::<W>::empty(), Set::empty());
    for v in candidates.iter() {
        let of_v = gain(v);
        if of_v.meets(seen) {
            for u in earlier.iter() {
                let common = gain(u) & of_v;
                let worth = common.len() + (common & dear).len();
                if worth > most {
                    (best, most) = (Some((u, v)), worth);
                }
            }
        }
        if !of_v.is_empty() {
            earlier |= Set::of(v);
            seen |= of_v;
        }
    }
    best
}

/// Drops each pair, then each vertex of `own`, that the pairing `holds` without.
pub fn trim<W: Word>(
    mut own: Set<W>,
    pairs: &mut Vec<(usize, usize)>,
    holds: impl Fn(Set<W>, &[(usize, usize)]) -> bool,
) -> Zone<W> {
    for index in (0..pairs.len()).rev() {
        let pair = pairs.remove(index);
        if !holds(own, pairs) {
            pairs.insert(index, pair);
        }
    }
    for v in own.iter() {
        if holds(own - Set::of(v), pairs) {
            own -= Set::of(v);
        }
    }
    Zone { own, carrier: pairs.iter().flat_map(|&(u, v)| [u, v]).collect() }
}

//! Alice's pairings: pairs of vertices next to her component, each of which extends it.
//!
//! A vertex is *near* if it is sure to lie in or next to the component. Whichever vertex of a near
//! pair she gets, all that both reach through red becomes near.

use super::Pairing;
use crate::colouring::fact::{BitPosition, Zone};
use crate::colouring::graph::BitGraph;
use crate::colouring::set::{Set, Word};

pub struct Growth<'b, W, F> {
    pub board: &'b BitGraph<W>,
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
    pub fn find(&self, pos: BitPosition<W>, pairing: &mut Pairing<W>) -> Option<Zone<W>> {
        let Pairing { pairs, gains, must_play, progress, .. } = pairing;
        pairs.clear();
        gains.resize(8 * size_of::<W>(), Set::empty());
        let (mut near, mut unpaired) = (self.start(pos.red), pos.free);
        let mut measured = Set::empty();
        // A red vertex brings its surroundings along, and what only one of a pair reaches is wasted.
        let worth = |common: Set<W>, wasted: Set<W>| {
            8 * (common.len() + (common & pos.red).len()) as i32 - 3 * wasted.len() as i32
        };
        while !(self.enough)(near, pos.red, pairs.len() as u32 + (near & unpaired).len() / 2) {
            if !self.spreads {
                return None;
            }
            for v in ((near & unpaired) - measured).iter() {
                gains[v] = self.gain(v, pos.red - near);
            }
            measured = near;
            let Some((u, v)) = best_pair(near & unpaired, |v| gains[v] - near, worth) else {
                let sure = (near & pos.red).len() + pairs.len() as u32;
                let next = (self.board.closed(near & unpaired) & self.wanted) - near;
                *progress =
                    (32 * sure + 16 * (near & unpaired).len() + 8 * next.len()).max(*progress);
                return None;
            };
            near |= gains[u] & gains[v];
            unpaired -= Set::of(u) | Set::of(v);
            pairs.push((u, v));
        }
        let mut spare = (near & unpaired).iter_from(unpaired - *must_play);
        while !(self.enough)(near, pos.red, pairs.len() as u32) {
            pairs.push(spare.next().zip(spare.next())?);
        }
        Some(trim(pos.red, pairs, |own, pairs| self.holds(own, pairs)))
    }

    /// The wanted vertices that `v` reaches, directly or through the red ones that are still `far`.
    fn gain(&self, v: usize, far: Set<W>) -> Set<W> {
        let mut gain = self.board.neighbours(v);
        if gain.meets(far) {
            gain |= self.board.reach(gain & far, far);
        }
        gain & self.wanted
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
                near |= self.gain(u, own - near) & self.gain(v, own - near);
            }
        }
        (self.enough)(near, own, pairs.len() as u32)
    }
}

/// The two of `candidates` that have some `gain` in common and the greatest `worth`, which is given
/// what both gain and what only one does.
pub fn best_pair<W: Word>(
    candidates: Set<W>,
    gain: impl Fn(usize) -> Set<W>,
    worth: impl Fn(Set<W>, Set<W>) -> i32,
) -> Option<(usize, usize)> {
    let (mut best, mut most) = (None, i32::MIN);
    let (mut earlier, mut seen) = (Set::<W>::empty(), Set::empty());
    for v in candidates.iter() {
        let of_v = gain(v);
        if of_v.meets(seen) {
            for u in earlier.iter().filter(|&u| gain(u).meets(of_v)) {
                let common = gain(u) & of_v;
                let worth = worth(common, (gain(u) | of_v) - common);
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

//! Bob's pairings: a matching whose edges cut the board into pieces that are no use to Alice.
//!
//! Bob pairs the ends of each cut edge, so no red component crosses one. To the rest of the search
//! an end is like a red vertex: Alice may get it, and no other edge can be cut there. Both are
//! called *heavy*. In `lcs-scoring` either player may be the one who cuts.

use super::Pairing;
use crate::colouring::fact::Zone;
use crate::colouring::graph::BitGraph;
use crate::colouring::set::{Set, Word};

/// The most vertices of `piece` that the opponent gets, when the light ones are paired off.
pub fn weight<W: Word>(piece: Set<W>, heavy: Set<W>) -> u32 {
    (piece.len() + (piece & heavy).len()).div_ceil(2)
}

pub struct CutSearch<'a, W, F> {
    pub board: &'a BitGraph<W>,
    /// Whether a piece is harmless, given the heavy vertices. What fails must fail for more too.
    pub fits: F,

    pub pairing: &'a mut Pairing<W>,
}

impl<W: Word, F: Fn(Set<W>, Set<W>) -> bool> CutSearch<'_, W, F> {
    /// The zone of a pairing against an opponent who has `theirs`, if one is found.
    pub fn find(mut self, theirs: Set<W>, free: Set<W>) -> Option<Zone<W>> {
        let heavy = self.cut(theirs, free)?;
        Some(self.give_away(theirs, free, heavy, Set::empty()))
    }

    /// Splits `theirs` and `free` into pieces that fit, and returns the heavy vertices.
    pub fn cut(&mut self, theirs: Set<W>, free: Set<W>) -> Option<Set<W>> {
        let effort = self.pairing.effort;
        let heavy = self.split(theirs | free, theirs);
        // The longer it takes to rule out, the fewer moves the pairing is likely to be away.
        self.pairing.progress = 4 * u64::from(1 + effort - self.pairing.effort).pow(2).ilog2();
        heavy
    }

    /// Hands the opponent each vertex outside `kept` that leaves the pieces fitting, and returns
    /// what remains. Uncoloured vertices go first, since a small carrier prunes most.
    pub fn give_away(
        self,
        theirs: Set<W>,
        free: Set<W>,
        mut heavy: Set<W>,
        kept: Set<W>,
    ) -> Zone<W> {
        let mut zone = Zone { own: self.board.all - theirs - free, carrier: free };
        let Pairing { pieces, must_play, .. } = self.pairing;
        for &piece in pieces.iter() {
            for v in (piece - heavy - kept).iter_from(*must_play) {
                if (self.fits)(piece, heavy | Set::of(v)) {
                    heavy |= Set::of(v);
                    zone.carrier -= Set::of(v);
                }
            }
        }
        for v in (zone.own - kept).iter() {
            let touching = pieces.iter().filter(|piece| piece.meets(self.board.neighbours(v)));
            let merged = touching.fold(Set::of(v), |union, &piece| union | piece);
            if (self.fits)(merged, heavy | Set::of(v)) {
                heavy |= Set::of(v);
                zone.own -= Set::of(v);
                pieces.retain(|piece| !piece.meets(merged));
                pieces.push(merged);
            }
        }
        zone
    }

    /// Splits the components of `rest`. None affects another, so none is split twice.
    fn split(&mut self, mut rest: Set<W>, mut heavy: Set<W>) -> Option<Set<W>> {
        let before = self.pairing.pieces.len();
        while !rest.is_empty() {
            let seed = self.seed(rest, heavy);
            let component = self.board.reach(seed, rest) & rest;
            rest -= component;
            if (self.fits)(component, heavy) {
                self.pairing.pieces.push(component);
            } else if let Some(more) = self.enclose(seed, Set::empty(), component, heavy) {
                heavy = more;
            } else {
                self.pairing.pieces.truncate(before);
                return None;
            }
        }
        Some(heavy)
    }

    /// The largest heavy cluster has the fewest ways to be enclosed, so it fails soonest.
    fn seed(&self, rest: Set<W>, heavy: Set<W>) -> Set<W> {
        let clusters = (self.pairing.effort > 0).then(|| self.board.components(rest & heavy));
        let size = |&(core, near): &(Set<W>, Set<W>)| core.len() + (near & rest).len();
        clusters.and_then(|all| all.max_by_key(size)).map_or(rest - rest.rest(), |(core, _)| core)
    }

    /// Splits `rest` so that one piece contains `inside` and avoids `outside`.
    fn enclose(
        &mut self,
        inside: Set<W>,
        outside: Set<W>,
        rest: Set<W>,
        heavy: Set<W>,
    ) -> Option<Set<W>> {
        self.pairing.effort = self.pairing.effort.checked_sub(1)?;
        let (inside, ends) = self.propagate(inside, outside, rest, heavy)?;
        let border = self.board.closed(inside) & (rest - inside);
        if let Some(v) = (border - outside).first() {
            return self
                .enclose(inside, outside | Set::of(v), rest, heavy)
                .or_else(|| self.enclose(inside | Set::of(v), outside, rest, heavy));
        }
        self.pairing.pieces.push(inside);
        self.split(rest - inside, heavy | ends | border).or_else(|| {
            self.pairing.pieces.pop();
            None
        })
    }

    /// Adds to `inside` what no matching can cut off it. Also returns its ends so far.
    fn propagate(
        &self,
        mut inside: Set<W>,
        outside: Set<W>,
        rest: Set<W>,
        heavy: Set<W>,
    ) -> Option<(Set<W>, Set<W>)> {
        loop {
            let beyond = rest - inside;
            let mut forced = self.board.closed(inside & heavy) & beyond;
            let (mut ends, mut uncuttable) = (Set::empty(), heavy);
            for v in (inside - heavy).iter() {
                let exits = self.board.neighbours(v) & beyond;
                forced |= exits & uncuttable;
                uncuttable |= exits;
                if let Some(mate) = (exits & outside).first() {
                    forced |= exits - Set::of(mate);
                    ends |= Set::of(v);
                }
            }
            inside |= forced;
            if forced.meets(outside) || !(self.fits)(inside, heavy | ends) {
                return None;
            }
            if forced.is_empty() {
                return Some((inside, ends));
            }
        }
    }
}

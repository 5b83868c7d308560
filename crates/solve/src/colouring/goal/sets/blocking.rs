//! The blocker's pairings. The pairs block some sets, and the others must weigh less than a half
//! (Erdős and Selfridge, *On a combinatorial game*), with the paired vertices counted as the builder's.

use graphgames_proof::colouring::{WHOLE, weight};

use super::cover::{self, Cover};
use crate::colouring::fact::Zone;
use crate::colouring::pairing::Pairing;
use crate::colouring::set::{Set, Word};

/// The steps of the search for pairs that one unit of effort buys, and the fewest that it gets.
const STEPS: u32 = 3;
const LEAST_STEPS: u32 = 32;

/// The zone of a pairing for a blocker who has `blocked`, if one is found.
pub fn find<W: Word>(
    sets: &[Set<W>],
    blocked: Set<W>,
    free: Set<W>,
    pairing: &mut Pairing<W>,
) -> Option<Zone<W>> {
    let open = || sets.iter().filter(|set| !set.meets(blocked)).map(|&set| set & free);
    let (mut count, mut potential) = (0, 0);
    for set in open() {
        if set.rest().is_empty() {
            return None;
        }
        (count, potential) = (count + 1, potential + weight(set.len()));
    }
    let is_light = potential < WHOLE / 2;
    // A pairing has the smaller zone, so it is sought even where none is needed.
    if count <= cover::MOST_SETS && (pairing.effort > 0 || is_light) {
        let mut cover = Cover::new(count, (free | blocked).iter().last().map_or(0, |v| v + 1));
        open().for_each(|set| cover.add(set.iter()));
        let found = cover.search((STEPS * pairing.effort).max(LEAST_STEPS));
        pairing.pairs = found.or(is_light.then(Vec::new))?;
    } else if !is_light {
        return None;
    }
    Some(shrink(sets, blocked, free, pairing))
}

/// A small zone in which a pairing that wins still does. Free vertices go first, since a small carrier
/// prunes most.
fn shrink<W: Word>(
    sets: &[Set<W>],
    blocked: Set<W>,
    free: Set<W>,
    pairing: &mut Pairing<W>,
) -> Zone<W> {
    let Pairing { pairs, must_play, .. } = pairing;
    let both = |&(u, v): &(usize, usize)| Set::of(u) | Set::of(v);
    let mut joined = Vec::from_iter(pairs.iter().map(both));
    let held =
        |set: Set<W>, joined: &[Set<W>]| joined.iter().filter(|pair| pair.within(set)).count();
    let open = Vec::from_iter(sets.iter().copied().filter(|set| !set.meets(blocked)));
    for place in (0..pairs.len()).rev() {
        if open.iter().all(|&set| !joined[place].within(set) || held(set, &joined) > 1) {
            pairs.remove(place);
            joined.remove(place);
        }
    }
    let paired = joined.iter().fold(Set::empty(), |all, &pair| all | pair);
    let unpaired = sets
        .iter()
        .copied()
        .filter(|&set| (set & paired).rest().is_empty() || held(set, &joined) == 0);
    let (mut open, shut): (Vec<_>, Vec<_>) = unpaired.partition(|set| !set.meets(blocked));
    let is_light = |open: &[Set<W>], rest: Set<W>| {
        open.iter().map(|&set| weight((set & rest).len())).sum::<u64>() < WHOLE / 2
    };
    let mut rest = open.iter().fold(Set::empty(), |all, &set| all | set) & (free - paired);
    for v in rest.iter_from(*must_play) {
        if is_light(&open, rest - Set::of(v)) {
            rest -= Set::of(v);
        }
    }
    let mut own = blocked;
    for v in blocked.iter() {
        let before = open.len();
        open.extend(shut.iter().filter(|&&set| set & own == Set::of(v)));
        if open.len() == before || is_light(&open, rest) {
            own -= Set::of(v)
        } else {
            open.truncate(before)
        }
    }
    Zone { own, carrier: paired | rest }
}

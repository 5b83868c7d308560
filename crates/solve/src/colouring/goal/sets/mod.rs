//! The games in which the *builder* wants all of some set, and the *blocker* a vertex of each:
//! `maker-breaker`, where Alice builds, and `total-domination`, where Bob does.
//!
//! A set is *open* while the blocker has none of it. What counts of it then is its free vertices.

mod blocking;
mod cover;

use graphgames_rules::colouring::Player;

use super::{Goal, Move, Pairing};
use crate::colouring::fact::{BitPosition, Zone};
use crate::colouring::set::{Set, Word};

/// With more open sets than this, no set is compared with the others.
const FEW_SETS: usize = 1000;
/// The priority of the move that the sets speak most for.
const PRIORITY: f32 = 12.0;
/// That of a threat which costs the builder nothing.
const FREE_THREAT: i32 = 1000;

pub struct Sets<'b, W> {
    pub sets: &'b [Set<W>],
    pub builder: Player,
}

/// How many of the sets a greedy choice finds to be disjoint.
pub fn packing<W: Word>(sets: impl Iterator<Item = Set<W>>) -> u32 {
    let choose = |(count, used): (u32, Set<W>), set: Set<W>| {
        if set.meets(used) { (count, used) } else { (count + 1, used | set) }
    };
    sets.fold((0, Set::empty()), choose).0
}

impl<W: Word> Sets<'_, W> {
    /// The free vertices of each open set.
    fn open(&self, pos: BitPosition<W>) -> impl Iterator<Item = Set<W>> {
        let blocked = pos.of(self.builder.other());
        self.sets.iter().filter(move |set| !set.meets(blocked)).map(move |&set| set & pos.free)
    }

    /// Some of the blocker's vertices that block all that they block among the `wanted` sets.
    fn blockers(&self, pos: BitPosition<W>, wanted: impl Fn(Set<W>) -> bool) -> Set<W> {
        let blocked = self
            .sets
            .iter()
            .filter(|&&set| wanted(set))
            .map(|&set| set & pos.of(self.builder.other()));
        let blocked = Vec::from_iter(blocked.filter(|set| !set.is_empty()));
        let all = blocked.iter().fold(Set::empty(), |all, &set| all | set);
        let suffices = |chosen: &Set<W>| blocked.iter().all(|set| set.meets(*chosen));
        all.iter()
            .fold(all, |chosen, v| Some(chosen - Set::of(v)).filter(suffices).unwrap_or(chosen))
    }
}

impl<W: Word> Goal<W> for Sets<'_, W> {
    fn pair(&self, pos: BitPosition<W>, pairing: &mut Pairing<W>) -> Option<Zone<W>> {
        let owned = pos.of(pairing.player);
        if pairing.player == self.builder {
            let &own = self.sets.iter().find(|set| set.within(owned))?;
            return Some(Zone { own, carrier: Set::empty() });
        }
        blocking::find(self.sets, owned, pos.free, pairing)
    }

    fn options(&self, pos: BitPosition<W>, options: &mut Vec<Move<W>>) {
        let open = Vec::from_iter(self.open(pos));
        let others = if open.len() <= FEW_SETS { &open[..] } else { &[] };
        let least = open.iter().map(|set| set.len()).min().unwrap_or(0);
        let order = (pos.red | pos.blue | pos.free).len() as usize;
        let (mut weights, mut dominators) =
            (vec![0.0; order], Vec::from_iter((0..order).map(|v| pos.free - Set::of(v))));
        for &set in &open {
            let weight = 2f32.powi(least as i32 - set.len() as i32);
            for v in set.iter() {
                weights[v] += weight;
                // A better vertex is in the set, or completes another set together with the rest of it.
                let doubted = dominators[v] - set;
                if !doubted.is_empty() {
                    let lacking = others.iter().map(|&other| other - (set - Set::of(v)));
                    let stand_in =
                        |lacking: Set<W>| if lacking.is_empty() { doubted } else { lacking };
                    let stand_ins =
                        lacking.filter(|lacking| lacking.rest().is_empty()).map(stand_in);
                    dominators[v] &= stand_ins.fold(set, |all, more| all | more);
                }
            }
        }
        let scale = PRIORITY / weights.iter().copied().fold(f32::MIN_POSITIVE.sqrt(), f32::max);
        let threats = open.iter().filter(|set| set.len() == 2 && pos.mover == self.builder);
        let free_threats = threats.fold(Set::empty(), |all, &set| {
            set.iter().fold(all, |all, v| all | dominators[v] & set)
        });
        options.extend(pos.free.iter().map(|vertex| {
            let bonus = if least == 2 && free_threats.has(vertex) { FREE_THREAT } else { 0 };
            Move {
                vertex,
                dominators: dominators[vertex],
                priority: (scale * weights[vertex]) as i32 + bonus,
            }
        }));
    }

    fn support(&self, pos: BitPosition<W>, winner: Player, better: usize, worse: usize) -> Set<W> {
        let needs_worse = |set: Set<W>| set.has(worse) && !set.has(better);
        if winner != self.builder {
            return self.blockers(pos, needs_worse);
        }
        let (owned, blocked) = (pos.of(winner), pos.of(winner.other()));
        let through = self.sets.iter().filter(|&&set| needs_worse(set) && !set.meets(blocked));
        through.fold(Set::empty(), |support, &set| {
            let allowed = (set - Set::of(worse)) | Set::of(better) | owned;
            let stand_ins =
                self.sets.iter().filter(|other| other.within(allowed)).map(|&other| other & owned);
            support
                | stand_ins.min_by_key(|&needed| (needed - support - set).len()).unwrap_or_default()
        })
    }

    fn side(&self, pos: BitPosition<W>) -> Option<Set<W>> {
        let mut side =
            (pos.mover == self.builder).then(|| self.open(pos).min_by_key(|set| set.len()))??;
        loop {
            let grown = self
                .open(pos)
                .fold(side, |side, set| if set.meets(side) { side | set } else { side });
            if std::mem::replace(&mut side, grown) == grown {
                return self.open(pos).any(|set| !set.within(side)).then_some(side);
            }
        }
    }

    fn wall(&self, pos: BitPosition<W>, _: Set<W>) -> Set<W> {
        self.blockers(pos, |_| true)
    }

    fn has_many_twins(&self) -> bool {
        true
    }

    fn needs(&self, pos: BitPosition<W>) -> u32 {
        match self.builder {
            Player::Alice => self.open(pos).map(Set::len).min().unwrap_or(u32::MAX),
            Player::Bob => packing(self.open(pos)),
        }
    }
}

//! Kernels that can be stretched with the blocks of their ring.
//!
//! Cycle kernels and even kernels are found by one backtracking search. Both are independent sets
//! with an even number of open moves to each other vertex; in a cycle kernel that is at most two.

use graphgames_rules::token::Game;
use smallvec::SmallVec;

use super::arena::{Arena, Move};
use super::cells::{Cells, EITHER, OPEN, SHUT};
use crate::Budget;

/// The steps between two looks at the budget.
const POLL: u64 = 1 << 12;

/// A set under construction, kept to reuse the allocations.
#[derive(Default)]
pub(super) struct Finder {
    members: Vec<u32>,
    /// Above 0 for the members, and for vertices that may not join.
    barred: Vec<i32>,
    /// The vertices with an odd number of open moves from the members, as a bit set.
    odd: Vec<u64>,
    /// The steps that are left.
    pub steps: u64,
    /// Only sets of fewer members are completed.
    pub bound: usize,
}

/// What to do with a kernel, whose head comes first: go on with a new bound, or else stop.
type Accept<'a> = dyn FnMut(&[u32]) -> Option<usize> + 'a;

struct Constraints<'a> {
    arena: &'a Arena,
    /// The position as the winner sees it.
    view: &'a Cells,
    is_cycle: bool,
    /// Whether the kernel must repeat with the blocks.
    stretches: bool,
    budget: &'a Budget,
}

impl Finder {
    /// Whether the game on this arena has kernels.
    pub fn applies(arena: &Arena) -> bool {
        arena.game == Game::Mac || arena.game.uses_up_edges() && !arena.directed
    }

    /// Hands kernels through `head` to `accept`, until it stops or [`Self::steps`] or the budget run out.
    pub fn search(
        &mut self,
        arena: &Arena,
        view: &Cells,
        head: u32,
        stretches: bool,
        budget: &Budget,
        accept: &mut Accept,
    ) {
        let rules =
            &Constraints { arena, view, is_cycle: arena.game == Game::Mac, stretches, budget };
        let order = arena.exits.len();
        if self.barred.len() < order {
            (self.barred, self.odd) = (vec![0; order], vec![0; order.div_ceil(64)]);
        }
        let differs =
            |([a, b], _): &&([u32; 2], [u32; 2])| stretches && view.get(*a) != view.get(*b);
        let unequal = || arena.crossings.iter().filter(differs).flat_map(|crossing| crossing.1);
        unequal().for_each(|v| self.barred[v as usize] += 1);
        self.bound = usize::MAX;
        if self.join(rules, head, head) {
            self.grow(rules, accept);
        }
        self.undo(rules, 0);
        unequal().for_each(|v| self.barred[v as usize] -= 1);
    }

    /// Adds `v` and all that is tied to it, unless one of those cannot join.
    #[inline]
    fn join(&mut self, rules: &Constraints, v: u32, head: u32) -> bool {
        let mut next = v;
        loop {
            let is_known = match rules.is_cycle {
                true => next == head || rules.view.is(next, OPEN),
                false => rules.arena.exits[next as usize]
                    .iter()
                    .all(|exit| rules.view.get(exit.cell) != EITHER),
            };
            if self.barred[next as usize] != 0 || !is_known {
                return false;
            }
            self.members.push(next);
            self.count(rules, next, 1);
            next = if rules.stretches { rules.arena.ties[next as usize] } else { v };
            if next == v {
                return true;
            }
        }
    }

    #[inline]
    fn undo(&mut self, rules: &Constraints, members: usize) {
        while self.members.len() > members {
            let v = self.members.pop().expect("there are more");
            self.count(rules, v, -1);
        }
    }

    /// Counts a member in or out. It bars itself and its neighbours, and in a cycle kernel the
    /// neighbours of each vertex that it gives its second member.
    #[inline(always)]
    fn count(&mut self, rules: &Constraints, v: u32, change: i32) {
        let (barred, odd) = (&mut self.barred[..], &mut self.odd[..]);
        barred[v as usize] += change;
        for exit in rules.open_exits(v) {
            let (w, bit) = (exit.to as usize, 1 << (exit.to % 64));
            barred[w] += change;
            odd[w / 64] ^= bit;
            if rules.is_cycle && (odd[w / 64] & bit == 0) == (change > 0) {
                rules.arena.exits[w].iter().for_each(|exit| barred[exit.to as usize] += change);
            }
        }
    }

    /// Whether the move from an odd vertex leads to one that could mend it.
    #[inline(always)]
    fn is_candidate(&self, rules: &Constraints, exit: &Move) -> bool {
        let state = rules.view.get(exit.cell) & if rules.is_cycle { OPEN } else { OPEN | SHUT };
        (state == OPEN) & (self.barred[exit.to as usize] == 0)
    }

    /// The odd vertex with the fewest candidates, or the first with at most one, and their number.
    #[inline]
    fn tightest(&self, rules: &Constraints) -> Option<(usize, u32)> {
        let mut tightest = None;
        for (index, &word) in self.odd[..rules.arena.exits.len().div_ceil(64)].iter().enumerate() {
            let mut word = word;
            while word != 0 {
                let w = index as u32 * 64 + word.trailing_zeros();
                word &= word - 1;
                let mut count = 0;
                for exit in &rules.arena.exits[w as usize] {
                    count += usize::from(self.is_candidate(rules, exit));
                }
                if count < 2 {
                    return Some((count, w));
                }
                tightest = tightest.filter(|&(fewest, _)| fewest <= count).or(Some((count, w)));
            }
        }
        tightest
    }

    /// Mends the odd vertices, and says whether to stop. Its caller takes back the members that it adds.
    fn grow(&mut self, rules: &Constraints, accept: &mut Accept) -> bool {
        loop {
            let Some((count, w)) = self.tightest(rules) else {
                let is_kernel = !rules.stretches || rules.hubs_agree(&self.members);
                return is_kernel
                    && accept(&self.members).map(|bound| self.bound = bound).is_none();
            };
            if count == 0 || self.steps == 0 || self.members.len() + 1 >= self.bound {
                return self.steps == 0;
            }
            let is_spent = self.steps.is_multiple_of(POLL) && rules.budget.spend(0).is_err();
            self.steps = if is_spent { 0 } else { self.steps - 1 };
            let exits = rules.arena.exits[w as usize].iter();
            let mut candidates =
                exits.filter(|exit| self.is_candidate(rules, exit)).map(|exit| exit.to);
            if count > 1 {
                return self.branch(rules, candidates.collect(), accept);
            }
            let forced = candidates.next().expect("it was counted");
            if !self.join(rules, forced, self.members[0]) {
                return false;
            }
        }
    }

    /// Tries first the candidate that makes the fewest new vertices odd.
    fn branch(
        &mut self,
        rules: &Constraints,
        mut candidates: SmallVec<[u32; 8]>,
        accept: &mut Accept,
    ) -> bool {
        let is_even = |exit: &&Move| self.odd[exit.to as usize / 64] >> (exit.to % 64) & 1 == 0;
        candidates.dedup();
        candidates.sort_by_key(|&v| rules.open_exits(v).filter(is_even).count());
        let (members, mut tried, mut stop) = (self.members.len(), 0, false);
        while !stop && tried < candidates.len() {
            stop = self.join(rules, candidates[tried], self.members[0]) && self.grow(rules, accept);
            self.undo(rules, members);
            self.barred[candidates[tried] as usize] += 1;
            tried += 1;
        }
        candidates[..tried].iter().for_each(|&v| self.barred[v as usize] -= 1);
        stop
    }
}

impl Constraints<'_> {
    #[inline]
    fn open_exits(&self, v: u32) -> impl Iterator<Item = &Move> {
        self.arena.exits[v as usize].iter().filter(|exit| !self.view.is(exit.cell, SHUT))
    }

    /// Whether each further copy of a block leaves each hub's count as it must be.
    fn hubs_agree(&self, members: &[u32]) -> bool {
        (0..self.arena.hubs).all(|hub| {
            (0..self.arena.shape.blocks.len() as u8).all(|block| {
                let inside =
                    members.iter().filter(|&&v| self.arena.blocks[v as usize] == Some(block));
                let count =
                    inside.flat_map(|&v| self.open_exits(v)).filter(|exit| exit.to == hub).count();
                count == 0 || !self.is_cycle && count % 2 == 0
            })
        })
    }
}

/// The zone of a kernel, whose head comes first, in a position as the winner sees it.
pub(super) fn zone(arena: &Arena, view: &Cells, members: &[u32]) -> Cells {
    let mut zone = Cells::unknown(arena.cells);
    let exits =
        || members.iter().flat_map(|&v| arena.exits[v as usize].iter().map(move |exit| (v, exit)));
    if arena.game != Game::Mac {
        exits().for_each(|(_, exit)| {
            zone.add(exit.cell, if view.is(exit.cell, SHUT) { SHUT } else { OPEN })
        });
        return zone;
    }
    members[1..].iter().for_each(|&v| zone.add(v, OPEN));
    let mut counts = vec![0; arena.exits.len()];
    for (v, exit) in exits() {
        let repeats = exit.to < arena.hubs && arena.blocks[v as usize].is_some();
        counts[exit.to as usize] += if repeats { 3 } else { 1 };
    }
    let needed = |cell: u32| counts[cell as usize] != 2 && view.is(cell, SHUT);
    exits().filter(|(_, exit)| needed(exit.cell)).for_each(|(_, exit)| zone.add(exit.cell, SHUT));
    zone
}

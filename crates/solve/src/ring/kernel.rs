//! Kernels that can be stretched with the blocks of their ring.
//!
//! Cycle kernels and even kernels are found by one backtracking search. Both are independent sets
//! with an even number of open moves to each other vertex; in a cycle kernel that is at most two.

use graphgames_rules::token::Game;

use super::cells::{Cells, EITHER, OPEN, SHUT};
use super::stage::{Move, Stage};

/// A set under construction, kept to reuse the allocations.
#[derive(Default)]
pub(super) struct Finder {
    members: Vec<u32>,
    /// The open moves from the members to each vertex.
    counts: Vec<u16>,
    /// Above 0 for the members, and for vertices that may not join.
    barred: Vec<u16>,
    /// The vertices with an odd count, as a bit set.
    odd: Vec<u64>,
    /// The steps that are left.
    pub steps: u64,
    /// Only sets of fewer members are completed.
    pub bound: usize,
}

/// What to do with a kernel, whose head comes first: go on with a new bound, or else stop.
type Accept<'a> = dyn FnMut(&[u32]) -> Option<usize> + 'a;

struct Task<'a> {
    stage: &'a Stage,
    /// The position as the winner sees it.
    view: &'a Cells,
    is_cycle: bool,
    /// Whether the kernel must repeat with the blocks.
    stretches: bool,
}

impl Finder {
    /// Whether the game on this stage has kernels.
    pub fn applies(stage: &Stage) -> bool {
        stage.game == Game::Mac || stage.game.uses_up_edges() && !stage.directed
    }

    /// Hands kernels through `head` to `accept`, until it stops or [`Self::steps`] run out.
    pub fn search(
        &mut self,
        stage: &Stage,
        view: &Cells,
        head: u32,
        stretches: bool,
        accept: &mut Accept,
    ) {
        let task = &Task { stage, view, is_cycle: stage.game == Game::Mac, stretches };
        let order = stage.exits.len();
        if self.counts.len() < order {
            (self.counts, self.barred, self.odd) =
                (vec![0; order], vec![0; order], vec![0; order.div_ceil(64)]);
        }
        let differs =
            |([a, b], _): &&([u32; 2], [u32; 2])| stretches && view.get(*a) != view.get(*b);
        let unequal = || stage.crossings.iter().filter(differs).flat_map(|crossing| crossing.1);
        unequal().for_each(|v| self.barred[v as usize] += 1);
        self.bound = usize::MAX;
        if self.join(task, head, head) {
            self.grow(task, accept);
        }
        self.undo(task, 0);
        unequal().for_each(|v| self.barred[v as usize] -= 1);
    }

    #[inline]
    fn may_join(&self, task: &Task, v: u32) -> bool {
        let exits = &task.stage.exits[v as usize];
        self.barred[v as usize] == 0
            && self.counts[v as usize] == 0
            && match task.is_cycle {
                true => exits.iter().all(|exit| self.counts[exit.to as usize] < 2),
                false => exits.iter().all(|exit| task.view.get(exit.cell) != EITHER),
            }
    }

    /// Adds `v` and all that is tied to it, unless one of those cannot join.
    fn join(&mut self, task: &Task, v: u32, head: u32) -> bool {
        let mut next = v;
        loop {
            if !self.may_join(task, next)
                || task.is_cycle && next != head && !task.view.is(next, OPEN)
            {
                return false;
            }
            self.members.push(next);
            self.count(task, next, 1);
            next = if task.stretches { task.stage.ties[next as usize] } else { v };
            if next == v {
                return true;
            }
        }
    }

    fn undo(&mut self, task: &Task, members: usize) {
        while self.members.len() > members {
            let v = self.members.pop().expect("there are more");
            self.count(task, v, -1);
        }
    }

    #[inline]
    fn count(&mut self, task: &Task, v: u32, change: i16) {
        self.barred[v as usize] = self.barred[v as usize].wrapping_add_signed(change);
        for exit in task.open_exits(v) {
            let w = exit.to as usize;
            self.counts[w] = self.counts[w].wrapping_add_signed(change);
            self.odd[w / 64] ^= 1 << (w % 64);
        }
    }

    fn candidates<'a>(&'a self, task: &'a Task, w: u32) -> impl Iterator<Item = u32> + 'a {
        let exits = task.stage.exits[w as usize].iter();
        exits
            .filter(|exit| {
                task.view.get(exit.cell) & if task.is_cycle { OPEN } else { OPEN | SHUT } == OPEN
            })
            .map(|exit| exit.to)
            .filter(|&v| self.may_join(task, v))
    }

    /// Mends the odd vertex with the fewest candidates. Says whether to stop.
    fn grow(&mut self, task: &Task, accept: &mut Accept) -> bool {
        let mut tightest = None;
        'scan: for (index, &word) in self.odd.iter().enumerate() {
            let mut word = word;
            while word != 0 {
                let w = index as u32 * 64 + word.trailing_zeros();
                word &= word - 1;
                let count = self.candidates(task, w).count();
                tightest = tightest.filter(|&(fewest, _)| fewest <= count).or(Some((count, w)));
                if count < 2 {
                    break 'scan;
                }
            }
        }
        let Some((_, w)) = tightest else {
            let is_kernel = !task.stretches || task.hubs_agree(&self.members);
            return is_kernel && accept(&self.members).map(|bound| self.bound = bound).is_none();
        };
        if self.steps == 0 || self.members.len() + 1 >= self.bound {
            return self.steps == 0;
        }
        self.steps -= 1;
        let mut candidates = smallvec::SmallVec::<[u32; 8]>::from_iter(self.candidates(task, w));
        candidates.dedup();
        if candidates.len() > 1 {
            let opened = |&v: &u32| {
                task.open_exits(v).filter(|exit| self.counts[exit.to as usize] % 2 == 0).count()
            };
            candidates.sort_by_key(opened);
        }
        let (members, mut tried, mut stop) = (self.members.len(), 0, false);
        while !stop && tried < candidates.len() {
            stop = self.join(task, candidates[tried], self.members[0]) && self.grow(task, accept);
            self.undo(task, members);
            self.barred[candidates[tried] as usize] += 1;
            tried += 1;
        }
        candidates[..tried].iter().for_each(|&v| self.barred[v as usize] -= 1);
        stop
    }
}

impl Task<'_> {
    #[inline]
    fn open_exits(&self, v: u32) -> impl Iterator<Item = &Move> {
        self.stage.exits[v as usize].iter().filter(|exit| !self.view.is(exit.cell, SHUT))
    }

    /// Whether each further copy of a block leaves each hub's count as it must be.
    fn hubs_agree(&self, members: &[u32]) -> bool {
        (0..self.stage.hubs).all(|hub| {
            (0..self.stage.shape.blocks.len() as u8).all(|block| {
                let inside =
                    members.iter().filter(|&&v| self.stage.blocks[v as usize] == Some(block));
                let count =
                    inside.flat_map(|&v| self.open_exits(v)).filter(|exit| exit.to == hub).count();
                count == 0 || !self.is_cycle && count % 2 == 0
            })
        })
    }
}

/// The zone of a kernel, whose head comes first, in a position as the winner sees it.
pub(super) fn zone(stage: &Stage, view: &Cells, members: &[u32]) -> Cells {
    let mut zone = Cells::unknown(stage.cells);
    let exits =
        || members.iter().flat_map(|&v| stage.exits[v as usize].iter().map(move |exit| (v, exit)));
    if stage.game != Game::Mac {
        exits().for_each(|(_, exit)| {
            zone.add(exit.cell, if view.is(exit.cell, SHUT) { SHUT } else { OPEN })
        });
        return zone;
    }
    members[1..].iter().for_each(|&v| zone.add(v, OPEN));
    let mut counts = vec![0; stage.exits.len()];
    for (v, exit) in exits() {
        let repeats = exit.to < stage.hubs && stage.blocks[v as usize].is_some();
        counts[exit.to as usize] += if repeats { 3 } else { 1 };
    }
    let needed = |cell: u32| counts[cell as usize] != 2 && view.is(cell, SHUT);
    exits().filter(|(_, exit)| needed(exit.cell)).for_each(|(_, exit)| zone.add(exit.cell, SHUT));
    zone
}

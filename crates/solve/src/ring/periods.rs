//! The periods that a proof is likely to have: those of the kernels on the endless strip.

use std::collections::BTreeSet;

use graphgames_board::ring::{Columns, Link, Ring, Site};
use num_integer::lcm;

use super::FamilyGame;
use super::arena::Arena;
use super::kernel::Finder;
use crate::{Budget, Stop};

/// The longest period of a class, in steps of n.
pub(super) const LONGEST: u32 = 120;
/// The steps spent on the kernels of each period, shared by the rows.
const STEPS: u64 = 4_000;

/// The common multiples, in steps of n, of 2 and the kernels' periods.
pub(super) fn likely(family: &FamilyGame, budget: &Budget) -> Result<BTreeSet<u32>, Stop> {
    let (scale, mut steps) = (family.columns.n as u32, BTreeSet::from([1, 2]));
    for period in kernel_periods(family, budget)? {
        let multiples =
            Vec::from_iter(steps.iter().map(|&step| lcm(step, lcm(period, scale) / scale)));
        steps.extend(multiples.into_iter().filter(|&step| step <= LONGEST));
    }
    Ok(steps)
}

/// A kernel with period p is one of the straight ring whose length is a multiple of p.
fn kernel_periods(family: &FamilyGame, budget: &Budget) -> Result<BTreeSet<u32>, Stop> {
    let (ring, mut periods, mut finder) = (family.ring, BTreeSet::new(), Finder::default());
    let repeats = |link: &&Link| {
        link.columns != Columns::First
            && matches!((link.from, link.to), (Site::Row(_), Site::Row(_)))
    };
    let (links, twist) =
        (ring.links.iter().filter(repeats).copied().collect(), Some((0..ring.rows).collect()));
    let (strip, reach, rows) =
        (Ring { hubs: 0, twist, links, ..*ring }, ring.reach(), ring.rows as usize);
    if family.is_matching() {
        // A matching along one link covers as many columns as the link spans, and then as many again.
        let spans = strip.links.iter().map(|link| (2 * link.offset.unsigned_abs()).max(1));
        return Ok(spans.collect());
    }
    for columns in
        (2 * reach + 1..=LONGEST as usize / 2 + 2 * reach).filter(|i| i % ring.period() == 0)
    {
        budget.spend(0)?;
        let arena = Arena::of(family.game, &strip.graph(columns));
        let fresh = arena.position([]);
        for head in (0..ring.rows).filter(|_| Finder::applies(&arena)) {
            finder.steps = STEPS / rows as u64 + columns as u64;
            finder.search(&arena, &fresh, head, false, budget, &mut |members| {
                let mut is_member = vec![false; columns * rows];
                members.iter().for_each(|&v| is_member[v as usize] = true);
                let turns = |by: &usize| {
                    members.iter().all(|&v| is_member[(v as usize + by * rows) % is_member.len()])
                };
                // One that ends has no period, and one that repeats only once may be irregular.
                let ends = is_member.windows(2 * reach * rows).any(|run| !run.contains(&true));
                periods.extend(
                    (1..=columns).find(turns).filter(|_| !ends).map(|period| period as u32),
                );
                Some(usize::MAX)
            });
        }
    }
    Ok(periods)
}

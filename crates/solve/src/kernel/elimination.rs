//! The dense half of elimination: which choices of seeds pass all the checks of a chase.

use fixedbitset::FixedBitSet;

use super::chase::{Chase, System};
use super::meter::{Meter, pass};
use crate::Halt;

/// The chases that run at once.
const BATCH: usize = u64::BITS as usize;

/// The sets of places that differ from `offset` by a sum of members of `basis`.
pub(super) struct Space {
    pub offset: FixedBitSet,
    pub basis: Vec<FixedBitSet>,
}

/// One solution of `system`, if it has any.
pub(super) fn any(system: &System, meter: &mut Meter) -> Result<Option<FixedBitSet>, Halt> {
    let mut echelon = Echelon::new(system, meter)?;
    while !echelon.is_solved() && echelon.absorbed < echelon.chase.checked {
        echelon.absorb(meter)?;
    }
    echelon.solution(meter)
}

/// Every solution of `system`, if it has any.
pub(super) fn all(system: &System, meter: &mut Meter) -> Result<Option<Space>, Halt> {
    let mut echelon = Echelon::new(system, meter)?;
    let mut basis = Vec::new();
    while echelon.absorbed < echelon.chase.seeds.len() {
        let null = echelon.absorb(meter)?;
        meter.hold_sets(null.len(), system.component.order())?;
        basis.extend(expand(&mut echelon.chase, &null, 0, meter)?);
    }
    Ok(echelon.solution(meter)?.map(|offset| Space { offset, basis }))
}

/// Gaussian elimination on *columns*. A column has a bit for each check and then one for each seed,
/// and says that flipping those seeds flips those checks.
struct Echelon<'s> {
    chase: Chase<'s>,
    /// For each check, a column whose first bit it is.
    pivots: Vec<Option<Box<FixedBitSet>>>,
    /// The checks that fail, and the seeds under which they do.
    residue: FixedBitSet,
    /// The seeds taken in so far.
    absorbed: usize,
}

impl<'s> Echelon<'s> {
    fn new(system: &'s System, meter: &mut Meter) -> Result<Self, Halt> {
        let mut chase = Chase::plan(system, meter)?;
        meter.hold_sets(BATCH + 1, chase.checks.len() + chase.seeds.len())?;
        chase.run(std::iter::empty(), 1, meter)?;
        let residue = columns(&chase, 1).remove(0);
        Ok(Self { pivots: vec![None; chase.checks.len()], chase, residue, absorbed: 0 })
    }

    fn is_solved(&self) -> bool {
        !self.residue.contains_any_in_range(..self.pivots.len())
    }

    /// Takes in a batch of seeds, and returns the new columns that flip no check.
    fn absorb(&mut self, meter: &mut Meter) -> Result<Vec<FixedBitSet>, Halt> {
        let seeds = self.absorbed..self.chase.seeds.len().min(self.absorbed + BATCH);
        self.absorbed = seeds.end;
        self.chase.run(seeds.clone().zip((0..BATCH).map(|lane| 1 << lane)), 0, meter)?;
        let mut null = Vec::new();
        for (mut column, seed) in columns(&self.chase, seeds.len()).into_iter().zip(seeds) {
            column.insert(self.pivots.len() + seed);
            match reduce(&self.pivots, &mut column, meter)? {
                Some(check) => {
                    meter.hold_sets(1, column.len())?;
                    self.pivots[check] = Some(Box::new(column));
                }
                None => null.push(column),
            }
        }
        reduce(&self.pivots, &mut self.residue, meter)?;
        Ok(null)
    }

    fn solution(mut self, meter: &mut Meter) -> Result<Option<FixedBitSet>, Halt> {
        if !self.is_solved() {
            return Ok(None);
        }
        Ok(expand(&mut self.chase, &[self.residue], 1, meter)?.pop())
    }
}

/// Clears leading checks from `column`, and returns the first that has no pivot.
fn reduce(
    pivots: &[Option<Box<FixedBitSet>>],
    column: &mut FixedBitSet,
    meter: &mut Meter,
) -> Result<Option<usize>, Halt> {
    loop {
        meter.step(pass(column.len()))?;
        let first = column.minimum().filter(|&bit| bit < pivots.len());
        match first.and_then(|check| pivots[check].as_ref()) {
            Some(pivot) => column.symmetric_difference_with(pivot),
            None => return Ok(first),
        }
    }
}

/// The checks that fail in each of the first `count` chases of the last run.
fn columns(chase: &Chase, count: usize) -> Vec<FixedBitSet> {
    let violations = chase.checks.iter().map(|&check| chase.violations(check));
    transpose(violations, count, chase.checks.len() + chase.seeds.len())
}

/// The places that follow from the seeds of each of a batch of columns that hold no checks.
fn expand(
    chase: &mut Chase,
    columns: &[FixedBitSet],
    affine: u64,
    meter: &mut Meter,
) -> Result<Vec<FixedBitSet>, Halt> {
    if columns.is_empty() {
        return Ok(Vec::new());
    }
    let checks = chase.checks.len();
    let planted = (columns.iter().enumerate())
        .flat_map(|(lane, column)| column.ones().map(move |bit| (bit - checks, 1 << lane)));
    chase.run(planted, affine, meter)?;
    Ok(transpose(chase.values().iter().copied(), columns.len(), chase.values().len()))
}

/// For each of `count` bits, the set of the `words` that have it, with room for `capacity`.
fn transpose(words: impl Iterator<Item = u64>, count: usize, capacity: usize) -> Vec<FixedBitSet> {
    let mut sets = vec![FixedBitSet::with_capacity(capacity); count];
    for (index, mut word) in words.enumerate() {
        while word != 0 {
            sets[word.trailing_zeros() as usize].insert(index);
            word &= word - 1;
        }
    }
    sets
}

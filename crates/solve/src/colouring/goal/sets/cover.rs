//! The search for disjoint pairs, such that the sets which hold none weigh less than a half.
//!
//! It takes a set with the fewest unpaired vertices, and tries its pairs by how much weight they remove.
//! The sets are the bits of a few words, and their sizes are binary numbers across several such rows.

use std::array::from_fn;

use graphgames_proof::colouring::{WHOLE, weight};
use multiversion::multiversion;

pub const MOST_SETS: usize = 1024;
/// The vertices of a set among which its pair is chosen, and the pairs of those that are tried.
const CHOICE: usize = 8;
const TRIED: usize = 6;
/// The sizes, from the least, that count in choosing a pair.
const SIZES: usize = 4;
/// A size has so many binary digits at most.
const DIGITS: usize = 8;

type Pair = (usize, usize);

/// Sets of vertices below 256.
pub struct Cover {
    order: usize,
    members: Vec<u8>,
    /// Where the members of each set begin, and where the last end.
    starts: Vec<usize>,
}

impl Cover {
    pub fn new(sets: usize, order: usize) -> Self {
        let mut starts = Vec::with_capacity(sets + 1);
        starts.push(0);
        Self { order, members: Vec::with_capacity(6 * sets), starts }
    }

    pub fn add(&mut self, set: impl Iterator<Item = usize>) {
        self.members.extend(set.map(|v| v as u8).take((1 << DIGITS) - 1));
        self.starts.push(self.members.len());
    }

    fn set(&self, number: usize) -> impl Iterator<Item = usize> {
        self.members[self.starts[number]..self.starts[number + 1]].iter().map(|&v| usize::from(v))
    }

    /// The pairs, if so many steps find them.
    pub fn search(&self, effort: u32) -> Option<Vec<Pair>> {
        match self.starts.len() - 1 {
            ..=64 => search::<1>(self, effort),
            65..=128 => search::<2>(self, effort),
            129..=256 => search::<4>(self, effort),
            _ => search::<{ MOST_SETS / 64 }>(self, effort),
        }
    }
}

/// Some of the sets.
#[derive(Clone, Copy)]
struct Row<const N: usize>([u64; N]);

impl<const N: usize> Row<N> {
    const NONE: Self = Self([0; N]);

    #[inline(always)]
    fn with(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(from_fn(|i| join(self.0[i], other.0[i])))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.with(other, |a, b| a & b)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.with(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn first(self) -> Option<usize> {
        let place = self.0.iter().position(|&word| word != 0)?;
        Some(64 * place + self.0[place].trailing_zeros() as usize)
    }
}

/// The sets that hold no pair yet, the digits of their sizes, and the pairs that are left to try.
#[derive(Clone, Copy)]
struct Level<const N: usize> {
    open: Row<N>,
    digits: [Row<N>; DIGITS],
    /// Each with its worth, the best last.
    choices: [(i32, u8, u8); TRIED],
    untried: usize,
}

#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn search<const N: usize>(cover: &Cover, effort: u32) -> Option<Vec<Pair>> {
    let mut through = vec![Row::<N>::NONE; cover.order];
    let mut level = Level {
        open: Row::NONE,
        digits: [Row::NONE; DIGITS],
        choices: [(0, 0, 0); TRIED],
        untried: 0,
    };
    let sizes = || cover.starts.windows(2).map(|ends| ends[1] - ends[0]);
    let digits = sizes().max().map_or(0, |size| size.ilog2() as usize + 1);
    for (number, size) in sizes().enumerate() {
        let (word, bit) = (number / 64, number % 64);
        level.open.0[word] |= 1 << bit;
        (0..digits)
            .for_each(|digit| level.digits[digit].0[word] |= (size as u64 >> digit & 1) << bit);
        cover.set(number).for_each(|v| through[v].0[word] |= 1 << bit);
    }
    let (mut line, mut pairs, mut is_paired) =
        (Vec::with_capacity(32), Vec::with_capacity(32), [false; 256]);
    // Pairs that only just suffice leave no vertex to spare, so the search goes on for better ones.
    let (mut lightest, mut fallback) = (WHOLE / 2, None);
    for _ in 0..effort {
        let Level { open, .. } = level;
        let (mut smallest, mut least) = (open, 0);
        for digit in (0..digits).rev() {
            let without = smallest.without(level.digits[digit]);
            if without.first().is_some() { smallest = without } else { least |= 1 << digit }
        }
        let Some(chosen) = smallest.first() else { return Some(pairs) };
        let sized: [Row<N>; SIZES] = from_fn(|more| {
            let size = least + more as u32;
            let keep = |row: Row<N>, digit: usize| {
                row.with(level.digits[digit], |a, b| {
                    a & if size >> digit & 1 == 1 { b } else { !b }
                })
            };
            (0..digits).fold(if size >> digits == 0 { open } else { Row::NONE }, keep)
        });
        // In units of the weight of the sets that are larger than those.
        let weigh = |row: Row<N>| {
            (0..SIZES)
                .map(|more| row.and(sized[more]).count() * ((1 << (SIZES - more)) - 1))
                .sum::<u32>()
                + row.count()
        };
        let potential = u64::from(weigh(open)) * weight(least + SIZES as u32);
        if potential < WHOLE / 4 {
            return Some(pairs);
        } else if potential < lightest {
            (lightest, fallback) = (potential, Some(pairs.clone()));
        }
        let (mut vertices, mut count) = ([(0, Row::NONE, 0); CHOICE], 0);
        for v in cover.set(chosen).filter(|&v| !is_paired[v]).take(CHOICE) {
            let row = through[v].and(open);
            (vertices[count], count) = ((v, row, weigh(row) as i32), count + 1);
        }
        level.untried = 0;
        for (place, &(u, of_u, cost_u)) in vertices[..count].iter().enumerate() {
            for &(v, of_v, cost_v) in &vertices[..place] {
                if least == 2 && of_u.with(of_v, |a, b| a ^ b).and(smallest).first().is_some() {
                    continue;
                }
                let choice = (3 * weigh(of_u.and(of_v)) as i32 - cost_u - cost_v, u as u8, v as u8);
                level.offer(choice);
            }
        }
        line.push(level);
        let (u, v) = loop {
            let Some(last) = line.last_mut() else { return fallback };
            if last.untried > 0 {
                last.untried -= 1;
                level = *last;
                let (_, u, v) = last.choices[last.untried];
                break (usize::from(u), usize::from(v));
            }
            line.pop();
            pairs
                .pop()
                .into_iter()
                .for_each(|(u, v): Pair| (is_paired[u], is_paired[v]) = (false, false));
        };
        pairs.push((u, v));
        (is_paired[u], is_paired[v]) = (true, true);
        level.open = level.open.without(through[u].and(through[v]));
        let mut borrow = through[u].with(through[v], |a, b| a ^ b);
        for digit in &mut level.digits[..digits] {
            (*digit, borrow) = (digit.with(borrow, |a, b| a ^ b), borrow.without(*digit));
        }
    }
    fallback
}

impl<const N: usize> Level<N> {
    #[inline(always)]
    fn offer(&mut self, choice: (i32, u8, u8)) {
        let mut place = self.untried;
        if place == TRIED {
            if choice.0 <= self.choices[0].0 {
                return;
            }
            self.choices.copy_within(1.., 0);
            place -= 1;
        }
        self.untried = place + 1;
        while place > 0 && self.choices[place - 1].0 >= choice.0 {
            (self.choices[place], place) = (self.choices[place - 1], place - 1);
        }
        self.choices[place] = choice;
    }
}

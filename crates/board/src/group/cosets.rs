//! Todd–Coxeter enumeration of the cosets of the trivial subgroup, by the strategy of Haselgrove,
//! Leech and Trotter: each coset in turn has every relator traced from it, and its row filled.
//!
//! Between coincidences, the table is consistent: if c·x = d then d·x^-1 = c, and both are alive.

use super::relators::{Relator, prepare};
use super::{Action, Letter};
use crate::{Error, Result, limits};

const NONE: u32 = u32::MAX;

/// The regular action of the group with so many generators and these relators.
pub(crate) fn enumerate_cosets(generators: usize, relators: Vec<Vec<Letter>>) -> Result<Action> {
    let capacity = limits::lowered(limits::COSETS, 1 << 7) * 8 / generators.max(8);
    enumerate(Table::new(generators, capacity), &prepare(relators))
}

fn enumerate(mut table: Table, relators: &[Relator]) -> Result<Action> {
    let (mut coset, steps) = (0, limits::lowered(limits::COSET_STEPS, 1 << 15));
    while (coset as usize) < table.rows() {
        match table.complete(coset, relators) {
            Ok(()) => coset += 1,
            Err(Full) => {
                coset = table.compact(coset);
                // Going on with little room would spend the time on compacting.
                if table.rows() > table.capacity / 8 * 7 {
                    return Err(gave_up(table.capacity, "cosets"));
                }
            }
        }
        if table.steps > steps {
            return Err(gave_up(steps, "steps"));
        }
    }
    table.compact(0);
    Action::regular(table.rows() as u128, table.generators, |coset, i| {
        table.get(coset, Letter::of(i))
    })
}

fn gave_up(limit: usize, what: &str) -> Error {
    Error::limit(format!(
        "no finite order found: coset enumeration reached its limit of {limit} {what}"
    ))
    .with_help(
        "the group is infinite or too large: check the relations, or give it by permutations",
    )
}

/// There is no room for another coset.
struct Full;

struct Table {
    generators: usize,
    capacity: usize,
    cells: Vec<u32>,
    /// A coset that is alive points to itself, and a dead one to an earlier equal coset.
    merged: Vec<u32>,
    /// The flags of the relators known to hold at each coset. If w^k holds at c, it holds at every
    /// c·w^i, which makes a long power cost linear time instead of quadratic.
    closed: Vec<u8>,
    dying: Vec<u32>,
    steps: usize,
}

impl Table {
    fn new(generators: usize, capacity: usize) -> Self {
        Self {
            generators,
            capacity,
            cells: vec![NONE; 2 * generators],
            merged: vec![0],
            closed: vec![0],
            dying: Vec::new(),
            steps: 0,
        }
    }

    fn rows(&self) -> usize {
        self.merged.len()
    }

    fn is_alive(&self, coset: u32) -> bool {
        self.merged[coset as usize] == coset
    }

    fn get(&self, coset: u32, letter: Letter) -> u32 {
        self.cells[coset as usize * 2 * self.generators + letter.index()]
    }

    fn set(&mut self, coset: u32, letter: Letter, to: u32) {
        self.cells[coset as usize * 2 * self.generators + letter.index()] = to;
    }

    fn link(&mut self, from: u32, letter: Letter, to: u32) {
        self.set(from, letter, to);
        self.set(to, letter.inverse(), from);
    }

    fn define(&mut self, from: u32, letter: Letter) -> Result<(), Full> {
        if self.rows() == self.capacity {
            return Err(Full);
        }
        let new = self.rows() as u32;
        self.merged.push(new);
        self.closed.push(0);
        self.cells.resize(self.cells.len() + 2 * self.generators, NONE);
        self.link(from, letter, new);
        // A new row is cleared, and may later be merged and moved.
        self.steps += 6 * self.generators;
        Ok(())
    }

    /// Makes every relator hold at the coset and fills its row, unless it dies first.
    fn complete(&mut self, coset: u32, relators: &[Relator]) -> Result<(), Full> {
        for relator in relators {
            if !self.is_alive(coset) {
                return Ok(());
            }
            if self.closed[coset as usize] & relator.flag == 0 {
                self.trace(coset, &relator.letters)?;
                self.mark_closed(coset, relator);
            }
        }
        for letter in Letter::all(self.generators) {
            if self.is_alive(coset) && self.get(coset, letter) == NONE {
                self.define(coset, letter)?;
            }
        }
        Ok(())
    }

    fn mark_closed(&mut self, mut coset: u32, relator: &Relator) {
        if relator.flag != 0 && self.is_alive(coset) {
            for root in relator.letters.chunks(relator.period) {
                self.closed[coset as usize] |= relator.flag;
                coset = root.iter().fold(coset, |coset, &letter| self.get(coset, letter));
            }
        }
    }

    /// Follows the relator from both ends, defining cosets until the two meet.
    fn trace(&mut self, coset: u32, mut gap: &[Letter]) -> Result<(), Full> {
        self.steps += gap.len();
        let (mut front, mut back) = (coset, coset);
        loop {
            while let [first, rest @ ..] = gap
                && self.get(front, *first) != NONE
            {
                (front, gap) = (self.get(front, *first), rest);
            }
            while let [rest @ .., last] = gap
                && self.get(back, last.inverse()) != NONE
            {
                (back, gap) = (self.get(back, last.inverse()), rest);
            }
            match *gap {
                [] => self.identify(front, back),
                [letter] => self.link(front, letter, back),
                [letter, ..] => {
                    self.define(front, letter)?;
                    continue;
                }
            }
            return Ok(());
        }
    }

    /// The living coset that equals this one.
    fn find(&mut self, mut coset: u32) -> u32 {
        while !self.is_alive(coset) {
            let above = self.merged[self.merged[coset as usize] as usize];
            self.merged[coset as usize] = above;
            coset = above;
        }
        coset
    }

    fn merge(&mut self, c: u32, d: u32) {
        let (c, d) = (self.find(c), self.find(d));
        if c != d {
            self.merged[c.max(d) as usize] = c.min(d);
            self.closed[c.min(d) as usize] |= self.closed[c.max(d) as usize];
            self.dying.push(c.max(d));
        }
    }

    /// Processes the coincidence of two cosets, and all that follow from it.
    fn identify(&mut self, c: u32, d: u32) {
        self.merge(c, d);
        let mut done = 0;
        while let Some(&dead) = self.dying.get(done) {
            for letter in Letter::all(self.generators) {
                let target = self.get(dead, letter);
                if target == NONE {
                    continue;
                }
                self.set(target, letter.inverse(), NONE);
                let (from, to) = (self.find(dead), self.find(target));
                match (self.get(from, letter), self.get(to, letter.inverse())) {
                    (NONE, NONE) => self.link(from, letter, to),
                    (NONE, source) => self.merge(from, source),
                    (target, _) => self.merge(to, target),
                }
            }
            done += 1;
        }
        self.dying.clear();
    }

    /// Drops the dead rows, and returns the new number of a living coset.
    fn compact(&mut self, kept: u32) -> u32 {
        let width = 2 * self.generators;
        let (mut number, mut living) = (vec![NONE; self.rows()], 0);
        for (old, new) in number.iter_mut().enumerate() {
            if self.is_alive(old as u32) {
                self.cells.copy_within(old * width..(old + 1) * width, living * width);
                self.closed[living] = self.closed[old];
                *new = living as u32;
                living += 1;
            }
        }
        self.cells.truncate(living * width);
        self.closed.truncate(living);
        self.merged = (0..living as u32).collect();
        for cell in self.cells.iter_mut().filter(|cell| **cell != NONE) {
            *cell = number[*cell as usize];
        }
        number[kept as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::group::{Word, alphabet};

    /// PSL(2,7), of order 168, in tables so small that they fill up and are compacted.
    #[test]
    fn a_small_table_gives_the_right_order_or_none() {
        let words = ["a^2", "b^3", "(ab)^7", "[a,b]^4"];
        let letters = |word| Word::parse(word, &alphabet(2))?.letters();
        let relators = prepare(words.map(|word| letters(word).unwrap()).to_vec());
        let order = |capacity| Some(enumerate(Table::new(2, capacity), &relators).ok()?.degree());
        let orders: Vec<_> = (100..700).map(order).collect();
        assert!(orders.iter().flatten().all(|&order| order == 168));
        assert_eq!((orders[0], orders[599]), (None, Some(168)));
    }
}

//! An induced subgraph, written down in an order that seldom depends on its vertices' numbers.
//!
//! The vertices are coloured by their surroundings, and renumbered by a breadth-first search that goes
//! by those colours. The colours only propose the order: a shape lists every edge, so equal shapes are
//! isomorphic graphs.

use std::cell::RefCell;

use super::set::Set;
use crate::Key;

/// How far a vertex's colour looks.
const ROUNDS: usize = 2;

/// Room for the colours of two rounds, and for the order.
pub struct Shaper(RefCell<([Vec<u32>; 2], Vec<usize>)>);

impl Shaper {
    pub fn new(order: usize) -> Self {
        Self(RefCell::new(([vec![0; order], vec![0; order]], vec![0; order])))
    }

    pub fn shape<const W: usize>(
        &self,
        neighbours: &[Set<W>],
        vertices: Set<W>,
        loops: Set<W>,
    ) -> Key {
        let ([colours, next], queue) = &mut *self.0.borrow_mut();
        let around = |v: usize| neighbours[v] & vertices;
        let mix = |sum: u32| (sum ^ sum >> 15).wrapping_mul(0x9e37_79b1) >> 13;
        for v in vertices {
            let degree = 2 * around(v).len() as u32 + u32::from(!loops.has(v));
            colours[v] = degree << 19 | mix(degree);
        }
        for _ in 0..ROUNDS {
            for v in vertices {
                let sum = around(v)
                    .fold(colours[v].rotate_left(7), |sum, w| sum.wrapping_add(colours[w]));
                next[v] = colours[v] >> 19 << 19 | mix(sum);
            }
            std::mem::swap(colours, next);
        }
        let (mut out, mut unseen, mut waiting) = (Bits::default(), vertices, Set::EMPTY);
        let (places, mut done, mut count) = (next, 0, 0);
        while let Some(root) = unseen.min_by_key(|&v| colours[v]) {
            out.one_after(0);
            (queue[count], count, unseen) = (root, count + 1, unseen - Set::of(root));
            while done < count {
                // Its loop, its edges to the vertices that wait behind it, and its new neighbours.
                let v = queue[done];
                (done, waiting) = (done + 1, waiting - Set::of(v));
                let start = out.skip(1 + count - done);
                out.set(start, loops.has(v));
                (neighbours[v] & waiting)
                    .for_each(|w| out.set(start + 1 + places[w] as usize - done, true));
                let (fresh, first) = (neighbours[v] & unseen, count);
                for w in fresh {
                    let mut place = count;
                    while place > first && colours[queue[place - 1]] > colours[w] {
                        (queue[place], place) = (queue[place - 1], place - 1);
                    }
                    (queue[place], count) = (w, count + 1);
                }
                (first..count).for_each(|place| places[queue[place]] = place as u32);
                (unseen, waiting) = (unseen - fresh, waiting | fresh);
                out.one_after(count - first);
            }
        }
        out.words[..out.length.div_ceil(64)].iter().copied().collect()
    }
}

/// A string of bits.
#[derive(Default)]
struct Bits {
    words: smallvec::SmallVec<[u64; 16]>,
    length: usize,
}

impl Bits {
    /// Adds so many zeros, and gives the place of the first.
    fn skip(&mut self, zeros: usize) -> usize {
        self.length += zeros;
        while self.length > 64 * self.words.len() {
            self.words.push(0);
        }
        self.length - zeros
    }

    fn set(&mut self, place: usize, bit: bool) {
        self.words[place / 64] |= u64::from(bit) << (place % 64);
    }

    /// Adds a number in unary.
    fn one_after(&mut self, zeros: usize) {
        let start = self.skip(zeros + 1);
        self.set(start + zeros, true);
    }
}

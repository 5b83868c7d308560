//! Cycle kernels, which are to Make-A-Cycle what even kernels are to edge geography.
//!
//! A *cycle kernel* is an independent set S of the head and open vertices, such that every open
//! neighbour of S has exactly two neighbours in S. The mover loses: each move leads from S to such
//! a neighbour w, and the reply goes on to w's other neighbour t in S. That reply is open. Had t
//! been visited, w would be shut; and t can be shut only by a visit to another neighbour of S next
//! to it, which visits t as well.
//!
//! Finding one is a constraint problem, solved by backtracking within a number of steps.

use multiversion::multiversion;

use crate::token::arena::CellPosition;
use crate::token::bits::Bits;
use crate::token::zone::Zone;

/// A set S under construction.
#[derive(Clone, Copy)]
struct Partial<const W: usize> {
    kernel: Bits<W>,
    /// The open vertices with one neighbour in S, which need a second.
    lacking: Bits<W>,
    /// The vertices that may still join S.
    candidates: Bits<W>,
}

/// The choices still to try, kept to reuse the allocation.
#[derive(Default)]
pub(in crate::token) struct CycleFinder<const W: usize>(Vec<Partial<W>>);

impl<const W: usize> CycleFinder<W> {
    pub fn find(
        &mut self,
        neighbours: &[Bits<W>],
        pos: &CellPosition<W>,
        steps: &mut u64,
    ) -> Option<Zone<W>> {
        let around = neighbours[pos.head as usize];
        self.0.clear();
        self.0.push(Partial {
            kernel: Bits::EMPTY,
            lacking: around & pos.open,
            candidates: pos.open - around,
        });
        let kernel = complete(&mut self.0, neighbours, &pos.open, steps)?;
        let (mut once, mut twice, mut thrice) = (around, Bits::EMPTY, Bits::EMPTY);
        for around in kernel.iter().map(|v| neighbours[v as usize]) {
            thrice |= twice & around;
            twice |= once & around;
            once |= around;
        }
        Some(Zone { open: kernel, shut: (once - twice) | thrice, ..Zone::ANY })
    }
}

/// Extends one of `choices` to a kernel: always for the vertex with the fewest candidates, and
/// first by the candidate that leaves the fewest new vertices lacking.
#[multiversion(targets("x86_64+popcnt+bmi1+bmi2+avx2"))]
fn complete<const W: usize>(
    choices: &mut Vec<Partial<W>>,
    neighbours: &[Bits<W>],
    open: &Bits<W>,
    steps: &mut u64,
) -> Option<Bits<W>> {
    'choices: while let Some(mut partial) = choices.pop() {
        while !partial.lacking.is_empty() {
            let mut tightest = u32::MAX;
            for w in partial.lacking.iter() {
                let count = (neighbours[w as usize] & partial.candidates).len();
                tightest = tightest.min(count << 16 | w);
                if count < 2 {
                    break;
                }
            }
            let (count, w) = (tightest >> 16, tightest & 0xffff);
            if count == 0 {
                continue 'choices;
            }
            *steps = steps.checked_sub(1)?;
            let untouched = *open - partial.lacking;
            let mut neatest = u32::MAX;
            for t in (neighbours[w as usize] & partial.candidates).iter() {
                neatest = neatest.min((neighbours[t as usize] & untouched).len() << 16 | t);
            }
            let t = neatest & 0xffff;
            partial.candidates.remove(t);
            if count > 1 {
                choices.push(partial);
            }
            let around = neighbours[t as usize] & *open;
            for full in (around & partial.lacking).iter() {
                partial.candidates = partial.candidates - neighbours[full as usize];
            }
            partial.kernel.insert(t);
            partial.lacking ^= around;
            partial.candidates = partial.candidates - around;
        }
        return Some(partial.kernel);
    }
    None
}

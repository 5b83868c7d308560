//! Even kernels at the inner nodes of a search.
//!
//! An even kernel through the token is a loss for the mover in edge geography (Fraenkel,
//! Scheinerman and Ullman, *Undirected edge geography*). It is a null vector of the adjacency matrix
//! over GF(2) that is an independent set. Parallel edges cancel in pairs, since whoever takes one
//! is sent back along the other.

use graphgames_graph::Graph;

use super::null_space::NullSpace;
use crate::token::bits::{Bits, with_width};
use crate::{Budget, Pace, Stop};

/// Above this many vertices the matrix costs more than it saves.
pub(super) const MOST_VERTICES: usize = 4096;
/// The null space is small wherever there is hope, so a few choices decide. This also bounds the
/// depth of the recursion.
const MOST_CHOICES: u64 = 32;

/// What a kernel says of the mover.
#[derive(Clone, Copy)]
pub(in crate::token) enum Verdict {
    /// The head is in one.
    Loss,
    /// One move leads into one.
    Win,
}

pub(in crate::token) trait EvenFinder: Send {
    /// Looks for a kernel in the graph of the edges in `open`: through `head`, or one move away if
    /// `wins` are wanted, which needs the edge `via` that led to `head`. Calls are quickest
    /// when `open` with that edge differs little from one call to the next.
    fn find(
        &mut self,
        pos: (u32, &[u64]),
        via: Option<u32>,
        wins: bool,
        steps: &mut u64,
        budget: &Budget,
    ) -> Option<Verdict>;

    /// The kernel that was last found, head first.
    fn last(&self) -> &[u32];
}

pub(super) fn finder(graph: &Graph) -> Box<dyn EvenFinder + '_> {
    with_width!(graph.order(), 64, V => Box::new(Tracker::<V>::new(graph)) as Box<dyn EvenFinder>)
}

/// Two matrices, the rows that are saved, and a few bases, in vectors that may be half empty.
pub(super) fn most_bytes(graph: &Graph) -> usize {
    8 * graph.order() * with_width!(graph.order(), 64, V => size_of::<Bits<V>>())
}

/// The graph of the last call, and the space to work in.
struct Tracker<'g, const V: usize> {
    graph: &'g Graph,
    edges: Vec<u64>,
    neighbours: Vec<Bits<V>>,
    /// The vertices that have a neighbour.
    live: Bits<V>,
    null_space: NullSpace<V>,
    /// One basis for each level of the recursion, end to end.
    bases: Vec<Bits<V>>,
    kernel: Vec<u32>,
}

impl<const V: usize> EvenFinder for Tracker<'_, V> {
    fn find(
        &mut self,
        (head, open): (u32, &[u64]),
        via: Option<u32>,
        wins: bool,
        steps: &mut u64,
        budget: &Budget,
    ) -> Option<Verdict> {
        self.follow(open, via, budget).ok()?;
        let wanted = self.live | Bits::of(head);
        self.bases.clear();
        let tail = via.map(|edge| self.ends(edge)).map(|(a, b)| a ^ b ^ head);
        let odd = match tail {
            Some(tail) => Some(self.null_space.basis_after(head, tail, wanted, &mut self.bases)),
            None => {
                self.null_space.basis(wanted, &mut self.bases);
                None
            }
        };
        tail.inspect(|&tail| self.flip(head, tail));
        let (mut choices, is_null) = (MOST_CHOICES, self.bases.iter().any(|v| v.has(head)));
        let found = match odd {
            _ if is_null => {
                let kernel = self.include(0, Bits::EMPTY, head, &mut choices);
                kernel.map(|kernel| (kernel, head, Verdict::Loss))
            }
            // A set that is odd only at the head is a kernel once an edge into it is used.
            Some(odd) if wins => self.resolve(0, odd, &mut choices).and_then(|kernel| {
                Some((kernel, (self.neighbours[head as usize] & kernel).first()?, Verdict::Win))
            }),
            _ => None,
        };
        *steps = steps.saturating_sub(MOST_CHOICES - choices);
        found.inspect(|&(kernel, first, _)| self.trim(kernel, first));
        tail.inspect(|&tail| self.flip(head, tail));
        found.map(|(.., verdict)| verdict)
    }

    fn last(&self) -> &[u32] {
        &self.kernel
    }
}

impl<'g, const V: usize> Tracker<'g, V> {
    fn new(graph: &'g Graph) -> Self {
        Self {
            graph,
            edges: vec![0; graph.size().div_ceil(64)],
            neighbours: vec![Bits::EMPTY; graph.order()],
            live: Bits::EMPTY,
            null_space: NullSpace::new(graph.order()),
            bases: Vec::new(),
            kernel: Vec::new(),
        }
    }

    /// Becomes the graph of `open` and `via`, which is the same for all moves from one position.
    #[inline]
    fn follow(&mut self, open: &[u64], via: Option<u32>, budget: &Budget) -> Result<(), Stop> {
        let mut pace = Pace::default();
        for (index, &word) in open[..self.edges.len()].iter().enumerate() {
            let word = word
                | via
                    .filter(|edge| *edge as usize / 64 == index)
                    .map_or(0, |edge| 1 << (edge % 64));
            let changed = Bits([std::mem::replace(&mut self.edges[index], word) ^ word]);
            if changed.is_empty() {
                continue;
            }
            for bit in changed.iter() {
                let (a, b) = self.ends(index as u32 * 64 + bit);
                self.null_space.toggle(a, b);
                self.flip(a, b);
            }
            pace.step(64 * V * V, budget)?;
        }
        Ok(())
    }

    #[inline]
    fn ends(&self, edge: u32) -> (u32, u32) {
        let (a, b) = self.graph.edges()[edge as usize];
        (a.0, b.0)
    }

    #[inline]
    fn flip(&mut self, a: u32, b: u32) {
        for (v, w) in [(a, b), (b, a)] {
            self.neighbours[v as usize].flip(w);
            if self.neighbours[v as usize].is_empty() {
                self.live.remove(v)
            } else {
                self.live.insert(v)
            }
        }
    }

    /// An independent set that holds `v`, among `vector` plus the span of `bases[first..]`.
    fn include(
        &mut self,
        first: usize,
        mut vector: Bits<V>,
        v: u32,
        choices: &mut u64,
    ) -> Option<Bits<V>> {
        *choices = choices.checked_sub(1)?;
        let around = self.neighbours[v as usize];
        self.force(first, &mut vector, v, true)?;
        around.iter().try_for_each(|w| self.force(first, &mut vector, w, false))?;
        self.resolve(first, vector, choices)
    }

    /// An independent set among `vector` plus the span of `bases[first..]`.
    fn resolve(&mut self, first: usize, mut vector: Bits<V>, choices: &mut u64) -> Option<Bits<V>> {
        loop {
            let movable = self.bases[first..].iter().fold(Bits::EMPTY, |all, &basis| all | basis);
            let clash = |among: Bits<V>, with: Bits<V>| {
                among.iter().find(|&u| self.neighbours[u as usize].meets(&with))
            };
            let fixed = vector - movable;
            if clash(fixed, fixed).is_some() {
                return None;
            }
            let Some(u) = clash(fixed, vector).or_else(|| clash(vector & movable, vector)) else {
                return Some(vector);
            };
            let next = self.bases.len();
            self.bases.extend_from_within(first..);
            let found = self.include(next, vector, u, choices);
            self.bases.truncate(next);
            if found.is_some() || *choices == 0 {
                return found;
            }
            self.force(first, &mut vector, u, false)?;
        }
    }

    /// Narrows `vector` plus the span of `bases[first..]` to where `v` is in or out, if it can be.
    #[inline]
    fn force(&mut self, first: usize, vector: &mut Bits<V>, v: u32, member: bool) -> Option<()> {
        if let Some(at) = self.bases[first..].iter().position(|basis| basis.has(v)) {
            let pivot = self.bases.swap_remove(first + at);
            self.bases[first + at..]
                .iter_mut()
                .filter(|basis| basis.has(v))
                .for_each(|basis| *basis ^= pivot);
            if vector.has(v) != member {
                *vector ^= pivot;
            }
        }
        (vector.has(v) == member).then_some(())
    }

    /// Keeps the part of `kernel` that play can reach from `head`, which has a smaller zone.
    fn trim(&mut self, mut kernel: Bits<V>, head: u32) {
        self.kernel.clear();
        self.kernel.push(head);
        kernel.remove(head);
        let mut next = 0;
        while let Some(&v) = self.kernel.get(next) {
            let around = self.neighbours[v as usize];
            let reached =
                around.iter().fold(Bits::EMPTY, |all, w| all | self.neighbours[w as usize])
                    & kernel;
            kernel ^= reached;
            self.kernel.extend(reached.iter());
            next += 1;
        }
    }
}

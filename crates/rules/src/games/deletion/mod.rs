//! Impartial games in which a move deletes vertices. What is left falls into components, and those
//! that are isomorphic are one game.

mod set;
mod shape;

use std::marker::PhantomData;

use graphgames_graph::{Graph, Vertex};

use super::MAX_ORDER;
use crate::{Key, State};
pub(super) use set::Set;

/// The vertices that are left, and those of them that have a loop.
#[derive(Clone, Copy)]
pub(super) struct Left<const W: usize> {
    pub vertices: Set<W>,
    pub loops: Set<W>,
}

/// The rules of such a game. They may depend only on the graph that is left. No vertex is among its
/// own `neighbours`.
pub(super) trait Deletion: 'static {
    /// Whether loops matter.
    const HAS_LOOPS: bool;

    fn moves<const W: usize>(neighbours: &[Set<W>], left: Left<W>) -> Vec<Vertex>;

    /// What a move deletes, all from one component.
    fn deleted<const W: usize>(neighbours: &[Set<W>], v: Vertex) -> Set<W>;

    /// A guess at how hard a component is to solve.
    fn difficulty<const W: usize>(_: &[Set<W>], left: Left<W>) -> u32 {
        left.vertices.len() as u32
    }

    /// As [`State::ends`].
    fn ends(_: Vertex) -> Option<[Vertex; 2]> {
        None
    }

    /// A smaller position that is the same game.
    fn simplified<const W: usize>(_: &[Set<W>], left: Left<W>) -> Left<W> {
        left
    }
}

/// The first position, on a graph of at most [`MAX_ORDER`] vertices.
pub(super) fn begin<D: Deletion>(graph: &Graph) -> Box<dyn State> {
    match graph.order() {
        ..=64 => Box::new(Remains::<D, 1>::new(graph)),
        65..=128 => Box::new(Remains::<D, 2>::new(graph)),
        129..=512 => Box::new(Remains::<D, 8>::new(graph)),
        _ => Box::new(Remains::<D, { MAX_ORDER / 64 }>::new(graph)),
    }
}

struct Remains<D, const W: usize> {
    neighbours: Vec<Set<W>>,
    left: Left<W>,
    earlier: Vec<Left<W>>,
    shaper: shape::Shaper,
    rules: PhantomData<D>,
}

impl<D: Deletion, const W: usize> Remains<D, W> {
    fn new(graph: &Graph) -> Self {
        let others = |v: Vertex| {
            graph.neighbours(v).iter().filter(|&&w| w != v).map(|w| w.index()).collect()
        };
        let loops = graph.vertices().filter(|&v| graph.has_edge(v, v)).map(Vertex::index).collect();
        Self {
            neighbours: graph.vertices().map(others).collect(),
            left: Left { vertices: (0..graph.order()).collect(), loops },
            earlier: Vec::new(),
            shaper: shape::Shaper::new(graph.order()),
            rules: PhantomData,
        }
    }

    fn write(left: Left<W>) -> Key {
        let loops = &left.loops.0[..if D::HAS_LOOPS { W } else { 0 }];
        left.vertices.0.iter().chain(loops).copied().collect()
    }

    fn read(key: &Key) -> Left<W> {
        let set = |first: usize| Set(std::array::from_fn(|i| key.words()[first + i]));
        Left { vertices: set(0), loops: if D::HAS_LOOPS { set(W) } else { Set::EMPTY } }
    }
}

impl<D: Deletion, const W: usize> State for Remains<D, W> {
    fn moves(&self) -> Vec<Vertex> {
        D::moves(&self.neighbours, self.left)
    }

    fn make(&mut self, v: Vertex) {
        let (Left { vertices, loops }, gone) = (self.left, D::deleted(&self.neighbours, v));
        self.earlier.push(self.left);
        self.left = Left { vertices: vertices - gone, loops: loops - gone };
    }

    fn undo(&mut self) {
        self.left = self.earlier.pop().unwrap_or(self.left);
    }

    fn key(&self) -> Key {
        Self::write(self.left)
    }

    fn ends(&self, v: Vertex) -> Option<[Vertex; 2]> {
        D::ends(v)
    }

    fn parts(&self, each: &mut dyn FnMut(Key, u32)) {
        let Left { vertices: mut rest, loops } = D::simplified(&self.neighbours, self.left);
        while let Some(first) = { rest }.next() {
            let (mut part, mut fresh) = (Set::EMPTY, Set::of(first));
            while !fresh.is_empty() {
                (part, rest) = (part | fresh, rest - fresh);
                fresh = fresh.fold(Set::EMPTY, |near, v| near | self.neighbours[v]) & rest;
            }
            let part = Left { vertices: part, loops: loops & part };
            each(Self::write(part), D::difficulty(&self.neighbours, part));
        }
    }

    fn focus(&mut self, part: &Key) {
        self.left = Self::read(part);
    }

    fn shape(&self, key: &Key) -> Key {
        let Left { vertices, loops } = Self::read(key);
        self.shaper.shape(&self.neighbours, vertices, loops)
    }
}

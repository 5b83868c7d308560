//! Permutations of a graph's vertices.

use crate::{Graph, Vertex};

/// A permutation of the vertices `0..n`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Permutation(Vec<Vertex>);

impl Permutation {
    /// The permutation that fixes all of `order` vertices.
    pub fn identity(order: usize) -> Self {
        Self((0..order as u32).map(Vertex).collect())
    }

    /// The permutation with these images, unless they are not each vertex once.
    pub fn from_images(images: &[u32]) -> Option<Self> {
        let mut sorted = images.to_vec();
        sorted.sort_unstable();
        let is_permutation = sorted.into_iter().eq(0..images.len() as u32);
        is_permutation.then(|| Self(images.iter().copied().map(Vertex).collect()))
    }

    /// The permutation with these moves, whose sources and targets are the same distinct vertices.
    pub(super) fn moving(order: usize, moves: impl Iterator<Item = (Vertex, Vertex)>) -> Self {
        let mut permutation = Self::identity(order);
        for (from, to) in moves {
            permutation.0[from.index()] = to;
        }
        permutation
    }

    /// The image of every vertex, indexed by vertex.
    #[inline]
    pub fn images(&self) -> &[Vertex] {
        &self.0
    }

    /// The image of `v`.
    #[inline]
    pub fn image(&self, v: Vertex) -> Vertex {
        self.0[v.index()]
    }

    /// First `self` and then `next`: left to right, as in GAP.
    #[must_use]
    pub fn compose(&self, next: &Self) -> Self {
        Self(self.0.iter().map(|&v| next.image(v)).collect())
    }

    /// The permutation that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self::moving(self.0.len(), self.0.iter().copied().zip((0..).map(Vertex)))
    }

    /// Whether it maps `graph` onto itself, keeping directions and multiplicities.
    pub fn is_automorphism(&self, graph: &Graph) -> bool {
        let mut mapped = Vec::new();
        self.0.len() == graph.order()
            && graph.vertices().all(|v| {
                mapped.clear();
                mapped.extend(graph.neighbours(v).iter().map(|&w| self.image(w)));
                mapped.sort_unstable();
                mapped == graph.neighbours(self.image(v))
            })
    }
}

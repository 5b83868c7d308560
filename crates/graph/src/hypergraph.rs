//! Sets of vertices, on which the positional games are played.

use crate::symmetry::{self, Permutation};
use crate::{Graph, Vertex};

/// The steps allowed for finding symmetries: about a tenth of a second.
const SYMMETRY_STEPS: usize = 10_000_000;

/// An immutable hypergraph. Its sets are sorted, and none is there twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hypergraph {
    order: usize,
    sets: Vec<Vec<Vertex>>,
}

impl Hypergraph {
    /// The hypergraph on `order` vertices with these sets, in any order and with any repeats.
    ///
    /// # Panics
    /// If a member is not below `order`.
    pub fn new(order: usize, sets: impl IntoIterator<Item: IntoIterator<Item = u32>>) -> Self {
        let sorted = |mut set: Vec<Vertex>| {
            set.sort_unstable();
            set.dedup();
            assert!(set.last().is_none_or(|v| v.index() < order), "a set leaves the hypergraph");
            set
        };
        let sets = sets.into_iter().map(|set| set.into_iter().map(Vertex).collect());
        let mut sets = Vec::from_iter(sets.map(sorted));
        sets.sort_unstable();
        sets.dedup();
        Self { order, sets }
    }

    /// The edges of a graph, as sets.
    pub fn of_edges(graph: &Graph) -> Self {
        Self::new(graph.order(), graph.edges().iter().map(|(u, v)| [u.0, v.0]))
    }

    /// The neighbours of each vertex, without the vertex itself.
    pub fn of_neighbourhoods(graph: &Graph) -> Self {
        let others = |v| graph.neighbours(v).iter().filter(move |&&w| w != v).map(|w| w.0);
        Self::new(graph.order(), graph.vertices().map(others))
    }

    /// The number of vertices.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The sets.
    pub fn sets(&self) -> &[Vec<Vertex>] {
        &self.sets
    }

    /// The sets, with numbers for their members.
    pub fn numbered(&self) -> Vec<Vec<u32>> {
        self.sets.iter().map(|set| set.iter().map(|v| v.0).collect()).collect()
    }

    /// Generators of the automorphisms that fix each vertex in `fixed`, or of a subgroup of them if
    /// that takes too long.
    pub fn generators(&self, fixed: &[Vertex]) -> Vec<Permutation> {
        // In the incidence graph, a fixed apex over the sets keeps them apart from the vertices.
        let apex = (self.order + self.sets.len()) as u32;
        let edges = self.sets.iter().zip(self.order as u32..).flat_map(|(set, node)| {
            set.iter().map(|v| v.0).chain([apex]).map(move |end| (node, end))
        });
        let (incidence, mut spent) = (Graph::undirected(apex as usize + 1, edges), 0);
        let go_on = &mut |steps, _| {
            spent += steps;
            spent < SYMMETRY_STEPS
        };
        let found =
            symmetry::generators_while(&incidence, &[fixed, &[Vertex(apex)]].concat(), go_on);
        let restricted = |whole: &Permutation| {
            Permutation::from_images(&Vec::from_iter(
                whole.images()[..self.order].iter().map(|v| v.0),
            ))
        };
        found.iter().filter_map(restricted).collect()
    }
}

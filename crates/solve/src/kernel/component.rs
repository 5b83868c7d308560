//! The component of the start, numbered outwards.

use fixedbitset::FixedBitSet;
use graphgames_graph::{Graph, Vertex};

use crate::{Budget, Pace, Stop};

const OUTSIDE: u32 = u32::MAX;

/// The vertices that the token can reach. Their *places* are in breadth-first order, the start's
/// being 0, so that work done in the order of places spreads from the start as one front.
pub(super) struct Component<'g> {
    graph: &'g Graph,
    vertices: Vec<Vertex>,
    places: Vec<u32>,
    /// The places at an odd distance from the start.
    far_side: FixedBitSet,
    bipartite: bool,
    weight: u64,
}

impl<'g> Component<'g> {
    pub fn new(graph: &'g Graph, start: Vertex, budget: &Budget) -> Result<Self, Stop> {
        assert!(!graph.is_directed() && graph.find_loop().is_none(), "kernels need a plain graph");
        if bytes(graph) > budget.memory {
            return Err(Stop::Memory);
        }
        let (mut vertices, mut places) = (vec![start], vec![OUTSIDE; graph.order()]);
        let mut far_side = FixedBitSet::with_capacity(graph.order());
        let (mut bipartite, mut weight, mut place) = (true, 0, 0);
        let mut pace = Pace::eager();
        places[start.index()] = 0;
        while let Some(&v) = vertices.get(place) {
            pace.step(4 + graph.degree(v), budget)?;
            for &w in graph.neighbours(v) {
                if places[w.index()] == OUTSIDE {
                    places[w.index()] = vertices.len() as u32;
                    far_side.set(vertices.len(), !far_side[place]);
                    vertices.push(w);
                }
                bipartite &= far_side[places[w.index()] as usize] != far_side[place];
            }
            weight += 1 + graph.degree(v) as u64;
            place += 1;
        }
        Ok(Self { graph, vertices, places, far_side, bipartite, weight })
    }

    pub fn graph(&self) -> &'g Graph {
        self.graph
    }

    pub fn order(&self) -> usize {
        self.vertices.len()
    }

    /// The steps of one pass over the vertices and their edges.
    pub fn weight(&self) -> u64 {
        self.weight
    }

    pub fn bytes(&self) -> usize {
        bytes(self.graph)
    }

    pub fn is_bipartite(&self) -> bool {
        self.bipartite
    }

    pub fn is_on_far_side(&self, place: usize) -> bool {
        self.far_side[place]
    }

    pub fn vertex(&self, place: usize) -> Vertex {
        self.vertices[place]
    }

    pub fn place(&self, v: Vertex) -> usize {
        self.places[v.index()] as usize
    }

    pub fn degree(&self, place: usize) -> usize {
        self.graph.degree(self.vertex(place))
    }

    /// The neighbours of `place`, once for each edge.
    pub fn neighbours(&self, place: usize) -> impl Iterator<Item = usize> {
        self.graph.neighbours(self.vertex(place)).iter().map(|&w| self.place(w))
    }

    /// The row of `place` in the adjacency matrix over GF(2), where parallel edges cancel in pairs.
    pub fn row(&self, place: usize) -> impl Iterator<Item = usize> {
        let bundles = self.graph.neighbours(self.vertex(place)).chunk_by(|a, b| a == b);
        bundles.filter(|bundle| bundle.len() % 2 == 1).map(|bundle| self.place(bundle[0]))
    }

    /// The set of the places that pass `test`.
    pub fn set(&self, test: impl Fn(usize) -> bool) -> FixedBitSet {
        let mut set = FixedBitSet::with_capacity(self.order());
        set.extend((0..self.order()).filter(|&place| test(place)));
        set
    }
}

/// The numbering, a few sets of places, and the kernel that comes out.
fn bytes(graph: &Graph) -> usize {
    24 * graph.order()
}

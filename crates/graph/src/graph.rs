//! The bare graph under a board: numbered vertices and edges, with no names.

use std::borrow::Cow;

/// A vertex, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vertex(pub u32);

impl Vertex {
    /// The vertex's number, for indexing.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An edge or arc, numbered from 0 in the order given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge(pub u32);

impl Edge {
    /// The edge's number, for indexing.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An immutable graph or digraph. Loops and parallel edges are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    directed: bool,
    ends: Vec<(Vertex, Vertex)>,
    /// The exits of `v` are `first[v]..first[v + 1]` in `targets` and `via`, sorted by target.
    first: Vec<u32>,
    targets: Vec<Vertex>,
    via: Vec<Edge>,
}

impl Graph {
    /// The undirected graph on `order` vertices with these edges.
    ///
    /// # Panics
    /// If an end is not below `order`.
    pub fn undirected(order: usize, edges: impl IntoIterator<Item = (u32, u32)>) -> Self {
        Self::new(order, edges, false)
    }

    /// The digraph on `order` vertices with these arcs.
    ///
    /// # Panics
    /// If an end is not below `order`.
    pub fn directed(order: usize, arcs: impl IntoIterator<Item = (u32, u32)>) -> Self {
        Self::new(order, arcs, true)
    }

    /// The graph or the digraph, for a caller that learns which only as it runs.
    ///
    /// # Panics
    /// If an end is not below `order`.
    pub fn new(order: usize, edges: impl IntoIterator<Item = (u32, u32)>, directed: bool) -> Self {
        let ends: Vec<_> = edges.into_iter().map(|(u, v)| (Vertex(u), Vertex(v))).collect();
        let exits = || {
            ends.iter().zip(0..).flat_map(|(&(u, v), edge)| {
                let back = (!directed).then_some((v, u, Edge(edge)));
                std::iter::once((u, v, Edge(edge))).chain(back)
            })
        };
        let mut first = vec![0u32; order + 1];
        for (from, to, _) in exits() {
            assert!(from.max(to).index() < order, "an edge leaves the graph");
            first[from.index() + 1] += 1;
        }
        for v in 0..order {
            first[v + 1] += first[v];
        }
        let mut next = first.clone();
        let mut sorted = vec![(Vertex(0), Edge(0)); first[order] as usize];
        let place = |(from, to, edge): Exit| {
            sorted[next[from.index()] as usize] = (to, edge);
            next[from.index()] += 1;
        };
        if ends.len() < FEW_EDGES {
            exits().for_each(place);
        } else {
            by_blocks(exits(), &first).into_iter().for_each(place);
        }
        for range in first.windows(2) {
            sorted[range[0] as usize..range[1] as usize].sort_unstable();
        }
        let (targets, via) = sorted.into_iter().unzip();
        Self { directed, ends, first, targets, via }
    }

    /// The number of vertices.
    #[inline]
    pub fn order(&self) -> usize {
        self.first.len() - 1
    }

    /// The number of edges or arcs.
    #[inline]
    pub fn size(&self) -> usize {
        self.ends.len()
    }

    /// Whether the edges are arcs.
    pub fn is_directed(&self) -> bool {
        self.directed
    }

    /// The vertices in order.
    pub fn vertices(
        &self,
    ) -> impl DoubleEndedIterator<Item = Vertex> + ExactSizeIterator + Clone + use<> {
        (0..self.order() as u32).map(Vertex)
    }

    /// The ends of every edge, indexed by [`Edge`]. An arc runs from the first to the second.
    pub fn edges(&self) -> &[(Vertex, Vertex)] {
        &self.ends
    }

    /// The vertices one step from `v`, sorted, once for each edge (twice for an undirected loop).
    #[inline]
    pub fn neighbours(&self, v: Vertex) -> &[Vertex] {
        &self.targets[self.range(v)]
    }

    /// [`Self::neighbours`], each with the edge that leads there.
    #[inline]
    pub fn exits(&self, v: Vertex) -> impl Iterator<Item = (Vertex, Edge)> + Clone + '_ {
        let via = &self.via[self.range(v)];
        self.neighbours(v).iter().copied().zip(via.iter().copied())
    }

    /// The edges or arcs that lead from `u` to `v`, in order.
    pub fn edges_between(&self, u: Vertex, v: Vertex) -> impl Iterator<Item = Edge> {
        let first = self.neighbours(u).partition_point(|&w| w < v);
        let exits = self.neighbours(u)[first..].iter().zip(&self.via[self.range(u)][first..]);
        exits.take_while(move |&(&w, _)| w == v).map(|(_, &edge)| edge)
    }

    /// The degree of `v`; in a digraph, its out-degree.
    #[inline]
    pub fn degree(&self, v: Vertex) -> usize {
        self.range(v).len()
    }

    /// Whether an edge or arc leads from `u` to `v`.
    pub fn has_edge(&self, u: Vertex, v: Vertex) -> bool {
        self.neighbours(u).binary_search(&v).is_ok()
    }

    /// The first vertex with a loop.
    pub fn find_loop(&self) -> Option<Vertex> {
        self.ends.iter().find(|(u, v)| u == v).map(|&(u, _)| u)
    }

    /// The ends of the first edge or arc, other than a loop, that has a parallel copy.
    pub fn find_parallel(&self) -> Option<(Vertex, Vertex)> {
        self.vertices().find_map(|u| {
            let mut pairs = self.neighbours(u).windows(2);
            pairs.find(|pair| pair[0] == pair[1] && pair[0] != u).map(|pair| (u, pair[0]))
        })
    }

    /// How many edges or arcs, loops among them, are parallel to an earlier one.
    pub fn repeats(&self) -> usize {
        self.size() - self.without_repeats().count()
    }

    /// The edges in order, leaving out each that is parallel to an earlier one.
    pub fn without_repeats(&self) -> impl Iterator<Item = (u32, u32)> {
        let mut repeated = vec![false; self.size()];
        for i in self.vertices().flat_map(|v| self.range(v).skip(1)) {
            // The two ends of one loop are adjacent too, but belong to the same edge.
            if self.targets[i] == self.targets[i - 1] && self.via[i] != self.via[i - 1] {
                repeated[self.via[i].index()] = true;
            }
        }
        self.ends.iter().zip(repeated).filter(|(_, repeat)| !repeat).map(|((u, v), _)| (u.0, v.0))
    }

    /// This graph without loops, and with parallel edges merged.
    pub fn simple(&self) -> Cow<'_, Self> {
        if self.find_loop().is_none() && self.find_parallel().is_none() {
            return Cow::Borrowed(self);
        }
        let edges = self.without_repeats().filter(|(u, v)| u != v);
        Cow::Owned(Self::new(self.order(), edges, self.is_directed()))
    }

    #[inline]
    fn range(&self, v: Vertex) -> std::ops::Range<usize> {
        self.first[v.index()] as usize..self.first[v.index() + 1] as usize
    }
}

/// A step from one vertex to another along an edge.
type Exit = (Vertex, Vertex, Edge);

/// Below this many edges a graph is built within the processor's cache.
const FEW_EDGES: usize = 1 << 17;

/// `exits` grouped by blocks of vertices, where those of `v` are to begin at `first[v]`. Placing
/// them in this order stays within the cache, however the edges were shuffled.
fn by_blocks(exits: impl Iterator<Item = Exit>, first: &[u32]) -> Vec<Exit> {
    const BLOCKS: usize = 256;
    let block = first.len().div_ceil(BLOCKS).next_power_of_two();
    let mut next: Vec<_> = first.iter().step_by(block).map(|&at| at as usize).collect();
    let mut grouped = vec![(Vertex(0), Vertex(0), Edge(0)); first[first.len() - 1] as usize];
    for exit in exits {
        let next = &mut next[exit.0.index() >> block.ilog2()];
        grouped[*next] = exit;
        *next += 1;
    }
    grouped
}

//! A kernel that has been checked against the definition.

use fixedbitset::FixedBitSet;
use graphgames_graph::{Edge, Graph, Vertex};

/// An even kernel B with its neighbourhood W. The edges between them, which are all the edges at B,
/// form the *even kernel graph*. That graph is connected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kernel {
    black: Vec<Vertex>,
    white: Vec<Vertex>,
}

impl Kernel {
    /// The kernel B, sorted.
    pub fn black(&self) -> &[Vertex] {
        &self.black
    }

    /// W = N(B), sorted.
    pub fn white(&self) -> &[Vertex] {
        &self.white
    }

    /// Whether `v` is in B.
    pub fn contains(&self, v: Vertex) -> bool {
        self.black.binary_search(&v).is_ok()
    }

    /// The part of the set `is_black` that play from `start` can reach, in `graph` less `deleted`.
    ///
    /// # Panics
    /// If that is not an even kernel through `start`: no answer is better than a wrong one.
    pub(super) fn verified(
        graph: &Graph,
        deleted: Option<Edge>,
        start: Vertex,
        is_black: impl Fn(Vertex) -> bool,
    ) -> Self {
        let neighbours =
            |v| graph.exits(v).filter(|&(_, edge)| Some(edge) != deleted).map(|(w, _)| w);
        assert!(is_black(start), "a kernel misses its start");
        let mut reached = FixedBitSet::with_capacity(graph.order());
        reached.insert(start.index());
        let mut stack = vec![start];
        while let Some(v) = stack.pop() {
            let (black, edges) = (is_black(v), neighbours(v).filter(|&w| is_black(w)).count());
            assert!(!black || edges == 0, "a kernel is not independent");
            assert!(edges.is_multiple_of(2), "a kernel is not even");
            let across = neighbours(v).filter(|&w| is_black(w) != black);
            stack.extend(across.filter(|w| !reached.put(w.index())));
        }
        let (black, white) = reached.ones().map(|v| Vertex(v as u32)).partition(|&v| is_black(v));
        Self { black, white }
    }
}

//! Everything that an expression can call: families of graphs, operations and groups.

mod classic;
mod groups;
mod lattices;
mod operations;
mod papers;
mod ring;
mod table;

use graphgames_graph::Graph;

use crate::board::Names;
use crate::{Board, Result, limits};
pub(crate) use classic::path_or_cycle;
pub(crate) use operations::Product;
pub(crate) use ring::user_ring;
pub use table::CONSTRUCTORS;
pub(crate) use table::constructor;

/// A graph being drawn, whose order and size were declared and checked first. From then on, the
/// numbers that went into them fit in a `u32`.
struct Draft {
    order: usize,
    size: usize,
    directed: bool,
    edges: Vec<(u32, u32)>,
}

impl Draft {
    fn new(order: u128, size: u128) -> Result<Self> {
        let (order, size) = limits::check_graph(order, size)?;
        Ok(Self { order, size, directed: false, edges: Vec::with_capacity(size) })
    }

    fn directed(self, directed: bool) -> Self {
        Self { directed, ..self }
    }

    fn edge(&mut self, u: u32, v: u32) {
        self.edges.push((u, v));
    }

    fn edges(&mut self, edges: impl IntoIterator<Item = (u32, u32)>) {
        self.edges.extend(edges);
    }

    /// Joins each of the `n` vertices from `first` to the one `jump` places round, once.
    fn ring(&mut self, first: u32, n: u32, jump: u32) {
        let count = ring_size(n.into(), jump.into()) as u32;
        self.edges((0..count).map(|i| (first + i, first + (i + jump) % n)));
    }

    /// A copy of the graph on the vertices from `first`.
    fn copy(&mut self, graph: &Graph, first: u32) {
        self.edges(graph.edges().iter().map(|(u, v)| (first + u.0, first + v.0)));
    }

    fn graph(self) -> Graph {
        debug_assert_eq!(self.edges.len(), self.size, "the declared size is wrong");
        Graph::new(self.order, self.edges, self.directed)
    }

    fn named(self, names: Names) -> Result<Board> {
        Ok(Board::untitled(self.graph(), names))
    }
}

fn ring_size(n: u128, jump: u128) -> u128 {
    if 2 * jump == n { jump } else { n }
}

/// The pairs u < v of a range.
fn pairs(range: std::ops::Range<u32>) -> impl Iterator<Item = (u32, u32)> {
    let end = range.end;
    range.flat_map(move |u| (u + 1..end).map(move |v| (u, v)))
}

/// Every vertex of one range with every vertex of another.
fn across(
    from: std::ops::Range<u32>,
    to: std::ops::Range<u32>,
) -> impl Iterator<Item = (u32, u32)> {
    from.flat_map(move |u| to.clone().map(move |v| (u, v)))
}

fn choose_two(n: u128) -> u128 {
    n.saturating_mul(n.saturating_sub(1)) / 2
}

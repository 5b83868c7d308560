//! The decomposition of (q, q−4)-graphs into unions, joins, spiders and pseudo-spiders.
//!
//! The shapes are those of section 5 of Bensmail et al., *The Maker-Breaker Largest Connected
//! Subgraph Game*. Any undirected graph is taken apart as far as they go; loops and parallel edges
//! change nothing.
//!
//! Every piece is a module: all its vertices have the same neighbours outside it. So a degree within
//! a piece is the degree in the graph less a constant, and no subgraph is ever built. Splitting a
//! connected piece cuts at least about as many edges as it has vertices, which pays for a pass over
//! those vertices. A pass over its edges would make deep trees slow, and `parts` avoids it. The
//! time is O(n + m log n).

mod parts;
mod spiders;

use std::ops::Range;

use crate::{Graph, Vertex};

/// The most vertices that a pseudo-spider has outside its head: the largest q that is recognised.
pub const MAX_Q: usize = 16;

/// How a piece is put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A single vertex.
    Vertex,
    /// No edge joins two children.
    Union,
    /// Every edge joins two children.
    Join,
    /// The vertices are the independent set S, the clique K and then the head R, which is the only
    /// child unless it is empty. K is joined to R, and S is not.
    Spider {
        /// The order of S and of K.
        legs: usize,
        /// Whether the i-th vertex of S sees the i-th of K alone, or else all of K but that one.
        matched: bool,
    },
    /// As a spider, but with any graph on S and K. The head has at least two vertices.
    PseudoSpider {
        /// The order of S.
        s: usize,
        /// The order of K.
        k: usize,
    },
    /// None of the others.
    Undivided,
}

/// A node of the decomposition tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// How it is put together.
    pub shape: Shape,
    /// The number of pieces above it.
    pub depth: usize,
    /// Its vertices, as places in [`Decomposition::order`].
    pub places: Range<usize>,
}

/// A decomposition tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decomposition {
    /// The vertices, arranged so that each piece is an interval.
    pub order: Vec<Vertex>,
    /// The pieces, each followed by those below it. A graph without vertices has none.
    pub pieces: Vec<Piece>,
}

impl Decomposition {
    /// The whole tree of an undirected graph.
    pub fn new(graph: &Graph) -> Self {
        Self::to_depth(graph, usize::MAX)
    }

    /// The pieces of depth at most `limit`.
    pub fn to_depth(graph: &Graph, limit: usize) -> Self {
        let graph = graph.simple();
        let mut layout = Layout::new(&graph);
        let mut pieces = Vec::new();
        let mut pending = vec![(Module { places: 0..graph.order(), outside: 0 }, 0, None)];
        while let Some((module, depth, parent)) = pending.pop() {
            if depth <= limit && !module.places.is_empty() {
                let (shape, children) = layout.split(&module, parent);
                pending.extend(children.into_iter().rev().map(|c| (c, depth + 1, Some(shape))));
                pieces.push(Piece { shape, depth, places: module.places });
            }
        }
        Self { order: layout.order, pieces }
    }

    /// The vertices of `piece` that lie in none of its children.
    pub fn own_vertices(&self, piece: &Piece) -> &[Vertex] {
        let count = match piece.shape {
            Shape::Union | Shape::Join => 0,
            Shape::Spider { legs, .. } => 2 * legs,
            Shape::PseudoSpider { s, k } => s + k,
            Shape::Vertex | Shape::Undivided => piece.places.len(),
        };
        &self.order[piece.places.start..][..count]
    }

    /// The most own vertices of a pseudo-spider or an undivided piece. It is 0 exactly for the
    /// P4-sparse graphs, and at most q for a (q, q−4)-graph with q ≤ [`MAX_Q`].
    pub fn width(&self) -> usize {
        let irregular =
            |p: &&Piece| matches!(p.shape, Shape::PseudoSpider { .. } | Shape::Undivided);
        self.pieces.iter().filter(irregular).map(|p| self.own_vertices(p).len()).max().unwrap_or(0)
    }
}

/// A piece whose shape is not known yet.
struct Module {
    places: Range<usize>,
    /// How many neighbours each of its vertices has outside it.
    outside: usize,
}

/// The arrangement of the vertices of a simple graph, refined piece by piece.
struct Layout<'g> {
    graph: &'g Graph,
    order: Vec<Vertex>,
    /// The inverse of `order`.
    place: Vec<u32>,
    /// Scratch space for [`Self::count_neighbours`].
    hits: Vec<u32>,
}

impl<'g> Layout<'g> {
    fn new(graph: &'g Graph) -> Self {
        let (order, place) = graph.vertices().map(|v| (v, v.0)).unzip();
        Self { graph, order, place, hits: vec![0; graph.order()] }
    }

    /// Finds the shape of `module` and arranges its vertices to match.
    fn split(&mut self, module: &Module, parent: Option<Shape>) -> (Shape, Vec<Module>) {
        let (order, outside) = (module.places.len(), module.outside);
        if order == 1 {
            return (Shape::Vertex, Vec::new());
        }
        for shape in [Shape::Union, Shape::Join].into_iter().filter(|&s| Some(s) != parent) {
            let joined = shape == Shape::Join;
            let parts = self.parts(module.places.clone(), joined);
            if parts.len() > 1 {
                let child = |places: Range<usize>| {
                    let others = if joined { order - places.len() } else { 0 };
                    Module { places, outside: outside + others }
                };
                return (shape, parts.into_iter().map(child).collect());
            }
        }
        let spider = self.spider(module, true).or_else(|| self.spider(module, false));
        let (shape, s, k) = match spider.or_else(|| self.pseudo_spider(module)) {
            Some(shape @ Shape::Spider { legs, .. }) => (shape, legs, legs),
            Some(shape @ Shape::PseudoSpider { s, k }) => (shape, s, k),
            _ => return (Shape::Undivided, Vec::new()),
        };
        let places = module.places.start + s + k..module.places.end;
        (shape, vec![Module { places, outside: outside + k }])
    }

    fn place(&self, v: Vertex) -> usize {
        self.place[v.index()] as usize
    }

    /// Swaps `v` into the place `to`.
    fn put(&mut self, v: Vertex, to: usize) {
        let (from, displaced) = (self.place(v), self.order[to]);
        self.order.swap(from, to);
        self.place.swap(v.index(), displaced.index());
    }

    /// A vertex of the largest degree in these places, of which there must be one.
    fn hub(&self, places: Range<usize>) -> Vertex {
        let vertices = self.order[places].iter().rev().copied();
        vertices.max_by_key(|&v| self.graph.degree(v)).expect("a piece has a vertex")
    }
}

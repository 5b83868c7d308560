//! How large a board will be, worked out without building it.
//!
//! Every count is a lower bound, so nothing that fits is ever refused. Each size has been checked
//! against the limits, so a product of a few counts fits in a `u128`.

use graphgames_graph::Graph;

use crate::{Board, Result, limits};

/// Which counts are exact.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Known {
    Nothing,
    OrderAndEdges,
    All,
}

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub order: u128,
    pub edges: u128,
    pub directed: bool,
    /// How many generators it has, if it is a group.
    pub generators: Option<usize>,
    /// Whether it is a hypergraph, which no operation takes.
    pub has_sets: bool,
    /// The edges of the line graph.
    angles: u128,
    /// The mean degree of an undirected graph.
    degree: f64,
    /// Whether it is sure to have no loop and no parallel edges.
    simple: bool,
    known: Known,
}

pub(crate) fn choose_two(n: u128) -> u128 {
    n.saturating_mul(n.saturating_sub(1)) / 2
}

impl Size {
    /// A simple graph with exactly these counts.
    pub fn new(order: u128, edges: u128) -> Result<Self> {
        let (directed, generators, has_sets, angles, degree) = Default::default();
        let (simple, known) = (true, Known::OrderAndEdges);
        Self { order, edges, directed, generators, has_sets, angles, degree, simple, known }
            .checked()
    }

    /// A graph of which only these bounds are known.
    pub fn at_least(order: u128, edges: u128, directed: bool) -> Result<Self> {
        let (simple, known) = (false, Known::Nothing);
        Self { order, edges, directed, simple, known, ..Self::new(0, 0)? }.checked()
    }

    /// A hypergraph on so many vertices, or on at least so many if they are not `exact`.
    pub fn of_hypergraph(order: u128, exact: bool) -> Result<Self> {
        let size = if exact { Self::new(order, 0) } else { Self::at_least(order, 0, false) };
        Ok(Self { has_sets: true, ..size? })
    }

    /// A Cayley graph.
    pub fn of_group(order: u128, generators: usize, degree: u128) -> Result<Self> {
        limits::check_group(order, generators)?;
        Ok(Self { generators: Some(generators), ..Self::new(order, order * degree / 2)? })
    }

    pub fn of(board: &Board) -> Self {
        let generators = board.group().map(|group| group.generators().len());
        Self { generators, has_sets: board.sets().is_some(), ..Self::of_graph(board.graph()) }
    }

    pub fn of_graph(graph: &Graph) -> Self {
        let (order, edges) = (graph.order() as u128, graph.size() as u128);
        let angles = match graph.is_directed() {
            true => graph.edges().iter().map(|&(_, head)| graph.degree(head) as u128).sum(),
            false => graph.vertices().map(|v| choose_two(graph.degree(v) as u128)).sum(),
        };
        let simple = graph.find_loop().is_none() && graph.find_parallel().is_none();
        let (directed, degree, known) = (graph.is_directed(), mean(order, edges), Known::All);
        let (generators, has_sets) = (None, false);
        Self { order, edges, directed, generators, has_sets, angles, degree, simple, known }
    }

    /// Refuses what is past the limits, and draws what the mean degree says of the line graph.
    fn checked(mut self) -> Result<Self> {
        limits::check_bounds(self.order, self.edges, self.is_exact())?;
        if self.is_exact() {
            self.degree = mean(self.order, self.edges);
        }
        if !self.directed {
            // By convexity; the 1 that is taken off outweighs any rounding.
            let even = self.edges as f64 * (self.degree - 1.0) - 1.0;
            self.angles = self.angles.max(even as u128);
        }
        Ok(self)
    }

    pub fn is_exact(self) -> bool {
        self.known >= Known::OrderAndEdges
    }

    /// Whether a graph with these counts could be the one.
    pub fn admits(self, order: usize, edges: usize) -> bool {
        let fits = |bound, count: usize| match self.is_exact() {
            true => bound == count as u128,
            false => bound <= count as u128,
        };
        fits(self.order, order) && fits(self.edges, edges)
    }

    /// The same, where so many vertices are known to have this degree.
    pub fn with_hubs(self, count: u128, degree: u128) -> Self {
        Self { angles: self.angles.max(count * choose_two(degree)), ..self }
    }

    /// The cycle of arcs, or the path or cycle of edges, which for n = 2 is a doubled edge.
    pub fn around(n: u128, open: bool, directed: bool) -> Result<Self> {
        let size = Self::new(n, n - u128::from(open))?;
        Ok(Self { directed, simple: open || directed || n > 2, ..size })
    }

    /// How many arcs or edges it takes to join two vertices both ways.
    fn ways(self) -> u128 {
        1 + u128::from(self.directed)
    }

    /// A graph with these counts that is made from this one and another.
    fn with(self, other: Self, order: u128, edges: u128, angles: u128) -> Result<Self> {
        let exact = self.is_exact() && other.is_exact();
        let known = if exact { Known::OrderAndEdges } else { Known::Nothing };
        let simple = self.simple && other.simple;
        Self { order, edges, generators: None, angles, degree: 0.0, simple, known, ..self }
            .checked()
    }

    /// The two side by side, with so many pairs of vertices joined.
    pub fn beside(self, other: Self, joined: u128) -> Result<Self> {
        let edges = self.edges + other.edges + joined * self.ways();
        self.with(other, self.order + other.order, edges, self.angles + other.angles)
    }

    pub fn join(self, other: Self) -> Result<Self> {
        let (n, m) = (self.order, other.order);
        Ok(self.beside(other, n * m)?.with_hubs(n, m).with_hubs(m, n))
    }

    /// The Cartesian product, or with `diagonals` the strong one.
    pub fn times(self, other: Self, diagonals: bool) -> Result<Self> {
        let (n, m, squares) = (self.order, other.order, self.edges * other.edges * 2 / self.ways());
        let edges = n * other.edges + m * self.edges + squares * u128::from(diagonals);
        self.with(other, n * m, edges, n * other.angles + m * self.angles + 2 * squares)
    }

    /// The size of a group that has the graph of this size.
    pub fn generated_by(self, generators: usize) -> Result<Self> {
        limits::check_group(self.order, generators)?;
        Ok(Self { generators: Some(generators), ..self })
    }

    pub fn complement(self) -> Result<Self> {
        let most = if self.is_exact() { self.edges } else { limits::EDGES as u128 };
        let edges = (choose_two(self.order) * self.ways()).saturating_sub(most);
        Ok(Self { simple: true, ..self.with(self, self.order, edges, 0)? })
    }

    pub fn line(self) -> Result<Self> {
        let known = if self.known == Known::All { Known::OrderAndEdges } else { Known::Nothing };
        let degree = match self.is_exact() {
            true => mean(self.edges, self.angles),
            false => 2.0 * self.degree - 2.0,
        };
        let (order, edges) = (self.edges, self.angles);
        Self { order, edges, generators: None, angles: 0, degree, simple: true, known, ..self }
            .checked()
    }

    pub fn simple(self) -> Result<Self> {
        if self.simple { Ok(self) } else { Self::at_least(self.order, 0, self.directed) }
    }

    /// With each arc as an edge, which it may share with its reverse.
    pub fn undirected(self) -> Result<Self> {
        if self.directed { Self::at_least(self.order, self.edges / 2, false) } else { Ok(self) }
    }
}

fn mean(order: u128, edges: u128) -> f64 {
    2.0 * edges as f64 / order.max(1) as f64
}

//! Random (q, q−4)-graphs, built by the recursive definition.

use fastrand::Rng;
use graphgames_graph::Graph;

/// A graph under construction.
#[derive(Clone, Default)]
pub struct Draft {
    pub order: u32,
    pub edges: Vec<(u32, u32)>,
}

impl Draft {
    /// The disjoint union, with `other` joined to those of our vertices that `joined` picks.
    pub fn attach(mut self, other: Self, joined: impl Fn(u32) -> bool) -> Self {
        let (ours, theirs) = (0..self.order, self.order..self.order + other.order);
        self.edges.extend(other.edges.iter().map(|(u, v)| (u + ours.end, v + ours.end)));
        let across = |u| theirs.clone().map(move |v| (u, v));
        self.edges.extend(ours.filter(|&u| joined(u)).flat_map(across));
        Self { order: theirs.end, ..self }
    }

    pub fn with_edges(order: u32, mut has: impl FnMut(u32, u32) -> bool) -> Self {
        let pairs = (0..order).flat_map(|v| (0..v).map(move |u| (u, v)));
        Self { order, edges: pairs.filter(|&(u, v)| has(u, v)).collect() }
    }

    pub fn random(rng: &mut Rng, order: u32) -> Self {
        let density = 0.1 + 0.7 * rng.f64();
        Self::with_edges(order, |_, _| rng.f64() < density)
    }

    pub fn spider(legs: u32, matched: bool, head: Self) -> Self {
        let has = |u, v| u >= legs || (v >= legs && (v - legs == u) == matched);
        Self::with_edges(2 * legs, has).attach(head, |v| v >= legs)
    }

    pub fn pseudo_spider(rng: &mut Rng, body: u32, head: Self) -> Self {
        let k = rng.u32(1..=body.div_ceil(2));
        Self::random(rng, body).attach(head, |v| v < k)
    }

    /// A graph of this order whose pseudo-spiders have at most `q` vertices outside their heads.
    pub fn member(rng: &mut Rng, order: u32, q: u32) -> Self {
        if order <= 1 {
            return Self { order, edges: Vec::new() };
        }
        match rng.u32(..5) {
            kind @ (0 | 1) if order >= 4 => {
                let legs = rng.u32(2..=(order / 2).min(6));
                Self::spider(legs, kind == 0, Self::member(rng, order - 2 * legs, q))
            }
            2 if q > 0 => {
                let body = rng.u32(1..=q.min(order));
                let head = Self::member(rng, order - body, q);
                Self::pseudo_spider(rng, body, head)
            }
            _ => {
                let (left, joined) = (rng.u32(1..order), rng.bool());
                Self::member(rng, left, q).attach(Self::member(rng, order - left, q), |_| joined)
            }
        }
    }

    /// The graph with shuffled labels, and now and then a loop and a parallel edge.
    pub fn shuffled(mut self, rng: &mut Rng) -> Graph {
        let mut labels: Vec<_> = (0..self.order).collect();
        rng.shuffle(&mut labels);
        if rng.u32(..4) == 0 {
            self.edges.extend(self.edges.first().copied().into_iter().chain([(0, 0)]));
        }
        let relabel = |&(u, v): &(u32, u32)| (labels[u as usize], labels[v as usize]);
        Graph::undirected(labels.len(), self.edges.iter().map(relabel))
    }
}

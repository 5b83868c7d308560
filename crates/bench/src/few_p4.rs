//! Theorem 5.1 on P4-sparse graphs with shuffled labels, at two sizes.

use std::ops::Range;

use fastrand::Rng;
use graphgames_graph::Graph;
use graphgames_graph::decomposition::Decomposition;
use graphgames_rules::colouring::{Game, Position};
use graphgames_solve::Budget;
use graphgames_solve::theorems::Lcs;

use crate::clock::timed;
use crate::table::{figure, heading, row};

/// Adds a little to a graph.
type Step = fn(&mut Draft);

pub fn run() {
    let columns = ["Graph", "Vertices", "Edges", "Score and move (s)", "Whole decomposition (s)"];
    heading("lcs on P4-sparse graphs", &columns);
    let families: [(&str, Step, bool); 4] = [
        ("threshold", Draft::threshold, false),
        ("nested spiders", |draft| draft.spider(0, 3), true),
        ("many random components", |draft| draft.member(30), false),
        ("a spider on those", |draft| draft.member(30), true),
    ];
    for (name, step, crowned) in families {
        for size in [1_000_000, 10_000_000] {
            let graph = build(step, crowned, size);
            let (position, budget) = (Position::new(&Game::Lcs, &graph), Budget::default());
            let (found, solving) =
                timed(|| Lcs::new(&graph).analyse(&position, 0..=u32::MAX, &budget));
            assert!(found.lower == found.upper && found.best.is_some());
            let (width, decomposing) = timed(|| Decomposition::new(&graph).width());
            assert_eq!(width, 0);
            let [order, size] = [graph.order(), graph.size()].map(|count| count.to_string());
            row(&[name.to_owned(), order, size, figure(solving), figure(decomposing)]);
        }
    }
}

/// Repeats `step` until there are `size` edges. A `crowned` graph is the head of a matched spider.
fn build(step: Step, crowned: bool, size: usize) -> Graph {
    const LEGS: u32 = 9;
    let mut draft = Draft { order: 0, edges: Vec::new(), rng: Rng::with_seed(1) };
    while draft.edges.len() + usize::from(crowned) * ((LEGS * draft.order) as usize) < size {
        step(&mut draft);
    }
    if crowned {
        draft.spider(0, LEGS);
    }
    let mut labels = Vec::from_iter(0..draft.order);
    draft.rng.shuffle(&mut labels);
    let edges = draft.edges.iter().map(|&(u, v)| (labels[u as usize], labels[v as usize]));
    Graph::undirected(labels.len(), edges)
}

struct Draft {
    order: u32,
    edges: Vec<(u32, u32)>,
    rng: Rng,
}

impl Draft {
    fn join(&mut self, left: Range<u32>, right: Range<u32>) {
        self.edges.extend(left.flat_map(|u| right.clone().map(move |v| (u, v))));
    }

    /// A vertex joined to all so far, and an isolated one.
    fn threshold(&mut self) {
        self.join(0..self.order, self.order..self.order + 1);
        self.order += 2;
    }

    /// A matched spider whose head is the vertices from `start` on.
    fn spider(&mut self, start: u32, legs: u32) {
        for body in self.order..self.order + legs {
            self.join(start..body, body..body + 1);
            self.edges.push((body, body + legs));
        }
        self.order += 2 * legs;
    }

    /// A random P4-sparse graph on `order` new vertices.
    fn member(&mut self, order: u32) {
        let start = self.order;
        if order <= 1 {
            self.order += order;
        } else if order >= 4 && self.rng.bool() {
            let legs = self.rng.u32(2..=order / 2);
            self.member(order - 2 * legs);
            self.spider(start, legs);
        } else {
            let left = self.rng.u32(1..order);
            self.member(left);
            self.member(order - left);
            if self.rng.bool() {
                self.join(start..start + left, start + left..self.order);
            }
        }
    }
}

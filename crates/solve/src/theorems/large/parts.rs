//! Wins of the builder on a part of the board: a ball around the most promising vertex.

use std::borrow::Cow;
use std::collections::VecDeque;

use foldhash::HashSet;
use graphgames_graph::{Graph, Hypergraph, Vertex};
use graphgames_proof::colouring::{self as proof, sets_within};
use graphgames_rules::colouring::{Game, Player};

use super::Large;
use crate::colouring::Solver;
use crate::theorems::colouring::{Colouring, FREE, induced};
use crate::{Budget, Pace, Stop};

/// In a graph, a vertex is as promising as its walks of this length are many and red.
const WALK: usize = 8;

pub struct Parts<'a> {
    at: &'a Colouring<'a>,
    sets: Option<&'a Hypergraph>,
    builder: Player,
    /// The board, or the graph that joins its vertices to one more for each set that is not blocked.
    links: Cow<'a, Graph>,
    promise: Vec<f64>,
}

impl<'a> Parts<'a> {
    pub fn new(
        at: &'a Colouring<'a>,
        sets: Option<(&'a Hypergraph, Player)>,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let (graph, mut pace) = (at.graph, Pace::default());
        let Some((sets, builder)) = sets else {
            let worth =
                |v| at.colour(v).map_or(1.0, |who| if who == Player::Alice { 2.0 } else { 0.0 });
            let mut promise = vec![1.0; graph.order()];
            for _ in 0..WALK {
                pace.step(graph.order() + graph.size(), budget)?;
                let around =
                    |v| graph.neighbours(v).iter().map(|w| promise[w.index()]).sum::<f64>();
                promise =
                    graph.vertices().map(|v| worth(v) * (promise[v.index()] + around(v))).collect();
            }
            let (links, builder) = (Cow::Borrowed(graph), Player::Alice);
            return Ok(Self { at, sets: None, builder, links, promise });
        };
        let (mut promise, mut edges) = (vec![0.0; graph.order()], Vec::new());
        for (set, node) in sets.sets().iter().zip(graph.order() as u32..) {
            pace.step(4 * set.len(), budget)?;
            if at.among(set, Some(builder.other())).next().is_none() {
                let potential = 0.5f64.powi(at.among(set, FREE).count() as i32);
                set.iter().for_each(|v| promise[v.index()] += potential);
                edges.extend(set.iter().map(|v| (v.0, node)));
            }
        }
        let links = Cow::Owned(Graph::undirected(graph.order() + sets.sets().len(), edges));
        Ok(Self { at, sets: Some(sets), builder, links, promise })
    }

    pub fn centre(&self) -> Vertex {
        self.best_outside(&HashSet::default()).expect("the board has a vertex")
    }

    /// Of the most promising vertices, one in the middle of the numbering, which on a lattice is far
    /// from the border.
    fn best_outside(&self, taken: &HashSet<Vertex>) -> Option<Vertex> {
        let left = || self.at.graph.vertices().filter(|v| !taken.contains(v));
        let most = left().map(|v| self.promise[v.index()]).fold(0.0, f64::max);
        let best = Vec::from_iter(left().filter(|v| self.promise[v.index()] == most));
        best.get(best.len() / 2).copied()
    }

    /// The vertices that the builder can reach from `centre`, the nearest first.
    pub fn around(&self, centre: Vertex) -> impl Iterator<Item = Vertex> {
        let (mut queue, mut seen) = (VecDeque::from([centre]), HashSet::from_iter([centre]));
        let is_open =
            |v: Vertex| self.at.colours.get(v.index()) != Some(&Some(self.builder.other()));
        let nodes = std::iter::from_fn(move || {
            let v = queue.pop_front()?;
            queue
                .extend(self.links.neighbours(v).iter().filter(|&&w| is_open(w) && seen.insert(w)));
            Some(v)
        });
        nodes.filter(|v| v.index() < self.promise.len())
    }

    /// A part of at most this order. A blocker who moves first can spoil one ball, so then it has two.
    fn part(&self, order: usize) -> Vec<Vertex> {
        let balls = if self.at.mover == self.builder { 1 } else { 2 };
        let (mut part, mut taken) = (Vec::new(), HashSet::default());
        for _ in 0..balls {
            let Some(centre) = self.best_outside(&taken) else { break };
            part.extend(self.around(centre).take(order / balls));
            taken.extend(self.around(centre).take((4 * order).min(self.promise.len() / 2)));
        }
        part.sort_unstable();
        part.dedup();
        part
    }

    /// Improves the builder's bound by questions of at most so many `nodes`, and says whether one of
    /// them needed more.
    pub fn search(&self, large: &mut Large, nodes: u64) -> Result<bool, Stop> {
        let (mut needs_nodes, builder) = (false, self.builder);
        for order in [8, 4, 2, 1].map(|share| large.largest.div_ceil(share)) {
            large.budget.spend(0)?;
            let vertices = self.part(order);
            if vertices.is_empty() {
                continue;
            }
            let game = self.sets.map_or(Game::Lcs, |sets| sets_within(sets, &vertices));
            let graph = &*induced(self.at.graph, &vertices);
            let renamed = |who| if who == builder { Player::Alice } else { Player::Bob };
            let colours = vertices.iter().map(|&v| self.at.colour(v).map(renamed)).collect();
            let position =
                Colouring { graph, colours, mover: renamed(self.at.mover) }.position(&game);
            let mut solver =
                Solver::build(&game, graph, large.certifying).expect("a part is small");
            solver.allow(nodes);
            while large.is_open() {
                let (k, before) = (large.aim() + 1, solver.nodes());
                let decision = solver.reaches(&position, k, large.budget);
                *large.nodes += solver.nodes() - before;
                let best = match decision {
                    Ok(decision) if decision.reached => decision.best,
                    Ok(_) | Err(Stop::Size) => {
                        needs_nodes |= decision.is_err();
                        break;
                    }
                    Err(stop) => return Err(stop),
                };
                let evidence = solver.evidence(&position, k);
                let witness = evidence.map_or(proof::Witness::Count, |evidence| evidence.export());
                let bound = Box::new(proof::Bound { score: k, witness });
                let why = proof::Witness::Part {
                    vertices: vertices.iter().map(|v| v.0).collect(),
                    bound,
                };
                let score = if builder == Player::Alice { k } else { 0 };
                large.enforce(builder, score, best.map(|v| vertices[v.index()]), why);
            }
            if !large.is_open() {
                break;
            }
        }
        Ok(needs_nodes)
    }
}

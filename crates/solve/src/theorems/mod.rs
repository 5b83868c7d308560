//! The largest connected subgraph game, by theorems first and by search for what they leave.
//!
//! The results are those of Bensmail et al., *The Maker-Breaker Largest Connected Subgraph Game*,
//! restated for any position rather than the empty board, so that asking again after each of Bob's
//! replies plays out Alice's strategy. `docs/proofs.md` has the statements and proofs.
//!
//! All rest on one fact: an extra vertex of their own colour never hurts a player.

mod analyser;
mod bounds;
mod certify;
mod colouring;
mod component;
mod dense;
mod large;
mod spiders;
mod threats;

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::RangeInclusive;

use graphgames_graph::{Graph, Vertex};
use graphgames_rules::colouring::{Player, Position};

use crate::{Budget, Stop};
pub use analyser::Analyser;
use bounds::is_open;
pub use bounds::{Bound, Bounds, Witness};
use colouring::{Colouring, FREE, RED, turns};
pub use large::has_large_bounds;

/// What is proved about a position.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// Alice gets at least this.
    pub lower: u32,
    /// Bob holds her to this.
    pub upper: u32,
    /// A move that keeps the mover's own bound, and so a best move if the two bounds meet.
    pub best: Option<Vertex>,
    /// What left the question open, or the move unknown, if anything did.
    pub stop: Option<Stop>,
    /// The components that were looked at, with Alice to move and her best first; the others are
    /// too small to matter. If Bob is to move, that best one also comes before them with him to move.
    pub parts: Vec<ComponentBounds>,
}

/// A component, and what is proved about the game on it alone.
#[derive(Clone, Debug)]
pub struct ComponentBounds {
    /// Its vertices in order. The moves and witnesses in `bounds` are numbered by this list.
    pub vertices: Vec<Vertex>,
    /// Who moves first in it.
    pub mover: Player,
    /// The bounds, with their witnesses.
    pub bounds: Bounds,
}

impl ComponentBounds {
    /// The move that keeps the mover's bound, as a vertex of the whole graph.
    fn best(&self) -> Option<Vertex> {
        self.bounds.of(self.mover).best.map(|v| self.vertices[v.index()])
    }
}

/// Solves positions of [`Lcs`](graphgames_rules::colouring::Game::Lcs) on one undirected graph.
pub struct Lcs<'g> {
    graph: Cow<'g, Graph>,
    components: Vec<Vec<Vertex>>,
    analyser: Analyser,
}

impl<'g> Lcs<'g> {
    /// A solver for a graph of any order.
    pub fn new(graph: &'g Graph) -> Self {
        Self::with_analyser(graph, Analyser::default())
    }

    /// A solver that leaves to `analyser` what no theorem settles.
    pub fn with_analyser(graph: &'g Graph, analyser: Analyser) -> Self {
        let graph = graph.simple();
        let found = graph.components();
        let mut components: Vec<_> = found.sizes.into_iter().map(Vec::with_capacity).collect();
        graph.vertices().for_each(|v| components[found.of[v.index()] as usize].push(v));
        Self { graph, components, analyser }
    }

    /// The positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.analyser.nodes()
    }

    /// Whether the graph has several components, so that Lemma 2.1 is part of every proof.
    pub fn is_disconnected(&self) -> bool {
        self.components.len() > 1
    }

    /// Bounds the score of `position` until they meet or show it to be at or beyond an end of
    /// `window`. So `0..=u32::MAX` asks for the score, and `k - 1..=k` whether it reaches k.
    ///
    /// By Lemma 2.1 Alice, to move, gets the best of the components. Bob, to move, can lower only
    /// one of them: Alice gets the second best, or what he leaves her of the best.
    pub fn analyse(
        &mut self,
        position: &Position,
        window: RangeInclusive<u32>,
        budget: &Budget,
    ) -> Analysis {
        let mut query = Query { position, window, budget, stop: None };
        let mut found = match position.mover() {
            Player::Alice => self.best_component(&mut query, 0, None),
            Player::Bob => self.with_bob_to_move(&mut query),
        };
        // A player with no move to make where it matters may colour anything.
        found.best = found.best.or_else(|| {
            let free = |v: &Vertex| position.colour(*v).is_none();
            let idle = found.parts.first().is_some_and(|part| !part.vertices.iter().any(free));
            self.graph.vertices().find(free).filter(|_| idle)
        });
        let open = found.best.is_none() || is_open(found.lower, found.upper, &query.window);
        found.stop = query.stop.filter(|_| open);
        found
    }

    /// The best of the components for Alice to move in, leaving out the one that starts with `except`.
    /// The exact score is of no interest if it is at most `floor`.
    fn best_component(
        &mut self,
        query: &mut Query,
        mut floor: u32,
        except: Option<Vertex>,
    ) -> Analysis {
        let wanted = self.components.iter().filter(|vertices| Some(vertices[0]) != except);
        let mut queue: Vec<_> =
            wanted.map(|vertices| (ceiling(query.position, vertices), vertices)).collect();
        queue.sort_by_key(|&(ceiling, _)| Reverse(ceiling));
        let (mut parts, mut unseen) = (Vec::new(), 0);
        for (ceiling, vertices) in queue {
            let first = parts.is_empty() && except.is_none();
            if !first && (!is_open(floor, ceiling, &query.window) || query.is_spent()) {
                unseen = ceiling;
                break;
            }
            let part =
                query.part(&self.graph, vertices.clone(), Player::Alice, floor, &mut self.analyser);
            floor = floor.max(part.bounds.lower.score);
            parts.push(part);
        }
        parts.sort_by_key(|part| Reverse(part.bounds.lower.score));
        let lower = parts.first().map_or(0, |part| part.bounds.lower.score);
        let upper = parts.iter().map(|part| part.bounds.upper.score).fold(unseen, u32::max);
        let best = parts.first().and_then(ComponentBounds::best);
        Analysis { lower, upper, best, stop: None, parts }
    }

    fn with_bob_to_move(&mut self, query: &mut Query) -> Analysis {
        let ignored =
            self.is_disconnected().then(|| self.best_component(query, 0, None).parts.remove(0));
        let target = ignored.as_ref().map(|part| &part.vertices).or(self.components.first());
        let Some(target) = target.cloned() else { return self.best_component(query, 0, None) };
        let reply = query.part(&self.graph, target, Player::Bob, 0, &mut self.analyser);
        let Bounds { lower, upper } = &reply.bounds;
        let others = self.best_component(query, lower.score, Some(reply.vertices[0]));
        let second = ignored.as_ref().map_or(0, |part| part.bounds.lower.score).min(others.lower);
        let (lower, upper) = (lower.score.max(second), upper.score.max(others.upper));
        let best = reply.best();
        let parts = [reply].into_iter().chain(ignored).chain(others.parts).collect();
        Analysis { lower, upper, best, stop: None, parts }
    }
}

/// How many of `vertices` end up red if Alice starts among them.
fn ceiling(position: &Position, vertices: &[Vertex]) -> u32 {
    let count = |colour| vertices.iter().filter(|&&v| position.colour(v) == colour).count();
    count(RED) as u32 + turns(count(FREE), Player::Alice)
}

/// One call of [`Lcs::analyse`].
struct Query<'a> {
    position: &'a Position<'a>,
    window: RangeInclusive<u32>,
    budget: &'a Budget,
    stop: Option<Stop>,
}

impl Query<'_> {
    fn is_spent(&mut self) -> bool {
        self.budget.spend(0).map_err(|stop| self.stop = Some(stop)).is_err()
    }

    /// Bounds one component, whose exact score is of no interest if it is at most `floor`.
    fn part(
        &mut self,
        graph: &Graph,
        vertices: Vec<Vertex>,
        mover: Player,
        floor: u32,
        analyser: &mut Analyser,
    ) -> ComponentBounds {
        let component = colouring::induced(graph, &vertices);
        let colours = vertices.iter().map(|&v| self.position.colour(v)).collect();
        let colouring = Colouring { graph: &component, colours, mover };
        let window = floor.max(*self.window.start())..=*self.window.end();
        let mut bounds = colouring.degree_bounds();
        let outcome = component::tighten(&mut bounds, &colouring, &window, analyser, self.budget);
        self.stop = outcome.err().or(self.stop);
        ComponentBounds { vertices, mover, bounds }
    }
}

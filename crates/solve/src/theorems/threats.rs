//! A short forcing line to a connected dominating set, on a graph of any order.
//!
//! Alice tries only the moves that the proof of Theorem 4.3 uses: the vertices of the largest degree,
//! and the best neighbours of the vertex that is hardest to reach. Bob's replies are all covered,
//! since a threat stands against every move outside the vertices that it names.

use std::cmp::Reverse;

use graphgames_graph::Vertex;
use graphgames_proof::colouring::Threat;
use graphgames_rules::colouring::Player;

use super::colouring::{BLUE, Colouring, FREE, RED};
use crate::{Budget, Stop};

/// The moves that Alice needs at most under Theorem 4.3.
const ROUNDS: usize = 4;
/// How many moves of each kind she tries.
const BREADTH: usize = 3;
/// The positions to try where no theorem promises success.
const MOST_NODES: usize = 200;

/// The vertices that `threat` names.
fn vertices(threat: &Threat) -> Vec<Vertex> {
    threat.next.iter().flat_map(vertices).chain([Vertex(threat.vertex)]).collect()
}

/// Alice's fastest threat if she is to move, and otherwise threats of which Bob cannot spoil all.
pub(super) fn find(
    colouring: &Colouring,
    promised: bool,
    budget: &Budget,
) -> Result<Option<Vec<Threat>>, Stop> {
    let graph = colouring.graph;
    let mut ranked: Vec<_> = graph.vertices().filter(|&v| colouring.colour(v) != BLUE).collect();
    ranked.sort_by_key(|&v| Reverse(graph.degree(v)));
    let nodes_left = if promised { usize::MAX } else { MOST_NODES };
    let mut search = ThreatSearch { colouring: colouring.clone(), ranked, nodes_left, budget };
    for rounds in 1..=ROUNDS {
        let threats = match colouring.mover {
            Player::Alice => search.attack(rounds).map(|threat| vec![threat]),
            Player::Bob => search.defend(rounds),
        };
        if threats.is_some() {
            return Ok(threats);
        }
        budget.spend(0)?;
    }
    Ok(None)
}

struct ThreatSearch<'a> {
    colouring: Colouring<'a>,
    /// The vertices to dominate, by falling degree.
    ranked: Vec<Vertex>,
    nodes_left: usize,
    budget: &'a Budget,
}

impl ThreatSearch<'_> {
    /// A threat that needs at most `rounds` moves, with Alice to move.
    fn attack(&mut self, rounds: usize) -> Option<Threat> {
        self.candidates(rounds).into_iter().find_map(|vertex| {
            let next = self.with(vertex, RED, |search| search.defend(rounds - 1))?;
            Some(Threat { vertex: vertex.0, next })
        })
    }

    /// The threats that meet every move of Bob.
    fn defend(&mut self, rounds: usize) -> Option<Vec<Threat>> {
        self.nodes_left =
            self.nodes_left.checked_sub(1).filter(|_| self.budget.spend(0).is_ok())?;
        let (reached, connected) = self.colouring.reach();
        if connected && self.ranked.iter().all(|v| reached[v.index()]) {
            return Some(Vec::new());
        }
        let mut threats = vec![self.attack(rounds)?];
        let mut replies = vertices(&threats[0]);
        while let Some(&reply) = replies.last() {
            let threat = self.with(reply, BLUE, |search| search.attack(rounds))?;
            let named = vertices(&threat);
            replies.retain(|v| named.contains(v));
            threats.push(threat);
        }
        Some(threats)
    }

    fn with<T>(&mut self, v: Vertex, colour: Option<Player>, f: impl Fn(&mut Self) -> T) -> T {
        self.colouring.colours[v.index()] = colour;
        let result = f(self);
        self.colouring.colours[v.index()] = FREE;
        result
    }

    fn candidates(&self, rounds: usize) -> Vec<Vertex> {
        if rounds == 0 || self.nodes_left == 0 {
            return Vec::new();
        }
        let (colouring, graph) = (&self.colouring, self.colouring.graph);
        let (reached, connected) = colouring.reach();
        let free = || colouring.among(&self.ranked, FREE);
        let far = || self.ranked.iter().rev().copied().filter(|v| !reached[v.index()]);
        if far().count() > free().take(rounds).map(|v| graph.degree(v) + 1).sum() {
            return Vec::new();
        }
        let stray = colouring.among(&self.ranked, RED).last().filter(|_| !connected);
        let near = |v| free().filter(move |&w| w == v || graph.has_edge(v, w)).take(BREADTH);
        let mut moves = Vec::new();
        for v in far().next().into_iter().chain(stray).flat_map(near).chain(free().take(BREADTH)) {
            if !moves.contains(&v) {
                moves.push(v);
            }
        }
        moves
    }
}

//! The ways in which Alice keeps all of red connected: Lemma 2.3 and Theorems 4.2 and 4.3.

use graphgames_graph::Vertex;
use graphgames_rules::colouring::Player;

use super::colouring::{Colouring, FREE, RED};
use super::{Bound, Witness, threats};
use crate::{Budget, Stop};

/// The strategy of Theorem 4.2, if its invariant holds. It also wins every join and every
/// antimatched spider, since these have Δ + δ ≥ n.
///
/// Call a free vertex *far* if no neighbour is red. The invariant, with Alice to move, is that red is
/// connected and each far vertex has as many free neighbours as there are far vertices. One of those
/// neighbours is not far, then. She colours it, which leaves one far vertex fewer, and Bob's reply
/// costs each of the others at most one free neighbour.
pub(super) fn growth(colouring: &Colouring, reason: fn(Vertex) -> Witness) -> Option<Bound> {
    let Some(root) = colouring.all(RED).next() else {
        let root = colouring.hub().filter(|_| colouring.mover == Player::Alice)?;
        let mut next = Colouring { mover: Player::Bob, ..colouring.clone() };
        next.colours[root.index()] = RED;
        return Some(Bound { best: Some(root), ..growth(&next, reason)? });
    };
    let (reached, connected) = colouring.reach();
    let far: Vec<_> = colouring.all(FREE).filter(|v| !reached[v.index()]).collect();
    let exits = |v: Vertex| colouring.among(colouring.graph.neighbours(v), FREE);
    let needed = far.len() + usize::from(colouring.mover == Player::Bob);
    if !connected || far.iter().any(|&v| exits(v).nth(needed - 1).is_none()) {
        return None;
    }
    let best = match far.first() {
        Some(&v) => exits(v).find(|w| reached[w.index()]),
        None => colouring.hub(),
    };
    Some(Bound { score: colouring.ceiling(), best, witness: reason(root) })
}

/// Lemma 2.3 by a few forcing moves, which is also how Alice wins under Theorem 4.3.
pub(super) fn domination(colouring: &Colouring, budget: &Budget) -> Result<Option<Bound>, Stop> {
    let (n, m) = (colouring.graph.order() as i64, colouring.graph.size() as i64);
    let start = colouring.mover == Player::Alice && colouring.all(FREE).count() as i64 == n;
    let dense = m > (n - 2) * (n - 3) / 2 + 2;
    let reason = if start && dense { Witness::Edges } else { Witness::Domination };
    Ok(threats::find(colouring, dense, budget)?.map(|threats| {
        let best = threats.first().map(|threat| Vertex(threat.vertex));
        Bound { score: colouring.ceiling(), best, witness: reason(threats) }
    }))
}

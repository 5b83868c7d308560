//! Outcomes of the undirected edge games that even kernels settle before any search, at any size.
//!
//! As a `last_resort`, where the board is too large to search, the hunt for a kernel is not cut short.

use std::borrow::Cow;

use fixedbitset::FixedBitSet;
use graphgames_graph::Graph;
use graphgames_proof::token::{Fact, shut_cells};
use graphgames_rules::token::{Game, Position};

use super::Evaluation;
use crate::kernel::{self, BipartiteOutcome, Probe};
use crate::{Budget, Pace, Stop};

/// The effort for each edge that goes into a kernel where search could take over.
const EFFORT: u64 = 1 << 9;

const LOSS: Evaluation = Evaluation { value: 0, best: None };

/// The outcome of a position where no move returns to the start.
pub(super) fn outcome(
    position: &Position,
    last_resort: bool,
    budget: &Budget,
) -> Result<Option<Evaluation>, Stop> {
    match by_kernels(position, &gone(position), last_resort, budget)? {
        Some(BipartiteOutcome::Loss(_)) => return Ok(Some(LOSS)),
        Some(BipartiteOutcome::Win { to, .. }) => {
            return Ok(Some(Evaluation { value: 1, best: Some(to) }));
        }
        None if is_opening(position)
            && (last_resort || position.graph().bipartition().is_some()) => {}
        None => return Ok(None),
    }
    let (start, mut position, mut all_lose) = (position.head(), position.clone(), true);
    for to in position.moves() {
        let reply = position.after(to, |next| match next.check(start) {
            Ok(_) => Ok(Some(1)),
            Err(_) => Ok(outcome(next, last_resort, budget)?.map(|found| found.value)),
        })?;
        if reply == Some(0) {
            return Ok(Some(Evaluation { value: 1, best: Some(to) }));
        }
        all_lose &= reply.is_some();
    }
    Ok(all_lose.then_some(LOSS))
}

/// A kernel through the token, as a certificate writes it.
pub(super) fn kernel_fact(
    position: &Position,
    last_resort: bool,
    budget: &Budget,
) -> Result<Option<Fact>, Stop> {
    let (head, gone) = (position.head(), gone(position));
    let Some(BipartiteOutcome::Loss(kernel)) = by_kernels(position, &gone, last_resort, budget)?
    else {
        return Ok(None);
    };
    let edges = kernel.black().iter().flat_map(|&v| position.graph().exits(v));
    let shut = edges.filter(|(_, edge)| gone[edge.index()]).map(|(_, edge)| edge.0).collect();
    let others = kernel.black().iter().filter(|&&v| v != head).map(|v| v.0).collect();
    Ok(Some(Fact::EvenKernel { head: head.0, others, shut }))
}

fn is_opening(position: &Position) -> bool {
    position.game() == Game::Feedback && position.trail().is_empty()
}

/// What kernels say about the board without the edges that are `gone`.
fn by_kernels(
    position: &Position,
    gone: &FixedBitSet,
    last_resort: bool,
    budget: &Budget,
) -> Result<Option<BipartiteOutcome>, Stop> {
    let left = gone.zeroes().map(|edge| position.graph().edges()[edge]);
    let graph = if gone.is_clear() {
        Cow::Borrowed(position.graph())
    } else {
        Pace::default().step(position.graph().size(), budget)?;
        Cow::Owned(Graph::undirected(position.graph().order(), left.map(|(u, v)| (u.0, v.0))))
    };
    // At the opening of feedback a kernel still wins for Bob (Matsumoto and Nagao, Feedback game on
    // Eulerian graphs, Lemma 7), but having none does not win for Alice.
    if !is_opening(position) {
        match kernel::bipartite(&graph, position.head(), budget) {
            Ok(None) | Err(Stop::Memory) => {}
            decided => return decided,
        }
    }
    if last_resort {
        return Ok(kernel::find(&graph, position.head(), budget)?.map(BipartiteOutcome::Loss));
    }
    Ok(match kernel::probe(&graph, position.head(), EFFORT * graph.size() as u64, budget)? {
        Probe::Found(kernel) => Some(BipartiteOutcome::Loss(kernel)),
        Probe::Absent | Probe::Unknown => None,
    })
}

/// The edges without which `position` is edge geography: the used ones, and after the opening of
/// `feedback` those of the vertices that lead back to the start, since whoever enters one loses.
fn gone(position: &Position) -> FixedBitSet {
    shut_cells(position).expect("no move returns to the start")
}

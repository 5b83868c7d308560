//! Outcomes of the undirected edge games that even kernels settle before any search, at any size.

use graphgames_board::{Graph, Vertex};
use graphgames_rules::token::{Game, Position};

use super::{Evaluation, after};
use crate::kernel::{self, Probe, Verdict};
use crate::{Budget, Stop};

/// The effort for each edge that goes into a kernel where search could take over.
const EFFORT: u64 = 1 << 9;

const LOSS: Evaluation = Evaluation { value: 0, best: None };

/// The outcome of a position where no move returns to the start. As a `last_resort`, the search for
/// a kernel is not cut short.
pub(super) fn outcome(
    position: &Position,
    last_resort: bool,
    budget: &Budget,
) -> Result<Option<Evaluation>, Stop> {
    let head = position.head();
    if position.game() == Game::EdgeGeography || !position.trail().is_empty() {
        let graph = geography(position);
        return Ok(match kernel::bipartite(&graph, head, budget) {
            Ok(Some(Verdict::Loss(_))) => Some(LOSS),
            Ok(Some(Verdict::Win { to, .. })) => Some(Evaluation { value: 1, best: Some(to) }),
            Err(Stop::Memory) if !last_resort => None,
            verdict => {
                verdict?;
                has_kernel(&graph, head, last_resort, budget)?.then_some(LOSS)
            }
        });
    }
    // Lemma 7 of Matsumoto and Nagao, Feedback game on Eulerian graphs.
    if has_kernel(position.graph(), head, last_resort, budget)? {
        return Ok(Some(LOSS));
    }
    if !last_resort && position.graph().bipartition().is_none() {
        return Ok(None);
    }
    let (mut position, mut all_lose) = (position.clone(), true);
    for to in position.moves() {
        let reply = after(&mut position, to, |next| match next.check(head) {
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

fn has_kernel(
    graph: &Graph,
    head: Vertex,
    last_resort: bool,
    budget: &Budget,
) -> Result<bool, Stop> {
    if last_resort {
        return Ok(kernel::find(graph, head, budget)?.is_some());
    }
    Ok(matches!(kernel::probe(graph, head, EFFORT * graph.size() as u64, budget)?, Probe::Found(_)))
}

/// The board on which `position` is edge geography: the unused edges, in `feedback` without the
/// start and the vertices that lead back to it, since whoever enters one of those loses.
fn geography(position: &Position) -> Graph {
    let graph = position.graph();
    let mut gone = vec![false; graph.size()];
    position.trail().iter().for_each(|edge| gone[edge.index()] = true);
    if position.game() == Game::Feedback {
        let back: Vec<_> =
            graph.exits(position.line()[0]).filter(|(_, edge)| !gone[edge.index()]).collect();
        back.iter()
            .flat_map(|&(v, _)| graph.exits(v))
            .for_each(|(_, edge)| gone[edge.index()] = true);
    }
    let left = graph.edges().iter().zip(gone).filter(|(_, gone)| !gone);
    Graph::undirected(graph.order(), left.map(|((u, v), _)| (u.0, v.0)))
}

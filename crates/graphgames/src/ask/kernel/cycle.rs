//! A complete search for a cycle kernel, on a board of any size.
//!
//! The kernel is an independent set with the head, each of whose neighbours has exactly two
//! neighbours in it (Lemma 4 of `docs/proofs.md`). The engine finds them too, but gives up early.

use graphgames_graph::{Graph, Vertex};
use graphgames_solve::{Budget, Stop};

/// A kernel under construction.
struct Partial<'g> {
    graph: &'g Graph,
    members: Vec<Vertex>,
    is_member: Vec<bool>,
    /// How many neighbours each vertex has among the members.
    counts: Vec<u8>,
}

/// A cycle kernel through `head`, in vertex order, where `graph` has only the open vertices' edges.
pub(crate) fn kernel(
    graph: &Graph,
    head: Vertex,
    budget: &Budget,
) -> Result<Option<Vec<Vertex>>, Stop> {
    let (is_member, counts) = (vec![false; graph.order()], vec![0; graph.order()]);
    let mut partial = Partial { graph, members: Vec::new(), is_member, counts };
    // For each place among the members, the vertices that are still to be tried there.
    let mut untried = vec![vec![head]];
    while let Some(candidates) = untried.last_mut() {
        budget.spend(1)?;
        let Some(v) = candidates.pop() else {
            untried.pop();
            partial.pop();
            continue;
        };
        partial.push(v);
        let Some(candidates) = partial.fewest_candidates() else {
            partial.members.sort_unstable();
            return Ok(Some(partial.members));
        };
        untried.push(candidates);
    }
    Ok(None)
}

impl Partial<'_> {
    fn push(&mut self, v: Vertex) {
        self.members.push(v);
        self.is_member[v.index()] = true;
        self.graph.neighbours(v).iter().for_each(|w| self.counts[w.index()] += 1);
    }

    fn pop(&mut self) {
        if let Some(v) = self.members.pop() {
            self.is_member[v.index()] = false;
            self.graph.neighbours(v).iter().for_each(|w| self.counts[w.index()] -= 1);
        }
    }

    /// The possible second neighbours of the vertex that has the fewest, unless none needs one.
    fn fewest_candidates(&self) -> Option<Vec<Vertex>> {
        let (around, count) =
            (|v| self.graph.neighbours(v).iter().copied(), |v: Vertex| self.counts[v.index()]);
        let may_join = |&t: &Vertex| {
            !self.is_member[t.index()] && count(t) == 0 && around(t).all(|w| count(w) < 2)
        };
        let lacking = self.members.iter().flat_map(|&v| around(v)).filter(|&w| count(w) == 1);
        let tightest = lacking.min_by_key(|&w| around(w).filter(may_join).count())?;
        Some(around(tightest).rev().filter(may_join).collect())
    }
}

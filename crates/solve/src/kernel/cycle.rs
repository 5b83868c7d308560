//! Cycle kernels, which are to Make-A-Cycle what even kernels are to edge geography.
//!
//! A *cycle kernel* is an independent set S that holds the head, such that every neighbour of S has
//! exactly two neighbours in S. The mover loses, since the opponent can always go on to the other
//! one (Lemma 4 of `docs/proofs.md`).

use graphgames_graph::{Graph, Vertex};

use crate::{Budget, Stop};

/// A cycle kernel through `head` in vertex order, or `None` if there is none. The graph may have any
/// size, and must have only the edges of the open vertices.
pub fn cycle_kernel(
    graph: &Graph,
    head: Vertex,
    budget: &Budget,
) -> Result<Option<Vec<Vertex>>, Stop> {
    budget.spend(1)?;
    let (is_member, zeroes) = (vec![false; graph.order()], vec![0; graph.order()]);
    let (counts, barred) = (zeroes.clone(), zeroes);
    let mut partial = Sparse { graph, members: Vec::new(), is_member, counts, barred };
    partial.push(vec![head]);
    let found = partial.complete(budget)?;
    Ok(found.then(|| graph.vertices().filter(|v| partial.is_member[v.index()]).collect()))
}

/// A partial kernel that undoes its choices, so that its memory is linear in the graph.
struct Sparse<'g> {
    graph: &'g Graph,
    members: Vec<Member>,
    is_member: Vec<bool>,
    /// How many neighbours each vertex has among the members.
    counts: Vec<i32>,
    /// How many neighbours each vertex has whose count is 2 already.
    barred: Vec<i32>,
}

struct Member {
    vertex: Vertex,
    /// The vertices that are still to be tried in its place.
    untried: Vec<Vertex>,
    /// How many of the first members have no lacking neighbour, once this one has joined.
    sated: usize,
}

impl Sparse<'_> {
    fn candidates(&self, w: u32) -> impl DoubleEndedIterator<Item = Vertex> {
        let may_join = |t: usize| !self.is_member[t] && self.counts[t] == 0 && self.barred[t] == 0;
        self.graph.neighbours(Vertex(w)).iter().copied().filter(move |t| may_join(t.index()))
    }

    fn sated(&self) -> usize {
        self.members.last().map_or(0, |member| member.sated)
    }

    fn lacking_at(&self, member: &Member) -> impl Iterator<Item = u32> {
        let around = self.graph.neighbours(member.vertex).iter();
        around.filter(|w| self.counts[w.index()] == 1).map(|w| w.0)
    }

    /// Adds the last of `untried`, and says whether there is one.
    fn push(&mut self, mut untried: Vec<Vertex>) -> bool {
        let Some(vertex) = untried.pop() else { return false };
        self.tally(vertex, 1);
        let rest = self.members[self.sated()..].iter();
        let more = rest.take_while(|member| self.lacking_at(member).next().is_none()).count();
        self.members.push(Member { vertex, untried, sated: self.sated() + more });
        true
    }

    fn tally(&mut self, v: Vertex, change: i32) {
        self.is_member[v.index()] = change > 0;
        for &w in self.graph.neighbours(v) {
            let count = &mut self.counts[w.index()];
            let was_full = *count >= 2;
            *count += change;
            if was_full != (*count >= 2) {
                self.graph.neighbours(w).iter().for_each(|t| self.barred[t.index()] += change);
            }
        }
    }

    /// Backtracks to a kernel, always for the vertex with the fewest candidates, and says whether
    /// there is one.
    fn complete(&mut self, budget: &Budget) -> Result<bool, Stop> {
        loop {
            let (mut fewest, mut tightest) = (usize::MAX, 0);
            for w in self.members[self.sated()..].iter().flat_map(|member| self.lacking_at(member))
            {
                let count = self.candidates(w).count();
                (fewest, tightest) = if count < fewest { (count, w) } else { (fewest, tightest) };
                if count < 2 {
                    break;
                }
            }
            budget.spend((1..usize::MAX).contains(&fewest).into())?;
            match fewest {
                usize::MAX => return Ok(true),
                0 if self.backtrack() => {}
                0 => return Ok(false),
                _ => _ = self.push(self.candidates(tightest).rev().collect()),
            }
        }
    }

    /// Goes on to the latest choice that is untried, and says whether there is one.
    fn backtrack(&mut self) -> bool {
        while let Some(Member { vertex, untried, .. }) = self.members.pop() {
            self.tally(vertex, -1);
            if self.push(untried) {
                return true;
            }
        }
        false
    }
}

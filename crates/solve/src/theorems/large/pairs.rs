//! The blocker's pairs on a board of any order: disjoint pairs, one within each set that is open.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use graphgames_graph::{Hypergraph, Vertex};
use graphgames_rules::colouring::Player;

use crate::matching::Decomposition;
use crate::theorems::colouring::{Colouring, FREE};
use crate::{Budget, Pace, Stop};

/// A move that the blocker makes first, if one is needed, and the pairs.
type Pairing = (Option<Vertex>, Vec<(u32, u32)>);

/// A pairing, if a greedy search finds one. Where `edges_block` the sets of both their ends, it first
/// tries to complete a maximum matching.
pub fn find(
    at: &Colouring,
    sets: &Hypergraph,
    blocker: Player,
    edges_block: bool,
    budget: &Budget,
) -> Result<Option<Pairing>, Stop> {
    if edges_block {
        let coloured = Vec::from_iter(at.graph.vertices().filter(|&v| at.colour(v) != FREE));
        let matching = Decomposition::new(at.graph, &coloured, budget)?;
        let pairs = at.all(FREE).filter_map(|u| Some((u, matching.mate(u).filter(|&v| u < v)?)));
        if let Some(found) = Cover::new(at, sets, blocker).complete(pairs, budget)? {
            return Ok(Some(found));
        }
    }
    Cover::new(at, sets, blocker).complete(std::iter::empty(), budget)
}

struct Cover<'a> {
    sets: &'a [Vec<Vertex>],
    /// For each vertex, the sets through it.
    through: Vec<Vec<usize>>,
    is_spare: Vec<bool>,
    /// The spare vertices of each set, until it is blocked.
    room: Vec<Option<usize>>,
    /// The sets by their room, with entries that are out of date.
    queue: BinaryHeap<Reverse<(usize, usize)>>,
    may_move: bool,
}

impl<'a> Cover<'a> {
    fn new(at: &Colouring, sets: &'a Hypergraph, blocker: Player) -> Self {
        let (mut through, sets) = (vec![Vec::new(); sets.order()], sets.sets());
        let (mut room, mut queue) = (vec![None; sets.len()], BinaryHeap::new());
        for (index, set) in sets.iter().enumerate() {
            if at.among(set, Some(blocker)).next().is_none() {
                let spare = at.among(set, FREE).map(|v| through[v.index()].push(index)).count();
                room[index] = Some(spare);
                queue.push(Reverse((spare, index)));
            }
        }
        let is_spare = at.colours.iter().map(|&colour| colour == FREE).collect();
        Self { sets, through, is_spare, room, queue, may_move: at.mover == blocker }
    }

    /// Begins with `given`, and then always serves the set with the least room.
    fn complete(
        mut self,
        given: impl Iterator<Item = (Vertex, Vertex)>,
        budget: &Budget,
    ) -> Result<Option<Pairing>, Stop> {
        let (mut first, mut pairs, mut pace) = (None, Vec::new(), Pace::eager());
        for (u, v) in given {
            pace.step(self.spend(u, v), budget)?;
            pairs.push((u.0, v.0));
        }
        while let Some(Reverse((room, index))) = self.queue.pop() {
            if self.room[index] != Some(room) {
                continue;
            }
            let spare = || self.sets[index].iter().copied().filter(|v| self.is_spare[v.index()]);
            let Some(u) = spare().max_by_key(|&u| self.blocked(u, u).count()) else {
                return Ok(None);
            };
            pace.step(8 * room * self.through[u.index()].len(), budget)?;
            let v = spare().filter(|&v| v != u).max_by_key(|&v| self.blocked(u, v).count());
            match v {
                Some(v) => pairs.push((u.0, v.0)),
                None if self.may_move && first.is_none() => first = Some(u),
                None => return Ok(None),
            }
            pace.step(self.spend(u, v.unwrap_or(u)), budget)?;
        }
        Ok(Some((first, pairs)))
    }

    /// The open sets that hold both.
    fn blocked(&self, u: Vertex, v: Vertex) -> impl Iterator<Item = usize> {
        let holds = move |&set: &usize| {
            self.room[set].is_some() && self.sets[set].binary_search(&v).is_ok()
        };
        self.through[u.index()].iter().copied().filter(holds)
    }

    /// Pairs `u` with `v`, or takes it if they are the same. Returns the steps that this took.
    fn spend(&mut self, u: Vertex, v: Vertex) -> usize {
        Vec::from_iter(self.blocked(u, v)).into_iter().for_each(|set| self.room[set] = None);
        for w in [u, v] {
            self.is_spare[w.index()] = false;
            for &set in &self.through[w.index()] {
                if let Some(room) = &mut self.room[set] {
                    *room -= 1;
                    self.queue.push(Reverse((*room, set)));
                }
            }
        }
        32 * (self.through[u.index()].len() + self.through[v.index()].len())
    }
}

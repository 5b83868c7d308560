//! The search for automorphisms.
//!
//! The *first path* individualises one vertex after another until every cell is a single vertex.
//! Its levels are then revisited from the bottom. At each, the generators found so far generate the
//! stabiliser of the level's vertex, so one automorphism taking that vertex to each other member of
//! its orbit completes the stabiliser of the level above.

use super::partition::Partition;
use super::{Found, Permutation};
use crate::Vertex;

/// One individualisation on the first path.
struct Level {
    /// The partition before it.
    mark: usize,
    cell: u32,
    vertex: Vertex,
    /// Where the traces of its refinement lie.
    traces: std::ops::Range<usize>,
}

/// One level of another path. The alternatives are listed only if the first choice fails.
struct Choice {
    first: Vertex,
    others: Option<Vec<Vertex>>,
}

struct Search<'a, 'g> {
    found: &'a mut Found<'g>,
    partition: Partition<'g>,
    levels: Vec<Level>,
    traces: Vec<u64>,
    /// The vertices in the order in which the first path ends.
    leaf: Vec<Vertex>,
    /// A union-find forest of the orbits so far.
    forest: Vec<Vertex>,
}

/// Offers generators of the automorphisms that keep `colours`.
pub(super) fn run(found: &mut Found, colours: &[u64]) {
    if colours.len() < 2 {
        return;
    }
    let partition = Partition::new(found.graph, colours);
    let (levels, traces, leaf, forest) = Default::default();
    let mut search = Search { found, partition, levels, traces, leaf, forest };
    if search.walk_first_path().is_some() && !search.levels.is_empty() {
        search.climb();
    }
}

impl Search<'_, '_> {
    /// `None` if the steps run out, here and below.
    fn walk_first_path(&mut self) -> Option<()> {
        while let Some(round) = self.partition.refine() {
            self.spend(round.steps)?;
        }
        let mut from = 0;
        while let Some(cell) = self.partition.open_cell(from) {
            let (mark, begin) = (self.partition.mark(), self.traces.len());
            let vertex = self.partition.cell(cell)[0];
            self.partition.individualise(vertex);
            while let Some(round) = self.partition.refine() {
                self.spend(round.steps)?;
                self.traces.push(round.trace);
            }
            self.levels.push(Level { mark, cell, vertex, traces: begin..self.traces.len() });
            from = cell;
        }
        Some(())
    }

    fn climb(&mut self) -> Option<()> {
        self.leaf = self.partition.members().to_vec();
        self.forest = self.found.graph.vertices().collect();
        let mut refuted_at = vec![usize::MAX; self.leaf.len()];
        for depth in (0..self.levels.len()).rev() {
            let Level { mark, cell, vertex, .. } = self.levels[depth];
            self.partition.undo(mark);
            for other in self.partition.cell(cell).to_vec() {
                self.spend(1)?;
                let orbit = self.root(other);
                if orbit == self.root(vertex) || refuted_at[orbit.index()] == depth {
                    continue;
                }
                if !self.find_automorphism(depth, other)? {
                    refuted_at[orbit.index()] = depth;
                }
                self.partition.undo(mark);
            }
        }
        Some(())
    }

    /// Looks for a path that leaves the first one at level `top` by `vertex`, and mirrors it.
    fn find_automorphism(&mut self, top: usize, vertex: Vertex) -> Option<bool> {
        if !self.mirrors(top, vertex)? {
            return Some(false);
        }
        let mut path: Vec<Choice> = Vec::new();
        let mut in_step = true;
        loop {
            let next = match self.levels.get(top + 1 + path.len()).map(|level| level.cell) {
                Some(cell) if in_step => self.partition.cell(cell).first().copied(),
                None if in_step && self.offer_leaf() => return Some(true),
                _ => None,
            };
            path.extend(next.map(|first| Choice { first, others: None }));
            let Some(vertex) = next.or_else(|| self.backtrack(top, &mut path)) else {
                return Some(false);
            };
            in_step = self.mirrors(top + path.len(), vertex)?;
        }
    }

    /// Returns to the deepest choice that has an alternative left, and takes it.
    fn backtrack(&mut self, top: usize, path: &mut Vec<Choice>) -> Option<Vertex> {
        loop {
            let level = &self.levels[top + path.len()];
            let Choice { first, others } = path.last_mut()?;
            self.partition.undo(level.mark);
            let others = others.get_or_insert_with(|| {
                let cell = self.partition.cell(level.cell);
                self.found.spend(cell.len());
                cell.iter().copied().filter(|v| v != first).collect()
            });
            if let Some(vertex) = others.pop() {
                return Some(vertex);
            }
            path.pop();
        }
    }

    /// Individualises `vertex`, and says whether refinement goes as it did on the first path.
    fn mirrors(&mut self, depth: usize, vertex: Vertex) -> Option<bool> {
        self.partition.individualise(vertex);
        let mut expected = self.levels[depth].traces.clone();
        while let Some(round) = self.partition.refine() {
            self.spend(round.steps)?;
            if expected.next().is_none_or(|index| self.traces[index] != round.trace) {
                return Some(false);
            }
        }
        Some(expected.is_empty())
    }

    /// Offers the map from the first leaf to this one, and joins the orbits if it is accepted.
    fn offer_leaf(&mut self) -> bool {
        let moves = self.leaf.iter().copied().zip(self.partition.members().iter().copied());
        let accepted = self.found.offer(Permutation::moving(self.leaf.len(), moves));
        if accepted {
            for place in 0..self.leaf.len() {
                let from = self.root(self.leaf[place]);
                let to = self.root(self.partition.members()[place]);
                self.forest[from.max(to).index()] = from.min(to);
            }
        }
        accepted
    }

    fn root(&mut self, mut v: Vertex) -> Vertex {
        while self.forest[v.index()] != v {
            self.forest[v.index()] = self.forest[self.forest[v.index()].index()];
            v = self.forest[v.index()];
        }
        v
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.found.spend(steps).then_some(())
    }
}

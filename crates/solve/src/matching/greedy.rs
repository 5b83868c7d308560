//! A nearly maximum matching in linear time (Karp and Sipser, *Maximum matchings in sparse random
//! graphs*).

use graphgames_graph::{Graph, Vertex};

use crate::{Budget, Pace, Stop};

/// The degree of a vertex that is matched or removed.
const GONE: u32 = u32::MAX;

/// The mates in a maximal matching. A leaf is matched whenever there is one, which is never a
/// mistake; otherwise the next free vertex takes its neighbour of least degree.
pub(super) fn karp_sipser(
    graph: &Graph,
    removed: &[Vertex],
    budget: &Budget,
) -> Result<Vec<Option<Vertex>>, Stop> {
    let degrees = graph.vertices().map(|v| graph.degree(v) as u32).collect();
    let leaves = graph.vertices().filter(|&v| graph.degree(v) == 1).collect();
    let mut rest = Rest { graph, degrees, leaves };
    removed.iter().for_each(|&v| rest.remove(v));
    let mut mates = vec![None; graph.order()];
    let (mut others, mut pace) = (graph.vertices(), Pace::eager());
    while let Some(v) = rest.leaves.pop().or_else(|| others.next()) {
        pace.step(4 + graph.degree(v), budget)?;
        if let Some(w) = rest.partner(v) {
            (mates[v.index()], mates[w.index()]) = (Some(w), Some(v));
            rest.remove(v);
            rest.remove(w);
        }
    }
    Ok(mates)
}

/// The graph on the vertices that are still free.
struct Rest<'g> {
    graph: &'g Graph,
    degrees: Vec<u32>,
    leaves: Vec<Vertex>,
}

impl Rest<'_> {
    fn partner(&self, v: Vertex) -> Option<Vertex> {
        let degree = |w: Vertex| self.degrees[w.index()];
        let neighbours = if degree(v) == GONE { &[] } else { self.graph.neighbours(v) };
        let free = neighbours.iter().copied().filter(|&w| w != v && degree(w) != GONE);
        free.min_by_key(|&w| degree(w))
    }

    fn remove(&mut self, v: Vertex) {
        if std::mem::replace(&mut self.degrees[v.index()], GONE) == GONE {
            return;
        }
        for &w in self.graph.neighbours(v) {
            let degree = &mut self.degrees[w.index()];
            if *degree != GONE {
                *degree -= 1;
                if *degree == 1 {
                    self.leaves.push(w);
                }
            }
        }
    }
}

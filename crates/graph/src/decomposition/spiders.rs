//! Spiders and pseudo-spiders, in a piece that is neither a union nor a join.

use super::{Layout, MAX_Q, Module, Shape};
use crate::Vertex;

impl Layout<'_> {
    /// Arranges `module` as a spider of this kind, if it is one.
    ///
    /// A matched spider shows in its degrees: its k legs have degree 1, and their k distinct
    /// neighbours miss only the other legs. An antimatched spider is the complement of one.
    pub(super) fn spider(&mut self, module: &Module, matched: bool) -> Option<Shape> {
        let (graph, vertices) = (self.graph, &self.order[module.places.clone()]);
        let degree = |v: Vertex| {
            let within = graph.degree(v) - module.outside;
            if matched { within } else { vertices.len() - 1 - within }
        };
        let mut ends: Vec<_> = vertices.iter().copied().filter(|&v| degree(v) == 1).collect();
        ends.sort_unstable();
        let legs = ends.len();
        if legs < 2 || 2 * legs > vertices.len() {
            return None;
        }
        let partner = |&v: &Vertex| {
            let partner = match matched {
                true => {
                    graph.neighbours(v).iter().find(|&&w| module.places.contains(&self.place(w)))
                }
                false => vertices.iter().find(|&&w| w != v && !graph.has_edge(v, w)),
            };
            partner.copied().filter(|&w| degree(w) == vertices.len() - legs)
        };
        let partners: Vec<_> = ends.iter().map(partner).collect::<Option<_>>()?;
        let (s, k) = if matched { (ends, partners) } else { (partners, ends) };
        self.put_first(module, [s, k].concat()).then_some(Shape::Spider { legs, matched })
    }

    /// Arranges `module` as a pseudo-spider with the largest possible head, if it is one.
    pub(super) fn pseudo_spider(&mut self, module: &Module) -> Option<Shape> {
        let (graph, places) = (self.graph, module.places.clone());
        let mut least = places.len().saturating_sub(MAX_Q).max(2);
        let hub = self.hub(places.clone());
        if graph.degree(hub) - module.outside < least {
            return None;
        }
        // Either the hub is outside the head, or it misses S, which is not empty as this is no join.
        let (_, mut outsiders) = self.sides(module, hub, self.order[places.clone()].to_vec());
        outsiders.sort_by_key(|&v| graph.degree(v));
        let mut head = None;
        for outsider in outsiders {
            if let Some(larger) = self.largest_module(module, outsider, least) {
                least = larger.len() + 1;
                head = Some(larger);
            }
        }
        let head = head?;
        let body = places.start..places.end - head.len();
        head.iter().zip(body.end..).for_each(|(&v, place)| self.put(v, place));
        let mut body = self.order[body].to_vec();
        body.sort_unstable();
        let (k, s): (Vec<_>, Vec<_>) = body.iter().partition(|&&v| graph.has_edge(v, head[0]));
        let shape = Shape::PseudoSpider { s: s.len(), k: k.len() };
        self.put_first(module, [s, k].concat()).then_some(shape)
    }

    /// The largest module within `module` that avoids `outsider` and has at least `least` vertices.
    fn largest_module(
        &mut self,
        module: &Module,
        outsider: Vertex,
        mut least: usize,
    ) -> Option<Vec<Vertex>> {
        let mut rest = self.order[module.places.clone()].to_vec();
        rest.retain(|&v| v != outsider);
        // Each candidate comes with the vertices outside it that may yet tell two of its own apart.
        let (mut candidates, mut largest) = (vec![(rest, vec![outsider])], None);
        while let Some((candidate, mut pivots)) = candidates.pop() {
            if candidate.len() < least {
                continue;
            }
            let Some(pivot) = pivots.pop() else {
                least = candidate.len() + 1;
                largest = Some(candidate);
                continue;
            };
            let (seen, missed) = self.sides(module, pivot, candidate);
            for (side, other) in [(&seen, &missed), (&missed, &seen)] {
                if side.len() >= least {
                    candidates.push((side.clone(), [&pivots[..], other].concat()));
                }
            }
        }
        largest
    }

    /// The neighbours of `pivot` among some `vertices` of `module`, and the others.
    fn sides(
        &mut self,
        module: &Module,
        pivot: Vertex,
        vertices: Vec<Vertex>,
    ) -> (Vec<Vertex>, Vec<Vertex>) {
        let place = self.place(pivot);
        self.count_neighbours(place..place + 1, module.places.clone());
        vertices.into_iter().partition(|v| self.hits[v.index()] > 0)
    }

    /// Moves `vertices` to the first places of `module`, and says whether they were all different.
    fn put_first(&mut self, module: &Module, vertices: Vec<Vertex>) -> bool {
        vertices.into_iter().zip(module.places.start..).all(|(v, place)| {
            let new = self.place(v) >= place;
            self.put(v, place);
            new
        })
    }
}

//! The components of a piece and of its complement, without a look at most of its edges.
//!
//! The search is breadth first from a vertex of the largest degree, and each round reads the
//! neighbours of the frontier or of the unreached vertices, whichever are fewer. In a join or a
//! spider that vertex misses few others, so the lists read belong to vertices that the split is
//! about to cut off, or to a part smaller than the piece by a constant factor.

use std::ops::Range;

use super::Layout;

impl Layout<'_> {
    /// Makes each component of these places, or of their `complement`, an interval.
    pub(super) fn parts(&mut self, places: Range<usize>, complement: bool) -> Vec<Range<usize>> {
        let (mut parts, mut start) = (Vec::new(), places.start);
        while start < places.end {
            // Only the edges of a join pay for a pass over the rest after every part.
            if complement || parts.is_empty() {
                self.put(self.hub(start..places.end), start);
            }
            let mut frontier = start..start + 1;
            while !frontier.is_empty() && frontier.end < places.end {
                frontier = self.advance(frontier, places.end, complement);
            }
            parts.push(start..frontier.end);
            start = frontier.end;
        }
        parts
    }

    /// Gathers the next frontier from the places between this one and `end`.
    fn advance(&mut self, frontier: Range<usize>, end: usize, complement: bool) -> Range<usize> {
        let (graph, rest) = (self.graph, frontier.end..end);
        let mut next = rest.start..rest.start;
        if !complement && frontier.len() <= rest.len() {
            for place in frontier {
                for &w in graph.neighbours(self.order[place]) {
                    if (next.end..end).contains(&self.place(w)) {
                        self.put(w, next.end);
                        next.end += 1;
                    }
                }
            }
            return next;
        }
        self.count_neighbours(frontier.clone(), rest.clone());
        let unreached = if complement { frontier.len() } else { 0 };
        for place in rest {
            let v = self.order[place];
            if self.hits[v.index()] as usize != unreached {
                self.put(v, next.end);
                next.end += 1;
            }
        }
        next
    }

    /// Sets the `hits` of each vertex in the places `of` to its number of neighbours in `among`.
    pub(super) fn count_neighbours(&mut self, among: Range<usize>, of: Range<usize>) {
        let Self { graph, order, place, hits } = self;
        let within = |v, places: Range<usize>| {
            let neighbours = graph.neighbours(v).iter();
            let place = &*place;
            neighbours.filter(move |w| places.contains(&(place[w.index()] as usize)))
        };
        let outwards = among.len() <= of.len();
        for &v in &order[of.clone()] {
            hits[v.index()] = if outwards { 0 } else { within(v, among.clone()).count() as u32 };
        }
        if outwards {
            for w in order[among].iter().flat_map(|&v| within(v, of.clone())) {
                hits[w.index()] += 1;
            }
        }
    }
}

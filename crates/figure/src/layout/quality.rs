//! Which of several layouts is the easiest to read.

use graphgames_graph::Graph;

use super::{Layout, edges};
use crate::plane::{Point, least_by};

/// The most edges for which layouts are compared, since that takes quadratic time.
pub(super) const COMPARED: usize = 400;

/// The layout of least [`cost`], or for a large graph the first.
pub(super) fn neatest(graph: &Graph, layouts: impl IntoIterator<Item = Layout>) -> Option<Layout> {
    let mut layouts = layouts.into_iter().filter(|layout| layout.spacing() > 0.1);
    if graph.size() > COMPARED {
        return layouts.next();
    }
    least_by(layouts, |layout| cost(graph, layout))
}

/// It grows with the crossings, with the vertices that edges must bend round, and with the size of the picture.
pub(super) fn cost(graph: &Graph, layout: &Layout) -> f64 {
    let (points, spacing) = (&layout.points, layout.spacing());
    let segments = Vec::from_iter(edges(graph).map(|(u, v)| [points[u], points[v]]));
    // One crossing more matters less among many edges.
    let mut faults = 3.0 + graph.size() as f64 / 4.0;
    for (i, &[a, b]) in segments.iter().enumerate() {
        faults += segments[..i].iter().filter(|&&other| cross([a, b], other)).count() as f64;
        let others = points.iter().filter(|&&p| p != a && p != b);
        let closeness = |p: &Point| (1.0 - p.distance_from(a, b) / (0.4 * spacing)).max(0.0);
        faults += 4.0 * others.map(closeness).sum::<f64>();
    }
    let size = layout.bounds().size();
    faults * (size.x.max(size.y) / spacing).powf(0.8)
}

fn cross(first: [Point; 2], second: [Point; 2]) -> bool {
    let separates = |[a, b]: [Point; 2], [p, q]: [Point; 2]| {
        (b - a).normal().dot(p - a) * (b - a).normal().dot(q - a) < -1e-9
    };
    separates(first, second) && separates(second, first)
}

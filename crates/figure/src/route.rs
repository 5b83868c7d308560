//! From a layout to paths: the scale, then plain and parallel edges, stubs and loops.

use std::collections::BTreeMap;

use graphgames_board::{Error, Result};
use graphgames_graph::Graph;

use crate::bend::{Field, MARGIN};
use crate::curve::{Curve, Path};
use crate::layout::{Layout, Wrap};
use crate::plane::{Point, Sites, polar, widest_gap};

/// The most curves in a picture. Only edges that skirt many vertices each come near it.
const MAX_CURVES: usize = 250_000;
/// How much a picture may grow so that its edges can stay straight.
const GROWTH: f64 = 1.5;

/// The sizes that a picture is drawn to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Measure {
    pub radius: f64,
    /// The least distance between the rims of two vertices. Stubs and loops are shorter.
    pub gap: f64,
}

/// The place of each vertex, and the path of each edge from its first end to its second.
pub(crate) fn route(
    graph: &Graph,
    layout: &Layout,
    measure: Measure,
) -> Result<(Vec<Point>, Vec<Path>)> {
    let mut bundles = BTreeMap::<_, Vec<_>>::new();
    for (edge, &(u, v)) in graph.edges().iter().enumerate() {
        bundles.entry((u.min(v).index(), u.max(v).index())).or_default().push(edge);
    }
    let plain = bundles.keys().filter(|&ends| ends.0 != ends.1 && !layout.wraps.contains_key(ends));
    let scale = scale(&layout.points, plain.filter(|_| !layout.scalloped), measure);
    let points = Vec::from_iter(layout.points.iter().map(|&p| p * scale));
    let field = Field::new(&points, measure.radius, layout.scalloped);
    let (mut paths, mut curves) = (vec![Path(Vec::new()); graph.size()], 0);
    let mut taken = vec![Vec::new(); points.len()];
    // Loops come last, and go where the other edges leave room.
    let (loops, links): (Vec<_>, Vec<_>) = bundles.into_iter().partition(|((u, v), _)| u == v);
    for ((u, v), edges) in links.into_iter().chain(loops) {
        let (ends, count) = ([points[u], points[v]], edges.len());
        let bundle = match layout.wraps.get(&(u, v)) {
            _ if u == v => {
                let room = widest_gap(taken[u].iter().copied(), (ends[0] - field.centre).turn());
                petals(ends[0], room, count, measure)
            }
            Some(&wrap) => wrapping(&field, ends, wrap, count, measure),
            None => field.paths(ends[0], ends[1], count),
        };
        for (edge, mut path) in edges.into_iter().zip(bundle) {
            for (end, rim) in [u, v].into_iter().zip(path.ends()) {
                taken[end].push((rim - points[end]).turn());
            }
            if graph.edges()[edge].0.index() != u {
                path.reverse();
            }
            curves += path.0.len();
            paths[edge] = path;
        }
        if curves > MAX_CURVES {
            let cause = format!("too tangled to draw: the edges need over {MAX_CURVES} curves");
            return Err(Error::limit(cause).with_help("draw a smaller board"));
        }
    }
    Ok((points, paths))
}

/// The least scale that leaves the gap, raised to clear the edges that nearly miss a vertex.
fn scale<'a>(
    points: &[Point],
    edges: impl Iterator<Item = &'a (usize, usize)>,
    Measure { radius, gap }: Measure,
) -> f64 {
    let sites = Sites::new(points.iter().copied());
    let (least, keep) = ((2.0 * radius + gap) / sites.spacing(), radius + 1.5 * MARGIN);
    let needed = |&(u, v): &(usize, usize)| {
        let near = sites.beside(points[u], points[v], keep / least);
        near.map(|p| keep / p.distance_from(points[u], points[v])).fold(least, f64::max)
    };
    edges.map(needed).filter(|&scale| scale <= GROWTH * least).fold(least, f64::max)
}

/// Edges that leave one side of the picture and come back at the other.
fn wrapping(field: &Field, ends: [Point; 2], wrap: Wrap, count: usize, by: Measure) -> Vec<Path> {
    let mut paths = if wrap.optional { field.paths(ends[0], ends[1], 1) } else { Vec::new() };
    let count = count - paths.len();
    paths.extend((0..count).map(|i| {
        let heading = wrap.heading + ((i as f64 + 0.5) / count as f64 - 0.5) / 6.0;
        let [rim, tip] = [by.radius, by.radius + by.gap - MARGIN].map(|r| polar(r, heading));
        let [from, to] = ends;
        Path(vec![Curve::line(from + rim, from + tip), Curve::line(to - tip, to - rim)])
    }));
    paths
}

/// Loops side by side, in a gap with this middle and width.
fn petals(centre: Point, (middle, width): (f64, f64), count: usize, by: Measure) -> Vec<Path> {
    let share = (width / count as f64).min(0.3);
    let petal = |i| {
        let heading = middle + (i as f64 - (count - 1) as f64 / 2.0) * share;
        let reach = by.radius + 1.2 * by.gap;
        let controls = [(by.radius, -0.22), (reach, -0.3), (reach, 0.3), (by.radius, 0.22)];
        Path(vec![Curve(controls.map(|(r, side)| centre + polar(r, heading + side * share)))])
    };
    (0..count).map(petal).collect()
}

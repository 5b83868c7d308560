//! Graphs of which only the edges are known, component by component.

use graphgames_graph::symmetry::{self, Permutation};
use graphgames_graph::{Graph, Vertex};

use super::quality::{COMPARED, cost};
use super::{Layout, edges, neatest, orbits, ring, ring_radius, stress, thread, trees};
use crate::plane::{least_by, point};

/// The longest path that is drawn in one row.
const ROW: usize = 16;
/// The most vertices, over all components, on which several layouts are tried.
const CAREFUL: usize = 120;
/// What the cost of a layout is multiplied by if it shows a symmetry.
const SYMMETRY: f64 = 0.7;

pub(super) fn of(graph: &Graph) -> Layout {
    let components = graph.components();
    let mut members = vec![Vec::new(); components.sizes.len()];
    let mut places = Vec::new();
    for (v, &component) in components.of.iter().enumerate() {
        places.push(members[component as usize].len() as u32);
        members[component as usize].push(v);
    }
    let mut links = vec![Vec::new(); members.len()];
    edges(graph).for_each(|(u, v)| links[components.of[u] as usize].push((places[u], places[v])));
    let parts = members.iter().zip(links).map(|(members, links)| {
        connected(&Graph::undirected(members.len(), links), graph.order()).normalised()
    });
    let packed = Layout::packed(&Vec::from_iter(parts));
    let mut layout = packed.clone();
    members.iter().flatten().zip(packed.points).for_each(|(&v, p)| layout.points[v] = p);
    layout
}

/// A component of a graph with `total` vertices.
fn connected(graph: &Graph, total: usize) -> Layout {
    let n = graph.order();
    let circle = Layout::from_iter(ring(n, ring_radius(n)));
    match thread(graph) {
        Some((places, true)) => return places.iter().map(|&i| circle.points[i]).collect(),
        Some((places, false)) => return snake(&places),
        None => {}
    }
    if let Some(layout) = (graph.size() < n).then(|| trees::centred(graph)).flatten() {
        return layout;
    }
    // With most of the possible edges, distances say little, and only a circle keeps them straight.
    let dense = 4 * graph.size() > n * n;
    if total > CAREFUL || graph.size() > COMPARED {
        return if dense { circle } else { stress::layout(graph, total, 0) };
    }
    let plain = (0..8).map(|seed| stress::layout(graph, total, seed)).map(|layout| (layout, 1.0));
    let symmetric = symmetric(graph).into_iter().chain(dense.then(|| circle.clone()));
    let priced = plain.chain(symmetric.map(|layout| (layout, SYMMETRY)));
    least_by(priced, |(layout, factor)| factor * cost(graph, layout)).map_or(circle, |best| best.0)
}

/// A path, which turns back at the end of each row.
fn snake(places: &[usize]) -> Layout {
    let n = places.len();
    let width = if n <= ROW { n } else { (2 * n).isqrt().max(10) };
    let at = |&i: &usize| {
        let (row, column) = (i / width, i % width);
        point(if row % 2 == 0 { column } else { width - 1 - column } as f64, row as f64)
    };
    places.iter().map(at).collect()
}

/// The neatest of the layouts in a few rings that a sample of the automorphisms give.
fn symmetric(graph: &Graph) -> Option<Layout> {
    let generators = symmetry::generators(graph, &[]);
    let (mut random, mut sample) = (fastrand::Rng::with_seed(0), Vec::new());
    let mut product = Permutation::identity(graph.order());
    for _ in 0..400 {
        product = product.compose(random.choice(&generators)?);
        if !sample.contains(&product) {
            sample.push(product.clone());
        }
    }
    // The outer ring is a cycle of the graph, through the least vertex that will do.
    let layouts = sample.iter().filter_map(|rotation| {
        let closes = |&v: &Vertex| graph.has_edge(v, rotation.image(v));
        Some(orbits::layouts(graph, rotation.images(), graph.vertices().find(closes)?.index()))
    });
    neatest(graph, layouts.flatten().take(60))
}

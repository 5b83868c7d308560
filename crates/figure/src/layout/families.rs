//! The layouts of the named families, which follow their numbering.

use std::iter::once;

use graphgames_board::{Board, Origin};
use graphgames_graph::Graph;

use super::lattice::{Side, hypercube, lattice};
use super::{Layout, clock, ring, ring_radius, row};
use crate::plane::{Point, point, polar};

/// The height of an equilateral triangle of side 1.
const HEIGHT: f64 = 0.866_025_403_784_438_6;

pub(super) fn of(origin: &Origin, graph: &Graph) -> Option<Layout> {
    let (order, head) = (graph.order(), origin.operands.first());
    Some(match (origin.family, &origin.numbers[..]) {
        (family @ ("cycle" | "directed_cycle" | "complete" | "circulant"), &[n @ (3..)]) => {
            let scalloped = family == "circulant" && n > 16;
            Layout { scalloped, ..ring(n, ring_radius(n)).collect() }
        }
        ("wheel" | "jahangir" | "star", _) => wheel(order - 1),
        ("multipartite", &[1, leaves @ (3..)]) => wheel(leaves),
        ("multipartite", parts @ [_, _, ..]) => multipartite(parts),
        ("hypercube", _) => hypercube(graph, |v| v),
        ("petersen", _) => petersen(5, 2),
        ("gp", &[n, k]) => petersen(n, k.min(n - k)),
        ("frucht", _) => frucht(),
        ("sp" | "prism", &[n, ..]) => {
            let (rings, unit) = (order / n, Vec::from_iter(ring(n, 1.0)));
            let place = |v: usize| unit[v / rings] * concentric(n, rings - 1 - v % rings);
            (0..order).map(place).collect()
        }
        (family @ ("grid" | "king" | "torus"), &[m, n]) => {
            let sides = [m, n].map(|length| Side { length, cyclic: family == "torus" });
            lattice(graph, &sides, |v, side| [v / n, v % n][side])
        }
        ("mnk" | "polyomino" | "queen", &[_, n, ..]) => {
            (0..order).map(|v| point((v % n) as f64, (v / n) as f64)).collect()
        }
        ("hexgrid", &[_, n]) => (0..order).map(|v| honeycomb(v / n, v % n)).collect(),
        ("triangular", &[n]) => (0..=n).flat_map(|i| row(i + 1, 1.0, i as f64 * HEIGHT)).collect(),
        ("matched_spider", &[k @ (3..)]) if head.is_none() => petersen(k, 1),
        ("matched_spider", &[k]) => spider(k, head, 1.1),
        ("antimatched_spider", &[k]) => spider(k, head, 1.2 + 0.3 * k as f64),
        ("feedback_gk", &[k]) => feedback(k),
        ("barbell", &[d]) => {
            let left = lobe(d);
            left.iter().copied().chain(left.iter().rev().map(|p| point(1.2 - p.x, p.y))).collect()
        }
        ("lollipop", &[n, k]) => {
            lobe(n).into_iter().chain((1..=k).map(|i| point(i as f64, 0.0))).collect()
        }
        ("clique_necklace", &[d, blocks]) => necklace(d + 1, blocks, 1),
        ("a_perfect_regular", &[4, blocks]) => {
            let unit = ring(blocks, 1.0);
            unit.flat_map(|p| [p * (ring_radius(blocks) + 1.3), p * ring_radius(blocks)]).collect()
        }
        ("a_perfect_regular", &[d, blocks]) => necklace(d + 1, blocks, 2),
        _ => return None,
    })
}

/// The radius of a ring of n places with so many others inside it.
pub(super) fn concentric(n: usize, inside: usize) -> f64 {
    ring_radius(n) + inside as f64 * if n == 3 { 1.2 } else { 1.0 }
}

pub(super) fn wheel(rim: usize) -> Layout {
    let turn = if rim <= 2 { 0.25 } else { 0.0 };
    let rim = ring(rim, ring_radius(rim).max(1.2)).map(|p| p.rotated(turn));
    once(Point::default()).chain(rim).collect()
}

/// Two parts face each other, and more go round a ring.
pub(super) fn multipartite(parts: &[usize]) -> Layout {
    if let &[a, b] = parts {
        return row(a, 1.0, 0.0).chain(row(b, 1.0, 1.0 + 0.25 * a.max(b) as f64)).collect();
    }
    around(parts)
}

/// The parts round a ring, with gaps between them.
pub(super) fn around(parts: &[usize]) -> Layout {
    let gap = usize::from(parts.iter().any(|&part| part > 1));
    let places = parts.iter().map(|part| part + gap).sum();
    let (mut points, mut first) = (Vec::new(), (1.0 - parts[0] as f64) / 2.0);
    for &part in parts {
        let turns = (0..part).map(|i| (first + i as f64) / places as f64);
        points.extend(turns.map(|turn| polar(ring_radius(places), turn)));
        first += (part + gap) as f64;
    }
    Layout::from_iter(points)
}

/// An outer ring, and an inner one with room for jumps of k.
fn petersen(n: usize, k: usize) -> Layout {
    let inner = ring_radius(n) * if k > 1 { 1.1 } else { 1.0 };
    let rings = ring(n, inner + concentric(n, 1) - concentric(n, 0)).chain(ring(n, inner));
    Layout { scalloped: k > 1 && n > 12 * (k - 1), ..rings.collect() }
}

/// A tree inside the 7-cycle through its leaves.
fn frucht() -> Layout {
    let inside = [(1.25, 0.5), (1.1, 2.0), (1.3, 3.5), (1.25, 5.5), (0.0, 0.0)];
    ring(7, 2.3).chain(inside.map(|(radius, place)| polar(radius, place / 7.0))).collect()
}

/// The brick wall, stretched until its bricks are regular hexagons.
fn honeycomb(i: usize, j: usize) -> Point {
    point(j as f64 * HEIGHT, i as f64 * 1.5 + if (i + j).is_multiple_of(2) { 0.5 } else { 0.0 })
}

/// The legs in a row at this height, the clique on an arch below them, and then the head.
fn spider(k: usize, head: Option<&Board>, height: f64) -> Layout {
    let half = (k - 1) as f64 * 0.65;
    let arch = |p: Point| point(p.x, 0.45 * p.x * p.x / half);
    let mut layout = Layout::from_iter(row(k, 1.3, -height).chain(row(k, 1.3, 0.0).map(arch)));
    if let Some(head) = head.map(super::of) {
        let top = 0.45 * half + 1.2 + 0.15 * head.bounds().size().x;
        layout.add(&head, point(0.0, top - head.bounds().min.y));
    }
    layout
}

/// G_k in the plane: s, the ring of the v round it, and the ring of the u outside.
fn feedback(k: usize) -> Layout {
    let inner = ring_radius(4 * k);
    let outer = (inner + 0.6) / (std::f64::consts::PI / (2 * k) as f64).cos();
    let v = (0..4 * k).map(|j| polar(inner, clock(j as f64 / 2.0 - 0.25, 2 * k)));
    once(Point::default()).chain(ring(2 * k, outer.max(inner + 1.0))).chain(v).collect()
}

/// A ring to the left of its last place, which is the origin.
fn lobe(n: usize) -> Vec<Point> {
    let radius = ring_radius(n);
    (1..=n).map(|i| polar(radius, 0.25 + i as f64 / n as f64) - point(radius, 0.0)).collect()
}

/// A ring of cliques. In each, `width` entries face the clique before and as many exits the next.
fn necklace(size: usize, blocks: usize, width: usize) -> Layout {
    let small = ring_radius(size);
    let large = (ring_radius(blocks) * (2.0 * small + 0.9)).max(small + 1.2);
    // The slots go round from the inner side, through the entries, to the exits.
    let slot = |j: usize| match j / width {
        0 => j,
        1 => size - 1 - (j - width),
        _ => j - width,
    };
    let bead = |j| polar(large, 0.0) + polar(small, 0.5 + (slot(j) as f64 + 0.5) / size as f64);
    let block = |i| (0..size).map(move |j| bead(j).rotated(clock(i as f64, blocks)));
    let quarter = if blocks == 2 { -0.25 } else { 0.0 };
    (0..blocks).flat_map(block).map(|p| p.rotated(quarter)).collect()
}

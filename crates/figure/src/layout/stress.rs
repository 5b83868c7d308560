//! Places at which distances in the picture are close to those in a connected graph.
//!
//! Pivot MDS gives a start (Brandes and Pich, *Eigensolver methods for progressive multidimensional
//! scaling of large data*), and stress majorisation improves it. In a large graph only the distances
//! to neighbours and to some pivots count (Ortmann, Klimenta and Brandes, *A sparse stress model*).

use std::collections::HashMap;

use fastrand::Rng;
use graphgames_graph::Graph;

use super::{Layout, distances, edges, neighbours};
use crate::plane::{Point, centroid, point, polar};

/// The most distances that are kept, over all components.
const DISTANCES: usize = 400_000;
/// The most pivots of the start.
const MDS_PIVOTS: usize = 40;
/// The most pairs of a vertex and an edge that are pushed apart, over all components.
const PUSHED: usize = 200_000;
/// The least distance between two vertices, where an edge should have length 1.
const APART: f64 = 0.6;

/// A vertex, and its distance from each.
type Pivot = (usize, Vec<u32>);

/// The layout of a component of a graph with `total` vertices. Seed 0 starts from pivot MDS, and the
/// others at random.
pub(super) fn layout(graph: &Graph, total: usize, seed: u64) -> Layout {
    let (pivots, mut random) = (pivots(graph, DISTANCES / total), Rng::with_seed(seed));
    let mut points = scaling(&pivots[..pivots.len().min(MDS_PIVOTS)]);
    let length: f64 = edges(graph).map(|(u, v)| (points[u] - points[v]).length()).sum();
    // The noise parts twins, which have the same distances.
    let (scale, noise) =
        if seed == 0 { (graph.size() as f64 / length.max(1e-9), 0.05) } else { (0.0, 3.0) };
    points.iter_mut().for_each(|p| *p = *p * scale + polar(noise * random.f64(), random.f64()));
    (0..60).for_each(|_| majorise(graph, &pivots, &mut points));
    if total * graph.size() <= PUSHED {
        for round in 0..40 {
            if round < 25 {
                majorise(graph, &pivots, &mut points);
            }
            push_apart(graph, &mut points);
        }
    }
    separated(upright(graph, points))
}

/// So many vertices or all, each as far as can be from those before.
fn pivots(graph: &Graph, count: usize) -> Vec<Pivot> {
    let mut nearest = vec![u32::MAX; graph.order()];
    let next = |_| {
        let pivot = (0..nearest.len()).rev().max_by_key(|&v| nearest[v]).unwrap_or(0);
        let row = distances(graph, pivot);
        nearest.iter_mut().zip(&row).for_each(|(least, &distance)| *least = distance.min(*least));
        (pivot, row)
    };
    (0..count.min(graph.order())).map(next).collect()
}

/// The two leading singular vectors of the doubly centred squared distances, by power iteration.
fn scaling(pivots: &[Pivot]) -> Vec<Point> {
    let n = pivots[0].1.len();
    let centred = |(_, row): &Pivot| {
        let mean = row.iter().map(|&d| f64::from(d).powi(2)).sum::<f64>() / n as f64;
        Vec::from_iter(row.iter().map(|&d| f64::from(d).powi(2) - mean))
    };
    let mut rows = Vec::from_iter(pivots.iter().map(centred));
    for v in 0..n {
        let mean = rows.iter().map(|row| row[v]).sum::<f64>() / rows.len() as f64;
        rows.iter_mut().for_each(|row| row[v] -= mean);
    }
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    let mut random = Rng::with_seed(0);
    let [xs, ys] = [(); 2].map(|()| {
        let (mut axis, mut size) = (Vec::from_iter((0..n).map(|_| random.f64() - 0.5)), 0.0);
        for _ in 0..40 {
            let weights = Vec::from_iter(rows.iter().map(|row| dot(row, &axis)));
            axis = (0..n)
                .map(|v| rows.iter().zip(&weights).map(|(row, w)| row[v] * w).sum())
                .collect();
            size = dot(&axis, &axis).sqrt().max(1e-30);
            axis.iter_mut().for_each(|x| *x /= size);
        }
        for row in &mut rows {
            let along = dot(row, &axis);
            row.iter_mut().zip(&axis).for_each(|(x, unit)| *x -= along * unit);
        }
        Vec::from_iter(axis.iter().map(|x| x * size.powf(0.25)))
    });
    xs.into_iter().zip(ys).map(|(x, y)| point(x, y)).collect()
}

/// Moves each vertex to the weighted mean of the places where the others would have it.
fn majorise(graph: &Graph, pivots: &[Pivot], points: &mut [Point]) {
    // A distant pivot stands for the vertices round it.
    let share = graph.order() as f64 / pivots.len() as f64;
    for v in 0..points.len() {
        let far = pivots.iter().map(|(w, row)| (*w, f64::from(row[v]))).filter(|term| term.1 > 1.0);
        let (mut sum, mut total) = (Point::default(), 0.0);
        for (w, distance) in neighbours(graph, v).map(|w| (w, 1.0)).chain(far) {
            let weight = (share / (distance * distance)).min(1.0 / distance.min(2.0).powi(2));
            sum = sum + (points[w] + (points[v] - points[w]).unit() * distance) * weight;
            total += weight;
        }
        points[v] = sum * total.recip();
    }
}

/// Moves each vertex away from the vertices and edges that are too near.
fn push_apart(graph: &Graph, points: &mut [Point]) {
    for v in 0..points.len() {
        let others = (0..points.len()).map(|w| (w, w, 1.25 * APART));
        for (a, b, room) in others.chain(edges(graph).map(|(a, b)| (a, b, 0.55 * APART))) {
            let away = points[v] - points[v].foot(points[a], points[b]);
            if a != v && b != v && away.length() < room {
                let push = away.unit() * ((room - away.length()) / 4.0);
                points[v] = points[v] + push * 2.0;
                [a, b].into_iter().for_each(|end| points[end] = points[end] - push * 0.5);
            }
        }
    }
}

/// Turns the picture so that it lies on its long side, or so that a grid's edges are upright.
fn upright(graph: &Graph, points: Vec<Point>) -> Vec<Point> {
    let centre = centroid(&points);
    // Multiplying angles makes the directions that count as the same coincide.
    let moment = |p: Point| polar(p.dot(p), 2.0 * p.turn());
    let axis = points.iter().map(|&p| moment(p - centre)).sum::<Point>().turn() / 2.0;
    let squared = edges(graph).map(|(u, v)| polar(1.0, 4.0 * (points[u] - points[v]).turn()));
    let square: Point = squared.sum();
    let mut turn = 0.25 - axis;
    if square.length() > 0.6 * graph.size() as f64 {
        turn -= crate::plane::wrapped(square.turn() + 4.0 * turn) / 4.0;
    }
    points.into_iter().map(|p| (p - centre).rotated(turn)).collect()
}

/// Enlarges a crowded picture, and moves each vertex along a spiral until it has room.
fn separated(points: Vec<Point>) -> Layout {
    let n = points.len() as f64;
    let area = 6.0 * points.iter().map(|p| p.dot(*p)).sum::<f64>() / n;
    let scale = (0.8 * n / area.max(1e-9)).sqrt().max(1.0);
    let mut cells = HashMap::<_, Vec<Point>>::new();
    let cell = |p: Point| ((p.x / APART).floor() as i64, (p.y / APART).floor() as i64);
    let settle = |p: Point| {
        let has_room = |&q: &Point| {
            let (x, y) = cell(q);
            let near = (0..9).filter_map(|i| cells.get(&(x + i % 3 - 1, y + i / 3 - 1)));
            near.flatten().all(|&other| (other - q).length() >= APART)
        };
        let mut spiral =
            (0_u32..).map(f64::from).map(|i| p * scale + polar(i * 0.03 + i * i * 2e-4, i * 0.382));
        let place = spiral.find(has_room).expect("the spiral leaves the picture");
        cells.entry(cell(place)).or_default().push(place);
        place
    };
    points.into_iter().map(settle).collect()
}

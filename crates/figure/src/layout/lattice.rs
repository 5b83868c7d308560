//! Grids and tori in up to three dimensions, and hypercubes.

use graphgames_graph::Graph;

use super::{Layout, Wrap, edges, general, neatest};
use crate::plane::{Point, point, polar};

/// One direction of a lattice.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub length: usize,
    pub cyclic: bool,
}

/// The lattice in which vertex v has coordinate `place(v, i)` on side i. The first side runs down
/// and the second across. Of three, the shortest runs into the page, within one cell of the others.
pub(super) fn lattice(
    graph: &Graph,
    sides: &[Side],
    place: impl Fn(usize, usize) -> usize,
) -> Layout {
    let mut axes = vec![point(0.0, 1.0), point(1.0, 0.0)];
    if let Some(deep) = (0..3).rev().filter(|_| sides.len() == 3).min_by_key(|&i| sides[i].length) {
        let depth = (sides[deep].length - 1) as f64;
        axes = vec![axes[0] * (0.6 * depth + 1.2), axes[1] * (0.8 * depth + 1.6)];
        axes.insert(deep, point(0.8, -0.6));
    }
    let combine = |part: &dyn Fn(usize) -> f64| (0..sides.len()).map(|i| axes[i] * part(i)).sum();
    let mut layout =
        Layout::from_iter((0..graph.order()).map(|v| combine(&|i| place(v, i) as f64)));
    for (u, v) in edges(graph).map(|(u, v)| (u.min(v), u.max(v))) {
        let direct = |i| place(v, i) as f64 - place(u, i) as f64;
        let length = |i: usize| sides[i].length as f64;
        let wraps = |i: usize| sides[i].cyclic && 2.0 * direct(i).abs() >= length(i);
        if (0..sides.len()).any(wraps) {
            let lap = |i| if wraps(i) { length(i).copysign(direct(i)) } else { 0.0 };
            let heading = Point::turn(combine(&|i| direct(i) - lap(i)));
            let optional = (0..sides.len()).all(|i| !wraps(i) || sides[i].length == 2);
            layout.wraps.insert((u, v), Wrap { heading, optional });
        }
    }
    layout
}

/// The hypercube in which vertex v has the binary digits `digits(v)`: a cube in perspective, the
/// tesseract in its octagon, and then cubes of cubes.
pub(super) fn hypercube(graph: &Graph, digits: impl Fn(usize) -> usize) -> Layout {
    let dimension = graph.order().ilog2() as usize;
    // The further axes slant, so that the edges along them pass between the corners of a cube.
    let axis = |i: usize, slants: [f64; 2]| match (dimension, i) {
        (4, _) => polar(1.5, (i as f64 + 1.5) / 8.0),
        (_, 0..3) => [point(2.4, 0.0), point(0.0, 2.4), point(1.1, -0.8)][i],
        _ => {
            let (level, side) = ((i - 3) / 2, (i - 3) % 2);
            let turn = 0.25 * (1 + side) as f64 + slants[side] / (1 + level) as f64;
            polar(4.6 * 2.3_f64.powi(level as i32), turn)
        }
    };
    let sloped = |slants| {
        let corner =
            |v| (0..dimension).filter(|i| digits(v) >> i & 1 == 1).map(|i| axis(i, slants)).sum();
        Layout::from_iter((0..graph.order()).map(corner))
    };
    let slants = [0.04, 0.03, 0.05, 0.06, 0.08, -0.03, -0.04, -0.05, -0.06];
    let layouts =
        slants.into_iter().flat_map(|across| slants.map(|down| [across, down])).map(sloped);
    neatest(graph, layouts).unwrap_or_else(|| general::of(graph))
}

//! Concentric rings for the orbits of an automorphism, which then turns the picture by one place.
//!
//! One orbit is pinned outside, and each other vertex goes to the mean of its neighbours (Tutte,
//! *How to draw a graph*). That has no crossings if the graph is planar and 3-connected and the
//! orbit is a face. It crowds the middle, so only its angles and the order of its rings are kept.

use std::f64::consts::PI;
use std::iter::successors;

use graphgames_graph::{Graph, Vertex};

use super::{Layout, clock, distances, neighbours, ring_radius};
use crate::plane::{Point, polar, wrapped};

/// The most orbits.
const ORBITS: usize = 24;
/// A vertex nearer than this to the centre has no angle of its own.
const TINY: f64 = 1e-13;
/// The least angle between two orbits on one ring, as a part of the angle between places.
const PAIRED: f64 = 0.35;

struct Orbits<'g> {
    graph: &'g Graph,
    /// The common length of the orbits.
    length: usize,
    /// The first vertex of each orbit, from the outermost.
    firsts: Vec<usize>,
    /// The orbit of each vertex and its place in it. A fixed vertex has none.
    places: Vec<Option<(usize, usize)>>,
}

/// Layouts of a connected graph with the orbit of `outer` outside. There are none unless the orbits
/// are few and have one length of 3 or more, apart from one fixed vertex.
pub(super) fn layouts(graph: &Graph, rotation: &[Vertex], outer: usize) -> Vec<Layout> {
    let Some(orbits) = Orbits::new(graph, rotation, outer) else { return Vec::new() };
    let (balanced, half) = (orbits.balanced(), 0.5 / orbits.length as f64);
    let free = balanced.iter().any(|p| p.length() < TINY);
    let twists = if free { &[0.0, half, 0.25, 0.25 + half][..] } else { &[0.0] };
    let straight = twists.iter().map(|&twist| orbits.spread(&balanced, twist, 0.0));
    // Where edges skip rings, a spiral takes the vertices between out of their way.
    let spirals = [0.3, 0.6].into_iter().filter(|_| balanced.len() > 2);
    straight.chain(spirals.map(|part| orbits.spread(&balanced, 0.0, part * half))).collect()
}

impl<'g> Orbits<'g> {
    fn new(graph: &'g Graph, rotation: &[Vertex], outer: usize) -> Option<Self> {
        let orbit = |v| {
            successors(Some(v), move |&w: &usize| Some(rotation[w].index()).filter(|&w| w != v))
        };
        let length = orbit(outer).count();
        if length < 3 || graph.order() > ORBITS * length + 1 {
            return None;
        }
        let (depths, mut order) = (distances(graph, outer), Vec::from_iter(0..graph.order()));
        order.sort_by_key(|&v| depths[v]);
        let (mut firsts, mut places) = (Vec::new(), vec![None; graph.order()]);
        for v in order {
            if places[v].is_none() && orbit(v).count() == length {
                orbit(v).enumerate().for_each(|(place, w)| places[w] = Some((firsts.len(), place)));
                firsts.push(v);
            }
        }
        (graph.order() <= firsts.len() * length + 1).then_some(Self {
            graph,
            length,
            firsts,
            places,
        })
    }

    /// Where `v` is, given where the first vertex of each orbit is.
    fn position(&self, firsts: &[Point], v: usize) -> Point {
        let turned = |(orbit, place): (usize, usize)| {
            firsts[orbit].rotated(place as f64 / self.length as f64)
        };
        self.places[v].map(turned).unwrap_or_default()
    }

    /// Tutte's places for the first vertices.
    fn balanced(&self) -> Vec<Point> {
        let mut firsts = vec![Point::default(); self.firsts.len()];
        firsts[0] = polar(1.0, clock(0.0, self.length));
        for _ in 0..400 {
            for (orbit, &v) in self.firsts.iter().enumerate().skip(1) {
                let sum: Point = neighbours(self.graph, v).map(|w| self.position(&firsts, w)).sum();
                firsts[orbit] = sum * (1.0 / neighbours(self.graph, v).count() as f64);
            }
        }
        firsts
    }

    /// The rings at even distances. An orbit with no angle of its own is turned by `twist` from the
    /// last, and orbits that are equally far out share a ring if they fit. Each ring is then
    /// turned by `spiral` from the last.
    fn spread(&self, balanced: &[Point], twist: f64, spiral: f64) -> Layout {
        let depth = |orbit: usize| (-1e4 * balanced[orbit].length().max(TINY).ln()).round() as i64;
        let mut order = Vec::from_iter(0..balanced.len());
        order.sort_by_key(|&orbit| depth(orbit));
        let (mut turns, mut rings) = (vec![0.0; order.len()], Vec::<Vec<usize>>::new());
        let apart = |a: f64, b: f64| wrapped((a - b) * self.length as f64).abs();
        let mut last = 0.0;
        for orbit in order {
            let free = balanced[orbit].length() < TINY;
            last = if free { last + twist } else { balanced[orbit].turn() };
            turns[orbit] = last;
            let fits =
                |&other: &usize| depth(other) == depth(orbit) && apart(turns[other], last) > 0.12;
            match rings.last_mut() {
                Some(ring) if !free && ring.iter().all(fits) => ring.push(orbit),
                _ => rings.push(vec![orbit]),
            }
        }
        for (i, ring) in rings.iter().enumerate() {
            if let &[a, b] = &ring[..] {
                let gap = wrapped((turns[a] - turns[b]) * self.length as f64);
                let push = (PAIRED - gap.abs()).max(0.0).copysign(gap) / (2 * self.length) as f64;
                (turns[a], turns[b]) = (turns[a] + push, turns[b] - push);
            }
            ring.iter().for_each(|&orbit| turns[orbit] += i as f64 * spiral);
        }
        let hub = self.places.contains(&None);
        let (mut firsts, mut radius) = (balanced.to_vec(), if hub { 0.1 } else { -1.0 });
        for (i, ring) in rings.iter().enumerate().rev() {
            let gaps = ring
                .iter()
                .flat_map(|&a| ring.iter().map(move |&b| (a, b)).filter(|(a, b)| a != b));
            let gap = gaps.map(|(a, b)| apart(turns[a], turns[b])).fold(1.0, f64::min);
            // A ring's own edges must pass outside the vertices of the next that lie between its own.
            let (v, inner) = (self.firsts[ring[0]], rings.get(i + 1).map_or(&[][..], |ring| ring));
            let closed = neighbours(self.graph, v).any(|w| self.places[w] == Some((ring[0], 1)));
            let offset = inner.iter().map(|&o| apart(turns[o], turns[ring[0]])).fold(0.0, f64::max);
            let step = PI / self.length as f64;
            let chord = (radius * (step * (1.0 - 2.0 * offset)).cos() + 0.55) / step.cos();
            let crowded = ring_radius((self.length as f64 / gap).round() as usize);
            radius = (radius + 1.0).max(crowded).max(if closed { chord } else { 0.0 });
            ring.iter().for_each(|&orbit| firsts[orbit] = polar(radius, turns[orbit]));
        }
        (0..self.graph.order()).map(|v| self.position(&firsts, v)).collect()
    }
}

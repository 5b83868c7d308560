//! Paths made of cubic Bézier curves, which all three formats draw.

use std::f64::consts::TAU;

use crate::plane::{Point, polar};

/// A cubic Bézier curve, by its four control points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Curve(pub [Point; 4]);

impl Curve {
    pub fn line(from: Point, to: Point) -> Self {
        Self([from, from.towards(to, 1.0 / 3.0), from.towards(to, 2.0 / 3.0), to])
    }

    /// The arc of a circle that begins at the angle `from` and sweeps at most half a turn.
    pub fn arc(centre: Point, radius: f64, from: f64, sweep: f64) -> Self {
        let [start, end] = [from, from + sweep].map(|turn| polar(radius, turn));
        let arm = (sweep * TAU / 4.0).tan() * 4.0 / 3.0;
        let controls = [start, start + start.normal() * arm, end - end.normal() * arm, end];
        Self(controls.map(|p| centre + p))
    }

    pub fn is_line(&self) -> bool {
        let [a, b, c, d] = self.0;
        b.distance_from(a, d).max(c.distance_from(a, d)) < 0.01
    }

    pub fn at(&self, t: f64) -> Point {
        self.blossom([t; 3])
    }

    /// The piece between two parameters.
    pub fn part(&self, s: f64, t: f64) -> Self {
        Self([[s, s, s], [s, s, t], [s, t, t], [t, t, t]].map(|ts| self.blossom(ts)))
    }

    /// De Casteljau's construction, with a parameter for each level.
    fn blossom(&self, [r, s, t]: [f64; 3]) -> Point {
        let [a, b, c] = [0, 1, 2].map(|i| self.0[i].towards(self.0[i + 1], r));
        a.towards(b, s).towards(b.towards(c, s), t)
    }

    /// Where it crosses a circle, between a parameter `inside` and one `outside`.
    pub fn crossing(&self, centre: Point, radius: f64, mut inside: f64, mut outside: f64) -> f64 {
        for _ in 0..20 {
            let middle = inside.midpoint(outside);
            let within = (self.at(middle) - centre).length() < radius;
            *if within { &mut inside } else { &mut outside } = middle;
        }
        outside
    }

    /// The parameters at which it leaves the disc round its start, and enters that round its end.
    pub fn between_rims(&self, radius: f64) -> (f64, f64) {
        (self.crossing(self.0[0], radius, 0.0, 0.5), self.crossing(self.0[3], radius, 1.0, 0.5))
    }
}

/// One or more curves. Where a curve does not begin at the end of the last, the pen is lifted.
#[derive(Clone, Debug, PartialEq)]
pub struct Path(pub(crate) Vec<Curve>);

impl Path {
    /// The closed polygon with these corners.
    pub(crate) fn polygon(corners: &[Point]) -> Self {
        let next = corners.iter().cycle().skip(1);
        Self(corners.iter().zip(next).map(|(&from, &to)| Curve::line(from, to)).collect())
    }

    /// Its unbroken stretches.
    pub(crate) fn strokes(&self) -> impl Iterator<Item = &[Curve]> {
        self.0.chunk_by(|a, b| (a.0[3] - b.0[0]).length() < 0.05)
    }

    /// Whether it is the two stubs of an edge that wraps round.
    pub fn is_broken(&self) -> bool {
        self.strokes().count() > 1
    }

    /// Points along it, so many to each curve and the ends of each among them.
    pub fn samples(&self, count: u32) -> impl Iterator<Item = Point> + '_ {
        let steps =
            move |curve| (0..count).map(move |i| (curve, f64::from(i) / f64::from(count - 1)));
        self.0.iter().flat_map(steps).map(|(curve, t): (&Curve, f64)| curve.at(t))
    }

    /// The point so far along its first stroke, from 0 to 1.
    pub fn at(&self, part: f64) -> Point {
        let stroke = self.strokes().next().expect("a path has a curve");
        let place = part * stroke.len() as f64;
        let index = (place as usize).min(stroke.len() - 1);
        stroke[index].at(place - index as f64)
    }

    /// Its two ends.
    pub fn ends(&self) -> [Point; 2] {
        [self.0[0].0[0], self.0[self.0.len() - 1].0[3]]
    }

    pub(crate) fn reverse(&mut self) {
        self.0.reverse();
        self.0.iter_mut().for_each(|curve| curve.0.reverse());
    }

    /// The path without the piece at its end that an arrowhead of this length takes.
    pub(crate) fn shaft(&self, length: f64) -> Self {
        let (mut shaft, tip) = (self.clone(), self.ends()[1]);
        let last = shaft.0.last_mut().expect("a path has a curve");
        let far = if (last.at(0.5) - tip).length() > length { 0.5 } else { 0.0 };
        *last = last.part(0.0, last.crossing(tip, length, 1.0, far));
        shaft
    }

    /// The outline of an arrowhead of this length at its end.
    pub fn arrowhead(&self, length: f64) -> Self {
        let tip = self.ends()[1];
        let back = (self.shaft(length).ends()[1] - tip).unit() * length;
        let wing = back.normal() * 0.42;
        Self::polygon(&[tip, tip + back + wing, tip + back * 0.8, tip + back - wing])
    }
}

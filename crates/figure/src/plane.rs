//! Points of the plane. As on a screen, y grows downwards; angles are fractions of a clockwise turn.

use std::f64::consts::TAU;
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

/// A point or a vector.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

pub(crate) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

/// The point at this distance from the origin, so much of a turn from straight up.
pub(crate) fn polar(radius: f64, turn: f64) -> Point {
    point(0.0, -radius).rotated(turn)
}

pub(crate) fn centroid(points: &[Point]) -> Point {
    points.iter().copied().sum::<Point>() * (1.0 / points.len().max(1) as f64)
}

impl Point {
    /// The distance from the origin.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The distance from the segment between `a` and `b`.
    pub fn distance_from(self, a: Self, b: Self) -> f64 {
        (self - self.foot(a, b)).length()
    }

    /// The nearest point of the segment between `a` and `b`.
    pub(crate) fn foot(self, a: Self, b: Self) -> Self {
        let along = (self - a).dot(b - a) / (b - a).dot(b - a).max(1e-12);
        a.towards(b, along.clamp(0.0, 1.0))
    }

    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The vector a quarter turn on.
    pub(crate) fn normal(self) -> Self {
        point(-self.y, self.x)
    }

    /// The vector of length 1 in this direction; for the zero vector, to the right.
    pub(crate) fn unit(self) -> Self {
        if self.length() > 0.0 { self * self.length().recip() } else { point(1.0, 0.0) }
    }

    /// The angle from straight up, between -1/2 and 1/2.
    pub(crate) fn turn(self) -> f64 {
        self.x.atan2(-self.y) / TAU
    }

    pub(crate) fn rotated(self, turn: f64) -> Self {
        let (sin, cos) = (turn * TAU).sin_cos();
        self * cos + self.normal() * sin
    }

    pub(crate) fn towards(self, other: Self, part: f64) -> Self {
        self + (other - self) * part
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Sum for Point {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::default(), Add::add)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Bounds {
    pub(crate) fn of(points: impl IntoIterator<Item = Point>) -> Self {
        let join = |a: Self, b: Self| Self {
            min: point(a.min.x.min(b.min.x), a.min.y.min(b.min.y)),
            max: point(a.max.x.max(b.max.x), a.max.y.max(b.max.y)),
        };
        points.into_iter().map(|p| Self { min: p, max: p }).reduce(join).unwrap_or_default()
    }

    /// The width and the height.
    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub(crate) fn centre(self) -> Point {
        self.min.towards(self.max, 0.5)
    }

    pub(crate) fn padded(self, margin: f64) -> Self {
        Self { min: self.min - point(margin, margin), max: self.max + point(margin, margin) }
    }
}

/// Points sorted from left to right, so that those near a place are found quickly.
pub(crate) struct Sites(Vec<Point>);

impl Sites {
    pub fn new(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = Vec::from_iter(points);
        points.sort_by(|a, b| a.x.total_cmp(&b.x));
        Self(points)
    }

    /// The points other than `a` and `b` that are within `reach` of the segment between them.
    pub fn beside(&self, a: Point, b: Point, reach: f64) -> impl Iterator<Item = Point> {
        let Bounds { min, max } = Bounds::of([a, b]).padded(reach);
        let strip = self.0[self.0.partition_point(|p| p.x < min.x)..].iter().copied();
        let across = (b - a).unit().normal();
        let band = move |&p: &Point| (p - a).dot(across).abs() < reach;
        let near = move |&p: &Point| p != a && p != b && p.distance_from(a, b) < reach;
        strip.take_while(move |p| p.x <= max.x).filter(band).filter(near)
    }

    /// The least distance between two of the points, or 1 if there is no pair.
    pub fn spacing(&self) -> f64 {
        let mut least = if self.0.len() < 2 { 1.0 } else { f64::INFINITY };
        for (i, &p) in self.0.iter().enumerate() {
            for &q in &self.0[i + 1..] {
                if q.x - p.x >= least {
                    break;
                }
                least = least.min((q - p).length());
            }
        }
        least
    }
}

/// The middle and the width of the widest gap between these angles. Of equal gaps it takes the one
/// nearest to `preferred`.
pub(crate) fn widest_gap(turns: impl IntoIterator<Item = f64>, preferred: f64) -> (f64, f64) {
    let mut turns = Vec::from_iter(turns);
    turns.sort_by(f64::total_cmp);
    turns.extend(turns.first().map(|first| first + 1.0));
    let gaps = turns.windows(2).map(|pair| (pair[0].midpoint(pair[1]), pair[1] - pair[0]));
    let cost = |&(middle, width): &(f64, f64)| wrapped(middle - preferred).abs() / 20.0 - width;
    least_by(gaps, cost).unwrap_or((preferred, 1.0))
}

/// The same angle, between -1/2 and 1/2.
pub(crate) fn wrapped(turn: f64) -> f64 {
    turn - turn.round()
}

/// The item of least cost, and the first of those that differ only by rounding.
pub(crate) fn least_by<T>(
    items: impl IntoIterator<Item = T>,
    mut cost: impl FnMut(&T) -> f64,
) -> Option<T> {
    let priced = items.into_iter().map(|item| (cost(&item), item));
    priced.reduce(|best, next| if next.0 < best.0 - 1e-6 { next } else { best }).map(|best| best.1)
}

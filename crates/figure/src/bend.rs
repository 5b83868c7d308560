//! Keeps edges off the vertices that they do not meet.
//!
//! An edge is straight if it can be, and otherwise takes the gentlest bend that clears every vertex.
//! Where no bend does, it skirts each vertex in its way along a small arc. That always works, since
//! the scale keeps the circles that are skirted apart.

use crate::curve::{Curve, Path};
use crate::plane::{Point, Sites, centroid, least_by, point, wrapped};

/// How far the two inner control points are from the chord.
type Bend = [f64; 2];

/// The shapes that are tried in turn: an even bow, lopsided ones, and an S.
const SHAPES: [Bend; 6] = [[1.0, 1.0], [1.0, 0.4], [0.4, 1.0], [1.0, 0.0], [0.0, 1.0], [1.0, -1.0]];
/// The furthest that a control point goes, as a part of the chord.
const DEEPEST: f64 = 0.55;
/// The room between a straight edge and the rim of a vertex. A bend tries to leave twice as much.
pub(crate) const MARGIN: f64 = 4.0;
/// The distance between parallel edges.
const SPREAD: f64 = 22.0;

/// The vertices, as obstacles.
pub(crate) struct Field {
    sites: Sites,
    radius: f64,
    /// Edges prefer to bend away from here.
    pub centre: Point,
    /// Whether an edge that bends should bend deeply, and towards the centre.
    scalloped: bool,
}

/// The segment between the centres of two vertices.
struct Chord {
    from: Point,
    to: Point,
    length: f64,
    along: Point,
}

impl Field {
    pub fn new(points: &[Point], radius: f64, scalloped: bool) -> Self {
        let (sites, centre) = (Sites::new(points.iter().copied()), centroid(points));
        Self { sites, radius, centre, scalloped }
    }

    /// The paths of so many parallel edges, from the rim of one vertex to the rim of another.
    pub fn paths(&self, from: Point, to: Point, count: usize) -> Vec<Path> {
        let chord = Chord { from, to, length: (to - from).length(), along: (to - from).unit() };
        let spread = SPREAD.min(chord.length / count as f64);
        let offsets = (0..count).map(|i| (i as f64 - (count - 1) as f64 / 2.0) * spread);
        let offsets = Vec::from_iter(offsets);
        let keep = self.radius + MARGIN;
        let near = self.obstacles(&chord, keep - offsets[0]);
        let shifted = |[a, b]: Bend| offsets.iter().map(move |offset| [a + offset, b + offset]);
        let blocks = |bend, &p: &Point| chord.distance(bend, p) < keep - 0.01;
        let blocked = shifted([0.0; 2]).any(|bend| near.iter().any(|p| blocks(bend, p)));
        let bend = blocked.then(|| self.clearing(&chord, &offsets)).flatten();
        let path = |own| {
            let left = near.iter().copied().filter(|p| bend.is_none() && blocks(own, p));
            self.skirting(&chord, own, left.collect())
        };
        shifted(bend.unwrap_or_default()).map(path).collect()
    }

    /// The vertices within `reach` of the chord, measured along and across it.
    fn obstacles(&self, chord: &Chord, reach: f64) -> Vec<Point> {
        let local = |p: Point| point(p.dot(chord.along), p.dot(chord.along.normal()));
        self.sites.beside(chord.from, chord.to, reach).map(|p| local(p - chord.from)).collect()
    }

    /// The gentlest bend with which edges at all these offsets are clear.
    fn clearing(&self, chord: &Chord, offsets: &[f64]) -> Option<Bend> {
        let deepest = (DEEPEST * chord.length).min(16.0 * self.radius);
        let mut near = self.obstacles(chord, deepest + self.radius - offsets[0]);
        near.sort_by(|p, q| p.y.abs().total_cmp(&q.y.abs()));
        let gaps = |[a, b]: Bend| {
            let bends = offsets.iter().map(move |offset| [a + offset, b + offset]);
            bends.flat_map(|bend| near.iter().map(move |&p| chord.distance(bend, p) - self.radius))
        };
        // Where either side will do, the choice must turn with a ring, or its symmetry is lost.
        let [out, along] =
            [chord.along.normal(), chord.along].map(|axis| (chord.from - self.centre).dot(axis));
        let outwards = if out.abs() > 0.01 { out.signum() } else { -along.signum() };
        let side = if self.scalloped { -outwards } else { outwards };
        let least = if self.scalloped { 0.75 * deepest } else { MARGIN };
        let depths = std::iter::successors(Some(least), |depth| Some(depth * 1.2));
        let depths = depths.take_while(|&depth| depth <= deepest);
        let attempt = |([a, b], margin): (Bend, f64)| {
            depths.clone().find_map(|depth| {
                let both = [side, -side].map(|side| [a * side * depth, b * side * depth]);
                let clear = both.into_iter().filter(|&bend| gaps(bend).all(|gap| gap >= margin));
                least_by(clear, |&bend| -gaps(bend).fold(3.0 * MARGIN, f64::min).round())
            })
        };
        SHAPES
            .into_iter()
            .flat_map(|shape| [(shape, 2.0 * MARGIN), (shape, MARGIN)])
            .find_map(attempt)
    }

    /// The bent chord between the rims, going round each of `obstacles`.
    fn skirting(&self, chord: &Chord, bend: Bend, mut obstacles: Vec<Point>) -> Path {
        let (curve, keep) = (chord.curve(bend), self.radius + MARGIN);
        let ((mut done, end), mut curves) = (curve.between_rims(self.radius), Vec::new());
        obstacles.sort_by(|p, q| p.x.total_cmp(&q.x));
        for local in obstacles {
            let centre = chord.from + chord.along * local.x + chord.along.normal() * local.y;
            let trials = (-8..=8).map(|i| (local.x + keep * f64::from(i) / 8.0) / chord.length);
            let distance = |&t: &f64| (curve.at(t) - centre).length();
            let nearest = least_by(trials.filter(|t| (done..end).contains(t)), distance);
            let Some(nearest) = nearest.filter(|t| distance(t) < keep) else { continue };
            let [enter, leave] = [done, end].map(|t| curve.crossing(centre, keep, nearest, t));
            let [from, to] = [enter, leave].map(|t| (curve.at(t) - centre).turn());
            curves.push(curve.part(done, enter));
            curves.push(Curve::arc(centre, keep, from, wrapped(to - from)));
            done = leave;
        }
        curves.push(curve.part(done, end));
        Path(curves)
    }
}

impl Chord {
    /// Its parameter is the part of the chord that has been passed.
    fn curve(&self, [a, b]: Bend) -> Curve {
        let Curve([from, first, second, to]) = Curve::line(self.from, self.to);
        let across = self.along.normal();
        Curve([from, first + across * a, second + across * b, to])
    }

    /// The distance of an obstacle from the curve's tangent beside it, which is close to its
    /// distance from the curve where that is small.
    fn distance(&self, [a, b]: Bend, obstacle: Point) -> f64 {
        let t = (obstacle.x / self.length).clamp(0.0, 1.0);
        let s = 1.0 - t;
        let height = 3.0 * t * s * (s * a + t * b);
        let slope = 3.0 * (a * s * (s - 2.0 * t) + b * t * (2.0 * s - t)) / self.length;
        let beyond = (obstacle.x - t * self.length).abs();
        beyond + (obstacle.y - height).abs() / (1.0 + slope * slope).sqrt()
    }
}

//! The law of one cell: a constant, or a linear function of a term, rounded down.

use super::evidence::REPEATS;
use super::terms::Term;

/// The largest denominator of a slope.
const DENOMINATORS: i128 = 8;

/// ⌊(a·t + b)/d⌋. A constant has no slope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Law {
    pub slope: Option<Slope>,
    b: i128,
    /// Whether the division leaves no remainder, in every case that the law was fitted to.
    exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slope {
    term: usize,
    a: i128,
    d: i128,
}

impl Slope {
    /// What it takes to choose the term and the denominator.
    pub fn bits(self, terms: &[Term]) -> f64 {
        1.0 + terms[self.term].bits + 2.0 * (self.d as f64).log2()
    }
}

/// A case's number and its result.
pub(super) type Point = (usize, i64);

impl Law {
    /// The law that fits most of the points from the first on, and how many. Of those, the simplest.
    pub fn longest(points: &[Point], terms: &[Term]) -> (Self, usize) {
        let first = points[0].1;
        let reach = points.iter().take_while(|point| point.1 == first).count();
        let mut best = (Self { slope: None, b: first.into(), exact: true }, reach);
        if reach == points.len() {
            return best;
        }
        let bits = |law: Self| law.slope.map_or(0.0, |slope| slope.bits(terms));
        for slope in (0..terms.len()).flat_map(|term| slopes(points, terms, term)) {
            let (law, reach) = Self::along(slope, points, &terms[slope.term].values);
            let is_better = reach > best.1 || reach == best.1 && bits(law) < bits(best.0);
            if is_better && law.recurs(slope, &points[..reach], terms) {
                best = (law, reach);
            }
        }
        best
    }

    /// Each point leaves an interval for b, and the law reaches as far as those meet.
    fn along(slope: Slope, points: &[Point], term: &[i64]) -> (Self, usize) {
        let Slope { a, d, .. } = slope;
        let (mut least, mut most, mut reach) = (i128::MAX, i128::MIN, 0);
        for &(case, value) in points {
            let b = d * i128::from(value) - a * i128::from(term[case]);
            if most.max(b) - least.min(b) >= d {
                break;
            }
            (least, most, reach) = (least.min(b), most.max(b), reach + 1);
        }
        (Self { slope: Some(slope), b: most, exact: least == most }, reach)
    }

    /// Whether the points run through three periods of the rounding. A flat slope would otherwise fit
    /// any single step.
    fn recurs(self, Slope { term, d, .. }: Slope, points: &[Point], terms: &[Term]) -> bool {
        let values = points.iter().map(|&(case, _)| i128::from(terms[term].values[case]));
        let span = values.clone().max().zip(values.min()).map_or(0, |(most, least)| most - least);
        span + if self.exact { d } else { 1 } >= REPEATS as i128 * d
    }

    pub fn constant(self) -> Option<i128> {
        self.slope.is_none().then_some(self.b)
    }

    pub fn text(self, terms: &[Term]) -> String {
        let Some(Slope { term, a, d }) = self.slope else { return self.b.to_string() };
        let term = &terms[term];
        let product = match a {
            1 if d == 1 => term.text.clone(),
            1 => term.operand(),
            -1 => format!("-{}", term.operand()),
            _ => format!("{a}*{}", term.operand()),
        };
        let (whole, rest) = (self.b.div_euclid(d), self.b.rem_euclid(d));
        match (rest, self.exact) {
            _ if d == 1 => plus(product, whole),
            (0, true) => plus(format!("{product}/{d}"), whole),
            (_, true) => format!("({})/{d}", plus(product, self.b)),
            (0, false) => plus(format!("floor({product}/{d})"), whole),
            _ if rest == d - 1 => plus(format!("ceil({product}/{d})"), whole),
            _ => format!("floor(({})/{d})", plus(product, self.b)),
        }
    }
}

fn plus(text: String, number: i128) -> String {
    match number {
        0 => text,
        1.. => format!("{text} + {number}"),
        _ => format!("{text} - {}", -number),
    }
}

/// The slopes near that of the first third of the points, which a rule cannot leave out.
fn slopes(points: &[Point], terms: &[Term], term: usize) -> impl Iterator<Item = Slope> {
    let lead = points.iter().take((points.len() / 3).max(3));
    let lead = lead.map(|&(case, value)| (i128::from(terms[term].values[case]), i128::from(value)));
    let (low, high) = (lead.clone().min().unwrap_or_default(), lead.max().unwrap_or_default());
    let (run, rise) = (high.0 - low.0, high.1 - low.1);
    (1..=DENOMINATORS).filter(move |_| run > 0).flat_map(move |d| {
        // Rounding moves the rise by less than 1.
        let near = (d * (rise - 1)).div_euclid(run) + 1..=(d * (rise + 1) - 1).div_euclid(run);
        let lowest = move |a: &i128| *a != 0 && (2..=d).all(|k| a % k != 0 || d % k != 0);
        near.filter(lowest).map(move |a| Slope { term, a, d })
    })
}

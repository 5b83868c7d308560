//! The ranges of numbers in sweeps and claims: `7`, `3..9`, `m..2*m` and `4..40:2`.

use super::{Formula, Kind};
use crate::{Error, Result};

/// A range: its first and last number and its step, which may depend on earlier variables.
#[derive(Clone, Debug)]
pub struct Span(Box<[Formula; 3]>);

impl Span {
    /// Reads a range, which may use these names.
    pub fn new(text: &str, names: &[(String, Kind)]) -> Result<Self> {
        let (ends, step) = text.split_once(':').unwrap_or((text, "1"));
        let (first, last) = ends.split_once("..").unwrap_or((ends, ends));
        let number = |text| Formula::parse(text, Kind::Number, names);
        Ok(Self(Box::new([number(first)?, number(last)?, number(step)?])))
    }

    /// Its numbers. `variable` must give a value to each name.
    pub fn values(&self, variable: impl Fn(&str) -> Option<i64>) -> Result<Numbers> {
        let [first, last, step] = self.0.each_ref().map(|formula| {
            let value = formula.number(|name| Ok(variable(name)));
            value.map(|value| value.expect("a variable has a value"))
        });
        let (first, last, step) = (first?, last?, step?);
        if step < 1 {
            let error = Error::value(format!("a range cannot have the step {step}"));
            return Err(error.with_help("give a positive step, as in 4..40:2"));
        }
        Ok(Numbers { first, last, step, next: Some(first) })
    }
}

/// The numbers of a [`Span`].
#[derive(Clone, Debug)]
pub struct Numbers {
    /// Where they begin.
    pub first: i64,
    /// The bound, which the step may pass over.
    pub last: i64,
    step: i64,
    next: Option<i64>,
}

impl Iterator for Numbers {
    type Item = i64;

    fn next(&mut self) -> Option<i64> {
        let number = self.next.filter(|&number| number <= self.last)?;
        self.next = number.checked_add(self.step);
        Some(number)
    }
}

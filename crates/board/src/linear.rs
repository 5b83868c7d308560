//! Linear forms, which count columns and index vertices.

use std::fmt;

/// The form `n`·n + `i`·i + `constant`, where n is the family's variable and i a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Linear {
    pub n: i64,
    pub i: i64,
    pub constant: i64,
}

impl Linear {
    /// The variable n.
    pub const N: Self = Self { n: 1, i: 0, constant: 0 };
    /// The variable i.
    pub const I: Self = Self { n: 0, i: 1, constant: 0 };

    /// The form without variables.
    pub fn of(constant: i64) -> Self {
        Self { constant, ..Self::default() }
    }

    /// This form plus so many `times` another.
    #[must_use]
    pub fn plus(self, times: i64, other: Self) -> Self {
        let sum = |a: i64, b: i64| a.saturating_add(times.saturating_mul(b));
        Self {
            n: sum(self.n, other.n),
            i: sum(self.i, other.i),
            constant: sum(self.constant, other.constant),
        }
    }

    /// The form with `column` in place of i.
    #[must_use]
    pub fn in_column(self, column: Self) -> Self {
        Self { i: 0, ..self }.plus(self.i, column)
    }

    /// Its value at this n, with i = 0.
    pub fn at(self, n: i64) -> i64 {
        self.constant.saturating_add(self.n.saturating_mul(n))
    }

    /// Its value, if it has no variable.
    pub fn fixed(self) -> Option<i64> {
        (self.n == 0 && self.i == 0).then_some(self.constant)
    }
}

impl fmt::Display for Linear {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        for (factor, variable) in [(self.n, "n"), (self.i, "i"), (self.constant, "")] {
            let sign = if factor < 0 { "-" } else { &"+"[..text.len().min(1)] };
            match factor.unsigned_abs() {
                0 => {}
                1 if !variable.is_empty() => text += &format!("{sign}{variable}"),
                size => text += &format!("{sign}{size}{variable}"),
            }
        }
        f.write_str(if text.is_empty() { "0" } else { &text })
    }
}

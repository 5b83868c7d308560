//! When a formula repeats in its unbounded variable. `docs/studies.md` has the argument.
//!
//! The variable may stand only in a few forms, each of which is recognised together with the tokens
//! on both sides of it. Whatever is not recognised is refused.

use graphgames_board::excerpt;
use graphgames_board::formula::{COMPARISONS, CONNECTIVES, tokens};

use super::field::Field;
use crate::Error;
use crate::study::facts::Facts;

/// Whether a token binds more loosely than a comparison. The ends of the formula are empty tokens.
fn is_loose(token: &str) -> bool {
    ["", "(", ")"].contains(&token) || CONNECTIVES.contains(&token)
}

/// Something that is the same for n and for n + `period`, whenever n > `last`.
#[derive(Clone, Copy)]
pub(super) struct Repeat {
    pub last: i64,
    pub period: i64,
}

impl Repeat {
    pub const CONSTANT: Self = Self { last: 0, period: 1 };

    /// How the two repeat together. A period that is too long saturates.
    pub fn with(self, other: Self) -> Self {
        let gcd = num_integer::gcd(self.period, other.period);
        let period = (self.period / gcd).saturating_mul(other.period);
        Self { last: self.last.max(other.last), period }
    }

    /// How a formula repeats in `variable` while the winners stay the same and the orders are linear
    /// in it. The other variables have these `fixed` values.
    pub fn of(
        formula: &Field,
        variable: &str,
        fixed: impl Fn(&str) -> Option<i64>,
    ) -> Result<Self, Error> {
        let words = tokens(&formula.text);
        let words = Vec::from_iter([""; 4].into_iter().chain(words).chain([""; 4]));
        let constant = |word: &str| word.parse().ok().or_else(|| fixed(word));
        words.windows(9).try_fold(Self::CONSTANT, |repeat, around| {
            let (name, around) = (around[4], around.try_into().expect("a window has nine"));
            let fact = name.rsplit('.').next().unwrap_or(name);
            let own = if name == variable {
                modulus(around, constant).or_else(|| bound(around, constant))
            } else if fact == "vertices" {
                modulus(around, constant)
            } else if fact == "winner" || Facts::names().all(|known| known.0 != fact) {
                Some(Self::CONSTANT)
            } else {
                let cause = format!("a theorem does not give {}", excerpt(name));
                let help = "a claim with `prove` may use the facts `winner` and `vertices`";
                return Err(formula.refusal(cause, help));
            };
            own.map(|own| repeat.with(own)).ok_or_else(|| {
                let cause = format!("the formula is not known to be periodic in {}", excerpt(name));
                let help = format!(
                    "with `prove`, write `{name} % c` or `gcd({name},c)`, or compare {variable} itself \
                     with c, where c is one number or one other variable"
                );
                formula.refusal(cause, help)
            })
        })
    }
}

/// `x % c`, `gcd(x,c)` or `gcd(c,x)`, where x is the middle token.
fn modulus(around: [&str; 9], constant: impl Fn(&str) -> Option<i64>) -> Option<Repeat> {
    let begins = |word| word == "," || is_loose(word) || COMPARISONS.contains(&word);
    let c = match around {
        [_, _, _, before, _, "%", c, after, _] if begins(before) && after != "^" => c,
        [_, _, "gcd", "(", _, ",", c, ")", _] | ["gcd", "(", c, ",", _, ")", ..] => c,
        _ => return None,
    };
    constant(c).filter(|&c| c > 0).map(|period| Repeat { last: 0, period })
}

/// `x < c`, `c < x` or `b < x < c`, with any comparisons.
fn bound(around: [&str; 9], constant: impl Fn(&str) -> Option<i64>) -> Option<Repeat> {
    // A side is the end of the comparison, or a sign with a constant that is a whole operand.
    let side = |[sign, c, beyond]: [&str; 3]| match COMPARISONS.contains(&sign) {
        true => constant(c).filter(|_| is_loose(beyond)).map(Some),
        false => is_loose(sign).then_some(None),
    };
    let (left, right) = (side([3, 2, 1].map(|i| around[i]))?, side([5, 6, 7].map(|i| around[i]))?);
    left.max(right).map(|last| Repeat { last, period: 1 })
}

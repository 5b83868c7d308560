//! Numbers as files spell them.

use graphgames_board::{Error, Result, excerpt};

/// A number as programs and spreadsheets print it.
pub(crate) fn value(text: &str) -> Option<f64> {
    match text {
        "0" | "False" | "FALSE" | "false" => Some(0.0),
        "1" | "True" | "TRUE" | "true" => Some(1.0),
        _ => {
            let parsed = text.parse().or_else(|_| text.replacen(',', ".", 1).parse());
            parsed.ok().filter(|value: &f64| value.is_finite())
        }
    }
}

pub(crate) fn is_bit(text: &str) -> bool {
    value(text).is_some_and(|value| value == 0.0 || value == 1.0)
}

/// A count or a numbered vertex, in plain digits.
pub(crate) fn whole(word: &str) -> Result<u128> {
    let digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let fault = || Error::syntax(format!("{} is not a whole number", excerpt(word)));
    digits.then(|| word.parse::<u64>().map_or(u64::MAX.into(), u128::from)).ok_or_else(fault)
}

/// The index of a vertex in a file that numbers `order` of them from `first`.
pub(crate) fn numbered(word: &str, first: u128, order: usize) -> Result<u32> {
    let (v, end) = (whole(word)?, first + order as u128);
    if (first..end).contains(&v) {
        return Ok((v - first) as u32);
    }
    Err(Error::value(format!("vertex {v} is outside {first}..{}", end as i128 - 1)))
}

//! Names of vertices with numbers to fill in, such as `v{n+1}`.

use super::{Formula, Kind};
use crate::{Error, Result};

/// A text with formulas in braces.
#[derive(Clone, Debug)]
pub struct Template {
    /// Each number with the text before it.
    parts: Vec<(String, Formula)>,
    tail: String,
}

impl Template {
    /// Reads a text whose formulas may use these names.
    pub fn new(text: &str, names: &[(String, Kind)]) -> Result<Self> {
        if text.matches('{').count() > text.matches('}').count() {
            let error = Error::value("a `{` is never closed");
            return Err(error.with_help("write a number as in v{n+1}"));
        }
        let (mut parts, mut tail) = (Vec::new(), String::new());
        for piece in text.split_inclusive('}') {
            match piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{')) {
                Some((before, number)) if !is_pair(number) => {
                    let formula = Formula::parse(number, Kind::Number, names)?;
                    parts.push((std::mem::take(&mut tail) + before, formula));
                }
                _ => tail += piece,
            }
        }
        Ok(Self { parts, tail })
    }

    /// The text with the value of each formula in its place.
    pub fn fill(&self, mut lookup: impl FnMut(&str) -> Result<Option<i64>>) -> Result<String> {
        let mut text = String::new();
        for (before, number) in &self.parts {
            let number = number.number(&mut lookup)?.ok_or_else(|| {
                let cause = "a name depends on a value that a limit left unknown";
                Error::value(cause).with_help("raise the limit")
            })?;
            text += &format!("{before}{number}");
        }
        Ok(text + &self.tail)
    }
}

/// Whether it has a comma outside brackets, as the vertex `{u,v}` of a line graph does.
fn is_pair(text: &str) -> bool {
    let mut depth = 0;
    text.chars().any(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    })
}

//! The referee: values by walking the whole game tree, for small boards only.

use crate::Measure;
use crate::token::Position;

/// The value of `position`, which is left as it was.
pub fn value(position: &mut Position, measure: Measure) -> u32 {
    let options: Vec<u32> = position
        .moves()
        .into_iter()
        .map(|to| position.after(to, |next| value(next, measure)))
        .collect();
    measure.combine(&options)
}

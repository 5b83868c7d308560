//! Rings: boards that grow by repeating one column of vertices.
//!
//! A [`Ring`] is the rule, and gives a graph for each number of columns. A [`Family`] is an
//! expression in n together with its ring, which is derived from the expression's syntax.

mod derive;
mod family;
mod groups;
mod operations;
mod unrolled;

pub use crate::column::{Columns, LINKS, Link, REACH, ROWS, Ring, Site};
pub use crate::linear::Linear;
pub use family::Family;
pub use unrolled::Template;

/// The most columns that one step of n adds.
const SCALE: usize = 64;
/// The most columns at n = 0, and before the start.
const SHIFT: usize = 256;

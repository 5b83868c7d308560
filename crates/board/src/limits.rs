//! The largest input that is accepted. Sizes are checked before memory is taken for them.

use crate::{Error, Result};

/// Vertices of a board, and the largest point of a permutation.
pub const VERTICES: usize = 1 << 24;
/// Edges of a board, and the order of a group times the number of its generators.
pub const EDGES: usize = 1 << 26;
/// Elements of a group.
pub const GROUP_ORDER: usize = 1 << 21;
/// Generators of a group.
pub const GENERATORS: usize = 256;
/// Letters in a word written out, and in all the relators of a presentation.
pub const WORD_LENGTH: usize = 1 << 22;
/// Cosets that an enumeration holds at once, with up to eight generators; fewer with more.
pub const COSETS: usize = 1 << 22;
/// Table look-ups in a coset enumeration.
pub const COSET_STEPS: usize = 1 << 29;
/// Levels of nesting in an expression or a file.
pub const NESTING: usize = 64;
/// Bytes in a line of a file, and in a file that holds a group.
pub const LINE_BYTES: usize = 1 << 26;
/// Bytes in a file that is read whole: DOT, GML, GraphML, JSON, Python or Mathematica.
pub const DOCUMENT_BYTES: usize = 1 << 30;
/// Names, numbers and lists in a file of Python or Mathematica.
pub const LITERAL_VALUES: usize = 1 << 26;

/// Refuses `count` things, called `what`, if they are more than `limit`.
pub(crate) fn check(count: u128, limit: usize, what: &str) -> Result<usize> {
    if count <= limit as u128 {
        return Ok(count as usize);
    }
    let count = if count < 10u128.pow(19) { count.to_string() } else { "over 10^19".to_owned() };
    Err(Error::limit(format!("too large: {count} {what}, and the limit is {limit}")))
}

/// Refuses a graph of this order and size if it is too large.
pub(crate) fn check_graph(order: u128, size: u128) -> Result<(usize, usize)> {
    Ok((check(order, VERTICES, "vertices")?, check(size, EDGES, "edges")?))
}

/// Refuses a group of this order, on so many generators, if it is too large.
pub(crate) fn check_group(order: u128, generators: usize) -> Result<usize> {
    check(generators as u128, GENERATORS, "generators")?;
    let elements = check(order, GROUP_ORDER, "group elements")?;
    check(order * generators as u128, EDGES, "edges")?;
    Ok(elements)
}

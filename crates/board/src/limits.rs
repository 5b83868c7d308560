//! The largest input that is accepted. Sizes are checked before memory is taken for them.

use std::cell::Cell;

use crate::{Error, Result};

/// Vertices of a board, and the largest point of a permutation.
pub const VERTICES: usize = 1 << 24;
/// Edges of a board, and the order of a group times the number of its generators.
pub const EDGES: usize = 1 << 26;
/// Sets of a hypergraph.
pub const SETS: usize = 1 << 20;
/// Members of all those sets together.
pub const MEMBERS: usize = 1 << 24;
/// Steps in listing the cliques or the cycles of a graph.
pub const LISTING_STEPS: usize = 1 << 26;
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

thread_local! {
    /// The most vertices, inside [`confined`].
    static CEILING: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Runs `work`. Meanwhile this thread opens no file and no standard input, and builds no board of
/// more than `vertices` vertices or eight times as many edges.
///
/// The ceiling belongs to the thread so that it reaches every family and every reader, and the boards
/// inside an expression, through the checks that they all make before they take memory.
pub fn confined<T>(vertices: usize, work: impl FnOnce() -> T) -> T {
    struct Restore(Option<usize>);
    impl Drop for Restore {
        fn drop(&mut self) {
            CEILING.set(self.0);
        }
    }
    let _restore = Restore(CEILING.replace(Some(lowered(vertices, 1))));
    work()
}

/// The most vertices that [`confined`] allows here, if it is in force.
pub fn ceiling() -> Option<usize> {
    CEILING.get()
}

/// The `limit`, or so much for each vertex under the [`ceiling`] if that is less.
pub(crate) fn lowered(limit: usize, per_vertex: usize) -> usize {
    ceiling().map_or(limit, |vertices| limit.min(vertices.saturating_mul(per_vertex)))
}

fn edges() -> usize {
    lowered(EDGES, 8)
}

/// The most elements of a group on so many generators.
pub(crate) fn group_order(generators: usize) -> usize {
    lowered(GROUP_ORDER, 1).min(edges() / generators)
}

/// Refuses `count` things, called `what`, if they are more than `limit`.
pub fn check(count: u128, limit: usize, what: &str) -> Result<usize> {
    if count <= limit as u128 {
        return Ok(count as usize);
    }
    let count = if count < 10u128.pow(19) { count.to_string() } else { "over 10^19".to_owned() };
    Err(Error::limit(format!("too large: {count} {what}, and the limit is {limit}")))
}

/// Refuses a graph of this order and size if it is too large.
pub fn check_graph(order: u128, size: u128) -> Result<(usize, usize)> {
    check_bounds(order, size, true)
}

/// The same, where the counts may be only lower bounds.
pub(crate) fn check_bounds(order: u128, size: u128, exact: bool) -> Result<(usize, usize)> {
    let what = if exact { ["vertices", "edges"] } else { ["or more vertices", "or more edges"] };
    Ok((check(order, lowered(VERTICES, 1), what[0])?, check(size, edges(), what[1])?))
}

/// Refuses so many sets, with so many members in all, if they are too many.
pub fn check_sets(sets: u128, members: u128) -> Result<()> {
    check(sets, lowered(SETS, 8), "sets")?;
    check(members, lowered(MEMBERS, 128), "members of sets").map(drop)
}

/// Refuses a group of this order, on so many generators, if it is too large.
pub(crate) fn check_group(order: u128, generators: usize) -> Result<usize> {
    check(generators as u128, GENERATORS, "generators")?;
    let elements = check(order, lowered(GROUP_ORDER, 1), "group elements")?;
    check(order * generators as u128, edges(), "edges")?;
    Ok(elements)
}

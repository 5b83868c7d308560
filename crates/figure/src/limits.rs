//! The largest board that is drawn.

use graphgames_board::{Board, Error, Result};

/// The most vertices that are drawn.
pub const MAX_VERTICES: usize = 10_000;
/// The most edges.
pub const MAX_EDGES: usize = 40_000;

/// Refuses a board that is too large to draw.
pub fn check_size(board: &Board) -> Result<()> {
    let graph = board.graph();
    let counts = [(graph.order(), MAX_VERTICES, "vertices"), (graph.size(), MAX_EDGES, "edges")];
    let Some((count, limit, what)) = counts.into_iter().find(|size| size.0 > size.1) else {
        return Ok(());
    };
    let name = board.name();
    let cause =
        format!("{name} is too large to draw: it has {count} {what}, and the limit is {limit}");
    let help = "draw a smaller board, or convert this one to dot for Graphviz's sfdp";
    Err(Error::limit(cause).with_help(help))
}

//! What the tests on boards share, in this crate and in those that build on it.
#![allow(dead_code, reason = "each crate uses its own part")]

#[path = "../../../graph/tests/graph/tools.rs"]
mod tools;

use graphgames_board::{Board, Error};
use graphgames_graph::{Graph, Vertex};

pub use tools::run_tool;

pub fn board(expression: &str) -> Board {
    Board::parse(expression).unwrap_or_else(|error| panic!("{expression}: {error}"))
}

/// The text that the caret points at.
pub fn underlined(error: &Error) -> &str {
    error.text().zip(error.span()).map_or("", |(text, span)| &text[span])
}

pub fn names(board: &Board) -> String {
    board.graph().vertices().map(|v| board.vertex_name(v)).collect::<Vec<_>>().join(" ")
}

/// Whether two small graphs are isomorphic, by extending a partial map in every way.
pub fn isomorphic(g: &Graph, h: &Graph) -> bool {
    fn extend(g: &Graph, h: &Graph, map: &mut Vec<Vertex>) -> bool {
        let Some(v) = g.vertices().nth(map.len()) else { return true };
        let count = |graph: &Graph, u, v| graph.neighbours(u).iter().filter(|&&w| w == v).count();
        h.vertices().any(|w| {
            let fits = !map.contains(&w)
                && g.degree(v) == h.degree(w)
                && g.vertices().zip(map.iter()).all(|(u, &x)| {
                    (count(g, u, v), count(g, v, u)) == (count(h, x, w), count(h, w, x))
                });
            map.push(w);
            let found = fits && extend(g, h, map);
            map.pop();
            found
        })
    }
    (g.order(), g.size(), g.is_directed()) == (h.order(), h.size(), h.is_directed())
        && extend(g, h, &mut Vec::new())
}

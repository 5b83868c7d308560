//! The board of a certificate.

use graphgames_board::{Board, Scope, limits};
use graphgames_graph::{Graph, Vertex};
use serde::{Deserialize, Serialize};

use crate::Checked;

/// A board, edge by edge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardRecord {
    /// An expression for the board. The checker builds it and compares, so a name cannot lie.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expression: Option<String>,
    /// The names of the vertices, where there is no expression and they are not `0`, `1`, ...
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub names: Option<Vec<String>>,
    /// Whether the edges are arcs.
    pub directed: bool,
    /// The number of vertices.
    pub vertices: u32,
    /// The ends of each edge.
    pub edges: Vec<(u32, u32)>,
}

impl BoardRecord {
    /// The record of `board`, with its name only if that is an expression for it.
    pub fn new(board: &Board) -> Self {
        let graph = board.graph();
        let same_names =
            |built: &Board| graph.vertices().all(|v| built.vertex_name(v) == board.vertex_name(v));
        let is_it = |text: &String| {
            evaluate(text).is_ok_and(|built| built.graph() == graph && same_names(&built))
        };
        let expression =
            [board.name().to_owned(), format!("g6(\"{}\")", board.name())].into_iter().find(is_it);
        let numbered = || graph.vertices().all(|v| board.vertex_name(v) == v.0.to_string());
        let names = || graph.vertices().map(|v| board.vertex_name(v)).collect();
        Self {
            names: (expression.is_none() && !numbered()).then(names),
            expression,
            directed: graph.is_directed(),
            vertices: graph.order() as u32,
            edges: graph.edges().iter().map(|(u, v)| (u.0, v.0)).collect(),
        }
    }

    pub(crate) fn build(&self) -> Checked<Board> {
        let (order, edges) = (self.vertices as usize, self.edges.iter().copied());
        ensure!(
            order <= limits::VERTICES && edges.len() <= limits::EDGES,
            "the board is beyond the limits"
        );
        for (index, (u, v)) in edges.clone().enumerate() {
            ensure!(u.max(v) < self.vertices, "edge {index} has an end that is no vertex");
        }
        let graph = if self.directed {
            Graph::directed(order, edges)
        } else {
            Graph::undirected(order, edges)
        };
        match (&self.expression, &self.names) {
            (Some(expression), None) => {
                let board = evaluate(expression)?;
                ensure!(
                    board.graph() == &graph,
                    "the edges listed are not those of {}",
                    board.name()
                );
                Ok(board)
            }
            (None, Some(names)) => {
                Board::with_names("", graph, names.clone()).map_err(|error| error.to_string())
            }
            (None, None) => Ok(Board::new("", graph)),
            (Some(_), Some(_)) => Err("the board has both an expression and names".to_owned()),
        }
    }
}

fn evaluate(expression: &str) -> Checked<Board> {
    let board = Scope::default().board(expression);
    board.map_err(|error| format!("the board's expression is wrong: {error}"))
}

/// The vertex with this number.
pub(crate) fn vertex(graph: &Graph, number: u32) -> Checked<Vertex> {
    ensure!((number as usize) < graph.order(), "there is no vertex {number}");
    Ok(Vertex(number))
}

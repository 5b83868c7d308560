//! The board of a certificate.

use graphgames_board::{Board, ErrorKind, Scope, limits};
use graphgames_graph::{Graph, Hypergraph, Vertex};
use serde::{Deserialize, Serialize};

use crate::Checked;

/// The parts of an expression may always have so many vertices. It leaves a presentation all its
/// cosets, since a small group may need them.
const SPARE_VERTICES: usize = 1 << 15;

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
    /// The sets of a hypergraph, which has no edges.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sets: Option<Vec<Vec<u32>>>,
}

impl BoardRecord {
    /// The record of `board`, with its name only if that is an expression for it.
    pub fn new(board: &Board) -> Self {
        let graph = board.graph();
        let same_names =
            |built: &Board| graph.vertices().all(|v| built.vertex_name(v) == board.vertex_name(v));
        let is_it = |text: &String| {
            evaluate(&Scope::default(), text, graph.order(), graph.size()).is_ok_and(|built| {
                built.graph() == graph && built.sets() == board.sets() && same_names(&built)
            })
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
            sets: board.sets().map(|sets| sets.numbered()),
        }
    }

    pub(crate) fn build(&self) -> Checked<Board> {
        let board = match (&self.expression, &self.names) {
            (Some(expression), None) => return self.compare(&Scope::default(), expression),
            (None, Some(names)) => Board::with_names("", self.graph()?, names.clone())
                .map_err(|error| error.to_string())?,
            (None, None) => Board::new("", self.graph()?),
            (Some(_), Some(_)) => {
                return Err("the board has both an expression and names".to_owned());
            }
        };
        Ok(self.hypergraph()?.into_iter().fold(board, |board, sets| board.with_sets(sets, None)))
    }

    /// The board of an expression, which must have the edges that are listed.
    pub(crate) fn compare(&self, scope: &Scope, expression: &str) -> Checked<Board> {
        self.check_ends()?;
        let board = evaluate(scope, expression, self.vertices as usize, self.edges.len())?;
        ensure!(
            board.graph() == &self.graph()?,
            "the edges listed are not those of {}",
            board.name()
        );
        let is_same = board.sets().map(|sets| &**sets) == self.hypergraph()?.as_ref();
        ensure!(is_same, "the sets listed are not those of {}", board.name());
        Ok(board)
    }

    fn hypergraph(&self) -> Checked<Option<Hypergraph>> {
        let Some(sets) = &self.sets else { return Ok(None) };
        ensure!(self.edges.is_empty() && !self.directed, "the board has both edges and sets");
        ensure!(
            sets.iter().flatten().all(|&v| v < self.vertices),
            "a set has a member that is no vertex"
        );
        Ok(Some(Hypergraph::new(
            self.vertices as usize,
            sets.iter().map(|set| set.iter().copied()),
        )))
    }

    fn check_ends(&self) -> Checked {
        ensure!(
            self.vertices as usize <= limits::VERTICES && self.edges.len() <= limits::EDGES,
            "the board is beyond the limits"
        );
        for (index, (u, v)) in self.edges.iter().enumerate() {
            ensure!(*u.max(v) < self.vertices, "edge {index} has an end that is no vertex");
        }
        Ok(())
    }

    fn graph(&self) -> Checked<Graph> {
        self.check_ends()?;
        Ok(Graph::new(self.vertices as usize, self.edges.iter().copied(), self.directed))
    }
}

/// The board of an expression, unless it is plain beforehand that it has other counts.
fn evaluate(scope: &Scope, expression: &str, vertices: usize, edges: usize) -> Checked<Board> {
    // The operand of a complement may have every edge between the vertices.
    let ceiling = vertices.saturating_mul(vertices).max(SPARE_VERTICES);
    match limits::confined(ceiling, || scope.board_of_size(expression, vertices, edges)) {
        Ok(Ok(board)) => Ok(board),
        Ok(Err(name)) => Err(format!("the edges listed are not those of {name}")),
        Err(error) if error.kind() == ErrorKind::Limit => {
            Err(format!("the board's expression asks for more than the board listed: {error}"))
        }
        Err(error) => Err(format!("the board's expression is wrong: {error}")),
    }
}

/// The vertex with this number.
pub(crate) fn vertex(graph: &Graph, number: u32) -> Checked<Vertex> {
    ensure!((number as usize) < graph.order(), "there is no vertex {number}");
    Ok(Vertex(number))
}

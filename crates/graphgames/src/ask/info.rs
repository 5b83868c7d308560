//! Plain facts about a board.

use graphgames_board::Board;
use serde::Serialize;

use super::decomposition::{Piece, decompose};

/// Plain facts about a board. It serialises as `graphgames info --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Info {
    /// The board's name.
    pub board: String,
    /// The number of vertices; for a group, its order.
    pub vertices: usize,
    /// The number of edges or arcs.
    pub edges: usize,
    /// The sizes of a hypergraph's sets, largest first. Its degrees count the sets through each vertex, and
    /// its properties are those of a graph with no edges.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sets: Option<Vec<usize>>,
    /// Whether the edges are arcs.
    pub directed: bool,
    /// The degree sequence, largest first. A loop counts twice; a digraph has its out-degrees here.
    pub degrees: Vec<usize>,
    /// The in-degrees of a digraph, largest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_degrees: Option<Vec<usize>>,
    /// Whether there is neither a loop nor a parallel edge.
    pub simple: bool,
    /// Whether there is exactly one component, ignoring the directions of arcs.
    pub connected: bool,
    /// Whether the vertices split into two independent sets.
    pub bipartite: bool,
    /// Whether a closed trail uses every edge or arc.
    pub eulerian: bool,
    /// The generators of a group.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generators: Option<Vec<String>>,
    /// The decomposition of an undirected board into unions, joins and spiders, if it has one: each
    /// piece is followed by those below it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decomposition: Option<Vec<Piece>>,
}

impl Info {
    pub(crate) fn of(board: &Board) -> Self {
        let graph = board.graph();
        let sequence = |mut degrees: Vec<usize>| {
            degrees.sort_unstable_by(|a, b| b.cmp(a));
            degrees
        };
        let mut degrees = graph.degrees();
        board
            .sets()
            .into_iter()
            .flat_map(|sets| sets.sets())
            .flatten()
            .for_each(|v| degrees[v.index()] += 1);
        Self {
            sets: board.sets().map(|sets| sequence(sets.sets().iter().map(Vec::len).collect())),
            board: board.name().to_owned(),
            vertices: graph.order(),
            edges: graph.size(),
            directed: graph.is_directed(),
            degrees: sequence(degrees),
            in_degrees: graph.is_directed().then(|| sequence(graph.in_degrees())),
            simple: graph.find_loop().is_none() && graph.find_parallel().is_none(),
            connected: graph.components().sizes.len() == 1,
            bipartite: graph.bipartition().is_some(),
            eulerian: graph.is_eulerian(),
            generators: board.group().map(|group| group.generators().to_vec()),
            decomposition: board.sets().is_none().then(|| decompose(board)).flatten(),
        }
    }
}

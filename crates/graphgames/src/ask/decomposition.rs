//! The decomposition of a board into unions, joins and spiders, in the board's names.

use graphgames_board::Board;
use graphgames_graph::Vertex;
use graphgames_graph::decomposition::{Decomposition, Shape as Inner};
use serde::Serialize;

/// A node of a [decomposition](crate::Info::decomposition).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Piece {
    /// How it is put together.
    pub shape: Shape,
    /// The number of pieces above it.
    pub depth: usize,
    /// The number of its vertices, with those of the pieces below it.
    pub order: usize,
    /// The set S of a spider or pseudo-spider. In a spider the i-th of S belongs to the i-th of K.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub s: Vec<String>,
    /// Its set K, which is joined to the head.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub k: Vec<String>,
    /// The children that are single vertices, or all the vertices of an undivided piece.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub vertices: Vec<String>,
}

/// How a [`Piece`] is put together. The only child of a spider or pseudo-spider is its head.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// No edge joins two children.
    Union,
    /// Every edge joins two children.
    Join,
    /// S is independent, K is a clique, and each vertex of S sees its own vertex of K.
    MatchedSpider,
    /// Likewise, but each vertex of S sees all of K except its own.
    AntimatchedSpider,
    /// S and K induce any graph on at most 16 vertices.
    PseudoSpider,
    /// None of the others.
    Undivided,
}

/// The pieces of more than one vertex, unless the whole board is undivided.
pub(crate) fn decompose(board: &Board) -> Option<Vec<Piece>> {
    let tree = (!board.graph().is_directed()).then(|| Decomposition::new(board.graph()))?;
    tree.pieces.first().filter(|root| !matches!(root.shape, Inner::Undivided | Inner::Vertex))?;
    let names = |vertices: &[Vertex]| vertices.iter().map(|&v| board.vertex_name(v)).collect();
    // `path` holds the places in `pieces` of the ancestors of the piece at hand.
    let (mut pieces, mut path) = (Vec::<(Piece, Vec<Vertex>)>::new(), Vec::<usize>::new());
    for piece in &tree.pieces {
        let own = tree.own_vertices(piece);
        path.truncate(piece.depth);
        let (shape, s, k) = match piece.shape {
            Inner::Vertex => {
                pieces[path[piece.depth - 1]].1.push(own[0]);
                continue;
            }
            Inner::Union => (Shape::Union, 0, 0),
            Inner::Join => (Shape::Join, 0, 0),
            Inner::Spider { legs, matched: true } => (Shape::MatchedSpider, legs, legs),
            Inner::Spider { legs, matched: false } => (Shape::AntimatchedSpider, legs, legs),
            Inner::PseudoSpider { s, k } => (Shape::PseudoSpider, s, k),
            Inner::Undivided => (Shape::Undivided, 0, 0),
        };
        let rest = own[s + k..].to_vec();
        let [s, k] = [&own[..s], &own[s..s + k]].map(names);
        let (depth, order) = (piece.depth, piece.places.len());
        path.push(pieces.len());
        pieces.push((Piece { shape, depth, order, s, k, vertices: Vec::new() }, rest));
    }
    let named = |(piece, mut rest): (Piece, Vec<Vertex>)| {
        rest.sort_unstable();
        Piece { vertices: names(&rest), ..piece }
    };
    Some(pieces.into_iter().map(named).collect())
}

//! The moves of a position up to symmetry, for a caller that divides a search.

use graphgames_board::{Graph, Vertex, symmetry};
use graphgames_rules::colouring::Game as Colouring;

use crate::{Board, Error, Request, colouring, token};

/// A legal move, and the earlier one that it is as good as.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// The move, as [`Request::after`] takes it.
    pub name: String,
    /// The first move that a symmetry of the position maps to this one, unless that is this one.
    pub symmetric_to: Option<String>,
}

/// The legal moves of the request's position, in the order of [`Answer::moves`](crate::Answer::moves).
/// Nothing is searched.
///
/// # Errors
/// As for [`solve`](crate::solve).
///
/// ```
/// use graphgames::{Board, Game, Request, openings};
///
/// let moves = openings(&Board::parse("grid(3,3)")?, &Request::new(Game::Lcs))?;
/// let distinct = moves.iter().filter(|opening| opening.symmetric_to.is_none());
/// assert_eq!(distinct.map(|opening| &opening.name).collect::<Vec<_>>(), ["(0,0)", "(0,1)", "(1,1)"]);
/// # Ok::<(), graphgames::Error>(())
/// ```
pub fn openings(board: &Board, request: &Request) -> Result<Vec<Opening>, Error> {
    let (board, graph) = (&board.0, board.0.graph());
    if request.game.is_colouring() {
        let question = colouring::Question::new(board, request)?;
        let position = question.play(&request.after)?;
        let mut fixed: Vec<_> =
            graph.vertices().filter(|&v| position.colour(v).is_some()).collect();
        if let Colouring::AnchoredLcs(anchor) = &question.rules {
            fixed.extend(anchor);
        }
        return Ok(classify(graph, fixed, position.moves(), |v| board.vertex_name(v)));
    }
    let question = token::Question::new(board, request)?;
    let position = token::play(&question)?;
    let (head, mut moves) = (position.head(), position.moves());
    moves.sort_by_cached_key(|&to| question.move_order(head, to));
    Ok(classify(graph, position.line().to_vec(), moves, |to| question.move_name(head, to)))
}

/// An automorphism that fixes each vertex played so far maps the position to itself.
fn classify(
    graph: &Graph,
    mut fixed: Vec<Vertex>,
    moves: Vec<Vertex>,
    name: impl Fn(Vertex) -> String,
) -> Vec<Opening> {
    fixed.sort_unstable();
    fixed.dedup();
    let generators = if moves.len() > 1 { symmetry::generators(graph, &fixed) } else { Vec::new() };
    let orbits = symmetry::orbits(graph.order(), &generators);
    let mut firsts = vec![None; graph.order()];
    let opening = |v: Vertex| {
        let first = *firsts[orbits.representative(v).index()].get_or_insert(v);
        Opening { name: name(v), symmetric_to: (first != v).then(|| name(first)) }
    };
    moves.into_iter().map(opening).collect()
}

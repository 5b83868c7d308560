//! The moves of a position up to symmetry, for a caller that divides a search.

use std::collections::BTreeSet;

use graphgames_graph::symmetry;
use graphgames_rules::Position;

use super::{Line, Setting};
use crate::{Board, Error, Request};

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
    let (setting, graph) = (Setting::new(&board.0, request)?, board.0.graph());
    let (line, (anchor, terminals)) = (Line::new(&setting)?, setting.marked());
    // An automorphism that fixes each vertex named so far maps the position to itself.
    let named = anchor.into_iter().flatten().chain(terminals.into_iter().flatten());
    let named = BTreeSet::from_iter(named.chain(line.start).chain(line.moves.iter().copied()));
    let (fixed, moves) = (Vec::from_iter(named), line.options());
    // A game with no engine of its own may tell vertices apart that the graph does not.
    if moves.len() < 2
        || matches!(line.position, Position::General(_))
        || board.0.puzzle().is_some()
    {
        let opening = |v| Opening { name: line.name(v), symmetric_to: None };
        return setting.trusted(moves.into_iter().map(opening).collect());
    }
    let generators = board
        .0
        .sets()
        .map_or_else(|| symmetry::generators(graph, &fixed), |sets| sets.generators(&fixed));
    let orbits = symmetry::orbits(graph.order(), &generators);
    let mut firsts = vec![None; graph.order()];
    let opening = |v| {
        let first = *firsts[orbits.representative(v).index()].get_or_insert(v);
        Opening { name: line.name(v), symmetric_to: (first != v).then(|| line.name(first)) }
    };
    Ok(moves.into_iter().map(opening).collect())
}

//! An expression in several variables, rewritten as the family in n that `prove` takes.

use graphgames_board::Board;
use graphgames_board::ring::Family;

use crate::Error;

/// The family of a rewritten expression, which for this `n` must give the `board` of the original.
/// A generator's letter that is also a variable is the one thing that substitution gets wrong, and
/// it shows on every board.
pub(crate) fn confirmed(expression: &str, n: i64, board: &Board) -> Result<Family, Error> {
    let family = Family::parse(expression).map_err(Error)?;
    let own = family.board(n).map_err(Error)?;
    let named_alike = |v| own.vertex_name(v) == board.vertex_name(v);
    if own.graph() == board.graph() && own.graph().vertices().all(named_alike) {
        return Ok(family);
    }
    let cause = format!("{} does not give {}", family.expression(), board.name());
    Err(Error::refusal(cause, "give the variables names that the board has no other use for"))
}

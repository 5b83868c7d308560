//! Policies, and their verification.

mod fitted;
mod papers;
mod report;
mod strategy;
mod turn;
mod walk;

use std::time::Instant;

use graphgames_rules::Scale;

use crate::ask::Line;
use crate::{Board, Error, Request};
pub use report::{Outcome, Report};
pub use strategy::{Example, Strategy};
pub use turn::Turn;
use walk::{Recall, Walk};

/// Plays `policy` as `player`, 1 or 2, against every line of the opponent, each to its end.
///
/// The request gives the game, the position and the limits. The policy holds if its player wins
/// every line. In `lcs` and `lcs-connected` Player 1 wins by scoring [at least](Request::at_least)
/// the request's target, and Player 2 by keeping her below it.
///
/// The lines come in depth-first order, so a policy must choose from its [`Turn`] alone.
///
/// # Errors
/// As for [`solve`](crate::solve), and if there are not two players or a target is missing.
///
/// ```
/// use graphgames::policy::{Outcome, verify};
/// use graphgames::{Board, Game, Request};
///
/// let (board, request) = (Board::parse("path(5)")?, Request::new(Game::Lcs).at_least(3));
/// let report = verify(&board, &request, 2, |turn| turn.legal().pop())?;
/// let Outcome::Beaten { line, .. } = report.outcome else { panic!("Bob must block") };
/// assert_eq!(line, ["0", "4", "1", "3", "2"]);
/// # Ok::<(), graphgames::Error>(())
/// ```
pub fn verify(
    board: &Board,
    request: &Request,
    player: u32,
    mut policy: impl FnMut(&Turn) -> Option<String>,
) -> Result<Report, Error> {
    let began = Instant::now();
    if !(1..=2).contains(&player) {
        let help = "a policy plays for Player 1 or Player 2";
        return Err(Error::refusal(format!("there is no Player {player}"), help));
    }
    let setting = walk::setting(&board.0, request)?;
    if setting.rules.scale() == Scale::Score && setting.at_least.is_none() {
        let cause = format!("{} has a score, so a policy needs a target", request.question.game);
        return Err(Error::refusal(cause, "say what Alice must score at least"));
    }
    let mut line = Line::new(&setting)?;
    let report = Report::on(&line, Some(player));
    let mut walk = Walk::new(player, Recall::Line, setting.budget(began));
    let outcome = walk.run(&mut line, |line| {
        let Some(name) = policy(&Turn::new(board, line)) else { return Ok(None) };
        match line.read(&name).as_deref() {
            Ok(&[v]) => Ok(Some(v)),
            Ok(_) => Err(Outcome::illegal(line, name, "a move is one letter")),
            Err(error) => Err(Outcome::illegal(line, name, error.message())),
        }
    });
    setting.trusted(report.finish(outcome, walk.nodes, began))
}

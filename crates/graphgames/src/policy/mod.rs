//! Strategies that can be played, and checked against every opposing line.
//!
//! A *policy* is a function from a [`Turn`] to a move, both in the board's own names. [`verify`]
//! plays it under the literal rules, and never calls the solver. The papers' policies are the
//! [`Strategy`] values.
//!
//! ```
//! use graphgames::policy::{Outcome, Strategy, verify};
//! use graphgames::{Board, Game, Request};
//!
//! let board = Board::parse("dihedral(5)")?;
//! let report = verify(&board, &Request::new(Game::Rav), 1, |_| Some("s".into()))?;
//! assert_eq!(report.outcome, Outcome::Holds);
//!
//! let strategy = Strategy::named("straight-ahead")?;
//! assert_eq!(strategy.verify(&board, &strategy.request(&board))?.outcome, Outcome::Holds);
//! # Ok::<(), graphgames::Error>(())
//! ```

mod papers;
mod play;
mod report;
mod strategy;
mod turn;
mod walk;

use std::time::Instant;

use crate::{Board, Error, Request};
use play::Setting;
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
    let setting = Setting::new(&board.0, request)?;
    if setting.lacks_target() {
        let cause = format!("{} has a score, so a policy needs a target", request.game);
        return Err(Error::refusal(cause, "say what Alice must score at least"));
    }
    let mut play = setting.play()?;
    let report = Report::on(&play, Some(player));
    let mut walk = Walk::new(player, Recall::Line, request.budget(began));
    let outcome = walk.run(&mut play, |play| {
        let name = policy(&Turn { board, play });
        name.map(|name| play.parse(&name)).transpose()
    });
    Ok(report.finish(outcome, walk.nodes, began))
}

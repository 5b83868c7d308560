//! Impartial games side by side.

use std::time::Instant;

use serde::Serialize;

use super::{Line, Setting};
use crate::{Answer, Board, Error, Request, Status, Stop, Value, solve};

/// The value of a sum of games. It serialises as `graphgames sum --json` prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sum {
    /// The answer for each game, with its nimber.
    pub parts: Vec<Answer>,
    /// Whether all is known.
    pub status: Status,
    /// What ended a search, if it is not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
    /// The exclusive or of the parts' nimbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nimber: Option<u32>,
    /// 1 if the player to move wins, and otherwise 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<u32>,
    /// The part that has a winning move, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<usize>,
    /// That move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<String>,
    /// The positions searched.
    pub nodes: u64,
    /// The time that it took.
    pub seconds: f64,
}

/// Solves the game in which a move is a move in any one of these positions, and whoever has none loses.
/// Each request's limits apply to its own searches.
///
/// # Errors
/// As for [`solve`], and if a part has no nimber.
///
/// ```
/// use graphgames::{Board, Game, Request, sum};
///
/// let parts = [("path(5)", Game::NodeKayles), ("cyclic(5)", Game::Gen)];
/// let sum = sum(&parts.map(|(board, game)| (Board::parse(board).unwrap(), Request::new(game))))?;
/// assert_eq!((sum.nimber, sum.part), (Some(3 ^ 2), Some(1)));
/// # Ok::<(), graphgames::Error>(())
/// ```
pub fn sum(parts: &[(Board, Request)]) -> Result<Sum, Error> {
    let began = Instant::now();
    let asked = Vec::from_iter(
        parts.iter().map(|(board, request)| (board, request.plain().value(Value::Nimber))),
    );
    for (board, request) in &asked {
        if !Value::Nimber.suits(request.question.game) {
            let help = format!(
                "the impartial games are {}",
                crate::Game::those(|game| Value::Nimber.suits(game))
            );
            return Err(Error::refusal(
                format!("{} is not impartial, so it has no nimber to add", request.question.game),
                help,
            ));
        }
        Line::new(&Setting::new(&board.0, request)?)?;
    }
    let parts = asked
        .iter()
        .map(|(board, request)| solve(board, request))
        .collect::<Result<Vec<_>, _>>()?;
    let nimber = parts.iter().try_fold(0, |total, part| Some(total ^ part.nimber?));
    let (mut nodes, mut stopped) =
        (parts.iter().map(|part| part.nodes).sum(), parts.iter().find_map(|part| part.stopped));
    // A part whose nimber has the total's highest bit can be lowered to cancel the others.
    let aim = |place: usize| {
        Some(parts[place].nimber? ^ nimber?).filter(|&aim| Some(aim) < parts[place].nimber)
    };
    let easiest = (0..parts.len())
        .filter(|&place| aim(place).is_some())
        .min_by_key(|&place| (aim(place) != Some(0), parts[place].nodes));
    let mut best = easiest.and_then(|place| parts[place].best.clone());
    if let Some(place) = easiest.filter(|&place| aim(place) != Some(0)) {
        let (board, request) = &asked[place];
        let found = solve(
            board,
            &Request {
                aim: aim(place),
                ..request.clone().moves(request.question.game.token().is_some())
            },
        )?;
        let listed =
            found.moves.map(|moves| moves.into_iter().find(|option| option.nimber == aim(place)));
        best = listed.map_or(found.best, |option| option.map(|option| option.name));
        (nodes, stopped) =
            (nodes + found.nodes, stopped.or(found.stopped.filter(|_| best.is_none())));
    }
    Ok(Sum {
        status: stopped.map_or(Status::Solved, |_| Status::Unknown),
        stopped,
        nimber,
        winner: nimber.map(|nimber| if nimber > 0 { 1 } else { 2 }),
        part: easiest.filter(|_| best.is_some()).map(|place| place + 1),
        best,
        nodes,
        seconds: began.elapsed().as_secs_f64(),
        parts,
    })
}

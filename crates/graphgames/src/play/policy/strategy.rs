//! The papers' policies, by name.

use std::time::Instant;

use graphgames_graph::Vertex;
use serde::Serialize;

use super::fitted::{Brief, Fitted, Prepare, Unready};
use super::walk::{self, Walk};
use super::{Outcome, Report};
use crate::ask::Line;
use crate::{Board, Error, Game, Request, Stop};

/// A policy that a paper spells out. It knows its boards, its player and its target.
///
/// ```
/// use graphgames::policy::{Outcome, Strategy};
///
/// let (strategy, board) = (Strategy::named("mirror")?, graphgames::Board::parse("sp(6,3)")?);
/// let report = strategy.next_move(&board, &strategy.request(&board).after(["(5,0)"]))?;
/// assert_eq!(report.outcome, Outcome::Plays { next: "(4,0)".into() });
/// # Ok::<(), graphgames::Error>(())
/// ```
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Strategy {
    /// The name on the command line.
    pub name: &'static str,
    /// The paper, and the result whose proof gives it.
    pub source: &'static str,
    /// Who plays it, and how.
    pub summary: &'static str,
    /// The games that it is for.
    pub games: &'static [Game],
    /// The boards that it is for.
    pub boards: &'static str,
    /// Small boards on which the paper says that it works.
    pub examples: &'static [Example],
    /// What is wrong with it, if it fails as printed. It then fails on each of its examples.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub erratum: Option<&'static str>,
    #[serde(skip)]
    pub(super) prepare: Prepare,
}

/// A board to try a [`Strategy`] on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Example {
    /// Its expression.
    pub board: &'static str,
    /// The start, if that is not the first vertex.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<&'static str>,
}

impl Strategy {
    /// A request for the first of its games that suits `board`, to which a start, moves and limits
    /// can be added. A [target](Request::at_least) would replace the paper's.
    pub fn request(&self, board: &Board) -> Request {
        let suits = |game: &&Game| board.is_group() || !game.entry().has_letters();
        Request::new(*self.games.iter().find(suits).unwrap_or(&self.games[0]))
    }

    /// As [`verify`](super::verify), for this strategy's own player.
    ///
    /// # Errors
    /// As for [`solve`](crate::solve), and if it is not meant for the game, the board or the start.
    pub fn verify(&self, board: &Board, request: &Request) -> Result<Report, Error> {
        self.run(board, request, |fitted, line, walk| {
            Ok(walk.run(line, |line| Ok(fitted.choose(&line.position))))
        })
    }

    /// Its move after the request's moves: [`Outcome::Plays`], unless it fails there.
    ///
    /// # Errors
    /// As for [`Self::verify`], and if the game is over or it is the opponent's turn.
    pub fn next_move(&self, board: &Board, request: &Request) -> Result<Report, Error> {
        self.run(board, request, |fitted, line, _| {
            let (name, player, mover) = (self.name, fitted.player, line.mover());
            if line.position.moves().is_empty() {
                let cause = format!("the game is over, so {name} has no move to make");
                return Err(Error::refusal(cause, "end the list of moves earlier"));
            }
            if mover != player {
                let cause =
                    format!("{name} plays for Player {player}, and Player {mover} is to move");
                return Err(Error::refusal(cause, "add that player's move to the list"));
            }
            let choice = fitted.choose(&line.position);
            let next = choice.map(|v| line.name(v)).unwrap_or_default();
            Ok(walk::obey(line, choice).err().unwrap_or(Outcome::Plays { next }))
        })
    }

    /// Whom it plays for, unless a limit comes before it is fitted to the board.
    pub(crate) fn player(&self, board: &Board, request: &Request) -> Result<Option<u32>, Error> {
        Ok(self.run(board, request, |_, _, _| Ok(Outcome::Holds))?.player)
    }

    fn run(
        &self,
        board: &Board,
        request: &Request,
        task: impl FnOnce(&Fitted, &mut Line, &mut Walk) -> Result<Outcome, Error>,
    ) -> Result<Report, Error> {
        let (board, began) = (&board.0, Instant::now());
        if !self.games.contains(&request.question.game) {
            let games: Vec<_> = self.games.iter().map(|game| game.name()).collect();
            let cause = format!("{} is not a policy for {}", self.name, request.question.game);
            return Err(Error::refusal(cause, format!("it is for {}", games.join(", "))));
        }
        if request.question.misere || request.question.order_of_turns()? != Default::default() {
            let cause =
                format!("{} is a policy for the usual turns and the usual ending", self.name);
            return Err(Error::refusal(cause, "leave that option out"));
        }
        let (mut setting, budget) = (walk::setting(board, request)?, request.limits.budget(began));
        let start = Line::new(&setting)?.start.unwrap_or(Vertex(0));
        let named = |report| Report { policy: Some(self.name), ..report };
        let fitted = match (self.prepare)(&Brief { board, start, budget: &budget }) {
            Ok(fitted) => fitted,
            Err(Unready::Unfit(reason)) => return Err(self.refusal(board.name(), &reason)),
            Err(Unready::Stopped(stop)) => {
                let outcome = Outcome::Unknown { stopped: Stop::of(stop) };
                return Ok(named(
                    Report::on(&Line::new(&setting)?, None).finish(outcome, 0, began),
                ));
            }
        };
        setting.at_least = setting.at_least.or(fitted.target);
        let mut line = Line::new(&setting)?;
        let report = Report::on(&line, Some(fitted.player));
        let mut walk = Walk::new(fitted.player, fitted.recall, budget);
        let outcome = task(&fitted, &mut line, &mut walk)?;
        Ok(named(report.finish(outcome, walk.nodes, began)))
    }

    fn refusal(&self, board: &str, reason: &str) -> Error {
        Error::refusal(
            format!("{} does not apply to {board}: {reason}", self.name),
            format!("it is for {}, such as {}", self.boards, self.examples[0].board),
        )
    }
}

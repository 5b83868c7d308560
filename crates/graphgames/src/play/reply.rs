//! The computer's moves.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::{Position, Reason, Step, Verdict};
use crate::policy::{Outcome, Strategy};
use crate::{Answer, Error, Stop, solve};

/// The time for finding the quickest win or the slowest loss, once the winner is known.
const POLISH: Duration = Duration::from_millis(400);

/// How the computer chooses its moves.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Opponent {
    /// By search. It wins soonest and loses latest where the lengths come quickly.
    Perfect,
    /// By one of the papers' policies, and by search where that has no move.
    Policy(&'static Strategy),
}

/// A legal move that the computer has chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reply {
    /// The move.
    #[serde(flatten)]
    pub step: Step,
    /// What the choice rests on.
    pub basis: Basis,
    /// What the other players should be told: that the move is not proved, or not the policy's.
    pub note: Option<String>,
}

/// What a [`Reply`] rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Basis {
    /// No move gives a better winner, place or score.
    Proved,
    /// The policy plays it.
    Policy,
    /// A limit ended the search, so it is a guess.
    Unproved,
}

impl Position {
    /// The opponent's move for the player whose turn it is.
    ///
    /// # Errors
    /// If the game is over, the board is too large to search, or the policy is not meant for this game,
    /// board, start and player.
    pub fn reply(&self, opponent: Opponent) -> Result<Reply, Error> {
        if self.legal.is_empty() {
            return Err(Error::refusal("the game is over", "take a move back"));
        }
        let Opponent::Policy(strategy) = opponent else { return self.search() };
        if let Outcome::Plays { next } = strategy.next_move(&self.board, &self.request)?.outcome
            && let Some(step) = self.step(&next)
        {
            return Ok(Reply { step: step.clone(), basis: Basis::Policy, note: None });
        }
        let mut reply = self.search()?;
        let apology = format!("The policy {} has no move here, so search chose.", strategy.name);
        reply.note = Some(reply.note.iter().fold(apology, |text, note| text + " " + note));
        Ok(reply)
    }

    /// Perfect play that keeps to one of the `earlier` reasons, while that holds and is best.
    #[doc(hidden)]
    pub fn reply_after(&self, earlier: &[Reason]) -> Result<Reply, Error> {
        let own = earlier.iter().filter(|reason| reason.player == self.mover);
        let held = own.filter_map(|reason| self.uphold(reason)).next();
        let asked = held.map(|reason| reason.moves(self)).unwrap_or_default();
        let proved = |step: &Step| Reply { step: step.clone(), basis: Basis::Proved, note: None };
        // A token game's reason wins, whereas a pairing may promise less than there is to be had.
        if let Some(step) = asked.first().filter(|_| !self.game.is_colouring()) {
            return Ok(proved(step));
        }
        let reply = self.reply(Opponent::Perfect)?;
        if asked.is_empty() || asked.contains(&&reply.step) || reply.basis != Basis::Proved {
            return Ok(reply);
        }
        let value = |step: &Step| {
            let answer = solve(&self.board, self.play(&step.name)?.request())?;
            Ok::<_, Error>(answer.stopped.is_none().then_some((answer.winner, answer.score)))
        };
        let kept = value(asked[0])?;
        Ok(if kept.is_some() && kept == value(&reply.step)? { proved(asked[0]) } else { reply })
    }

    /// The papers' policies for this game, board and start, each with the player whom it is for. One
    /// that cannot be fitted to the board within `limit` is left out.
    pub fn policies(&self, limit: Duration) -> Vec<(&'static Strategy, u32)> {
        let began = Instant::now();
        let fit = |strategy: &'static Strategy| {
            let request = self.request.clone().time(limit.saturating_sub(began.elapsed()));
            Some((strategy, strategy.player(&self.board, &request).ok()??))
        };
        Strategy::all().iter().filter_map(fit).collect()
    }

    /// The player whom a policy is for.
    ///
    /// # Errors
    /// If it is not meant for this game, board and start, or a limit comes before that is known.
    pub fn policy_player(&self, strategy: &Strategy) -> Result<u32, Error> {
        strategy.player(&self.board, &self.request)?.ok_or_else(|| {
            let cause = format!("a limit came before {} was fitted to the board", strategy.name);
            Error::refusal(cause, "allow more time")
        })
    }

    fn search(&self) -> Result<Reply, Error> {
        let proved = |step: &Step| Reply { step: step.clone(), basis: Basis::Proved, note: None };
        if let Some(step) = self.obvious() {
            return Ok(proved(step));
        }
        let answer = solve(&self.board, &self.request)?;
        let polished = self.lengths(answer.best.is_some(), POLISH, false).and_then(|a| a.best);
        let resisting = self.resisting(&answer).map(|step| &step.name);
        let best = polished.as_ref().or(resisting).or(answer.best.as_ref());
        if let Some(step) = best.and_then(|name| self.step(name)) {
            return Ok(proved(step));
        }
        let cause = answer.stopped.unwrap_or(Stop::Cancelled).cause();
        let safe = answer.safe.as_ref().and_then(|name| self.step(name));
        let hints = self.read(answer).moves;
        let step = safe.unwrap_or_else(|| self.likeliest(|i| hints[i].verdict != Verdict::Loses));
        let note = Some(format!("This move is not proved best: {cause}."));
        Ok(Reply { step: step.clone(), basis: Basis::Unproved, note })
    }

    /// A best move that takes no search: one that wins at once, or the only one.
    pub(crate) fn obvious(&self) -> Option<&Step> {
        self.closing().or(self.legal.first().filter(|_| self.legal.len() == 1))
    }

    /// The move to make if by this answer every move loses. The search's own may lose at once.
    pub(crate) fn resisting(&self, answer: &Answer) -> Option<&Step> {
        let lost = self.players == 2 && answer.winner == Some(3 - self.mover);
        lost.then(|| self.likeliest(|_| true))
    }

    /// The first move of the most appeal, among those whose number is `hopeful` if there are any.
    fn likeliest(&self, hopeful: impl Fn(usize) -> bool) -> &Step {
        let numbered = self.legal.iter().enumerate().rev();
        let best = numbered.max_by_key(|&(i, step)| (hopeful(i), step.appeal));
        best.expect("the game is not over").1
    }

    fn step(&self, name: &str) -> Option<&Step> {
        self.legal.iter().find(|step| step.name == name)
    }
}

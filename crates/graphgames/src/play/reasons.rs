//! Why a player wins, where that can be said in a sentence and a picture.

use serde::Serialize;

use super::Position;
use crate::Error;
use crate::reason::{self, Kind, Plan};

/// The short reasons that a position has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reasons {
    /// At most one for each player, Player 1's first.
    pub found: Vec<Reason>,
    /// A sentence, if none was found or a limit ended the search for them.
    pub note: Option<String>,
}

/// A whole strategy, which needs no search to follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reason {
    /// Whose it is, from 1.
    pub player: u32,
    /// What it rests on: `matching`, `even kernel`, `cycle kernel`, `pairing` or `winning move`.
    pub kind: &'static str,
    /// What it achieves and how, in a sentence.
    pub text: String,
    /// The vertices of a kernel, or the one that the winning move reaches.
    pub vertices: Vec<usize>,
    /// The pairs of a matching or a pairing.
    pub pairs: Vec<[usize; 2]>,
}

impl Position {
    /// The short reasons that are found within the limits. See also [`Self::dead`].
    ///
    /// # Errors
    /// If the board is too large to search.
    pub fn reasons(&self) -> Result<Reasons, Error> {
        if let Some(step) = self.closing() {
            let (player, kind, vertices) = (self.mover, "winning move", vec![step.vertex]);
            let text = format!("{} wins at once by playing {}.", self.name(player), step.name);
            let found = vec![Reason { player, kind, text, vertices, pairs: Vec::new() }];
            return Ok(Reasons { found, note: None });
        }
        let (reason::Reasons { found, stopped }, kind) =
            (reason::find(self)?, Kind::of(self.game).name());
        let note = match stopped {
            Some(stop) => {
                Some(format!("The search for short reasons ended early: {}.", stop.cause()))
            }
            None if !found.is_empty() => None,
            None if self.players > 2 || self.board.is_directed() => {
                Some("Short reasons are known only for two players on a graph.".to_owned())
            }
            None => Some(format!("No {kind} was found here; one may appear after more moves.")),
        };
        let describe = |reason: reason::Reason| {
            let text = reason.sentence(self.game);
            let (vertices, pairs) = match reason.plan {
                Plan::Matching(pairs) => (Vec::new(), pairs),
                Plan::Kernel { members, .. } => (members, Vec::new()),
                Plan::Pairing { pairs, fillers, .. } => (Vec::new(), [pairs, fillers].concat()),
            };
            Reason { player: reason.player, kind, text, vertices, pairs }
        };
        Ok(Reasons { found: found.into_iter().map(describe).collect(), note })
    }
}

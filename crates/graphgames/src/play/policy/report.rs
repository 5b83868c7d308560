//! What comes of playing a policy.

use std::time::Instant;

use serde::Serialize;

use crate::ask::Line;
use crate::{Game, Status, Stop};

/// How a policy fared. It serialises as `graphgames policy --json` prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The name of the [`Strategy`](super::Strategy), if it is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub policy: Option<&'static str>,
    /// The game.
    pub game: Game,
    /// The board's name.
    pub board: String,
    /// Where the token started.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// The moves already made.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub after: Vec<String>,
    /// Whom the policy plays for, unless a limit came before that was settled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<u32>,
    /// The score that Player 1 must reach, or that Player 2 must keep her from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<u32>,
    /// Whether the outcome is known.
    pub status: Status,
    /// What was established.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The positions played through.
    pub nodes: u64,
    /// The time that it took.
    pub seconds: f64,
}

/// What a policy did. A `line` holds both players' moves from the start of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "outcome", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// It wins against every opposing line.
    Holds,
    /// It was asked for [one move](super::Strategy::next_move), and gave a legal one.
    Plays {
        /// The move.
        next: String,
    },
    /// It does not win this game.
    Beaten {
        /// The whole game.
        line: Vec<String>,
        /// Alice's score, in `lcs` and `lcs-connected`.
        #[serde(skip_serializing_if = "Option::is_none")]
        score: Option<u32>,
    },
    /// It gave a move that the rules do not allow.
    Illegal {
        /// The moves before that one.
        line: Vec<String>,
        /// The move that it gave.
        attempt: String,
        /// Why that is not allowed.
        reason: String,
    },
    /// It gave no move, though it had one to make.
    Silent {
        /// The moves until then.
        line: Vec<String>,
    },
    /// A limit came first.
    Unknown {
        /// Which limit.
        stopped: Stop,
    },
}

impl Outcome {
    pub(super) fn illegal(line: &Line, attempt: String, reason: &str) -> Self {
        Self::Illegal { line: line.names(), attempt, reason: reason.to_owned() }
    }

    /// The line on which the policy fails, if it does.
    pub fn failing_line(&self) -> Option<&[String]> {
        match self {
            Self::Beaten { line, .. } | Self::Illegal { line, .. } | Self::Silent { line } => {
                Some(line)
            }
            Self::Holds | Self::Plays { .. } | Self::Unknown { .. } => None,
        }
    }
}

impl Report {
    /// The question alone, to be [finished](Self::finish).
    pub(super) fn on(line: &Line, player: Option<u32>) -> Self {
        let setting = line.setting;
        Self {
            policy: None,
            game: setting.question.game,
            board: setting.board.name().to_owned(),
            start: line.start.map(|v| setting.board.vertex_name(v)),
            after: line.names(),
            player,
            at_least: setting.at_least,
            status: Status::Unknown,
            outcome: Outcome::Unknown { stopped: Stop::Cancelled },
            nodes: 0,
            seconds: 0.0,
        }
    }

    pub(super) fn finish(self, outcome: Outcome, nodes: u64, began: Instant) -> Self {
        let known = !matches!(outcome, Outcome::Unknown { .. });
        let status = if known { Status::Solved } else { Status::Unknown };
        Self { status, outcome, nodes, seconds: began.elapsed().as_secs_f64(), ..self }
    }
}

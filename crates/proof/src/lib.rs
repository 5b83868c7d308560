//! The certificate format, and its checker. `docs/proofs.md` defines the format and proves each
//! lemma that the checker trusts.
//!
//! The checker knows the boards and the literal rules, and nothing of the solver. It is internal:
//! programs use the `graphgames` crate.

/// Rejects the certificate with this message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(format!($($message)*));
        }
    };
}

mod board;
pub mod colouring;
pub mod family;
mod file;
pub mod token;

use graphgames_board::Board;
use serde::{Deserialize, Serialize};

pub use board::BoardRecord;
pub use file::{Entry, read};

/// What the certificate of a board calls its format.
pub const FORMAT: &str = "graphgames-proof";
/// The latest version. Every earlier one is still read, and is written where it is enough.
pub const VERSION: u32 = 2;

/// A value, or the flaw of a certificate.
type Checked<T = ()> = Result<T, String>;

/// A statement about a board, with its proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Certificate {
    format: String,
    version: u32,
    /// The board.
    pub board: BoardRecord,
    /// The statement and its witness.
    pub claim: Claim,
}

/// A statement about a game, with its witness.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    /// The winner of a token game.
    Token(token::Claim),
    /// The winner of a colouring game, or bounds on its score.
    Colouring(Box<colouring::Claim>),
}

impl Certificate {
    /// The certificate of `claim` about `board`.
    pub fn new(board: BoardRecord, claim: Claim) -> Self {
        let is_recent =
            matches!(&claim, Claim::Colouring(claim) if claim.is_recent(board.vertices as usize));
        Self { format: FORMAT.to_owned(), version: 1 + u32::from(is_recent), board, claim }
    }

    /// Verifies the claim, and gives the board that it is true of. An error names the first flaw.
    pub fn check(&self) -> Result<Board, String> {
        let board = self.board.build()?;
        match &self.claim {
            Claim::Token(_) if board.sets().is_some() => {
                return Err("no token game is played on sets".into());
            }
            Claim::Token(claim) => claim.check(&board)?,
            Claim::Colouring(claim) => claim.check(&board)?,
        }
        Ok(board)
    }
}

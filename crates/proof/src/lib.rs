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
pub mod token;

use graphgames_board::Board;
use serde::{Deserialize, Serialize};
use serde_json::Deserializer;

pub use board::BoardRecord;

/// What every certificate calls its format.
pub const FORMAT: &str = "graphgames-proof";
/// The version that is written. Every earlier one is still read.
pub const VERSION: u32 = 1;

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

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

impl Header {
    fn check(self) -> Checked {
        ensure!(self.format == FORMAT, "the format is not `{FORMAT}`");
        ensure!(
            self.version == VERSION,
            "this program reads version {VERSION} of the format, not {}",
            self.version
        );
        Ok(())
    }
}

impl Certificate {
    /// The certificate of `claim` about `board`.
    pub fn new(board: BoardRecord, claim: Claim) -> Self {
        Self { format: FORMAT.to_owned(), version: VERSION, board, claim }
    }

    /// Reads the certificates of a file, up to the first that is malformed.
    pub fn read(json: &[u8]) -> impl Iterator<Item = Result<Self, String>> {
        let mut stream = Deserializer::from_slice(json).into_iter::<Self>();
        std::iter::from_fn(move || {
            let rest = &json[stream.byte_offset()..];
            let read = stream.next()?.map_err(|error| error.to_string());
            // A later version need not parse as this one, and its number is the better message.
            let header = match &read {
                Ok(Self { format, version, .. }) => {
                    Some(Header { format: format.clone(), version: *version })
                }
                Err(_) => Header::deserialize(&mut Deserializer::from_slice(rest)).ok(),
            };
            Some(header.map_or(Ok(()), Header::check).and(read))
        })
    }

    /// Verifies the claim, and gives the board that it is true of. An error names the first flaw.
    pub fn check(&self) -> Result<Board, String> {
        let board = self.board.build()?;
        match &self.claim {
            Claim::Token(claim) => claim.check(&board)?,
            Claim::Colouring(claim) => claim.check(&board)?,
        }
        Ok(board)
    }
}

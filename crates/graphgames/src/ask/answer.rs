//! What comes back.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{Game, Podium, Proof};

/// The answer to a [`Request`](crate::Request). It serialises as `graphgames solve --json` prints it,
/// and can be read back from that.
///
/// Every value that is present is proved, whatever the status. Players are numbered from 1 at the
/// start of the game, and keep their numbers in later positions. In the colouring games Alice is
/// Player 1 and Bob is Player 2.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// The game.
    pub game: Game,
    /// The name of your own [`Rules`](crate::Rules), if it is played by such.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    /// The board's name.
    pub board: String,
    /// Where the token started.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// The vertices that anchor the score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anchor: Option<Vec<String>>,
    /// The terminals of [`Game::Hex`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terminals: Option<[String; 2]>,
    /// The score that Alice must reach to be the winner, if that was the question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<u32>,
    /// 2 if Bob begins, and the turns then alternate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<u32>,
    /// Any other order of turns but the usual one, as its shortest word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<String>,
    /// Whether whoever cannot move wins.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub misere: bool,
    /// The moves already made.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub after: Vec<String>,
    /// Where those moves have taken the token, if there were any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// The number of players.
    #[serde(default = "two", skip_serializing_if = "is_two")]
    pub players: u32,
    /// How they rank, if there are more than two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub podium: Option<Podium>,
    /// Whether everything that was asked is answered.
    pub status: Status,
    /// What ended the search, if it is not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
    /// Where the search of a token game stopped for [memory](Stop::Memory), a limit in bytes that
    /// holds its tables and the longest line of the board, with the same threads. It is absent where
    /// the need cannot be foreseen, as that of a certificate cannot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub memory_needed: Option<usize>,
    /// The player who wins under best play, or 0 for a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<u32>,
    /// The final score under best play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// The least and the greatest score that are still possible, where the score is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bounds: Option<[u32; 2]>,
    /// Whether c_g = ⌈n/2⌉. It belongs to the board, so it is absent after moves or with an anchor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub a_perfect: Option<bool>,
    /// The Grundy value of the position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nimber: Option<u32>,
    /// The moves of the whole game under best play, those already made included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u32>,
    /// The turns that Alice needs from the start of the game. It is absent if she does not win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u32>,
    /// A best next move. A finished game has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<String>,
    /// Where only [`Self::bounds`] are known, a move that keeps the mover's own bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub safe: Option<String>,
    /// Every legal move, if that was asked for or the search of a token game was cut short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<Move>>,
    /// Whether the checker accepted the certificate of a solved position, if it was
    /// [asked to](crate::Request::certify).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub certified: Option<bool>,
    /// What has no certificates, where the game, its turns or the board rule one out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uncertifiable: Option<String>,
    /// How the answer was found, such as `search` or `matching`.
    #[serde(deserialize_with = "method")]
    pub method: Method,
    /// An earlier start whose answer a symmetry of the board carried over to this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symmetric_to: Option<String>,
    /// The positions searched for this answer.
    pub nodes: u64,
    /// The time that it took.
    pub seconds: f64,
    /// The certificate, if one was [asked for](crate::Request::proof) and finished. Where only
    /// [`Self::bounds`] on a score were found, it proves those.
    #[serde(skip)]
    pub proof: Option<Proof>,
}

/// Under its own name, serde would borrow this from the text that it reads.
type Method = &'static str;

/// Each name that is read is kept for ever, so their number and length are capped.
fn method<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Method, D::Error> {
    static KNOWN: Mutex<BTreeSet<Method>> = Mutex::new(BTreeSet::new());
    let name = String::deserialize(deserializer)?;
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&name) = known.get(name.as_str()) {
        return Ok(name);
    }
    if name.len() > 100 || known.len() > 10_000 {
        return Err(de::Error::custom("this is not the name of a method"));
    }
    let name: Method = name.leak();
    known.insert(name);
    Ok(name)
}

fn two() -> u32 {
    2
}

fn is_two(players: &u32) -> bool {
    *players == 2
}

/// A legal move, with the values of the position that it leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// The vertex moved to or coloured, or in a relator game the letter played.
    #[serde(rename = "move")]
    pub name: String,
    /// As [`Answer::winner`]. A move that a limit left undecided has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<u32>,
    /// As [`Answer::score`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// As [`Answer::bounds`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bounds: Option<[u32; 2]>,
    /// As [`Answer::nimber`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nimber: Option<u32>,
    /// As [`Answer::length`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u32>,
    /// As [`Answer::rounds`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u32>,
}

impl Move {
    /// A move with neither a name nor values.
    pub(crate) fn blank() -> Self {
        let name = String::new();
        Self {
            name,
            winner: None,
            score: None,
            bounds: None,
            nimber: None,
            length: None,
            rounds: None,
        }
    }
}

/// Whether an answer is complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// Everything that was asked is answered.
    Solved,
    /// A limit ended the search first.
    Unknown,
}

/// What ended a search before its verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stop {
    /// The [time limit](crate::Request::time).
    Time,
    /// The [memory limit](crate::Request::memory), where forgetting could not make enough room.
    Memory,
    /// A call of [`Monitor::cancel`](crate::Monitor::cancel).
    Cancelled,
    /// What no theorem settles is too large to search.
    Size,
}

impl Stop {
    /// Why something is unknown, as a clause such as `the time ran out`.
    pub fn cause(self) -> &'static str {
        match self {
            Self::Time => "the time ran out",
            Self::Memory => "the memory ran out",
            Self::Size => "no theorem settles it, and the board is too large to search",
            Self::Cancelled => "the search was interrupted",
        }
    }

    pub(crate) fn of(stop: graphgames_solve::Stop) -> Self {
        match stop {
            graphgames_solve::Stop::Time => Self::Time,
            graphgames_solve::Stop::Memory => Self::Memory,
            graphgames_solve::Stop::Size => Self::Size,
            graphgames_solve::Stop::Cancelled => Self::Cancelled,
        }
    }
}

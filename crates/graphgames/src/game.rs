//! The games, and their names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Error;

/// A game. It parses from its [name](Self::name), in any letter case.
///
/// ```
/// assert_eq!("Edge-Geography".parse::<graphgames::Game>()?, graphgames::Game::EdgeGeography);
/// # Ok::<(), graphgames::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Make-A-Cycle: the token never goes straight back, and whoever closes a cycle wins.
    Mac,
    /// Avoid-A-Cycle: the same, but whoever closes a cycle loses.
    Aac,
    /// The relator achievement game: [`Self::Mac`] on a group, whose moves are letters.
    Rel,
    /// The relator avoidance game: [`Self::Aac`] on a group, whose moves are letters.
    Rav,
    /// Each edge is used once, and whoever returns to the start wins.
    Feedback,
    /// Each edge or arc is used once.
    EdgeGeography,
    /// Each vertex is visited once.
    VertexGeography,
    /// The Maker-Breaker largest connected subgraph game: the score is the order of the largest red
    /// component.
    Lcs,
    /// As [`Self::Lcs`], but Alice must keep red connected.
    LcsConnected,
    /// The largest connected subgraph game: whoever has the larger largest component wins.
    LcsScoring,
    /// Alice wins if red dominates the graph.
    Domination,
    /// Alice wins if red contains a connected dominating set.
    ConnectedDomination,
    /// Alice wins if red joins two [terminals](crate::Request::terminals).
    Hex,
}

impl Game {
    /// Every game.
    pub const ALL: &[Self] = &[
        Self::Mac,
        Self::Aac,
        Self::Rel,
        Self::Rav,
        Self::Feedback,
        Self::EdgeGeography,
        Self::VertexGeography,
        Self::Lcs,
        Self::LcsConnected,
        Self::LcsScoring,
        Self::Domination,
        Self::ConnectedDomination,
        Self::Hex,
    ];

    /// Whether Alice and Bob colour vertices. In the other games the players move a token.
    pub fn is_colouring(self) -> bool {
        use Game::{ConnectedDomination, Domination, Hex, Lcs, LcsConnected, LcsScoring};
        matches!(self, Lcs | LcsConnected | LcsScoring | Domination | ConnectedDomination | Hex)
    }

    /// The name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mac => "mac",
            Self::Aac => "aac",
            Self::Rel => "rel",
            Self::Rav => "rav",
            Self::Feedback => "feedback",
            Self::EdgeGeography => "edge-geography",
            Self::VertexGeography => "vertex-geography",
            Self::Lcs => "lcs",
            Self::LcsConnected => "lcs-connected",
            Self::LcsScoring => "lcs-scoring",
            Self::Domination => "domination",
            Self::ConnectedDomination => "connected-domination",
            Self::Hex => "hex",
        }
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Error::choose(["game", "games"], name, Self::ALL, |game| game.name()).copied()
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

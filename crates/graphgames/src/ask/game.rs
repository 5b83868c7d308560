//! The handle of each game in the catalogue.

use std::fmt;
use std::str::FromStr;

use graphgames_rules::{Boards, Entry, GAMES, OWN, Rules, Scale, catalogue, token};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Error;

/// The number of the first kind of game that a user defines. The catalogue can grow below it.
const FIRST_OWN: isize = 100;

macro_rules! games {
    ($($variant:ident $name:literal $title:literal $summary:literal $rest:tt)*) => {
        /// A game. It parses from its [name](Self::name), in any letter case.
        ///
        /// ```
        /// assert_eq!("Edge-Geography".parse::<graphgames::Game>()?, graphgames::Game::EdgeGeography);
        /// # Ok::<(), graphgames::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Game {
            $(#[doc = concat!($title, ". ", $summary)] $variant,)*
            /// A game by your own [`Rules`](crate::Rules), which whoever cannot move loses.
            Impartial = FIRST_OWN,
            /// One by your own rules, which say who wins.
            Partisan,
            /// One by your own rules, which give a score. Player 1 raises it, and Player 2 lowers it.
            Scoring,
        }

        impl Game {
            /// Every game that is built in.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}

catalogue!(games);

impl Game {
    /// Whether Alice and Bob colour vertices.
    pub fn is_colouring(self) -> bool {
        matches!(self.entry().rules, Rules::Colouring(_))
    }

    /// The name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    pub(crate) fn entry(self) -> &'static Entry {
        GAMES.get(self as usize).unwrap_or_else(|| &OWN[self as usize - FIRST_OWN as usize])
    }

    pub(crate) const OWN: [Self; 3] = [Self::Impartial, Self::Partisan, Self::Scoring];

    /// Whether the players claim vertices, so that they can take turns in any order.
    pub(crate) fn has_turns(self) -> bool {
        self.is_colouring() || self.entry().on == Boards::Sets
    }

    pub(crate) fn scale(self) -> Scale {
        self.entry().rules.scale()
    }

    /// The rules that move its token, if it has one.
    pub(crate) fn token(self) -> Option<token::Game> {
        if let Rules::Token(rules) = self.entry().rules { Some(rules) } else { None }
    }

    /// The game on graphs that has the same token rules.
    pub(crate) fn on_graphs(self) -> Option<Self> {
        let same = |game: &Self| !game.entry().has_letters() && game.token() == self.token();
        self.token().and(Self::ALL.iter().copied().find(same))
    }

    /// The names of the games that have a property, as in `a, b and c`.
    pub(crate) fn those(has: impl Fn(Self) -> bool) -> String {
        let names = Self::ALL.iter().filter(|&&game| has(game)).map(|game| game.name());
        super::words::listed(&Vec::from_iter(names), "and")
    }
}

/// What can decide a game between two players on an undirected board, without a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// A maximum matching.
    Matching,
    /// An even kernel.
    EvenKernel,
    /// A cycle kernel.
    CycleKernel,
    /// A pairing.
    Pairing,
}

impl Shortcut {
    /// The one that a game has.
    pub fn of(game: Game) -> Option<Self> {
        use token::Game::{Aac, EdgeGeography, Feedback, Mac, VertexGeography};
        match game.entry().rules {
            Rules::Token(Aac | VertexGeography) => Some(Self::Matching),
            Rules::Token(Feedback | EdgeGeography) => Some(Self::EvenKernel),
            Rules::Token(Mac) => Some(Self::CycleKernel),
            Rules::Colouring(_) => Some(Self::Pairing),
            Rules::General(..) | Rules::Own(_) => None,
        }
    }

    /// What the papers call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Matching => "matching",
            Self::EvenKernel => "even kernel",
            Self::CycleKernel => "cycle kernel",
            Self::Pairing => "pairing",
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
        let name = String::deserialize(deserializer)?;
        let own = Self::OWN.into_iter().find(|game| game.name() == name);
        own.map_or_else(|| name.parse().map_err(de::Error::custom), Ok)
    }
}

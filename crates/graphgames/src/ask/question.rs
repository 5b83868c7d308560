//! What is asked. Each option is declared here, once, for the command, Python, the page, claims,
//! sweeps and clusters.

use graphgames_rules::{Rules, Scale, token};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::{Error, Game};

/// A game, a position in it, and what is wanted of that. [`Request`](crate::Request) explains each
/// field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Question {
    pub game: Game,
    pub start: Option<String>,
    pub after: Vec<String>,
    pub players: u32,
    pub podium: Podium,
    pub at_least: Option<u32>,
    pub anchor: Option<Vec<String>>,
    pub terminals: Option<[String; 2]>,
    pub value: Value,
    pub moves: bool,
    pub proof: bool,
    pub certify: bool,
}

/// Some fields of a [`Question`], as JSON.
pub type Fields = serde_json::Map<String, Json>;

/// An option that fixes the position or the rules.
#[derive(Serialize)]
pub struct Keyword {
    /// Its field of [`Question`]. The command and claims write it with hyphens.
    pub name: &'static str,
    /// What it holds.
    #[serde(flatten)]
    pub kind: Kind,
    /// What it means, for the command's help.
    pub help: &'static str,
    /// Whether a game has it.
    #[serde(skip)]
    pub suits: fn(Game) -> bool,
    /// What is said of a game that does not.
    #[serde(skip)]
    refusal: &'static str,
    #[serde(skip)]
    is_given: fn(&Question) -> bool,
}

/// What a [`Keyword`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "choices", rename_all = "lowercase")]
pub enum Kind {
    /// One vertex.
    Vertex,
    /// Moves, in order.
    Moves,
    /// A set of vertices.
    Vertices,
    /// Two vertices.
    Pair,
    /// A whole number.
    Number,
    /// Yes or no.
    Flag,
    /// Text that the option reads for itself.
    Text,
    /// One of these words, each with its meaning.
    Choice(&'static [[&'static str; 2]]),
}

impl Kind {
    /// Whether it holds names of vertices or moves.
    pub fn has_vertices(self) -> bool {
        matches!(self, Self::Vertex | Self::Moves | Self::Vertices | Self::Pair)
    }
}

fn has_seats(game: Game) -> bool {
    matches!(game.token(), Some(token::Game::Mac | token::Game::Aac))
}

/// Every option of a position.
pub static KEYWORDS: &[Keyword] = &[
    Keyword {
        name: "start",
        kind: Kind::Vertex,
        help: "Start the token on this vertex, or on each in turn [default: the first vertex]",
        suits: |game| game.token().is_some(),
        refusal: "has no start",
        is_given: |question| question.start.is_some(),
    },
    Keyword {
        name: "after",
        kind: Kind::Moves,
        help: "The moves already made: vertices, or letters in rel and rav",
        suits: |_| true,
        refusal: "has no moves",
        is_given: |question| !question.after.is_empty(),
    },
    Keyword {
        name: "players",
        kind: Kind::Number,
        help: "The number of players, in mac, aac, rel and rav [default: 2]",
        suits: has_seats,
        refusal: "is a game for two players",
        is_given: |question| question.players != 2,
    },
    Keyword {
        name: "podium",
        kind: Kind::Choice(&[
            ["standard", "The player before the winner is second"],
            ["reverse", "The player after the winner is second"],
        ]),
        help: "How three or more players rank behind the winner [default: standard]",
        suits: has_seats,
        refusal: "has no podium",
        is_given: |question| question.players != 2 && question.podium != Podium::Standard,
    },
    Keyword {
        name: "at_least",
        kind: Kind::Number,
        help: "Ask only whether Alice can score K, in lcs and lcs-connected",
        suits: |game| game.scale() == Scale::Score,
        refusal: "has no score to reach",
        is_given: |question| question.at_least.is_some(),
    },
    Keyword {
        name: "anchor",
        kind: Kind::Vertices,
        help: "In lcs, count all the red components that meet these vertices",
        suits: |game| game == Game::Lcs,
        refusal: "has no anchor",
        is_given: |question| question.anchor.is_some(),
    },
    Keyword {
        name: "terminals",
        kind: Kind::Pair,
        help: "The two vertices that Alice must join in hex",
        suits: |game| game == Game::Hex,
        refusal: "has no terminals",
        is_given: |question| question.terminals.is_some(),
    },
];

/// What is computed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Value {
    /// The winner, or the score in a game that has one.
    #[default]
    Winner,
    /// Also the Grundy value under the literal rules.
    Nimber,
    /// Also the number of moves when the winner hurries and the loser delays.
    Length,
    /// In [`Game::Lcs`], only whether Alice can score ⌈n/2⌉, which is faster than the score.
    APerfect,
}

/// How three or more players rank behind the winner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Podium {
    /// The player before the winner is second, and so on backwards.
    #[default]
    Standard,
    /// The player after the winner is second, and so on forwards.
    Reverse,
}

impl Value {
    pub(crate) const ALL: [Self; 4] = [Self::Winner, Self::Nimber, Self::Length, Self::APerfect];

    /// The name and the meaning of each.
    #[doc(hidden)]
    pub const CHOICES: &[[&str; 2]] = &[
        ["winner", "Who wins, or the score in lcs and lcs-connected"],
        ["nimber", "Also the Grundy value"],
        ["length", "Also the number of moves when the winner hurries and the loser delays"],
        ["a-perfect", "Only whether the board is A-perfect, in lcs"],
    ];

    fn name(self) -> &'static str {
        Self::CHOICES[self as usize][0]
    }

    /// Whether a game has it.
    pub(crate) fn suits(self, game: Game) -> bool {
        match self {
            Self::Winner => true,
            Self::Nimber | Self::Length => game.scale() == Scale::LastMove,
            Self::APerfect => game == Game::Lcs,
        }
    }
}

impl Question {
    /// Who wins, or what the score is, from the beginning and between two players.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            start: None,
            after: Vec::new(),
            players: 2,
            podium: Podium::Standard,
            at_least: None,
            anchor: None,
            terminals: None,
            value: Value::Winner,
            moves: false,
            proof: false,
            certify: false,
        }
    }

    /// The question with these fields, one of which names the game.
    pub fn read(fields: &Fields) -> Result<Self, Error> {
        let game = fields.get("game").and_then(Json::as_str).unwrap_or_default();
        Self::new(game.parse()?).with(fields)
    }

    /// Its fields.
    pub fn fields(&self) -> Fields {
        serde_json::from_value(json!(self)).expect("a struct is an object")
    }

    /// The same with these fields changed. Null changes nothing, and words may be in any case.
    pub fn with(&self, changes: &Fields) -> Result<Self, Error> {
        let mut fields = self.fields();
        for (name, given) in changes.iter().filter(|(_, given)| !given.is_null()) {
            let kind = KEYWORDS.iter().find(|keyword| keyword.name == name).map(|k| k.kind);
            let kind = kind.or((name == "value").then_some(Kind::Choice(Value::CHOICES)));
            let given = match (kind, given) {
                (_, Json::String(game)) if name == "game" => json!(game.parse::<Game>()?),
                (Some(Kind::Choice(choices)), Json::String(typed)) => {
                    json!(Error::choose([name, "choices"], typed, choices, |choice| choice[0])?[0])
                }
                _ => given.clone(),
            };
            fields.insert(name.clone(), given);
        }
        serde_json::from_value(fields.into()).map_err(|error| {
            Error::refusal(format!("the question is malformed: {error}"), "check its options")
        })
    }

    /// The first keyword that does not have its default, among those that are `wanted`.
    pub(crate) fn given(&self, wanted: impl Fn(&Keyword) -> bool) -> Option<&'static Keyword> {
        KEYWORDS.iter().find(|keyword| (keyword.is_given)(self) && wanted(keyword))
    }

    /// Whether a certificate is made: to be handed over, to be checked, or both.
    pub(crate) fn needs_proof(&self) -> bool {
        self.proof || self.certify
    }

    /// Refuses the options that the game does not have, or that contradict each other.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let Self { game, value, players, .. } = *self;
        let elsewhere = |games| format!("leave that option out: it is for {games}");
        let (cause, help) = if let Some(keyword) = self.given(|keyword| !(keyword.suits)(game)) {
            (format!("{game} {}", keyword.refusal), elsewhere(Game::those(keyword.suits)))
        } else if !value.suits(game) {
            let lack = if value == Value::APerfect { "notion of A-perfect" } else { value.name() };
            (format!("{game} has no {lack}"), elsewhere(Game::those(|game| value.suits(game))))
        } else if value == Value::APerfect && !self.after.is_empty() {
            let cause = "being A-perfect belongs to a board, not to a position";
            (cause.into(), "after moves, ask whether Alice can reach a score".into())
        } else if self.needs_proof() && players != 2 {
            let cause = format!("there are no certificates for {players} players");
            (cause, "ask for no proof, or for two players".into())
        } else if self.needs_proof() && matches!(game.entry().rules, Rules::General(..)) {
            (format!("there are no certificates for {game}"), "ask for no proof".into())
        } else {
            return Ok(());
        };
        Err(Error::refusal(cause, help))
    }

    /// As [`Self::check`], for a question that is to be asked from every start.
    pub(crate) fn check_all_starts(&self) -> Result<(), Error> {
        if self.start.is_some() || !self.after.is_empty() {
            return Err(Error::refusal(
                "all starts were asked for, but a position was given",
                "moves begin at one start: name that start, or leave the moves out",
            ));
        }
        Self { start: Some(String::new()), ..self.clone() }.check()
    }
}

/// The names in a list, which is split at each `separator` outside brackets. A backslash before a
/// comma keeps it in the name.
pub fn split_names(list: &str, separator: impl Fn(char) -> bool) -> Vec<String> {
    let (mut names, mut name, mut depth) = (Vec::new(), String::new(), 0);
    for c in list.chars() {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        match c {
            ',' if name.ends_with('\\') => name.replace_range(name.len() - 1.., ","),
            _ if depth <= 0 && separator(c) => names.push(std::mem::take(&mut name)),
            _ => name.push(c),
        }
    }
    names.push(name);
    names
}

//! The options that fix a position, for the commands that take a game.

use graphgames::{Game, Podium, Request, Value};

use crate::Failure;
use crate::args::{self, Limits};

/// The start that stands for every start.
pub const ALL: &str = "all";

#[derive(clap::Args)]
pub struct Question {
    /// Start the token on this vertex, or on each in turn [default: the first vertex]
    #[arg(long, value_name = "V|all", allow_negative_numbers = true)]
    start: Option<String>,
    /// The moves already made: vertices, or letters in rel and rav
    #[arg(long, value_name = "MOVE", num_args = 1.., allow_negative_numbers = true)]
    after: Vec<String>,
    /// The number of players, in mac, aac, rel and rav
    #[arg(long, value_name = "K", default_value_t = 2)]
    players: u32,
    /// How three or more players rank behind the winner
    #[arg(long, value_enum, default_value_t, ignore_case = true, requires = "players")]
    podium: args::Podium,
    /// Ask only whether Alice can score K, in lcs and lcs-connected
    #[arg(long, value_name = "K")]
    at_least: Option<u32>,
    /// In lcs, count all the red components that meet these vertices
    #[arg(long, value_name = "V,...", num_args = 1.., allow_negative_numbers = true)]
    anchor: Vec<String>,
    /// The two vertices that Alice must join in hex
    #[arg(long, value_name = "S,T", num_args = 1..=2, allow_negative_numbers = true)]
    terminals: Vec<String>,
}

impl Question {
    pub fn is_all_starts(&self) -> bool {
        self.start.as_deref() == Some(ALL)
    }

    /// Whether no option was given.
    pub fn is_blank(&self) -> bool {
        let lists = [&self.after, &self.anchor, &self.terminals];
        self.start.is_none()
            && self.at_least.is_none()
            && self.players == 2
            && lists.iter().all(|list| list.is_empty())
    }

    pub fn request(
        &self,
        game: Game,
        value: args::Value,
        limits: &Limits,
    ) -> Result<Request, Failure> {
        let mut request = Request::new(game)
            .after(&self.after)
            .players(self.players)
            .value(match value {
                args::Value::Winner => Value::Winner,
                args::Value::Nimber => Value::Nimber,
                args::Value::Length => Value::Length,
                args::Value::APerfect => Value::APerfect,
            })
            .podium(match self.podium {
                args::Podium::Standard => Podium::Standard,
                args::Podium::Reverse => Podium::Reverse,
            });
        request = self.start.iter().filter(|&start| start != ALL).fold(request, Request::start);
        request = self.at_least.into_iter().fold(request, Request::at_least);
        if !self.anchor.is_empty() {
            request = request.anchor(args::vertices(&self.anchor));
        }
        match &args::vertices(&self.terminals)[..] {
            [] => {}
            [s, t] => request = request.terminals(s, t),
            names => return Err(Failure::Terminals(names.len())),
        }
        Ok(limits.apply(request))
    }
}

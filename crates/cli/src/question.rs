//! The options of a question, made from the library's keywords.

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches};
use graphgames::front::{Fields, KEYWORDS, Keyword, Kind, Limits, Question, split_names};
use graphgames::{Game, Request, Value};
use serde_json::json;

use crate::Failure;

/// The start that stands for every start.
pub const ALL: &str = "all";

/// The keywords that were given, and `--value` in a command that has the [`value`] option.
pub struct QuestionArgs(Fields);

impl QuestionArgs {
    pub fn is_all_starts(&self) -> bool {
        self.0.get("start").is_some_and(|start| start == ALL)
    }

    /// Whether every option has its default.
    pub fn is_blank(&self) -> bool {
        let plain = Question::new(Game::Mac);
        plain.with(&self.0).is_ok_and(|question| question == plain)
    }

    pub fn request(&self, game: Game, limits: Limits) -> Result<Request, Failure> {
        for Keyword { name, .. } in KEYWORDS.iter().filter(|keyword| keyword.kind == Kind::Pair) {
            let names = self.0.get(*name).and_then(|names| names.as_array());
            if let Some(names) = names.filter(|names| names.len() != 2) {
                return Err(Failure::Pair(name, names.len()));
            }
        }
        let mut question = Question::new(game).with(&self.0)?;
        question.start.take_if(|start| start == ALL);
        Ok(Request::of(question, limits))
    }
}

/// The option `--value`.
pub fn value(help: &'static str) -> Arg {
    let value = Arg::new("value").long("value").value_name("VALUE").help(help);
    choice(value, Value::CHOICES).default_value(Value::CHOICES[0][0])
}

/// The vertices in lists that are separated by commas.
pub fn vertices<'a>(lists: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    lists.into_iter().flat_map(|list| split_names(list, |c| c == ',')).collect()
}

fn choice(arg: Arg, choices: &'static [[&str; 2]]) -> Arg {
    let choices = choices.iter().map(|&[name, help]| PossibleValue::new(name).help(help));
    arg.value_parser(PossibleValuesParser::new(choices)).ignore_case(true)
}

fn option(keyword: &Keyword) -> Arg {
    let arg = Arg::new(keyword.name).long(keyword.name.replace('_', "-")).help(keyword.help);
    let arg = arg.allow_negative_numbers(keyword.kind.has_vertices());
    match keyword.kind {
        Kind::Vertex => arg.value_name("V|all"),
        Kind::Moves => arg.value_name("MOVE").num_args(1..).action(ArgAction::Append),
        Kind::Vertices => arg.value_name("V,...").num_args(1..).action(ArgAction::Append),
        Kind::Pair => arg.value_name("S,T").num_args(1..=2).action(ArgAction::Append),
        Kind::Number => arg.value_name("K").value_parser(clap::value_parser!(u32)),
        Kind::Flag => arg.action(ArgAction::SetTrue),
        Kind::Text => arg.value_name(keyword.name.to_uppercase()),
        Kind::Choice(choices) => choice(arg.value_name(keyword.name.to_uppercase()), choices),
    }
}

impl clap::Args for QuestionArgs {
    fn augment_args(command: Command) -> Command {
        let needs_players =
            |arg: Arg| if arg.get_id() == "podium" { arg.requires("players") } else { arg };
        command.args(KEYWORDS.iter().map(option).map(needs_players))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for QuestionArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let field = |&Keyword { name, kind, .. }: &Keyword| {
            let given = match kind {
                Kind::Flag => json!(matches.get_flag(name)),
                Kind::Vertex | Kind::Text | Kind::Choice(_) => {
                    json!(matches.get_one::<String>(name)?)
                }
                Kind::Moves => json!(Vec::from_iter(matches.get_many::<String>(name)?)),
                Kind::Vertices | Kind::Pair => json!(vertices(matches.get_many(name)?)),
                Kind::Number => json!(matches.get_one::<u32>(name)?),
            };
            Some((name.to_owned(), given))
        };
        let value = matches.try_get_one::<String>("value").ok().flatten();
        let value = value.map(|value| ("value".to_owned(), json!(value)));
        Ok(Self(KEYWORDS.iter().filter_map(field).chain(value).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| self.0.extend(given.0))
    }
}

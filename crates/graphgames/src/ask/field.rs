//! The values of an answer that a study or a claim can be about.

use graphgames_board::formula::Kind;
use graphgames_rules::Scale;

use super::Question;
use crate::{Answer, Error, Game, Status, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Winner,
    Nimber,
    Length,
    Score,
    APerfect,
    Rounds,
}

impl Field {
    pub fn named(name: &str) -> Option<Self> {
        let all =
            [Self::Winner, Self::Nimber, Self::Length, Self::Score, Self::APerfect, Self::Rounds];
        all.into_iter().find(|field| field.name() == name)
    }

    /// The one that a question is about.
    pub fn asked(question: &Question) -> Self {
        let scored = question.game.scale() == Scale::Score;
        match question.value {
            Value::Winner if scored && question.at_least.is_none() => Self::Score,
            Value::Winner => Self::Winner,
            Value::Nimber => Self::Nimber,
            Value::Length => Self::Length,
            Value::APerfect => Self::APerfect,
            Value::Rounds => Self::Rounds,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Winner => "winner",
            Self::Nimber => "nimber",
            Self::Length => "length",
            Self::Score => "score",
            Self::APerfect => "a_perfect",
            Self::Rounds => "rounds",
        }
    }

    pub fn kind(self) -> Kind {
        if self == Self::APerfect { Kind::Truth } else { Kind::Number }
    }

    /// What to ask for, to get it.
    pub fn value(self) -> Value {
        match self {
            Self::Winner | Self::Score => Value::Winner,
            Self::Nimber => Value::Nimber,
            Self::Length => Value::Length,
            Self::APerfect => Value::APerfect,
            Self::Rounds => Value::Rounds,
        }
    }

    pub fn get(self, answer: &Answer) -> Option<i64> {
        let value = match self {
            Self::Winner => answer.winner,
            Self::Nimber => answer.nimber,
            Self::Length => answer.length,
            Self::Score => answer.score,
            Self::APerfect => answer.a_perfect.map(u32::from),
            // A formula has only numbers, so the rounds are 0 where Alice does not win.
            Self::Rounds => {
                answer.rounds.or(answer.winner.filter(|&winner| winner != 1).map(|_| 0))
            }
        };
        value.map(i64::from)
    }

    /// As [`Self::get`], but a field that a solved answer lacks is an error.
    pub fn read(self, answer: &Answer) -> Result<Option<i64>, Error> {
        match self.get(answer) {
            None if answer.status == Status::Solved => Err(Error::refusal(
                format!("this question about {} has no `{}`", answer.game, self.name()),
                format!(
                    "{} have a `score`, and the other games a `winner`",
                    Game::those(|game| game.scale() == Scale::Score)
                ),
            )),
            value => Ok(value),
        }
    }
}

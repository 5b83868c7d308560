//! The values of a question's options, which may depend on the claim's variables.

use std::ops::RangeInclusive;

use graphgames_board::formula::Kind;
use graphgames_board::formula::Template;
use serde_json::{Value as Json, json};

use super::field::{Field, Lookup, Names, Placed};
use crate::Error;
use crate::ask::{self, split_names};

pub(super) const ANY: RangeInclusive<u32> = 0..=u32::MAX;

/// The value of one of the keywords.
#[derive(Clone, Debug)]
pub(super) enum Given {
    List(Vertices),
    Single(Vertices),
    Pair(Vertices),
    Number(Count),
    Fixed(Json),
}

impl Given {
    pub fn new(kind: ask::Kind, field: &Field, names: &Names) -> Result<Self, Error> {
        Ok(match kind {
            ask::Kind::Moves | ask::Kind::Vertices => Self::List(Vertices::new(field, names)?),
            ask::Kind::Vertex => Self::Single(Vertices::new(field, names)?),
            ask::Kind::Pair => Self::Pair(Vertices::new(field, names)?),
            ask::Kind::Number => Self::Number(Count::new(field, names)?),
            ask::Kind::Flag => {
                Self::Fixed(field.choice(&[("true", true), ("false", false)])?.into())
            }
            ask::Kind::Text => Self::Fixed(field.prose().into()),
            ask::Kind::Choice(choices) => Self::Fixed(
                field.choice(&Vec::from_iter(choices.iter().map(|c| (c[0], c[0]))))?.into(),
            ),
        })
    }

    pub fn value(&self, lookup: &mut Lookup) -> Result<Json, Error> {
        Ok(match self {
            Self::List(vertices) => json!(vertices.names(lookup)?),
            Self::Single(vertex) => json!(vertex.exactly::<1>(lookup)?[0]),
            Self::Pair(vertices) => json!(vertices.exactly::<2>(lookup)?),
            Self::Number(count) => json!(count.value(ANY, lookup)?),
            Self::Fixed(value) => value.clone(),
        })
    }
}

/// A number in an option.
#[derive(Clone, Debug)]
pub(super) struct Count(Placed);

impl Count {
    pub fn new(field: &Field, names: &Names) -> Result<Self, Error> {
        field.formula(&field.text, Kind::Number, names).map(Self)
    }

    pub fn value(&self, allowed: RangeInclusive<u32>, lookup: &mut Lookup) -> Result<u32, Error> {
        let (value, field) = (self.0.needed(lookup)?, &self.0.field);
        value.try_into().ok().filter(|value| allowed.contains(value)).ok_or_else(|| {
            let help = format!("give a number from {} to {}", allowed.start(), allowed.end());
            field.refusal(format!("`{}` cannot be {value}", field.key), help)
        })
    }
}

/// Names between spaces, with numbers to fill in: `u0 v{n+1}`.
#[derive(Clone, Debug)]
pub(super) struct Vertices {
    pub field: Field,
    template: Template,
}

impl Vertices {
    pub fn new(field: &Field, names: &Names) -> Result<Self, Error> {
        let template = Template::new(&field.text, names).map_err(|error| field.blame(error))?;
        Ok(Self { field: field.clone(), template })
    }

    /// A space in brackets, as in `(0, 1)`, is part of a name.
    pub fn names(&self, lookup: &mut Lookup) -> Result<Vec<String>, Error> {
        let text = self.template.fill(|name| lookup(name).map_err(|error| error.0));
        let text = text.map_err(|error| self.field.blame(error))?;
        let names = split_names(&text, |c| c == ',' || c.is_whitespace());
        Ok(names.into_iter().filter(|name| !name.is_empty()).collect())
    }

    pub fn exactly<const N: usize>(&self, lookup: &mut Lookup) -> Result<[String; N], Error> {
        self.names(lookup)?.try_into().map_err(|names: Vec<_>| {
            let cause = format!("`{}` has {} names, and takes {N}", self.field.key, names.len());
            self.field.refusal(cause, "spaces and commas outside brackets separate names")
        })
    }
}

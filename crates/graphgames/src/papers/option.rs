//! The values of a question's options, which may depend on the claim's variables.

use std::ops::RangeInclusive;

use graphgames_board::formula::Kind;

use super::field::{Field, Lookup, Names, Placed};
use crate::Error;
use crate::template::Template;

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
        let mut depth = 0;
        let names = text.split(|c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth <= 0 && (c == ',' || c.is_whitespace())
        });
        Ok(names.filter(|name| !name.is_empty()).map(str::to_owned).collect())
    }

    pub fn exactly<const N: usize>(&self, lookup: &mut Lookup) -> Result<[String; N], Error> {
        self.names(lookup)?.try_into().map_err(|names: Vec<_>| {
            let cause = format!("`{}` has {} names, and takes {N}", self.field.key, names.len());
            self.field.refusal(cause, "spaces and commas outside brackets separate names")
        })
    }
}

//! What an expression can call.

use super::{Arguments, Plan};
use crate::{Error, Result};

/// A family, operation or group of the board language.
#[derive(Debug)]
#[non_exhaustive]
pub struct Constructor {
    /// The name that calls it.
    pub name: &'static str,
    /// Its parameters between commas: `?` follows an optional one, and `...` allows more.
    pub parameters: &'static str,
    /// What it builds, in a line.
    pub summary: &'static str,
    /// The heading that it is listed under.
    pub category: Category,
    pub(crate) builder: Builder,
}

pub(crate) type Builder = fn(&Arguments) -> Result<Plan>;

/// The kinds of [`Constructor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Category {
    /// A graph from numbers or text.
    Family,
    /// A graph from other boards.
    Operation,
    /// A group with generators.
    Group,
}

impl Constructor {
    /// How it is called, such as `gp(n,k)`.
    pub fn signature(&self) -> String {
        match self.parameters {
            "" => self.name.to_owned(),
            parameters => format!("{}({parameters})", self.name),
        }
    }

    pub(crate) fn usage(&self) -> String {
        format!("{} is {}", self.signature(), self.summary)
    }

    fn parameters(&self) -> impl Iterator<Item = &'static str> {
        self.parameters.split_terminator(',').filter(|&parameter| parameter != "...")
    }

    pub(super) fn parameter(&self, i: usize) -> &'static str {
        self.parameters().nth(i).unwrap_or("each argument")
    }

    pub(super) fn check_count(&self, given: usize) -> Result<()> {
        let least = self.parameters().filter(|parameter| !parameter.ends_with('?')).count();
        let most = (!self.parameters.ends_with("...")).then(|| self.parameters().count());
        if given >= least && most.is_none_or(|most| given <= most) {
            return Ok(());
        }
        let wanted = match most {
            None => format!("{least} or more arguments"),
            Some(0) => "no arguments".to_owned(),
            Some(1) => "1 argument".to_owned(),
            Some(most) if most == least => format!("{most} arguments"),
            Some(most) => format!("{least} or {most} arguments"),
        };
        let message = format!("{} takes {wanted}, not {given}", self.name);
        Err(Error::syntax(message).with_help(self.usage()))
    }
}

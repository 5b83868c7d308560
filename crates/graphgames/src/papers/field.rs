//! The outer layer of a file of claims: records of `key: value` lines.

use std::sync::Arc;

use graphgames_board::formula::{Formula, Kind};
use graphgames_board::{self as board, ErrorKind};

use crate::Error;

const HEADER: &str = "graphgames claims 1";

/// The names that a formula may use.
pub(super) type Names = [(String, Kind)];

/// A key with its value, and where they stand.
#[derive(Clone, Debug)]
pub(super) struct Field {
    pub key: String,
    /// The value, with a newline before each line that continues it.
    pub text: String,
    file: Arc<str>,
    line: u64,
}

impl Field {
    /// Puts an error on this field's line, unless it lies in another file.
    pub fn blame(&self, error: board::Error) -> Error {
        Error(match error.file() {
            Some(_) => error,
            None => error.on_line(self.line).in_file(&self.file),
        })
    }

    pub fn refusal(&self, cause: impl Into<String>, help: impl Into<String>) -> Error {
        self.blame(Error::refusal(cause, help).0)
    }

    /// The value on one line.
    pub fn prose(&self) -> String {
        self.text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The value as `parse` reads it.
    pub fn read<T>(&self, parse: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
        parse(&self.text).map_err(|error| self.blame(error.0))
    }

    /// Reads `part` of the value as a formula.
    pub fn formula(&self, part: &str, kind: Kind, names: &Names) -> Result<Placed, Error> {
        let formula = Formula::parse(part, kind, names).map_err(|error| self.blame(error))?;
        Ok(Placed { formula, field: self.clone() })
    }

    /// The meaning of the value, which must be one of these words.
    pub fn choice<T: Copy>(&self, choices: &[(&'static str, T)]) -> Result<T, Error> {
        self.read(|word| Ok(Error::choose([&self.key, "choices"], word, choices, |c| c.0)?.1))
    }
}

/// A formula that knows its line.
#[derive(Clone, Debug)]
pub(super) struct Placed {
    formula: Formula,
    pub field: Field,
}

/// The source of the names' values, in which `None` is unknown and 1 is true.
pub(super) type Lookup<'a> = dyn FnMut(&str) -> Result<Option<i64>, Error> + 'a;

impl Placed {
    /// A number without which there is no position to ask about.
    pub fn needed(&self, lookup: &mut Lookup) -> Result<i64, Error> {
        self.number(lookup)?.ok_or_else(|| {
            let cause =
                format!("`{}` depends on a value that a limit left unknown", self.field.key);
            self.field.refusal(cause, "raise the limit")
        })
    }

    fn number(&self, lookup: &mut Lookup) -> Result<Option<i64>, Error> {
        let value = self.formula.number(|name| lookup(name).map_err(|error| error.0));
        value.map_err(|error| self.field.blame(error))
    }

    pub fn truth(&self, lookup: &mut Lookup) -> Result<Option<bool>, Error> {
        Ok(self.number(lookup)?.map(|value| value != 0))
    }
}

/// The fields of each claim, which begin with the one that names it.
pub(super) fn records(text: &str, file: &str) -> Result<Vec<Vec<Field>>, Error> {
    let file = Arc::<str>::from(file);
    let fault = |line: &str, number, cause: &str, help: &str| {
        let error = board::Error::new(ErrorKind::Syntax, cause).with_help(help);
        Error(error.with_span(line, 0..line.len()).on_line(number).in_file(&file))
    };
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_end).zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let (first, number) = lines.next().unwrap_or(("", 1));
    if first != HEADER {
        let cause = match first.starts_with("graphgames claims ") {
            true => "this version of the format is not known",
            false => "this is not a file of claims",
        };
        return Err(fault(first, number, cause, &format!("the first line must be `{HEADER}`")));
    }
    let mut records: Vec<Vec<Field>> = Vec::new();
    let mut previous = number;
    for (line, number) in lines {
        let last = records.last_mut().and_then(|record| record.last_mut());
        match (line.split_once(':'), last) {
            (_, Some(field)) if line.starts_with(char::is_whitespace) => {
                // Skipped lines stay as newlines, so that an error can count them.
                field.text += &("\n".repeat((number - previous) as usize) + line.trim_start());
            }
            (Some((key, text)), last) if key == "claim" || last.is_some() => {
                let (key, text) = (key.trim_end().to_owned(), text.trim_start().to_owned());
                records.extend((key == "claim").then(Vec::new));
                let record = records.last_mut().expect("a claim has begun");
                record.push(Field { key, text, file: file.clone(), line: number });
            }
            (_, None) => {
                let help = "each claim begins with a line `claim: its name`, not indented";
                return Err(fault(line, number, "expected a claim", help));
            }
            (_, Some(_)) => {
                let help = "indent a line that continues the one before";
                return Err(fault(line, number, "expected `key: value`", help));
            }
        }
        previous = number;
    }
    if records.is_empty() {
        return Err(fault(first, number, "no claim follows", "begin one with `claim: its name`"));
    }
    Ok(records)
}

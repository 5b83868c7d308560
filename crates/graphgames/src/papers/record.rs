//! The keys of a claim.

use graphgames_board::formula::is_name;
use graphgames_board::{excerpt, suggest};

use super::field::Field;
use crate::Error;
use crate::ask::KEYWORDS;

const CLAIM_KEYS: [&str; 8] =
    ["claim", "says", "for", "prove", "where", "expect", "erratum", "instead"];

/// The keys that describe a position.
pub(super) fn position_keys() -> Vec<String> {
    let keywords = KEYWORDS.iter().map(|keyword| keyword.name.replace('_', "-"));
    let rest = ["method", "policy", "reduce", "variables", "formula"].map(String::from);
    ["game", "board"].map(String::from).into_iter().chain(keywords).chain(rest).collect()
}

/// The fields of a claim whose keys have this prefix.
pub(super) struct Record<'a> {
    pub fields: &'a [Field],
    pub prefix: String,
}

/// The most fields in a claim, which bounds the depth of its loops.
const FIELDS: usize = 100;

impl<'a> Record<'a> {
    pub fn get(&self, key: &str) -> Option<&'a Field> {
        self.fields.iter().find(|field| field.key.strip_prefix(&self.prefix) == Some(key))
    }

    pub fn need(&self, key: &str) -> Result<&'a Field, Error> {
        self.get(key).ok_or_else(|| self.missing(key))
    }

    pub fn missing(&self, key: &str) -> Error {
        let (heading, key) = (&self.fields[0], self.prefix.clone() + key);
        let cause = format!("the claim {} has no `{key}`", excerpt(&heading.text));
        heading.refusal(cause, format!("add a line that begins with `{key}:`"))
    }

    /// Checks every key, and gives the names of the further questions.
    pub fn side_names(&self) -> Result<Vec<&'a str>, Error> {
        if let Some(field) = self.fields.get(FIELDS) {
            let cause = format!("too large: the limit for a claim is {FIELDS} keys");
            return Err(field.refusal(cause, "split it into several claims"));
        }
        let mut sides = Vec::new();
        for (i, field) in self.fields.iter().enumerate() {
            let shown = excerpt(&field.key);
            let (key, keys) = match field.key.split_once('.') {
                Some((side, key)) if is_name(side) => {
                    sides.extend((!sides.contains(&side)).then_some(side));
                    (key, position_keys())
                }
                _ => (
                    field.key.as_str(),
                    [CLAIM_KEYS.map(String::from).to_vec(), position_keys()].concat(),
                ),
            };
            if keys.iter().all(|known| known != key) {
                let help = match suggest(key, &keys) {
                    Some(close) => format!("did you mean `{close}`?"),
                    None => format!("the keys are {}", keys.join(", ")),
                };
                return Err(field.refusal(format!("there is no key {shown}"), help));
            }
            let repeats = matches!(key, "for" | "prove");
            if !repeats && self.fields[..i].iter().any(|earlier| earlier.key == field.key) {
                let help = "keep one, or begin a new claim with `claim:`";
                return Err(field.refusal(format!("{shown} is given twice"), help));
            }
            if field.text.is_empty() {
                return Err(
                    field.refusal(format!("{shown} has no value"), "put it after the colon")
                );
            }
        }
        Ok(sides)
    }
}

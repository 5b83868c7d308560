//! A claim, read from its fields.

use graphgames_board::formula::{Kind, is_name};
use graphgames_board::{excerpt, suggest};

use super::extent::Extent;
use super::field::{Field, Placed};
use super::question::{self, Question};
use super::range::Range;
use crate::Error;
use crate::facts::Facts;

const KEYS: [&str; 8] = ["claim", "says", "for", "prove", "where", "expect", "erratum", "instead"];

/// The variable that every claim has.
pub(super) const REACH: &str = "reach";

/// A formula that is said to hold throughout a family of boards.
#[derive(Clone, Debug)]
pub struct Claim {
    name: String,
    statement: String,
    pub(super) heading: Field,
    pub(super) ranges: Vec<Range>,
    pub(super) main: Question,
    /// Further questions, each with the name that its facts go by.
    pub(super) sides: Vec<(String, Question)>,
    pub(super) condition: Option<Placed>,
    pub(super) expectation: Placed,
    /// What is known to be wrong, and the formula that holds in its place.
    pub(super) erratum: Option<(String, Placed)>,
    /// Where it is to be proved.
    pub(super) extent: Option<Extent>,
}

impl Claim {
    /// Its name, such as `Cycle Theorem 6.2`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it says, in words.
    pub fn statement(&self) -> &str {
        &self.statement
    }

    pub(super) fn new(fields: Vec<Field>) -> Result<Self, Error> {
        let record = Record { fields: &fields, prefix: String::new() };
        let sides = record.side_names()?;
        let mut names = vec![(REACH.to_owned(), Kind::Number)];
        let mut ranges = Vec::<Range>::new();
        for field in fields.iter().filter(|field| field.key == "for") {
            let range = Range::new(field, &names, &ranges)?;
            names.extend(range.is_numeric().then(|| (range.variable.clone(), Kind::Number)));
            ranges.push(range);
        }
        let facts =
            |prefix: String| Facts::names().map(move |(n, kind)| (prefix.clone() + n, kind));
        let main = Question::new(&record, &names, None)?;
        names.extend(facts(String::new()));
        let sides = sides.into_iter().map(|side| {
            let record = Record { fields: &fields, prefix: format!("{side}.") };
            Ok((side.to_owned(), Question::new(&record, &names, Some(&main))?))
        });
        let sides = sides.collect::<Result<Vec<_>, Error>>()?;
        names.extend(sides.iter().flat_map(|(side, _)| facts(format!("{side}."))));
        let formula = |field: &Field| field.formula(&field.text, Kind::Truth, &names);
        let erratum = match record.get("erratum").or(record.get("instead")) {
            Some(_) => Some((record.need("erratum")?.prose(), formula(record.need("instead")?)?)),
            None => None,
        };
        let claim = Self {
            name: fields[0].prose(),
            statement: record.get("says").unwrap_or(record.need("expect")?).prose(),
            heading: fields[0].clone(),
            condition: record.get("where").map(formula).transpose()?,
            expectation: formula(record.need("expect")?)?,
            ranges,
            main,
            sides,
            erratum,
            extent: None,
        };
        Ok(Self { extent: Extent::new(&fields, &claim)?, ..claim })
    }

    /// The formula that should hold: an erratum's correction, or else the expectation.
    pub(super) fn correct(&self) -> &Placed {
        self.erratum.as_ref().map_or(&self.expectation, |(_, instead)| instead)
    }
}

/// The fields of a claim whose keys have this prefix.
pub(super) struct Record<'a> {
    fields: &'a [Field],
    prefix: String,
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
    fn side_names(&self) -> Result<Vec<&'a str>, Error> {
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
                    (key, question::KEYS.to_vec())
                }
                _ => (field.key.as_str(), [&KEYS[..], question::KEYS].concat()),
            };
            if !keys.contains(&key) {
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

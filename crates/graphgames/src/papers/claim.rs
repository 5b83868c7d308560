//! A claim, read from its fields.

use graphgames_board::formula::Kind;

use super::extent::Extent;
use super::field::{Field, Placed};
use super::pose::Pose;
use super::range::{REACH, Range};
use super::record::Record;
use crate::Error;
use crate::study::facts::Facts;

/// A formula that is said to hold throughout a family of boards.
#[derive(Clone, Debug)]
pub struct Claim {
    name: String,
    statement: String,
    pub(super) heading: Field,
    pub(super) ranges: Vec<Range>,
    pub(super) main: Pose,
    /// Further questions, each with the name that its facts go by.
    pub(super) sides: Vec<(String, Pose)>,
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
        let main = Pose::new(&record, &names, None)?;
        names.extend(facts(String::new()));
        let sides = sides.into_iter().map(|side| {
            let record = Record { fields: &fields, prefix: format!("{side}.") };
            Ok((side.to_owned(), Pose::new(&record, &names, Some(&main))?))
        });
        let sides = sides.collect::<Result<Vec<_>, Error>>()?;
        names.extend(sides.iter().flat_map(|(side, _)| facts(format!("{side}."))));
        let formula = |field: &Field| field.formula(&field.text, Kind::Truth, &names);
        let erratum = match record.get("erratum").or(record.get("instead")) {
            Some(_) => Some((record.need("erratum")?.prose(), formula(record.need("instead")?)?)),
            None => None,
        };
        Ok(Self {
            name: fields[0].prose(),
            statement: record.get("says").unwrap_or(record.need("expect")?).prose(),
            heading: fields[0].clone(),
            condition: record.get("where").map(formula).transpose()?,
            expectation: formula(record.need("expect")?)?,
            extent: Extent::new(&fields, &ranges, &main, &sides)?,
            ranges,
            main,
            sides,
            erratum,
        })
    }

    /// The formula that should hold: an erratum's correction, or else the expectation.
    pub(super) fn correct(&self) -> &Placed {
        self.erratum.as_ref().map_or(&self.expectation, |(_, instead)| instead)
    }
}

//! The `prove` lines of a claim: the ranges, one of them endless, over which it is to be proved.

use graphgames_board::excerpt;
use graphgames_board::formula::Kind;

use super::field::Field;
use super::pose::Pose;
use super::range::Range;
use super::record::position_keys;
use crate::Error;

const FORM: &str = "give each variable of a `for` line one `prove` line, and leave the end off one \
                    range, as in `prove: n = 3..`";

/// The keys of a question that a theorem can answer.
const KEYS: [&str; 4] = ["game", "board", "start", "method"];

#[derive(Clone, Debug)]
pub(super) struct Extent {
    /// The endless range has its first value alone.
    pub ranges: Vec<Range>,
    /// The variable of the endless range, and its line.
    pub variable: String,
    pub field: Field,
    /// As in `all n ≥ m, only for m = 3..5`.
    pub words: String,
}

impl Extent {
    /// The extent in the `fields` of a claim, unless they have no `prove`.
    pub fn new(
        fields: &[Field],
        tried: &[Range],
        main: &Pose,
        sides: &[(String, Pose)],
    ) -> Result<Option<Self>, Error> {
        let lines = Vec::from_iter(fields.iter().filter(|field| field.key == "prove"));
        let Some(&first) = lines.first() else { return Ok(None) };
        // The endless variable is no name here, so that no other range depends on its value.
        let (mut ranges, mut names) = (Vec::<Range>::new(), Vec::new());
        let (mut endless, mut others) = (None, Vec::new());
        for field in lines {
            let least = field.text.strip_suffix("..");
            let mut closed = field.clone();
            closed.text = least.unwrap_or(&field.text).to_owned();
            let range = Range::new(&closed, &names, &ranges)?;
            let variable = range.variable.clone();
            let alike =
                |own: &Range| own.variable == variable && own.is_numeric() == range.is_numeric();
            if !tried.iter().any(alike) {
                let cause = format!("no `for` line gives {} such values", excerpt(&variable));
                return Err(field.refusal(cause, FORM));
            }
            match (least, closed.prose().split_once('=')) {
                (None, _) => {
                    names.extend(range.is_numeric().then_some((variable, Kind::Number)));
                    others.push(field.prose());
                }
                (Some(text), Some((_, least)))
                    if endless.is_none()
                        && range.is_numeric()
                        && !(text.contains("..") || text.contains(':')) =>
                {
                    endless = Some((format!("all {variable} ≥ {}", least.trim()), variable, field));
                }
                _ => return Err(field.refusal("this range cannot be endless", FORM)),
            }
            ranges.push(range);
        }
        let Some((mut words, variable, field)) = endless else {
            return Err(first.refusal("no range is endless", FORM));
        };
        if ranges.len() < tried.len() {
            return Err(first.refusal("a variable has no `prove` line", FORM));
        }
        if !others.is_empty() {
            words += &format!(", only for {}", others.join(" and "));
        }
        check_questions(fields, main, sides)?;
        Ok(Some(Self { ranges, variable, field: field.clone(), words }))
    }
}

fn check_questions(fields: &[Field], main: &Pose, sides: &[(String, Pose)]) -> Result<(), Error> {
    for field in fields {
        let key = field.key.rsplit('.').next().unwrap_or_default();
        if position_keys().iter().any(|known| known == key) && !KEYS.contains(&key) {
            let help = "a theorem gives the winner between two players, before any move";
            return Err(field.refusal(format!("a claim with `{key}` cannot be proved"), help));
        }
    }
    // The same place among the vertices of another board need not be the same vertex for each n.
    let adrift = sides.iter().map(|(_, side)| side).find(|side| {
        main.start.is_some() && side.start.is_none() && side.board.text != main.board.text
    });
    adrift.map_or(Ok(()), |side| {
        let cause = "this board's start cannot be followed through every n";
        Err(side.board.refusal(cause, "give this question a start of its own"))
    })
}

//! The statements of GAP and SageMath, as expressions of ours.

use graphgames_board::{Error, Result, excerpt, limits, substitute};

use super::statements::items;

const SAGE_PERMUTATIONS: &str = "Permutation Group with generators";
const SAGE_PRESENTATION: &str = "Finitely presented group";

/// GAP gives these groups the generators that we do.
const NATURAL: [(&str, &str); 4] = [
    ("Sym", "symmetric"),
    ("SymmetricGroup", "symmetric"),
    ("Alt", "alternating"),
    ("AlternatingGroup", "alternating"),
];

pub(super) fn begins(value: &str) -> bool {
    [SAGE_PERMUTATIONS, SAGE_PRESENTATION, "Sym( [", "Alt( ["].iter().any(|s| value.starts_with(s))
}

fn inside(text: &str, [open, close]: [char; 2]) -> Option<&str> {
    text.trim().strip_prefix(open)?.strip_suffix(close)
}

fn arguments<'a>(text: &'a str, function: &str) -> Option<&'a str> {
    inside(text.trim().strip_prefix(function)?, ['(', ')'])
}

/// The items of a list, which may have square brackets round it.
fn listed(text: &str) -> impl Iterator<Item = &str> {
    items(inside(text, ['[', ']']).unwrap_or(text))
}

#[derive(Default)]
pub(super) struct Dialects {
    /// The variable and the generators of the last free group.
    free: Option<(String, Vec<String>)>,
}

impl Dialects {
    /// The expression, perhaps with a note, unless the statement only prepares for a later one.
    pub fn expression(&mut self, statement: &str) -> Result<Option<(String, Option<String>)>> {
        let (variable, value) = statement.split_once(":=").unwrap_or(("", statement));
        let (variable, value) = (variable.trim(), value.trim());
        if let Some(generators) = arguments(value, "FreeGroup") {
            self.free = Some((variable.to_owned(), free_generators(generators)?));
            return Ok(None);
        }
        if let Some((free, generators)) = &self.free {
            let spelt = spelt(value, free, generators);
            let names_itself = spelt == variable && generators.contains(&spelt);
            if names_itself || arguments(value, "AssignGeneratorVariables").is_some() {
                return Ok(None);
            }
            let divisor = spelt.strip_prefix(free).and_then(|rest| rest.trim().strip_prefix('/'));
            if let Some(relators) = divisor.and_then(|list| inside(list, ['[', ']'])) {
                return Ok(Some((format!("<{} |{relators}>", generators.join(", ")), None)));
            }
        }
        let text = match (natural(value), value.strip_prefix(SAGE_PERMUTATIONS)) {
            (Some(text), _) => text,
            (_, Some(list)) => format!("Group({})", list.trim()),
            _ => value.strip_prefix(SAGE_PRESENTATION).unwrap_or(statement).to_owned(),
        };
        Ok(Some(match without_identity(super::value(&text)) {
            Some(text) => (text, Some("the generator () is the identity, and was left out".into())),
            None => (text, None),
        }))
    }
}

/// `Sym( [ 1 .. 4 ] )` and its like. GAP prints two points as `[ 1, 2 ]`.
fn natural(value: &str) -> Option<String> {
    let (points, ours) =
        NATURAL.iter().find_map(|(theirs, ours)| Some((arguments(value, theirs)?, ours)))?;
    let points = points.replace(char::is_whitespace, "").replace("[1,2]", "2");
    let degree = points.strip_prefix("[1..").and_then(|rest| rest.strip_suffix(']'));
    Some(format!("{ours}({})", degree.unwrap_or(&points).parse::<u64>().ok()?))
}

fn free_generators(arguments: &str) -> Result<Vec<String>> {
    if let Ok(rank) = arguments.trim().parse() {
        let rank = limits::check(rank, limits::GENERATORS, "generators")?;
        return Ok((1..=rank).map(|i| format!("f{i}")).collect());
    }
    let name = |item: &str| {
        let name = inside(item, ['"', '"']).filter(|name| name.chars().all(char::is_alphanumeric));
        let fault = || format!("{} is not a generator's name in quotes", excerpt(item.trim()));
        name.map(str::to_owned).ok_or_else(|| Error::syntax(fault()))
    };
    listed(arguments).map(name).collect()
}

/// The text with each `F.1` as the name of that generator.
fn spelt(text: &str, free: &str, generators: &[String]) -> String {
    // With `_` for the dot, it is one name.
    let (dotted, joined) = (format!("{free}."), format!("{free}_"));
    substitute(&text.replace(&dotted, &joined), |name| {
        let number: usize = name.strip_prefix(&joined)?.parse().ok()?;
        generators.get(number.checked_sub(1)?).cloned()
    })
}

/// GAP lists the identity among the generators of a quotient.
fn without_identity(value: &str) -> Option<String> {
    let generators = listed(arguments(value, "Group")?);
    let (trivial, rest): (Vec<_>, Vec<_>) = generators.partition(|item| item.trim() == "()");
    (!trivial.is_empty() && !rest.is_empty()).then(|| format!("Group([{}])", rest.join(",")))
}

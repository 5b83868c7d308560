//! Adjacency lists with colons, `1: 2 3`. House of Graphs puts many graphs in one file, and may
//! follow each with its invariants, as in `Girth: 5`.

use super::draft::{self, Draft, Found};
use super::head::Head;
use super::lines::Lines;
use super::table::fields::{Cells, Separator};
use super::{ReadOptions, entries, whole};
use crate::error::excerpt;
use crate::{Error, Result};

pub(super) fn has_colons(head: &Head) -> bool {
    let list = |line: &str| {
        line.split_once(':').is_some_and(|(name, rest)| {
            let spaced = rest.is_empty() || rest.starts_with(char::is_whitespace);
            spaced && !name.contains(['{', ','])
                || whole(name.trim()).is_ok() && !rest.contains(':')
        })
    };
    head.lines().next().is_some() && head.lines().take(2).all(list)
}

/// A count among the invariants, which the graph must agree with.
struct Claim {
    what: &'static str,
    count: u128,
    line: u64,
}

/// Reads one graph. The next begins, after a gap, with the same vertex as this one did.
pub(super) fn read(lines: &mut Lines, options: ReadOptions, first: bool) -> Result<Option<Found>> {
    let (mut draft, mut claims, mut note) = (Draft::default(), Vec::new(), None);
    // Whether the vertices so far are numbers, and the line of the last list.
    let (mut numbers, mut last) = (true, 0);
    while lines.advance()? {
        let Some((name, rest)) = lines.current().split_once(':') else {
            let error = Error::syntax("expected a vertex, a colon and its neighbours");
            return Err(lines.blame(error));
        };
        let name = name.trim_end();
        let after_gap = last > 0 && lines.number > last + 1;
        if after_gap && name == draft.name(0) {
            lines.hold();
            break;
        }
        if after_gap
            && numbers
            && !name.starts_with(|c: char| c.is_ascii_digit())
            && is_invariant(name, &draft)
        {
            claims.extend(Claim::of(name, rest, lines.number));
            note.get_or_insert_with(|| {
                format!("lines such as {} were skipped as invariants", excerpt(lines.current()))
            });
            continue;
        }
        add(&mut draft, name, rest, lines.number).map_err(|error| lines.blame(error))?;
        (numbers, last) = (numbers && whole(name).is_ok(), lines.number);
    }
    if last == 0 {
        return Ok(None);
    }
    let found = entries::from_lists(draft, options, Error::on_line)?;
    claims.iter().try_for_each(|claim| claim.check(&found))?;
    Ok(Some(found.noting(note.filter(|_| first))))
}

fn is_invariant(name: &str, draft: &Draft) -> bool {
    name.chars().filter(|c| c.is_alphabetic()).count() > 3 && !draft.names.contains(name)
}

fn add(draft: &mut Draft, name: &str, rest: &str, line: u64) -> Result<()> {
    let mut head = Cells::new(name, Separator::Space);
    let (Some(name), None) = (head.next().transpose()?, head.next()) else {
        return Err(Error::syntax("one name must come before the colon")
            .with_help("put a name with spaces in double quotes"));
    };
    let u = draft.declare(name.name(true)?, line)?;
    let rest = rest.trim().trim_end_matches([';', '.']);
    let brackets = |[open, close]: [char; 2]| rest.strip_prefix(open)?.strip_suffix(close);
    let rest = [['[', ']'], ['{', '}']].into_iter().find_map(brackets).unwrap_or(rest);
    let commas = Cells::new(rest, Separator::Comma).nth(1).is_some();
    for cell in Cells::new(rest, if commas { Separator::Comma } else { Separator::Space }) {
        let cell = cell?;
        if !cell.is_blank() {
            let v = draft.vertex(cell.name(true)?, line)?;
            draft::push(&mut draft.edges, u, v)?;
        }
    }
    Ok(())
}

impl Claim {
    fn of(name: &str, value: &str, line: u64) -> Option<Self> {
        let counts = |what: &&str| name.eq_ignore_ascii_case(&format!("number of {what}"));
        let what = ["vertices", "edges"].into_iter().find(counts)?;
        Some(Self { what, count: whole(value.trim()).ok()?, line })
    }

    fn check(&self, Found { graph, .. }: &Found) -> Result<()> {
        let Self { what, count, line } = *self;
        let actual = if what == "edges" { graph.size() } else { graph.order() };
        if actual as u128 == count || graph.is_directed() {
            return Ok(());
        }
        let message = format!("this line says {count} {what}, and the lists above have {actual}");
        Err(Error::syntax(message).on_line(line))
    }
}

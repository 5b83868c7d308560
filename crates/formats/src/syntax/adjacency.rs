//! Adjacency lists, with colons as in `1: 2 3` or without.
//!
//! House of Graphs has colons, puts many graphs in one file, and may follow each with its invariants,
//! as in `Girth: 5`. NetworkX has none, and gives every vertex a line, which is what tells its lists
//! from edges with weights.

use graphgames_board::{Error, Result, excerpt};

use crate::ReadOptions;
use crate::draft::{Draft, Found, push_edge};
use crate::entries::from_lists;
use crate::text::{Cells, Lines, Separator, whole};

/// A count among the invariants, which the graph must agree with.
struct Claim {
    what: &'static str,
    count: u128,
    line: u64,
}

/// Reads one graph. The next begins, after a gap, with the same vertex as this one did.
pub(crate) fn read_with_colons(
    lines: &mut Lines,
    options: ReadOptions,
    first: bool,
) -> Result<Option<Found>> {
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
    let found = from_lists(draft, options, Error::on_line)?;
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
            push_edge(&mut draft.edges, u, v)?;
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

fn ambiguous(reason: &str, line: u64) -> Error {
    Error::syntax(format!("this could be adjacency lists or edges with weights, and {reason}"))
        .with_help(
            "say which with --format adjacency or --format edges; a matrix needs --format matrix",
        )
        .on_line(line)
}

/// Reads lists without colons, to the end.
pub(crate) fn read(
    lines: &mut Lines,
    separator: Separator,
    options: ReadOptions,
) -> Result<Option<Found>> {
    let (mut draft, mut always_two) = (Draft::default(), true);
    while lines.advance()? {
        let (cells, before) = (Cells::new(lines.current(), separator), draft.edges.len());
        add_cells(&mut draft, cells, lines.number, options).map_err(|error| lines.blame(error))?;
        always_two &= draft.edges.len() == before + 2;
    }
    let Some(&first_line) = draft.places.first() else { return Ok(None) };
    if let Some((name, line)) = draft.undeclared().filter(|_| options.wary()) {
        return Err(ambiguous(&format!("{name} has no line of its own"), line));
    }
    let arcs = draft.edges.len();
    let found = from_lists(draft, options, Error::on_line)?;
    if options.wary() && always_two && 2 * found.graph.size() != arcs {
        return Err(ambiguous("every line has three cells", first_line));
    }
    Ok(Some(found))
}

fn add_cells(draft: &mut Draft, cells: Cells, line: u64, options: ReadOptions) -> Result<()> {
    let mut from = None;
    for cell in cells.filter(|cell| !cell.as_ref().is_ok_and(|cell| cell.is_blank())) {
        let cell = cell?;
        let name = cell.name(options.wary())?;
        match from {
            None => from = Some(draft.declare(name, line)?),
            Some(u) => {
                let v = draft.vertex(name, line)?;
                push_edge(&mut draft.edges, u, v)?;
            }
        }
    }
    Ok(())
}

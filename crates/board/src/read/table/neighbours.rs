//! Adjacency lists as NetworkX writes them: a vertex and then its neighbours, with a line for every
//! vertex. That last rule is what tells them from edges with weights.

use super::Layout;
use super::fields::Cells;
use crate::read::draft::{self, Draft, Found};
use crate::read::lines::Lines;
use crate::read::{ReadOptions, entries};
use crate::{Error, Result};

fn doubt(reason: &str, line: u64) -> Error {
    Error::syntax(format!("this could be adjacency lists or edges with weights, and {reason}"))
        .with_help(
            "say which with --format adjacency or --format edges; a matrix needs --format matrix",
        )
        .on_line(line)
}

/// Reads to the end.
pub(in crate::read) fn read(
    lines: &mut Lines,
    layout: &Layout,
    options: ReadOptions,
) -> Result<Option<Found>> {
    let (mut draft, mut always_two) = (Draft::default(), true);
    while lines.advance()? {
        let (cells, before) = (Cells::new(lines.current(), layout.separator), draft.edges.len());
        add(&mut draft, cells, lines.number, options).map_err(|error| lines.blame(error))?;
        always_two &= draft.edges.len() == before + 2;
    }
    let Some(&first_line) = draft.places.first() else { return Ok(None) };
    if let Some((name, line)) = draft.undeclared().filter(|_| options.wary()) {
        return Err(doubt(&format!("{name} has no line of its own"), line));
    }
    let arcs = draft.edges.len();
    let found = entries::from_lists(draft, options, Error::on_line)?;
    if options.wary() && always_two && 2 * found.graph.size() != arcs {
        return Err(doubt("every line has three cells", first_line));
    }
    Ok(Some(found))
}

fn add(draft: &mut Draft, cells: Cells, line: u64, options: ReadOptions) -> Result<()> {
    let mut from = None;
    for cell in cells.filter(|cell| !cell.as_ref().is_ok_and(|cell| cell.is_blank())) {
        let cell = cell?;
        let name = cell.name(options.wary())?;
        match from {
            None => from = Some(draft.declare(name, line)?),
            Some(u) => {
                let v = draft.vertex(name, line)?;
                draft::push(&mut draft.edges, u, v)?;
            }
        }
    }
    Ok(())
}

//! A file for each format, with how it begins, how it is read and, for some, how it is written.
//!
//! A `read` takes the lines of one graph. A `parse` is for a format in which lines mean nothing: it
//! takes the whole text, and an error's span is a span of that.

pub(crate) mod adjacency;
pub(crate) mod brackets;
pub(crate) mod cnf;
pub(crate) mod dimacs;
pub(crate) mod dot;
pub(crate) mod edges;
pub(crate) mod genreg;
pub(crate) mod gml;
pub(crate) mod graph6;
pub(crate) mod graphml;
pub(crate) mod group;
pub(crate) mod json;
pub(crate) mod listing;
pub(crate) mod market;
pub(crate) mod matrix;
pub(crate) mod pajek;
pub(crate) mod plantri;
pub(crate) mod positional;
pub(crate) mod showg;

use std::ops::Range;

use graphgames_board::{Board, Error, Result, excerpt, limits};

use crate::ReadOptions;
use crate::draft::Found;
use crate::text::{Lines, body};

/// Adds the graphs of a text, up to the first error.
pub(crate) type Parser = fn(&str, ReadOptions, &mut Vec<Found>) -> Result<()>;

/// The graphs of the rest of a file, each with its first line, and then its error if it has one.
pub(crate) fn document(
    parse: Parser,
    lines: &mut Lines,
    options: ReadOptions,
) -> Result<Vec<Result<(Found, u64)>>> {
    let titles = lines.number;
    let text = lines.document(limits::DOCUMENT_BYTES)?;
    let (body, mut graphs) = (body(&text), Vec::new());
    let first_line = titles + 1 + text[..text.len() - body.len()].matches('\n').count() as u64;
    let error = parse(body, options, &mut graphs).err();
    let error = error.map(|error| Err(error.quoting(body).on_line(first_line)));
    let (mut line, mut at) = (first_line, 0);
    let placed = |found: Found| {
        line +=
            body[std::mem::replace(&mut at, found.start)..found.start].matches('\n').count() as u64;
        Ok((found, line))
    };
    Ok(graphs.into_iter().map(placed).chain(error).collect())
}

/// Where `part`, a slice of `text`, lies in it.
fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Each name as `spell` writes it, which it does unless the format cannot hold it.
fn spelt_names(
    board: &Board,
    format: &str,
    spell: fn(&str) -> Option<String>,
) -> Result<Vec<String>> {
    let spelt = |name: String| {
        let text = spell(&name).filter(|_| !name.contains(char::is_control));
        text.ok_or_else(|| {
            Error::value(format!("{format} cannot hold the name {}", excerpt(&name)))
        })
    };
    board.graph().vertices().map(|v| spelt(board.vertex_name(v))).collect()
}

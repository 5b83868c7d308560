//! Formats with a syntax of their own, in which lines mean nothing. The file is read whole, and an
//! error's span is a span of it.

mod brackets;
mod dot;
mod gml;
mod graphml;
mod json;
mod literal;
mod scanner;

use std::collections::VecDeque;
use std::ops::Range;

use super::draft::{Draft, Found};
use super::head::Head;
use super::lines::{Lines, is_comment};
use super::table::Sample;
use super::{Format, ReadOptions};
use crate::{Error, Result, limits};

/// Adds the graphs of a text, up to the first error.
type Parser = fn(&str, ReadOptions, &mut Vec<Found>) -> Result<()>;

pub(super) fn parser(format: Format) -> Option<Parser> {
    Some(match format {
        Format::Brackets => brackets::parse,
        Format::Dot => dot::parse,
        Format::Gml => gml::parse,
        Format::GraphMl => graphml::parse,
        Format::Json => json::parse,
        _ => return None,
    })
}

pub(super) fn read(
    parse: Parser,
    lines: &mut Lines,
    options: ReadOptions,
) -> Result<VecDeque<Result<Found>>> {
    let titles = lines.number;
    let text = lines.document(limits::DOCUMENT_BYTES)?;
    let (body, mut graphs) = (body(&text), Vec::new());
    let first_line = titles + 1 + text[..text.len() - body.len()].matches('\n').count() as u64;
    let error = parse(body, options, &mut graphs).err();
    let error = error.map(|error| Err(error.quoting(body).on_line(first_line)));
    Ok(graphs.into_iter().map(Ok).chain(error).collect())
}

/// The text from its first line that is not a comment.
fn body(text: &str) -> &str {
    let comments = text.split_inclusive('\n').take_while(|line| is_comment(line.trim()));
    text[comments.map(str::len).sum()..].trim_start()
}

pub(super) fn detect(head: &Head, sample: &Sample) -> Option<Format> {
    let body = body(&head.text);
    let signs = [
        (is_xml as fn(&str) -> bool, Format::GraphMl),
        (dot::begins, Format::Dot),
        (gml::begins, Format::Gml),
        (json::begins, Format::Json),
    ];
    let format = signs.into_iter().find(|sign| sign.0(body)).map(|sign| sign.1);
    // A line of pairs in round brackets may also be an edge between vertices with such names.
    let names = body.starts_with('(') && !body.starts_with("((") && sample.has_edge();
    format.or_else(|| brackets::begins(body, names).then_some(Format::Brackets))
}

pub(super) fn is_xml(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(8)].to_ascii_lowercase();
    ["<?xml", "<!", "<graph", "<gexf"].iter().any(|sign| start.starts_with(sign))
}

/// Where `part`, a slice of `text`, lies in it.
fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Refuses an edge to a vertex that the file does not list.
fn check_declared(draft: &Draft) -> Result<()> {
    draft.undeclared().map_or(Ok(()), |(name, place)| {
        let message = format!("an edge ends at {name}, which is not among the vertices");
        Err(Error::value(message).at(place as usize..place as usize + 1))
    })
}

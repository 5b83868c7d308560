//! GML: keys with values, where a value is a number, a string or a list of such pairs in brackets.

use std::borrow::Cow;

use graphgames_board::{Error, Result};

use crate::ReadOptions;
use crate::draft::{Draft, Found, Repeats, orient};
use crate::text::{Comments, Scanner};

const COMMENTS: Comments = &[("#", "\n")];

pub(crate) fn begins(text: &str) -> bool {
    let mut scanner = Scanner::new(text, COMMENTS);
    // Mathematica's `Graph[` goes on with a brace.
    next_graph(&mut scanner).unwrap_or(false) && !scanner.rest().starts_with('{')
}

pub(crate) fn parse(text: &str, options: ReadOptions, graphs: &mut Vec<Found>) -> Result<()> {
    let mut scanner = Scanner::new(text, COMMENTS);
    while next_graph(&mut scanner)? {
        graphs.push(graph(&mut scanner, options)?);
    }
    Ok(())
}

/// Reads past the next `graph [`, if there is one.
fn next_graph(scanner: &mut Scanner) -> Result<bool> {
    while !scanner.done() {
        let start = scanner.clone();
        match &*key(scanner)? {
            "graph" => return scanner.expect("[").map(|()| true),
            "node" | "edge" => return Err(start.error("this stands outside any graph")),
            _ => skip(scanner, 0)?,
        }
    }
    Ok(false)
}

/// The key in lower case.
fn key<'a>(scanner: &mut Scanner<'a>) -> Result<Cow<'a, str>> {
    let word = scanner.peek(|c| c.is_alphanumeric() || c == '_');
    if !word.starts_with(|c: char| c.is_alphabetic() || c == '_') {
        return Err(scanner.expected("a key or `]`"));
    }
    scanner.take(word.len());
    Ok(if word.contains(char::is_uppercase) { word.to_lowercase().into() } else { word.into() })
}

fn scalar<'a>(scanner: &mut Scanner<'a>) -> Result<Cow<'a, str>> {
    if scanner.rest().starts_with('"') {
        let text = scanner.quoted(false)?;
        return Ok(quick_xml::escape::unescape(text).unwrap_or(text.into()));
    }
    match scanner.peek(|c| c.is_alphanumeric() || matches!(c, '_' | '+' | '-' | '.')).len() {
        0 => Err(scanner.expected("a number or a string")),
        length => Ok(scanner.take(length).into()),
    }
}

fn flag(scanner: &mut Scanner) -> Result<bool> {
    let start = scanner.clone();
    match &*scalar(scanner)? {
        "0" => Ok(false),
        "1" => Ok(true),
        _ => Err(start.expected("0 or 1")),
    }
}

/// Skips a value that is of no use to us, and so must not hide part of the graph.
fn skip(scanner: &mut Scanner, depth: usize) -> Result<()> {
    scanner.check_depth(depth)?;
    if !scanner.eat("[") {
        return scalar(scanner).map(drop);
    }
    while !scanner.eat("]") {
        inner_key(scanner)?;
        skip(scanner, depth + 1)?;
    }
    Ok(())
}

fn inner_key<'a>(scanner: &mut Scanner<'a>) -> Result<Cow<'a, str>> {
    let (start, key) = (scanner.clone(), key(scanner)?);
    if matches!(&*key, "graph" | "node" | "edge") && scanner.rest().starts_with('[') {
        return Err(start.error(format!("this {key} is inside another list; is a `]` missing?")));
    }
    Ok(key)
}

/// The values of these keys in the list that comes next.
fn record<'a>(scanner: &mut Scanner<'a>, keys: [&str; 3]) -> Result<[Option<Cow<'a, str>>; 3]> {
    let mut values = [None, None, None];
    scanner.expect("[")?;
    while !scanner.eat("]") {
        let (start, key) = (scanner.clone(), inner_key(scanner)?);
        match keys.iter().position(|&wanted| wanted == key) {
            Some(i) if values[i].is_some() => {
                return Err(start.error(format!("`{key}` is given twice")));
            }
            Some(i) => values[i] = Some(scalar(scanner)?),
            None => skip(scanner, 1)?,
        }
    }
    Ok(values)
}

fn graph(scanner: &mut Scanner, options: ReadOptions) -> Result<Found> {
    let (mut draft, mut labels) = (Draft::default(), Vec::new());
    let (mut directed, mut repeats) = (None, options.repeats(Repeats::KeepWithNote));
    while !scanner.eat("]") {
        let (start, place) = (scanner.clone(), scanner.at as u64);
        let done = match &*key(scanner)? {
            "node" => match record(scanner, ["id", "label", "name"])? {
                [Some(id), label, name] => {
                    labels.push(label.or(name).filter(|label| !label.is_empty()).map(Box::from));
                    draft.declare(&id, place).map(drop)
                }
                _ => Err(Error::syntax("this node has no id")),
            },
            "edge" => match record(scanner, ["source", "target", "directed"])? {
                [Some(from), Some(to), arc] => arc
                    .map_or(Ok(()), |arc| orient(&mut directed, arc != "0"))
                    .and_then(|()| draft.join(&from, &to, place)),
                _ => Err(Error::syntax("this edge lacks its source or its target")),
            },
            "directed" => orient(&mut directed, flag(scanner)?),
            "multigraph" => {
                flag(scanner).map(|multi| repeats = if multi { Repeats::Keep } else { repeats })
            }
            "source" | "target" => Err(Error::syntax("this stands outside any edge")),
            _ => skip(scanner, 1),
        };
        done.map_err(|error| start.blame(error))?;
    }
    draft.check_declared()?;
    Ok(draft.finish(directed.unwrap_or(options.directed), repeats).labelled(labels))
}

//! GML: keys with values, where a value is a number, a string or a list of such pairs in brackets.

use std::borrow::Cow;
use std::sync::LazyLock;

use graphgames_board::{Error, Result};
use quick_xml::escape::{resolve_xml_entity, unescape_with};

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
        let start = scanner.end;
        graphs.push(graph(&mut scanner, options)?.starting_at(start));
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

/// The names of the characters from U+00A0 on, by which GML spells Latin-1.
const ENTITIES: &str = "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg \
    macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 \
    iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute \
    Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml \
    Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml \
    igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute \
    ucirc uuml yacute thorn yuml";

fn entity(name: &str) -> Option<&'static str> {
    static LATIN: LazyLock<String> = LazyLock::new(|| ('\u{a0}'..='\u{ff}').collect());
    let place = || ENTITIES.split(' ').position(|known| known == name);
    resolve_xml_entity(name).or_else(|| place().map(|i| &LATIN[2 * i..2 * i + 2]))
}

fn scalar<'a>(scanner: &mut Scanner<'a>) -> Result<Cow<'a, str>> {
    if scanner.rest().starts_with('"') {
        let text = scanner.quoted(false)?;
        return Ok(unescape_with(text, entity).unwrap_or(text.into()));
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
fn record<'a, const N: usize>(
    scanner: &mut Scanner<'a>,
    keys: [&str; N],
) -> Result<[Option<Cow<'a, str>>; N]> {
    let mut values = [const { None }; N];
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
    let (mut draft, mut labels, mut note) = (Draft::default(), Vec::new(), None);
    let (mut directed, mut repeats) = (None, options.repeats(Repeats::KeepWithNote));
    while !scanner.eat("]") {
        let (start, place) = (scanner.clone(), scanner.at as u64);
        let done = match &*key(scanner)? {
            "node" => match record(scanner, ["id", "label", "name", "isgroup"])? {
                [.., Some(group)] if group == "1" => {
                    note = Some("the boxes of yEd's groups are not vertices".to_owned());
                    Ok(())
                }
                [Some(id), label, name, _] => {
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
            // In quotes it says where the data came from.
            "source" if scanner.rest().starts_with('"') => skip(scanner, 1),
            "source" | "target" => Err(Error::syntax("this stands outside any edge")),
            _ => skip(scanner, 1),
        };
        done.map_err(|error| start.blame(error))?;
    }
    draft.check_declared()?;
    Ok(draft.finish(directed.unwrap_or(options.directed), repeats).labelled(labels).noting(note))
}

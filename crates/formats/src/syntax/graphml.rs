//! GraphML, read as a stream of tags. Entities of a DTD are never expanded.

use std::borrow::Cow;
use std::collections::HashSet;

use graphgames_board::{Board, Error, Result, excerpt};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::spelt_names;
use crate::ReadOptions;
use crate::draft::{Draft, Found, Repeats, orient};

pub(crate) fn begins(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(8)].to_ascii_lowercase();
    ["<?xml", "<!", "<graph", "<gexf"].iter().any(|sign| start.starts_with(sign))
}

pub(crate) fn parse(text: &str, options: ReadOptions, graphs: &mut Vec<Found>) -> Result<()> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut xml = Xml { text, reader, at: 0, label_keys: HashSet::new() };
    xml.document(options, graphs).map_err(|error| error.at(xml.at..xml.at + 1))
}

struct Xml<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    /// Where the last event began.
    at: usize,
    /// The keys whose data names a vertex.
    label_keys: HashSet<String>,
}

fn malformed(error: impl std::fmt::Display) -> Error {
    Error::syntax(format!(
        "the XML is malformed: {}",
        excerpt(&error.to_string()).trim_matches('`')
    ))
}

fn is(tag: &BytesStart, name: &str) -> bool {
    tag.local_name().as_ref().eq_ignore_ascii_case(name)
}

fn attributes<'t, const N: usize>(
    tag: &'t BytesStart,
    names: [&str; N],
) -> Result<[Option<Cow<'t, str>>; N]> {
    let mut values = [const { None }; N];
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(malformed)?;
        if let Some(i) = names.iter().position(|name| name.eq_ignore_ascii_case(attribute.key.0)) {
            let value = attribute.normalized_value(XmlVersion::default()).map_err(malformed)?;
            if values[i].replace(value).is_some() {
                return Err(Error::syntax(format!("`{}` is given twice", names[i])));
            }
        }
    }
    Ok(values)
}

fn is_directed(value: &str) -> Result<bool> {
    match value.trim().to_ascii_lowercase().as_str() {
        "directed" | "true" | "1" => Ok(true),
        "undirected" | "false" | "0" => Ok(false),
        _ => Err(Error::syntax(format!("{} says neither directed nor undirected", excerpt(value)))),
    }
}

fn unsupported(tag: &BytesStart) -> Error {
    Error::syntax(format!("the element {} cannot be read here", excerpt(tag.name().0)))
        .with_help("a board is GraphML with nodes and edges, without nested graphs or hyperedges")
}

impl<'a> Xml<'a> {
    /// The next child of the current element, or of the document if `outermost`.
    fn next(&mut self, outermost: bool) -> Result<Option<BytesStart<'a>>> {
        loop {
            self.at = self.reader.buffer_position() as usize;
            match self.reader.read_event().map_err(malformed)? {
                Event::Start(tag) => return Ok(Some(tag)),
                Event::Eof if !outermost => return Err(Error::syntax("the file is cut short")),
                Event::End(_) | Event::Eof => return Ok(None),
                Event::Text(text) if !text.trim().is_empty() => {
                    self.at += text.len() - text.trim_start().len();
                    return Err(Error::syntax("this text stands outside any tag"));
                }
                _ => {}
            }
        }
    }

    /// Reads to the end of an element, and gives what is inside it.
    fn skip(&mut self, tag: &BytesStart) -> Result<&'a str> {
        let span = self.reader.read_to_end(tag.name()).map_err(malformed)?;
        Ok(self.text.get(span.start as usize..span.end as usize).unwrap_or_default())
    }

    fn skip_remark(&mut self, tag: &BytesStart) -> Result<()> {
        let remark = ["data", "desc", "port", "key"].iter().any(|name| is(tag, name));
        if remark { self.skip(tag).map(drop) } else { Err(unsupported(tag)) }
    }

    fn document(&mut self, options: ReadOptions, graphs: &mut Vec<Found>) -> Result<()> {
        while let Some(root) = self.next(true)? {
            if !is(&root, "graphml") {
                return Err(unsupported(&root));
            }
            while let Some(tag) = self.next(false)? {
                if is(&tag, "graph") {
                    let start = self.at;
                    graphs.push(self.graph(&tag, options)?.starting_at(start));
                    continue;
                }
                let [id, name, drawing] = attributes(&tag, ["id", "attr.name", "yfiles.type"])?;
                if matches!(name.or(drawing).as_deref(), Some("name" | "label" | "nodegraphics")) {
                    self.label_keys.extend(id.map(Cow::into_owned));
                }
                self.skip_remark(&tag)?;
            }
        }
        Ok(())
    }

    fn graph(&mut self, tag: &BytesStart, options: ReadOptions) -> Result<Found> {
        let [default] = attributes(tag, ["edgedefault"])?;
        let default = default.map_or(Ok(options.directed), |value| is_directed(&value))?;
        let (mut draft, mut labels, mut directed) = (Draft::default(), Vec::new(), None);
        // igraph and yEd make up the ids `n0`, `n1`, ..., and keep the user's names as data.
        let (mut made_up, start, mut notes) = (true, self.at, Vec::new());
        while let Some(tag) = self.next(false)? {
            let place = self.at as u64;
            if is(&tag, "edge") {
                let [Some(from), Some(to), arc, is_direct] =
                    attributes(&tag, ["source", "target", "directed", "isDirect"])?
                else {
                    return Err(Error::syntax("this edge lacks its source or its target"));
                };
                if is_direct.is_some() && notes.is_empty() {
                    notes.push("Graph Online's isDirect was taken to mark the arcs".to_owned());
                }
                orient(
                    &mut directed,
                    arc.or(is_direct).map_or(Ok(default), |value| is_directed(&value))?,
                )?;
                draft.join(&from, &to, place)?;
                self.label()?;
            } else if is(&tag, "node") {
                let [Some(id)] = attributes(&tag, ["id"])? else {
                    return Err(Error::syntax("this node has no id"));
                };
                made_up &= id.strip_prefix('n').is_some_and(|n| n.parse() == Ok(labels.len()));
                draft.declare(&id, place)?;
                labels.push(self.label()?);
            } else {
                self.skip_remark(&tag)?;
            }
        }
        draft.check_declared()?;
        let directed = directed.unwrap_or(default);
        if directed && self.text[start..self.at].contains(r#"Arrows source="none" target="none""#) {
            let note = "yEd calls a line directed even if it has no arrow, so this is a digraph; \
                        undirected(file(\"...\")) reads it as a graph";
            notes.push(note.to_owned());
        }
        let found = draft.finish(directed, options.repeats(Repeats::KeepWithNote)).noting(notes);
        Ok(if made_up { found.labelled(labels) } else { found })
    }

    /// Reads to the end of a node or an edge, and gives its label.
    fn label(&mut self) -> Result<Option<Box<str>>> {
        let mut label = None;
        while let Some(tag) = self.next(false)? {
            let [key] = attributes(&tag, ["key"])?;
            if label.is_none() && key.is_some_and(|key| self.label_keys.contains(&*key)) {
                label = label_in(self.skip(&tag)?);
            } else {
                self.skip_remark(&tag)?;
            }
        }
        Ok(label)
    }
}

/// Plain text, or the text of yEd's `NodeLabel`.
fn label_in(data: &str) -> Option<Box<str>> {
    let text = match data.split_once("NodeLabel") {
        Some((_, after)) if data.contains('<') => after.split_once('>')?.1.split('<').next()?,
        _ => data,
    };
    let literal = text.trim().strip_prefix("<![CDATA[").and_then(|rest| rest.strip_suffix("]]>"));
    let escaped = || quick_xml::escape::unescape(text.trim()).ok().filter(|_| !text.contains('<'));
    literal.map(Cow::from).or_else(escaped).filter(|label| !label.is_empty()).map(Box::from)
}

pub(crate) fn write(board: &Board) -> Result<String> {
    let escaped = |name: &str| {
        (!name.contains(['\u{fffe}', '\u{ffff}']))
            .then(|| quick_xml::escape::escape(name).into_owned())
    };
    let (graph, names) = (board.graph(), spelt_names(board, "GraphML", escaped)?);
    let mut text = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n  \
         <graph edgedefault=\"{}directed\">\n",
        if graph.is_directed() { "" } else { "un" }
    );
    for name in &names {
        text.extend(["    <node id=\"", name, "\"/>\n"]);
    }
    for (u, v) in graph.edges() {
        let (from, to) = (&names[u.index()], &names[v.index()]);
        text.extend(["    <edge source=\"", from, "\" target=\"", to, "\"/>\n"]);
    }
    Ok(text + "  </graph>\n</graphml>\n")
}

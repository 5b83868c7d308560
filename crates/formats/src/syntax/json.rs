//! Node-link JSON, as NetworkX, D3 and graphology write it. The ends of a link are ids, or positions in the
//! list of nodes. NetworkX may give the neighbours of each node instead.

use std::borrow::Cow;

use graphgames_board::{Error, Result};
use graphgames_graph::Graph;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::span;
use crate::ReadOptions;
use crate::draft::{Draft, Found, Repeats, orient, push_edge};
use crate::entries::Folded;

#[derive(Deserialize)]
#[serde(expecting = "an object with `nodes` and `links`")]
struct Document<'a> {
    #[serde(alias = "Directed")]
    directed: Option<bool>,
    #[serde(alias = "Multigraph")]
    multigraph: Option<bool>,
    #[serde(borrow, alias = "Nodes", alias = "vertices")]
    nodes: Option<Vec<&'a RawValue>>,
    #[serde(borrow, alias = "Links", alias = "edges", alias = "Edges")]
    links: Option<Vec<Link<'a>>>,
    #[serde(borrow)]
    adjacency: Option<&'a RawValue>,
    #[serde(default)]
    options: serde_json::Value,
}

#[derive(Deserialize)]
#[serde(expecting = "a link with `source` and `target`")]
struct Link<'a> {
    #[serde(borrow, alias = "Source", alias = "from")]
    source: &'a RawValue,
    #[serde(borrow, alias = "Target", alias = "to")]
    target: &'a RawValue,
    #[serde(borrow, default)]
    undirected: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Node<'a> {
    #[serde(borrow, alias = "Id", alias = "ID")]
    id: Option<&'a RawValue>,
    #[serde(borrow)]
    name: Option<&'a RawValue>,
    #[serde(borrow)]
    label: Option<&'a RawValue>,
    #[serde(borrow)]
    key: Option<&'a RawValue>,
}

pub(crate) fn begins(text: &str) -> bool {
    let keys = ["nodes", "vertices", "links", "edges", "directed", "multigraph", "graph"];
    let is_key = |word: &str, after: &str| {
        after.trim_start().starts_with(':') && keys.iter().any(|key| key.eq_ignore_ascii_case(word))
    };
    let pieces = text.split('"');
    text.starts_with('{')
        && pieces.clone().zip(pieces.skip(1)).any(|(word, after)| is_key(word, after))
}

pub(crate) fn parse(text: &str, options: ReadOptions, graphs: &mut Vec<Found>) -> Result<()> {
    let text = &*without_nan(text);
    let mut documents = serde_json::Deserializer::from_str(text).into_iter::<Document>();
    loop {
        let start = text.len() - text[documents.byte_offset()..].trim_start().len();
        let Some(document) = documents.next() else { return Ok(()) };
        let found = graph(text, document.map_err(|error| malformed(text, &error))?, options);
        graphs.push(found.map_err(|error| error.at(start..start + 1))?.starting_at(start));
    }
}

/// Python writes `NaN` and `Infinity`, which JSON lacks. Each becomes an empty object of the same
/// length, which can be ignored but names no vertex.
fn without_nan(text: &str) -> Cow<'_, str> {
    if !text.contains("NaN") && !text.contains("Infinity") {
        return text.into();
    }
    let (mut inside, mut mended) = (false, String::with_capacity(text.len()));
    for piece in text.split_inclusive('"') {
        if inside {
            mended += piece;
        } else {
            let piece = piece.replace("-Infinity", "{       }").replace("Infinity", "{      }");
            mended += &piece.replace("NaN", "{ }");
        }
        let backslashes = piece.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count();
        inside = !inside || backslashes % 2 == 1;
    }
    mended.into()
}

fn cause(error: &serde_json::Error) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |parts| parts.0);
    let cause = cause[..cause.floor_char_boundary(200)].replace(char::is_control, " ");
    let fault = if error.is_eof() { "the JSON is cut short" } else { "this is not node-link JSON" };
    Error::syntax(format!("{fault}: {cause}"))
}

fn malformed(text: &str, error: &serde_json::Error) -> Error {
    let above = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    cause(error).at(at..at + 1)
}

/// A string or a number is its text, and a list is a Python tuple.
fn name(raw: &RawValue) -> Result<Cow<'_, str>> {
    let text = raw.get();
    match text.as_bytes()[0] {
        b'"' if !text.contains('\\') => Ok(text[1..text.len() - 1].into()),
        b'"' => serde_json::from_str::<String>(text).map(Cow::from).map_err(|error| cause(&error)),
        b'[' => {
            let list: serde_json::Value =
                serde_json::from_str(text).map_err(|error| cause(&error))?;
            Ok(list.to_string().replace('[', "(").replace(']', ")").into())
        }
        b'{' => Ok(own_name(raw)?.ok_or_else(|| Error::syntax("this has no `id`"))?),
        b'n' => Err(Error::syntax("null is not a vertex")),
        _ => Ok(text.into()),
    }
}

/// The name of a node, which is an object or just its id.
fn own_name(raw: &RawValue) -> Result<Option<Cow<'_, str>>> {
    if !raw.get().starts_with('{') {
        return name(raw).map(Some);
    }
    let Node { id, name: given, label, key } =
        serde_json::from_str(raw.get()).map_err(|e| cause(&e))?;
    match id.or(given).or(label).or(key) {
        Some(id) if id.get().starts_with('{') => Err(Error::syntax("an id cannot be an object")),
        id => id.map(name).transpose(),
    }
}

fn graph(text: &str, document: Document, options: ReadOptions) -> Result<Found> {
    let Document { mut directed, multigraph, nodes, links, adjacency, options: kind } = document;
    let adjacency = adjacency.filter(|_| links.is_none());
    if links.is_none() && adjacency.is_none() {
        return Err(Error::syntax("this is not node-link JSON: it has no `links` or `edges`"));
    }
    let links = links.unwrap_or_default();
    let place = |raw: &RawValue| span(text, raw.get());
    let mut draft = Draft::default();
    for (i, node) in nodes.iter().flatten().enumerate() {
        let declared = own_name(node).and_then(|name| {
            draft.declare(&name.unwrap_or_else(|| i.to_string().into()), place(node).start as u64)
        });
        declared.map_err(|error| error.at(place(node)))?;
    }
    let order = draft.names.len();
    let position = |end: &RawValue| end.get().parse::<u32>().ok().filter(|&i| (i as usize) < order);
    let by_position = !links.is_empty()
        && draft.names.iter().all(|name| name.parse::<u32>().is_err())
        && links.iter().all(|link| position(link.source).and(position(link.target)).is_some());
    for Link { source, target, undirected } in links {
        // In graphology each edge of a mixed graph is an arc unless it says otherwise.
        let arc = match kind["type"].as_str() {
            Some("directed") => Some(true),
            Some("undirected") => Some(false),
            Some("mixed") => Some(undirected.is_none_or(|flag| flag.get() != "true")),
            _ => None,
        };
        arc.map_or(Ok(()), |arc| orient(&mut directed, arc)).map_err(|e| e.at(place(source)))?;
        let mut vertex = |end| match position(end).filter(|_| by_position) {
            Some(v) => Ok(v),
            None => draft.vertex(&name(end)?, place(end).start as u64),
        };
        let ends = vertex(source).and_then(|u| Ok((u, vertex(target)?)));
        let pushed = ends.and_then(|(u, v)| push_edge(&mut draft.edges, u, v));
        pushed.map_err(|error| error.at(place(source)))?;
    }
    let directed = directed.unwrap_or(options.directed);
    if let Some(lists) = adjacency {
        add_lists(text, lists, &mut draft, directed).map_err(|error| error.at(place(lists)))?;
    }
    if nodes.is_some() {
        draft.check_declared()?;
    }
    let repeats = if multigraph == Some(true) || kind["multi"] == true {
        Repeats::Keep
    } else {
        Repeats::MergeWithNote
    };
    let found = draft.finish(directed, options.repeats(repeats));
    Ok(found
        .noting(by_position.then(|| "the links give positions in the list of nodes".to_owned())))
}

/// NetworkX's `adjacency`: a list of neighbours for each node, in their order.
fn add_lists(text: &str, lists: &RawValue, draft: &mut Draft, directed: bool) -> Result<()> {
    let lists: Vec<Vec<&RawValue>> = serde_json::from_str(lists.get()).map_err(|e| cause(&e))?;
    if lists.len() != draft.names.len() {
        return Err(Error::syntax("there must be one list of neighbours for each node"));
    }
    for (u, list) in (0..).zip(lists) {
        for neighbour in list {
            let v = draft.vertex(&name(neighbour)?, span(text, neighbour.get()).start as u64)?;
            push_edge(&mut draft.edges, u, v)?;
        }
    }
    if !directed {
        let arcs = std::mem::take(&mut draft.edges);
        draft.edges = Folded::of(&Graph::directed(draft.names.len(), arcs)).edges;
    }
    Ok(())
}

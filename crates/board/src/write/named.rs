//! The formats that keep names, arcs, loops, parallel edges and isolated vertices.

use crate::error::excerpt;
use crate::read::declaration;
use crate::{Board, Error, Result};

/// Each name as `spell` writes it, which it does unless the format cannot hold it.
fn names(board: &Board, format: &str, spell: fn(&str) -> Option<String>) -> Result<Vec<String>> {
    let spelt = |name: String| {
        let text = spell(&name).filter(|_| !name.contains(char::is_control));
        text.ok_or_else(|| {
            Error::value(format!("{format} cannot hold the name {}", excerpt(&name)))
        })
    };
    board.graph().vertices().map(|v| spelt(board.vertex_name(v))).collect()
}

/// The first vertex stays first, so the default start is the same when the list is read back.
pub(super) fn edges(board: &Board) -> Result<String> {
    let graph = board.graph();
    if graph.order() == 0 {
        return Err(Error::value("an edge list cannot hold a graph with no vertices")
            .with_help("every other format can"));
    }
    let names = names(board, "an edge list", cell)?;
    let parallel = graph.without_repeats().count() < graph.size();
    let mut text = declaration(graph.is_directed(), parallel) + "\n";
    let in_degrees = graph.in_degrees();
    for u in graph.vertices() {
        let from = names[u.index()].as_str();
        if graph.degree(u) == 0 && (u.0 == 0 || in_degrees[u.index()] == 0) {
            text.extend([from, "\n"]);
        }
        let mut previous = None;
        for (v, edge) in graph.exits(u) {
            // The two ends of an undirected loop come one after the other.
            if previous.replace(edge) != Some(edge) && (graph.is_directed() || u <= v) {
                text.extend([from, " ", &names[v.index()], "\n"]);
            }
        }
    }
    Ok(text)
}

/// Quotes are left out where they can be, since few programs that read edge lists remove them.
fn cell(name: &str) -> Option<String> {
    let word = |text: &str| text.chars().all(|c| c.is_alphanumeric() || "_-.'^*+".contains(c));
    let tuple = name.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let plain = word(name) || tuple.is_some_and(|inside| inside.split(',').all(word));
    let spelt = if plain { name.to_owned() } else { format!("\"{}\"", name.replace('"', "\"\"")) };
    (!name.trim().is_empty()).then_some(spelt)
}

pub(super) fn dot(board: &Board) -> Result<String> {
    let (graph, names) = (board.graph(), names(board, "DOT", dot_string)?);
    let (opening, link) =
        if graph.is_directed() { ("digraph {\n", " -> ") } else { ("graph {\n", " -- ") };
    let mut text = opening.to_owned();
    for (v, id) in graph.vertices().zip(&names) {
        text.extend(["  ", id]);
        // Graphviz draws an id as a label, in which backslashes and entities are instructions.
        if id.contains(['\\', '&']) {
            let label = board.vertex_name(v).replace('\\', r"\\").replace('&', "&amp;");
            text.extend([" [label=\"", &label.replace('"', "\\\""), "\"]"]);
        }
        text += ";\n";
    }
    for (u, v) in graph.edges() {
        text.extend(["  ", &names[u.index()], link, &names[v.index()], ";\n"]);
    }
    Ok(text + "}\n")
}

/// DOT has no escape for a backslash, so an odd one cannot stand before a quotation mark.
fn dot_string(name: &str) -> Option<String> {
    let odd = |piece: &str| (piece.len() - piece.trim_end_matches('\\').len()) % 2 == 1;
    (!name.split('"').any(odd)).then(|| format!("\"{}\"", name.replace('"', "\\\"")))
}

pub(super) fn graphml(board: &Board) -> Result<String> {
    let escaped = |name: &str| {
        (!name.contains(['\u{fffe}', '\u{ffff}']))
            .then(|| quick_xml::escape::escape(name).into_owned())
    };
    let (graph, names) = (board.graph(), names(board, "GraphML", escaped)?);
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

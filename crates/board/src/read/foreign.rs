//! Formats that are recognised only so that they can be refused by name.

use crate::Error;

pub(super) fn is_matrix_market(line: &str) -> bool {
    line.get(..14).is_some_and(|start| start.eq_ignore_ascii_case("%%MatrixMarket"))
}

/// The refusal of a file with this line, which is neither graph6 nor an edge, if its format shows.
pub(super) fn refusal(line: &str) -> Option<Error> {
    let start = line[..line.floor_char_boundary(200)].to_lowercase();
    let words: Vec<_> = start.split([' ', '\t', ',', ';']).filter(|w| !w.is_empty()).collect();
    let bits = words.iter().all(|word| word.parse() == Ok(0.0) || word.parse() == Ok(1.0));
    let begins = |prefixes: &[&str]| prefixes.iter().any(|prefix| start.starts_with(prefix));
    let format = match words[..] {
        _ if is_matrix_market(line) => "Matrix Market",
        [_] | [_, _] if begins(&[">>sparse6<<", ":", ";"]) => "sparse6",
        [_] if begins(&[">>digraph6<<", "&", "+"]) => "digraph6",
        _ if begins(&["<?xml", "<graphml"]) => "GraphML",
        _ if begins(&["*vertices", "*network"]) => "Pajek",
        ["graph", "[", ..] | ["creator", _, ..] | ["["] => "GML or JSON",
        ["strict" | "graph" | "digraph", ..] if start.contains('{') => "DOT",
        _ if begins(&["/*"]) => "DOT",
        ["c" | "p", _, _, ..] | ["e", _, _] => "DIMACS or PACE",
        _ if begins(&["{", "[", "graph(", "graph["]) => "JSON, Python or Mathematica",
        [first, ..] if first.ends_with(':') => "an adjacency list",
        [_, ":", ..] => "an adjacency list",
        [_, _, _, ..] if bits => "an adjacency matrix",
        _ => return None,
    };
    let help = match format {
        "sparse6" => "nauty's `copyg -g` converts it to graph6",
        _ => "convert it to graph6, or to an edge list with two names on each line",
    };
    Some(Error::syntax(format!("this looks like {format}, which cannot be read")).with_help(help))
}

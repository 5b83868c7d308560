//! The formats, and how each is told from the start of a file.

use std::str::FromStr;

use super::head::{Head, is_code};
use super::table::Sample;
use super::{dimacs, listing, lists, market, showg, text};
use crate::error::excerpt;
use crate::{Error, Result, graph6};

/// A file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A simple graph on each line. A file may mix it with sparse6 and digraph6.
    Graph6,
    /// A graph on each line, with loops and parallel edges.
    Sparse6,
    /// A digraph on each line.
    Digraph6,
    /// An edge on each line.
    Edges,
    /// An edge list in which nothing is a comment.
    Csv,
    /// DIMACS or PACE.
    Dimacs,
    /// A vertex and its neighbours on each line.
    Adjacency,
    /// What nauty's `showg` prints.
    Showg,
    /// An adjacency matrix.
    Matrix,
    /// Matrix Market.
    MatrixMarket,
    /// The `Adjacency_Listing` of the program that comes with the paper on MAC.
    Listing,
    /// Lists and dictionaries in Python, SageMath or Mathematica.
    Brackets,
    /// Graphviz's language.
    Dot,
    /// The Graph Modelling Language.
    Gml,
    /// GraphML.
    GraphMl,
    /// Node-link JSON.
    Json,
    /// A permutation group as GAP prints it, or a presentation.
    Group,
}

/// Every format with its name, and then other names that it goes by.
const NAMES: &[(Format, &[&str])] = &[
    (Format::Graph6, &["graph6", "g6"]),
    (Format::Sparse6, &["sparse6", "s6"]),
    (Format::Digraph6, &["digraph6", "d6"]),
    (Format::Edges, &["edges", "edgelist"]),
    (Format::Csv, &["csv", "tsv"]),
    (Format::Dimacs, &["dimacs", "pace"]),
    (Format::Adjacency, &["adjacency", "adjlist"]),
    (Format::Showg, &["showg"]),
    (Format::Matrix, &["matrix"]),
    (Format::MatrixMarket, &["mtx"]),
    (Format::Listing, &["listing"]),
    (Format::Brackets, &["brackets", "python", "sage", "mathematica"]),
    (Format::Dot, &["dot", "gv"]),
    (Format::Gml, &["gml"]),
    (Format::GraphMl, &["graphml"]),
    (Format::Json, &["json"]),
    (Format::Group, &["group"]),
];

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|named| named.0)
    }

    /// What `--format` calls it.
    pub fn name(self) -> &'static str {
        NAMES.iter().find(|named| named.0 == self).expect("every format has a name").1[0]
    }

    /// The format that the start of a file shows. A damaged file should get the format that it was
    /// meant to have, since that reader names the fault best.
    pub(super) fn detect(head: &Head, sample: &Sample) -> Self {
        let first = head.lines().next().unwrap_or_default();
        let marked = || {
            let signs = [
                (market::begins as fn(&Head) -> bool, Self::MatrixMarket),
                (dimacs::begins, Self::Dimacs),
                (listing::begins, Self::Listing),
                (showg::begins, Self::Showg),
                (is_group, Self::Group),
            ];
            signs.into_iter().find(|(begins, _)| begins(head)).map(|sign| sign.1)
        };
        let could_be_code = |line: &str| line.contains(|c| ('?'..='~').contains(&c));
        if is_graph6(head, first, sample) {
            Self::Graph6
        } else if let Some(format) = marked().or_else(|| text::detect(head, sample)) {
            format
        } else if lists::has_colons(head) {
            Self::Adjacency
        } else if head.complete && !sample.has_edge() && head.lines().take(2).all(could_be_code) {
            Self::Graph6
        } else {
            sample.format()
        }
    }
}

/// The first character says nothing: `[`, `c`, `p` and `{` are orders too.
fn is_graph6(head: &Head, first: &str, sample: &Sample) -> bool {
    let codes = head.lines().filter(|line| is_code(line)).count();
    let mostly_codes = 2 * codes > head.lines().count();
    if is_code(first) {
        // `Bo` is a graph, and also a name that an edge list may begin with.
        let word = first.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
        !(word && sample.has_edge() && (!mostly_codes || sample.is_on_an_edge(first)))
    } else {
        let coded = |line: &str| graph6::in_alphabet(line);
        first.len() > 20 && head.lines().all(coded) || mostly_codes && !sample.has_edge()
    }
}

fn is_group(head: &Head) -> bool {
    let line = head.lines().next().unwrap_or_default();
    let value = line.split_once(":=").map_or(line, |(_, value)| value.trim_start());
    let call = value.split_once('(').map(|(name, _)| name.trim_end().to_lowercase());
    let in_a_name = |name: &str| name.contains([' ', '\t', ',', ';', '"']);
    call.is_some_and(|name| name.ends_with("group") && !in_a_name(&name))
        || value.starts_with(['<', '⟨']) && value.contains(['|', '∣']) && !text::is_xml(value)
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let lower = name.to_lowercase();
        let known = NAMES.iter().find(|named| named.1.contains(&lower.as_str()));
        known.map(|named| named.0).ok_or_else(|| {
            let names: Vec<_> = Self::all().map(Self::name).collect();
            Error::syntax(format!("there is no format called {}", excerpt(name)))
                .with_help(format!("the formats are {}", names.join(", ")))
                .with_span(name, 0..name.len())
        })
    }
}

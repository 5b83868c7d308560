//! The formats, and their names.

use std::str::FromStr;

use graphgames_board::{Error, Result, excerpt};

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
    /// Groups as GAP and SageMath print them, presentations, or other expressions.
    Group,
    /// plantri's binary planar code.
    PlanarCode,
    /// What `plantri -a` prints.
    Plantri,
    /// What `genreg -a` prints.
    Genreg,
    /// Pajek's `.net`.
    Pajek,
    /// A hypergraph as positive CNF in DIMACS, or as one of PACE's instances of hitting set.
    Cnf,
    /// A hypergraph as a list of lists.
    Sets,
    /// The description of a positional game.
    Positional,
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
    (Format::Group, &["group", "gap", "expressions"]),
    (Format::PlanarCode, &["planar_code"]),
    (Format::Plantri, &["plantri"]),
    (Format::Genreg, &["genreg"]),
    (Format::Pajek, &["pajek"]),
    (Format::Cnf, &["cnf", "hs", "hgr"]),
    (Format::Sets, &["sets"]),
    (Format::Positional, &["pg"]),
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

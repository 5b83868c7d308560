//! Boards as text for other programs. What a format cannot hold is refused if it is part of the
//! graph, and noted if it is only names.

use graphgames_board::graph6::{encode, encode_directed, encode_sparse};
use graphgames_board::{Board, Error, Result, excerpt};

use crate::Format;
use crate::syntax::{cnf, dot, edges, graphml};

const FORMATS: [Format; 7] = [
    Format::Graph6,
    Format::Sparse6,
    Format::Digraph6,
    Format::Edges,
    Format::Dot,
    Format::GraphMl,
    Format::Cnf,
];

/// Writes the boards of one file.
#[derive(Clone, Debug)]
pub struct Writer {
    format: Format,
    started: bool,
}

/// A board in a file format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// Whole lines.
    pub text: String,
    /// What the format could not keep.
    pub notes: Vec<String>,
}

impl Writer {
    /// A writer of the format with this name.
    pub fn new(name: &str) -> Result<Self> {
        let format = name.parse().ok().filter(|format| FORMATS.contains(format));
        format.map(|format| Self { format, started: false }).ok_or_else(|| {
            let names = FORMATS.map(Format::name).join(", ");
            Error::value(format!("{} is not a format that can be written", excerpt(name)))
                .with_help(format!("those are {names}"))
        })
    }

    /// The next board of the file.
    pub fn write(&mut self, board: &Board) -> Result<Written> {
        let (graph, name) = (board.graph(), self.format.name());
        match (board.sets(), self.format) {
            (_, Format::Cnf) => return sets(board),
            (Some(_), _) => {
                let error = Error::value(format!("the format {name} cannot hold a hypergraph"));
                return Err(error.with_help("cnf does"));
            }
            (None, _) => {}
        }
        let coded = matches!(self.format, Format::Graph6 | Format::Sparse6 | Format::Digraph6);
        if self.started && !coded && self.format != Format::Dot {
            return Err(Error::value(format!(
                "the format {name} holds one graph, and there are more"
            ))
            .with_help("graph6, sparse6, digraph6 and dot hold many"));
        }
        let line = |code: Result<String>| code.map(|code| code + "\n");
        let text = match self.format {
            Format::Graph6 => line(encode(graph)),
            Format::Sparse6 => line(encode_sparse(graph)),
            Format::Digraph6 => line(encode_directed(graph)),
            Format::Dot => dot::write(board),
            Format::GraphMl => graphml::write(board),
            _ => edges::write(board),
        };
        let text = text.map_err(|error| error.with_help(alternatives(board, coded)))?;
        self.started = true;
        let mut notes = Vec::new();
        if coded && !board.is_numbered() {
            notes
                .push(format!("{name} has no names, so the vertices are 0, 1, ... in their order"));
        }
        if board.group().is_some() {
            notes.push("only the Cayley graph is written, without the group".to_owned());
        }
        Ok(Written { text, notes })
    }
}

fn sets(board: &Board) -> Result<Written> {
    let Some(sets) = board.sets().filter(|_| board.puzzle().is_none()) else {
        let error = Error::value(
            "the format cnf holds only a hypergraph, without turns or a first position",
        );
        return Err(error.with_help("graph6, edges, dot and graphml hold graphs"));
    };
    let is_numbered =
        board.graph().vertices().all(|v| board.vertex_name(v) == (v.0 + 1).to_string());
    let note = "cnf has no names, so the vertices are 1, 2, ... in their order".to_owned();
    Ok(Written { text: cnf::write(sets), notes: Vec::from_iter((!is_numbered).then_some(note)) })
}

fn alternatives(board: &Board, coded: bool) -> &'static str {
    match (coded, board.graph().is_directed()) {
        (true, true) => "digraph6 holds arcs and loops; edges, dot and graphml hold any digraph",
        (true, false) => {
            "sparse6, edges, dot and graphml hold loops and parallel edges, and are brief for large sparse graphs"
        }
        (false, _) => "rename the vertex, or leave the names out with graph6, sparse6 or digraph6",
    }
}

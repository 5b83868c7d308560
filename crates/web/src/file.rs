//! A file that the browser has read.

use base64::prelude::{BASE64_STANDARD, Engine};
use graphgames::{Board, Boards, Monitor, ReadOptions, Writer};
use serde::{Deserialize, Serialize};

use crate::FILE_BYTES;
use crate::fault::Fault;

/// How far into a file of many graphs a request may go.
const GRAPHS: usize = 20_000;

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    base64: String,
    /// Which of its graphs, from 0.
    index: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<String>,
    directed: bool,
    keep_parallel: bool,
}

/// What a file holds besides the chosen graph.
#[derive(Serialize)]
pub struct Survey {
    /// How many graphs can be chosen.
    graphs: usize,
    /// Whether the limit hides others.
    more: bool,
    /// Why the graph after those cannot be read.
    fault: Option<Fault>,
    /// A shorter file with only the chosen graph, for a link.
    excerpt: Option<File>,
}

impl File {
    /// The chosen graph.
    pub fn board(&self, name: &str) -> Result<Board, Fault> {
        let mut boards = self.boards(name)?;
        boards.by_ref().take(self.index).try_for_each(|board| board.map(drop))?;
        let missing = || Fault::new("the file has fewer graphs", "choose an earlier one");
        Ok(boards.next().ok_or_else(missing)??)
    }

    pub fn survey(&self, name: &str, chosen: &Board, monitor: &Monitor) -> Result<Survey, Fault> {
        let mut boards = self.boards(name)?.take_while(|_| !monitor.is_cancelled());
        let mut graphs = 0;
        let read = boards.by_ref().take(GRAPHS).try_for_each(|board| board.map(|_| graphs += 1));
        let (more, fault) = (boards.next().is_some(), read.err().map(Fault::from));
        let formats = ["graph6", "sparse6", "digraph6", "edges", "dot"];
        let excerpts = formats.into_iter().filter_map(|format| Self::holding(chosen, format));
        let shorter = excerpts.filter(|file| file.base64.len() < self.base64.len());
        Ok(Survey { graphs, more, fault, excerpt: shorter.min_by_key(|file| file.base64.len()) })
    }

    /// The board in this format, if that gives it back with the same names in the same order.
    fn holding(board: &Board, format: &str) -> Option<Self> {
        let text = Writer::new(format).ok()?.write(board).ok()?.text;
        let (base64, format) = (BASE64_STANDARD.encode(text), Some(format.to_owned()));
        let file = Self { base64, format, keep_parallel: true, ..Self::default() };
        let essence = |board: &Board| {
            let turned = |(u, v): (usize, usize)| u > v && !board.is_directed();
            let sorted = |edge: (usize, usize)| if turned(edge) { (edge.1, edge.0) } else { edge };
            let mut edges = Vec::from_iter(board.edges().map(sorted));
            edges.sort_unstable();
            (Vec::from_iter(board.vertices()), edges, board.is_directed(), board.is_group())
        };
        (essence(&file.board("").ok()?) == essence(board)).then_some(file)
    }

    fn boards(&self, name: &str) -> Result<Boards<'static>, Fault> {
        let damaged = |_| Fault::new("the file is damaged", "open it again, or get the whole link");
        let bytes = BASE64_STANDARD.decode(&self.base64).map_err(damaged)?;
        if bytes.len() > FILE_BYTES || self.index >= GRAPHS {
            let limit = format!("the page reads {FILE_BYTES} bytes and {GRAPHS} graphs of a file");
            return Err(Fault::new(limit, "the command line takes larger files"));
        }
        let mut options = ReadOptions::default();
        options.format.clone_from(&self.format);
        (options.directed, options.keep_parallel) = (self.directed, self.keep_parallel);
        Ok(Boards::read(std::io::Cursor::new(bytes), name, &options)?)
    }
}

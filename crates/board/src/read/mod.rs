//! Boards from files and standard input.

mod argument;
mod doubts;
mod edges;
mod fields;
mod foreign;
mod lines;
mod remarks;

use std::io::BufRead;
use std::str::FromStr;

use lines::Lines;

use crate::error::excerpt;
use crate::{Board, Error, Result, Scope, graph6, limits};

/// A file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One graph on each line.
    Graph6,
    /// One edge on each line.
    Edges,
    /// A permutation group as GAP prints it, or a presentation.
    Group,
}

impl Format {
    /// Every format with its name.
    pub const NAMES: &[(&str, Self)] =
        &[("graph6", Self::Graph6), ("edges", Self::Edges), ("group", Self::Group)];

    /// The format of a file whose first line, after blanks and comments, is this.
    fn detect(line: &str) -> Self {
        let value = line.split_once(":=").map_or(line, |(_, value)| value.trim_start());
        let call = value.split_once('(').map(|(name, _)| name.trim_end());
        if line.starts_with(graph6::HEADER) || graph6::validate(line).is_ok() {
            Self::Graph6
        } else if call.is_some_and(|name| name.ends_with("Group"))
            || value.starts_with(['<', '⟨']) && value.contains(['|', '∣'])
        {
            Self::Group
        } else {
            Self::Edges
        }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let known = match name.to_lowercase().as_str() {
            "g6" => Some(Self::Graph6),
            "edgelist" => Some(Self::Edges),
            name => Self::NAMES.iter().find(|known| known.0 == name).map(|known| known.1),
        };
        known.ok_or_else(|| {
            let names: Vec<_> = Self::NAMES.iter().map(|known| known.0).collect();
            Error::syntax(format!("there is no format called {}", excerpt(name)))
                .with_help(format!("the formats are {}", names.join(", ")))
                .with_span(name, 0..name.len())
        })
    }
}

/// How files are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The format, if it is not to be told from the content (`--format`).
    pub format: Option<Format>,
    /// Whether each line of an edge list is an arc (`--directed`).
    pub directed: bool,
    /// Whether a repeated line of an edge list is a parallel edge (`--keep-parallel`).
    pub keep_parallel: bool,
}

/// The boards of an expression, a file or a stream, read one at a time. It gives at least one
/// item, and nothing after an error.
pub struct Boards<'a>(State<'a>);

enum State<'a> {
    Last(Option<Board>),
    Reading(Reader<'a>),
}

struct Reader<'a> {
    lines: Lines<'a>,
    name: String,
    options: ReadOptions,
    /// Whether the first line has been read.
    started: bool,
}

impl<'a> Boards<'a> {
    /// The boards in `input`, which errors call `name`.
    pub fn from_reader(input: impl BufRead + Send + 'a, name: &str, options: ReadOptions) -> Self {
        let lines = Lines::new(Box::new(input));
        Self(State::Reading(Reader { lines, name: name.to_owned(), options, started: false }))
    }

    /// The only board; it is an error if there are more.
    pub fn single(mut self) -> Result<Board> {
        let board = self.next().unwrap_or_else(|| Err(no_graph()))?;
        match (self.next().transpose()?, &self.0) {
            (Some(_), State::Reading(reader)) => {
                let error = Error::value("one graph is needed here, but the file holds more");
                Err(error.in_file(&reader.name).on_line(reader.lines.number))
            }
            _ => Ok(board),
        }
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        let item = match &mut self.0 {
            State::Last(board) => return board.take().map(Ok),
            State::Reading(reader) => reader.next().map_err(|error| error.in_file(&reader.name)),
        };
        match item {
            Ok(Some((board, Format::Graph6))) => Some(Ok(board)),
            last => {
                self.0 = State::Last(None);
                last.map(|last| last.map(|(board, _)| board)).transpose()
            }
        }
    }
}

impl Reader<'_> {
    /// The next board and its format. Only graph6 has more than one.
    fn next(&mut self) -> Result<Option<(Board, Format)>> {
        let first = !std::mem::replace(&mut self.started, true);
        let mut format = if first { self.options.format } else { Some(Format::Graph6) };
        while self.lines.advance()? {
            let line = self.lines.current();
            let format = *format.get_or_insert_with(|| Format::detect(line));
            let board = match format {
                Format::Graph6 if line == graph6::HEADER => continue,
                Format::Graph6 => self.graph6(),
                Format::Edges => edges::read(&mut self.lines, &self.name, self.options),
                Format::Group => self.group(),
            };
            return Ok(Some((board?, format)));
        }
        if first { Err(no_graph()) } else { Ok(None) }
    }

    fn graph6(&self) -> Result<Board> {
        let line = self.lines.current();
        let line = line.strip_prefix(graph6::HEADER).unwrap_or(line);
        if self.options.directed {
            return Err(Error::value(
                "graph6 holds undirected graphs; --directed is for edge lists",
            ));
        }
        let graph = graph6::decode(line).map_err(|error| {
            let error =
                foreign::refusal(line).filter(|_| !line.starts_with(['[', '{'])).unwrap_or(error);
            let spaced = line.contains([' ', '\t', ',']) && self.options.format.is_none();
            self.lines.blame(if spaced { doubts::overridable(error) } else { error })
        })?;
        Ok(Board::new(line, graph))
    }

    fn group(&mut self) -> Result<Board> {
        let (mut text, first_line) = (self.lines.current().to_owned(), self.lines.number);
        while self.lines.advance_raw()? {
            text.extend(["\n", self.lines.current()]);
            limits::check(text.len() as u128, limits::LINE_BYTES, "bytes in a group's file")?;
        }
        let board = Scope::default().without_files().board(&text);
        let board = board.map_err(|error| error.on_line(first_line))?;
        let notes = board.notes().to_vec();
        Ok(board.titled(self.name.clone(), notes))
    }
}

fn no_graph() -> Error {
    Error::syntax("the input holds no graph")
}

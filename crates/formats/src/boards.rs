//! Boards from a stream of bytes.
//!
//! The [`Head`] of the file gives its [`Format`], and that format's reader gives each graph as a
//! [`Found`]. A wrong reading would be a wrong theorem, so where a file has two readings the reader
//! refuses it until the user names the format.

use std::io::BufRead;

use graphgames_board::{Board, Error, Labels, Result};

use crate::draft::Found;
use crate::signatures::{detect, missing_mark};
use crate::syntax::{
    Parser, adjacency, brackets, dimacs, document, dot, edges, gml, graph6, graphml, group, json,
    listing, market, matrix, showg,
};
use crate::table::{Layout, Sample};
use crate::text::{Head, Lines, Source};
use crate::{Format, ReadOptions, titles};

/// The boards of an expression, a file or a stream, read one at a time. It gives at least one
/// item, and nothing after an error.
pub struct Boards<'a>(State<'a>);

enum State<'a> {
    Last(Option<Board>),
    Reading(Box<Reader<'a>>),
}

struct Reader<'a> {
    lines: Lines<'a>,
    name: String,
    options: ReadOptions,
    /// Known once the head has been read.
    format: Option<Format>,
    layout: Layout,
    /// How many boards have been given.
    given: u64,
    /// The last board of a graph6 stream.
    previous: Option<Board>,
    /// The graphs of a file that was read whole.
    waiting: std::vec::IntoIter<Result<Found>>,
}

impl<'a> Boards<'a> {
    /// The boards in `input`, which errors call `name`.
    pub fn from_reader(input: impl BufRead + Send + 'a, name: &str, options: ReadOptions) -> Self {
        let (lines, name) = (Lines::new(Source::new(Box::new(input))), name.to_owned());
        let (format, layout, given, previous, waiting) = Default::default();
        let reader = Reader { lines, name, options, format, layout, given, previous, waiting };
        Self(State::Reading(Box::new(reader)))
    }

    pub(crate) fn just(board: Board) -> Self {
        Self(State::Last(Some(board)))
    }

    /// The only board; it is an error if there are more.
    pub fn single(mut self) -> Result<Board> {
        let board = self.next().unwrap_or_else(|| Err(no_graph()))?;
        match (self.next().transpose()?, &self.0) {
            (Some(_), State::Reading(reader)) => {
                let error = Error::value("one graph is needed here, but the file holds more");
                Err(error.in_file(&reader.name))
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
        if !matches!(item, Ok(Some(_))) {
            self.0 = State::Last(None);
        }
        item.transpose()
    }
}

impl Reader<'_> {
    fn next(&mut self) -> Result<Option<Board>> {
        let format = match self.format {
            Some(format) => format,
            None => self.start()?,
        };
        let Some(board) = self.board(format)? else {
            return if self.given == 0 { Err(no_graph()) } else { Ok(None) };
        };
        if self.options.directed && !board.graph().is_directed() {
            return Err(Error::value(
                "arcs were asked for, but the file holds an undirected graph",
            )
            .with_help("--directed is for edge lists, adjacency lists and matrices"));
        }
        self.given += 1;
        Ok(Some(board))
    }

    fn start(&mut self) -> Result<Format> {
        let mark = missing_mark(self.lines.source.undecoded()?)?;
        self.lines.source.decoder.push(mark, false, &mut String::new())?;
        let head = Head::of(&mut self.lines.source, graph6::is_code)?;
        let format = match edges::declared(&head, self.options) {
            Some(options) => {
                self.options = options;
                Format::Edges
            }
            None => {
                let titled = titles::find(&head, self.options.format);
                let head = titled.as_ref().map_or(&head, |titled| &titled.rest);
                let sample = Sample::of(head, self.options.format);
                let format = self.options.format.unwrap_or_else(|| detect(head, &sample));
                self.layout = sample.layout(format, head);
                if let Some(titled) = titled {
                    (self.layout.titles, self.layout.notes) = (titled.line, titled.notes);
                }
                format
            }
        };
        while self.lines.number < self.layout.titles && self.lines.advance_raw()? {}
        Ok(*self.format.insert(format))
    }

    fn board(&mut self, format: Format) -> Result<Option<Board>> {
        let (lines, layout, options) = (&mut self.lines, &self.layout, self.options);
        let found = match format {
            Format::Graph6 | Format::Sparse6 | Format::Digraph6 => return self.code(),
            Format::Group => return group::read(lines, &self.name),
            Format::Edges | Format::Csv => edges::read(lines, layout, options),
            Format::Dimacs => dimacs::read(lines, options),
            Format::Adjacency if layout.colons => {
                adjacency::read_with_colons(lines, options, self.given == 0)
            }
            Format::Adjacency => adjacency::read(lines, layout.separator, options),
            Format::Showg => showg::read(lines, options),
            Format::Matrix => matrix::read(lines, layout.separator, options),
            Format::MatrixMarket => market::read(lines, options),
            Format::Listing => listing::read(lines, options),
            Format::Brackets => self.parsed(brackets::parse),
            Format::Dot => self.parsed(dot::parse),
            Format::Gml => self.parsed(gml::parse),
            Format::GraphMl => self.parsed(graphml::parse),
            Format::Json => self.parsed(json::parse),
        };
        Ok(found?.map(|found| self.named(found)))
    }

    fn named(&mut self, Found { graph, names, notes }: Found) -> Board {
        let mut all = std::mem::take(&mut self.layout.notes);
        if let (0, Some(encoding)) = (self.given, self.lines.source.decoder.guess()) {
            all.push(format!("the file is not UTF-8, so it was read as {encoding}"));
        }
        all.extend(notes);
        let name = match self.given {
            0 => self.name.clone(),
            earlier => format!("{}, graph {}", self.name, earlier + 1),
        };
        Board::labelled(graph, names).titled(name, all)
    }

    fn code(&mut self) -> Result<Option<Board>> {
        let found = graph6::read(&mut self.lines, self.previous.as_ref(), self.options)?;
        self.previous = found.map(|(name, graph)| {
            let notes = std::mem::take(&mut self.layout.notes);
            Board::labelled(graph, Labels::FromZero).titled(name, notes)
        });
        Ok(self.previous.clone())
    }

    /// The next graph of a file that is read whole.
    fn parsed(&mut self, parse: Parser) -> Result<Option<Found>> {
        if self.given == 0 {
            self.waiting = document(parse, &mut self.lines, self.options)?.into_iter();
        }
        self.waiting.next().transpose()
    }
}

fn no_graph() -> Error {
    Error::syntax("the input holds no graph")
}

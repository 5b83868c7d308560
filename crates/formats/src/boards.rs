//! Boards from a stream of bytes.
//!
//! The [`Head`] of the file gives its [`Format`], and that format's reader gives each graph as a
//! [`Found`]. A wrong reading would be a wrong theorem, so where a file has two readings the reader
//! refuses it until the user names the format.

use std::io::BufRead;
use std::sync::Arc;

use graphgames_board::{Board, Error, Labels, Result};

use crate::draft::Found;
use crate::signatures::{detect, missing_mark, unpack};
use crate::syntax::{
    Parser, adjacency, brackets, cnf, dimacs, document, dot, edges, genreg, gml, graph6, graphml,
    group, json, listing, market, matrix, pajek, plantri, positional, showg,
};
use crate::table::{Layout, Sample};
use crate::text::{Head, Lines, Source};
use crate::{Format, ReadOptions, foreign, titles};

/// The boards of an expression, a file or a stream, read one at a time. It gives at least one
/// item, and nothing after an error.
pub struct Boards<'a> {
    state: State<'a>,
}

enum State<'a> {
    Last(Option<Board>),
    Reading(Box<Reader<'a>>),
}

struct Reader<'a> {
    lines: Lines<'a>,
    name: Arc<str>,
    options: ReadOptions,
    /// Known once the head has been read.
    format: Option<Format>,
    layout: Layout,
    /// How many boards have been given.
    given: u64,
    /// The last board of a graph6 stream.
    previous: Option<Board>,
    /// The graphs of a file that was read whole.
    waiting: std::vec::IntoIter<Result<(Found, u64)>>,
    groups: group::Groups,
    /// What the header of planar code says.
    byte_order: Option<plantri::ByteOrder>,
}

impl<'a> Boards<'a> {
    /// The boards in `input`, which errors call `name`.
    pub fn from_reader(input: impl BufRead + Send + 'a, name: &str, options: ReadOptions) -> Self {
        let (lines, name) = (Lines::new(Source::new(Box::new(input))), name.into());
        let (format, layout, given, previous, waiting, groups, byte_order) = Default::default();
        let reader = Reader {
            lines,
            name,
            options,
            format,
            layout,
            given,
            previous,
            waiting,
            groups,
            byte_order,
        };
        Self { state: State::Reading(Box::new(reader)) }
    }

    pub(crate) fn just(board: Board) -> Self {
        Self { state: State::Last(Some(board)) }
    }

    /// The only board; it is an error if there are more.
    pub fn single(mut self) -> Result<Board> {
        let board = self.next().unwrap_or_else(|| Err(no_graph()))?;
        match (self.next().transpose()?, &self.state) {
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
        let item = match &mut self.state {
            State::Last(board) => return board.take().map(Ok),
            State::Reading(reader) => {
                let item = reader.next().map_err(|error| error.in_file(&reader.name));
                if let (Ok(Some(board)), Some(line)) = (&item, reader.lines.began.take()) {
                    board.read_from(&reader.name, line);
                }
                item
            }
        };
        if !matches!(item, Ok(Some(_))) {
            self.state = State::Last(None);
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
        let (source, wanted) = (&mut self.lines.source, self.options.format);
        let has_header = unpack(source)?;
        if has_header {
            self.byte_order = plantri::header(source)?;
        }
        if has_header || wanted == Some(Format::PlanarCode) {
            return Ok(*self.format.insert(Format::PlanarCode));
        }
        let mark = missing_mark(source.undecoded(&[])?)?;
        self.lines.source.decoder.push(mark, false, &mut String::new())?;
        let head = Head::of(&mut self.lines.source, graph6::is_code)?;
        let format = match edges::declared(&head, self.options) {
            Some(options) => {
                self.options = options;
                Format::Edges
            }
            None if wanted
                .map_or_else(|| positional::begins(&head), |f| f == Format::Positional) =>
            {
                Format::Positional
            }
            None => {
                let titled = titles::find(&head, self.options.format);
                let head = titled.as_ref().map_or(&head, |titled| &titled.rest);
                let sample = Sample::of(head, self.options.format);
                let format = self.options.format.unwrap_or_else(|| detect(head, &sample));
                if self.options.wary() {
                    let above = titled.as_ref().map_or(0, |titled| titled.line);
                    foreign::check(head, format, above)?;
                }
                self.layout = sample.layout(format, head);
                self.layout.r_indices = matrix::is_printed_by_r(head);
                if let Some(titled) = titled {
                    (self.layout.titles, self.layout.notes) = (titled.line, titled.notes);
                }
                format
            }
        };
        while self.lines.number < self.layout.titles && self.lines.advance_raw()? {}
        self.lines.began = None;
        Ok(*self.format.insert(format))
    }

    fn board(&mut self, format: Format) -> Result<Option<Board>> {
        let (lines, layout, options) = (&mut self.lines, &self.layout, self.options);
        let found = match format {
            Format::Graph6 | Format::Sparse6 | Format::Digraph6 => return self.code(),
            Format::Group => return self.groups.read(lines, &self.name, options),
            Format::PlanarCode => {
                plantri::read_code(&mut lines.source, self.byte_order, self.given + 1)
            }
            Format::Plantri => plantri::read(lines),
            Format::Genreg => genreg::read(lines),
            Format::Pajek => pajek::read(lines, options),
            Format::Edges | Format::Csv => edges::read(lines, layout, options),
            Format::Dimacs => dimacs::read(lines, options),
            Format::Adjacency if layout.colons => {
                adjacency::read_with_colons(lines, options, self.given == 0)
            }
            Format::Adjacency => adjacency::read(lines, layout.separator, options),
            Format::Showg => showg::read(lines, options),
            Format::Matrix => matrix::read(lines, layout, options),
            Format::MatrixMarket => market::read(lines, options),
            Format::Listing => listing::read(lines, options),
            Format::Cnf => cnf::read(lines),
            Format::Positional => positional::read(lines),
            Format::Brackets | Format::Sets => self.parsed(brackets::parse),
            Format::Dot => self.parsed(dot::parse),
            Format::Gml => self.parsed(gml::parse),
            Format::GraphMl => self.parsed(graphml::parse),
            Format::Json => self.parsed(json::parse),
        };
        Ok(found?.map(|found| self.named(found)))
    }

    fn named(&mut self, Found { graph, names, sets, notes, .. }: Found) -> Board {
        let mut all = std::mem::take(&mut self.layout.notes);
        if let (0, Some(encoding)) = (self.given, self.lines.source.decoder.guess()) {
            all.push(format!("the file is not UTF-8, so it was read as {encoding}"));
        }
        all.extend(notes);
        let name = match self.given {
            0 => self.name.to_string(),
            earlier => format!("{}, graph {}", self.name, earlier + 1),
        };
        let board = Board::labelled(graph, names).titled(name, all);
        sets.into_iter().fold(board, |board, (sets, puzzle)| board.with_sets(sets, puzzle))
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
        let Some((found, line)) = self.waiting.next().transpose()? else { return Ok(None) };
        self.lines.began = Some(line);
        Ok(Some(found))
    }
}

fn no_graph() -> Error {
    Error::syntax("the input holds no graph")
}

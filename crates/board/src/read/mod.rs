//! Boards from files and standard input.
//!
//! The [`Head`] of the file gives its [`Format`], and that format's reader gives each graph as a
//! [`Found`]. A wrong reading would be a wrong theorem, so where a file has two readings the reader
//! refuses it until the user names the format.

mod argument;
mod dimacs;
mod draft;
mod entries;
mod format;
mod head;
mod lines;
mod listing;
mod lists;
mod market;
mod showg;
mod source;
mod table;
mod text;
mod titles;

use std::collections::VecDeque;
use std::io::BufRead;

use draft::{Found, Repeats};
pub use format::Format;
use head::Head;
use lines::Lines;
use source::Source;
pub(crate) use table::declaration;
use table::{Layout, Sample};

use crate::names::Names;
use crate::{Board, Error, Result, Scope, graph6, limits};

/// How files are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The format, if it is not to be told from the content (`--format`).
    pub format: Option<Format>,
    /// Whether pairs are arcs, in a format that does not say (`--directed`).
    pub directed: bool,
    /// Whether a repeated edge is a parallel edge, in a format that does not say (`--keep-parallel`).
    pub keep_parallel: bool,
}

impl ReadOptions {
    /// Whether the format was guessed, so that any sign of another is a reason to refuse.
    fn wary(self) -> bool {
        self.format.is_none()
    }

    /// What becomes of repeated edges, in a format whose custom is `usual`.
    fn repeats(self, usual: Repeats) -> Repeats {
        if self.keep_parallel { Repeats::Keep } else { usual }
    }
}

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
    waiting: VecDeque<Result<Found>>,
}

impl<'a> Boards<'a> {
    /// The boards in `input`, which errors call `name`.
    pub fn from_reader(input: impl BufRead + Send + 'a, name: &str, options: ReadOptions) -> Self {
        let (lines, name) = (Lines::new(Source::new(Box::new(input))), name.to_owned());
        let (format, layout, given, previous, waiting) = Default::default();
        let reader = Reader { lines, name, options, format, layout, given, previous, waiting };
        Self(State::Reading(Box::new(reader)))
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
        self.lines.source.recognise()?;
        let head = Head::of(&mut self.lines.source)?;
        let format = match table::declared(&head, self.options) {
            Some(options) => {
                self.options = options;
                Format::Edges
            }
            None => {
                let titled = titles::find(&head, self.options.format);
                let head = titled.as_ref().map_or(&head, |titled| &titled.rest);
                let sample = Sample::of(head, self.options.format);
                let format = self.options.format.unwrap_or_else(|| Format::detect(head, &sample));
                self.layout = sample.layout(format, head);
                if let Some(titled) = titled {
                    (self.layout.titles, self.layout.notes) = (titled.line, titled.notes);
                }
                format
            }
        };
        while self.lines.number < self.layout.titles && self.lines.advance_raw()? {}
        if let Some(parse) = text::parser(format) {
            self.waiting = text::read(parse, &mut self.lines, self.options)?;
        }
        Ok(*self.format.insert(format))
    }

    fn board(&mut self, format: Format) -> Result<Option<Board>> {
        let (lines, layout, options) = (&mut self.lines, &self.layout, self.options);
        let found = match format {
            Format::Graph6 | Format::Sparse6 | Format::Digraph6 => return self.code(),
            Format::Group => return self.group(),
            Format::Edges | Format::Csv => table::edges::read(lines, layout, options),
            Format::Dimacs => dimacs::read(lines, options),
            Format::Adjacency if layout.colons => lists::read(lines, options, self.given == 0),
            Format::Adjacency => table::neighbours::read(lines, layout, options),
            Format::Showg => showg::read(lines, options),
            Format::Matrix => table::matrix::read(lines, layout.separator, options),
            Format::MatrixMarket => market::read(lines, options),
            Format::Listing => listing::read(lines, options),
            Format::Brackets | Format::Dot | Format::Gml | Format::GraphMl | Format::Json => {
                self.waiting.pop_front().transpose()
            }
        };
        Ok(found?.map(|found| self.named(found)))
    }

    fn named(&mut self, Found { graph, names, notes }: Found) -> Board {
        let mut all = std::mem::take(&mut self.layout.notes);
        if self.given == 0 && self.lines.source.is_windows_1252() {
            all.push("the file is not UTF-8, so it was read as Windows-1252".to_owned());
        }
        all.extend(notes);
        let name = match self.given {
            0 => self.name.clone(),
            earlier => format!("{}, graph {}", self.name, earlier + 1),
        };
        Board::assemble(name, graph, names, all)
    }

    fn code(&mut self) -> Result<Option<Board>> {
        while self.lines.advance()? {
            let line = graph6::without_header(self.lines.current());
            if line.is_empty() {
                continue;
            }
            let graph = graph6::decode_after(line, self.previous.as_ref().map(Board::graph));
            let graph = graph.map_err(|error| {
                let doubt =
                    self.options.wary() && !graph6::in_alphabet(line.trim_matches([':', ';']));
                self.lines.blame(if doubt { table::overridable(error) } else { error })
            })?;
            // A difference means nothing away from its stream.
            let whole = line.starts_with(';').then(|| graph6::encode_sparse(&graph));
            let name = whole.unwrap_or_else(|| Ok(line.to_owned()))?;
            let notes = std::mem::take(&mut self.layout.notes);
            let board = Board::assemble(name, graph, Names::Numbers, notes);
            return Ok(Some(self.previous.insert(board).clone()));
        }
        Ok(None)
    }

    fn group(&mut self) -> Result<Option<Board>> {
        if !self.lines.advance()? {
            return Ok(None);
        }
        let (mut text, first_line) = (self.lines.current().to_owned(), self.lines.number);
        while self.lines.advance_raw()? {
            let line = self.lines.current();
            text.extend(["\n", if lines::is_fence(line) { "" } else { line }]);
            limits::check(text.len() as u128, limits::LINE_BYTES, "bytes in a group's file")?;
        }
        let board = Scope::default().without_files().board(&text);
        let board = board.map_err(|error| error.on_line(first_line))?;
        let notes = board.notes().to_vec();
        Ok(Some(board.titled(self.name.clone(), notes)))
    }
}

fn no_graph() -> Error {
    Error::syntax("the input holds no graph")
}

/// Records whether an edge is an arc, which must be the same for all.
fn orient(so_far: &mut Option<bool>, directed: bool) -> Result<()> {
    if *so_far.get_or_insert(directed) == directed {
        return Ok(());
    }
    Err(Error::value("directed and undirected edges are mixed")
        .with_help("a board is a graph or a digraph; give an undirected edge as two arcs"))
}

/// A count or a numbered vertex, in plain digits.
fn whole(word: &str) -> Result<u128> {
    let digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let fault = || Error::syntax(format!("{} is not a whole number", crate::error::excerpt(word)));
    digits.then(|| word.parse::<u64>().map_or(u64::MAX.into(), u128::from)).ok_or_else(fault)
}

/// The index of a vertex in a file that numbers `order` of them from `first`.
fn numbered(word: &str, first: u128, order: usize) -> Result<u32> {
    let (v, end) = (whole(word)?, first + order as u128);
    if (first..end).contains(&v) {
        return Ok((v - first) as u32);
    }
    Err(Error::value(format!("vertex {v} is outside {first}..{}", end as i128 - 1)))
}

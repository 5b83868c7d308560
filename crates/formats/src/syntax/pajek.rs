//! Pajek: `*Vertices n` with their labels, and then sections of edges, arcs, lists or a matrix.

use graphgames_board::{Error, Labels, Result, excerpt, limits};
use graphgames_graph::Graph;

use crate::ReadOptions;
use crate::draft::{Found, Repeats, orient, push_edge};
use crate::entries::Matrix;
use crate::text::{Head, Lines, numbered, value, whole};

/// The keyword of a section in lower case, and the rest of its line.
fn keyword(line: &str) -> Option<(String, &str)> {
    let (word, rest) = first_word(line.strip_prefix('*')?);
    Some((word.to_lowercase(), rest))
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

fn opens(line: &str) -> bool {
    keyword(line).is_some_and(|(word, _)| word == "network" || word == "vertices")
}

pub(crate) fn begins(head: &Head) -> bool {
    head.lines().next().is_some_and(opens)
}

enum Section {
    Vertices,
    Pairs { arcs: bool },
    Lists { arcs: bool },
    Matrix(Matrix, usize),
}

struct Network {
    labels: Vec<Option<Box<str>>>,
    section: Section,
    edges: Vec<(u32, u32)>,
    directed: Option<bool>,
    weighted: bool,
    options: ReadOptions,
}

/// Reads up to the next network.
pub(crate) fn read(lines: &mut Lines, options: ReadOptions) -> Result<Option<Found>> {
    if !lines.advance()? {
        return Ok(None);
    }
    if keyword(lines.current()).is_some_and(|(word, _)| word == "network") {
        lines.advance()?;
    }
    let mut network = Network::new(lines.current(), options).map_err(|error| lines.blame(error))?;
    let first_line = lines.number;
    while lines.advance()? {
        if opens(lines.current()) {
            lines.hold();
            break;
        }
        network.add(lines.current()).map_err(|error| lines.blame(error))?;
    }
    network.finish().map(Some).map_err(|error| error.on_line(first_line))
}

impl Network {
    fn new(line: &str, options: ReadOptions) -> Result<Self> {
        let rest = keyword(line).filter(|(word, _)| word == "vertices").map(|(_, rest)| rest);
        let rest = rest.ok_or_else(|| Error::syntax("expected `*Vertices` and their number"))?;
        let (order, _) = limits::check_graph(whole(first_word(rest).0)?, 0)?;
        let (labels, section) = (vec![None; order], Section::Vertices);
        Ok(Self { labels, section, edges: Vec::new(), directed: None, weighted: false, options })
    }

    fn add(&mut self, line: &str) -> Result<()> {
        if let Some((word, _)) = keyword(line) {
            return self.open(&word);
        }
        let (order, (first, rest)) = (self.labels.len(), first_word(line));
        let vertex = |word| numbered(word, 1, order);
        match &mut self.section {
            Section::Vertices => {
                let label = match rest.strip_prefix('"').map(|rest| rest.split_once('"')) {
                    Some(None) => return Err(Error::syntax("a quotation mark is never closed")),
                    Some(Some((label, _))) => label,
                    None => first_word(rest).0,
                };
                let label = Some(label).filter(|label| !label.trim().is_empty()).map(Box::from);
                match std::mem::replace(&mut self.labels[vertex(first)? as usize], label) {
                    Some(_) => Err(Error::value(format!("vertex {first} is given twice"))),
                    None => Ok(()),
                }
            }
            &mut Section::Pairs { arcs } => {
                let (second, rest) = first_word(rest);
                if second.is_empty() {
                    return Err(Error::syntax("the second end is missing"));
                }
                self.weighted |= value(first_word(rest).0).is_some_and(|weight| weight != 1.0);
                orient(&mut self.directed, arcs)?;
                push_edge(&mut self.edges, vertex(first)?, vertex(second)?)
            }
            &mut Section::Lists { arcs } => rest.split_whitespace().try_for_each(|word| {
                orient(&mut self.directed, arcs)?;
                push_edge(&mut self.edges, vertex(first)?, vertex(word)?)
            }),
            Section::Matrix(matrix, rows) => {
                if *rows == order || line.split_whitespace().count() != order {
                    return Err(Error::syntax(format!(
                        "this is no row of a matrix of order {order}"
                    )));
                }
                *rows += 1;
                let mut entries = line.split_whitespace().enumerate();
                entries.try_for_each(|(column, entry)| matrix.set(*rows - 1, column, entry))
            }
        }
    }

    fn open(&mut self, word: &str) -> Result<()> {
        let arcs = word.starts_with("arcs");
        self.section = match (word, &self.section) {
            (_, Section::Matrix(..)) => return Err(Error::syntax("nothing may follow `*Matrix`")),
            ("edges" | "arcs", _) => Section::Pairs { arcs },
            ("edgeslist" | "arcslist", _) => Section::Lists { arcs },
            ("matrix", Section::Vertices) => {
                Section::Matrix(Matrix::new(self.labels.len(), self.options)?, 0)
            }
            _ => {
                return Err(Error::syntax(format!(
                    "a section {} cannot be read here",
                    excerpt(word)
                ))
                .with_help("save the network alone, as a .net file"));
            }
        };
        Ok(())
    }

    fn finish(self) -> Result<Found> {
        let (order, directed) = (self.labels.len(), self.directed.unwrap_or(self.options.directed));
        let found = match self.section {
            Section::Matrix(matrix, rows) if rows == order => matrix.finish(Labels::FromOne),
            Section::Matrix(..) | Section::Vertices => {
                return Err(Error::syntax("this network is cut short")
                    .with_help("if it has no edges, end it with the line `*Edges`"));
            }
            _ => {
                let repeats = self.options.repeats(Repeats::KeepWithNote);
                Found::new(Graph::new(order, self.edges, directed), Labels::FromOne, repeats)
            }
        };
        let note = self.weighted.then(|| "the weights were ignored".to_owned());
        Ok(found.labelled(self.labels).noting(note))
    }
}

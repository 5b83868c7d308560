//! A graph together with everything that a user calls it by.

mod names;
mod puzzle;

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use graphgames_graph::{Graph, Hypergraph, Vertex};

use crate::{Error, Group, Result, excerpt};
use names::Index;
pub(crate) use names::Names;
pub use puzzle::Puzzle;

/// A graph with a name and named vertices, and perhaps a group or winning sets. Clones share their contents.
#[derive(Clone, Debug)]
pub struct Board(Arc<Contents>);

#[derive(Debug)]
struct Contents {
    name: String,
    graph: Graph,
    sets: Option<Arc<Hypergraph>>,
    puzzle: Option<Puzzle>,
    names: Names,
    index: OnceLock<Index>,
    notes: Vec<String>,
    origin: Option<Origin>,
    /// The file that it was read from, and the line on which it began.
    source: OnceLock<(Arc<str>, u64)>,
}

/// The call that built a graph, which says how to draw it.
#[derive(Debug, Default)]
pub struct Origin {
    /// The name of the family or operation.
    pub family: &'static str,
    /// Those of its arguments that are single numbers.
    pub numbers: Vec<usize>,
    /// Those that are boards.
    pub operands: Vec<Board>,
}

/// What a file calls its vertices.
#[derive(Debug)]
pub enum Labels {
    /// `0`, `1`, ...
    FromZero,
    /// `1`, `2`, ...
    FromOne,
    /// A name for each vertex. They must differ.
    Listed(Vec<Box<str>>),
}

/// How many names are compared with a misspelt one, so that the error comes at once.
const SUGGESTION_CANDIDATES: usize = 100_000;

impl Board {
    /// The graph as a board with vertices `0`, `1`, ...
    pub fn new(name: impl Into<String>, graph: Graph) -> Self {
        Self::labelled(graph, Labels::FromZero).titled(name.into(), Vec::new())
    }

    /// The graph as a board with these vertex names, which must differ and be one for each vertex.
    pub fn with_names(name: impl Into<String>, graph: Graph, names: Vec<String>) -> Result<Self> {
        if names.len() != graph.order() {
            let (names, order) = (names.len(), graph.order());
            return Err(Error::value(format!("{names} names were given for {order} vertices")));
        }
        let mut seen = HashSet::new();
        if let Some(twice) = names.iter().find(|name| !seen.insert(name.as_str())) {
            return Err(Error::value(format!("two vertices are named {}", excerpt(twice))));
        }
        let labels = Labels::Listed(names.into_iter().map(String::into_boxed_str).collect());
        Ok(Self::labelled(graph, labels).titled(name.into(), Vec::new()))
    }

    /// A board with labels that a reader has checked, which gets its name from [`Self::titled`].
    pub fn labelled(graph: Graph, labels: Labels) -> Self {
        let names = match labels {
            Labels::FromZero => Names::Numbers,
            Labels::FromOne => Names::FromOne,
            Labels::Listed(names) => Names::Listed(names),
        };
        Self::untitled(graph, names)
    }

    pub(crate) fn untitled(graph: Graph, names: Names) -> Self {
        let (name, sets, puzzle, index, notes, origin, source) = Default::default();
        Self(Arc::new(Contents { name, graph, sets, puzzle, names, index, notes, origin, source }))
    }

    pub(crate) fn of_group(group: Group) -> Self {
        Self::untitled(group.cayley_graph(), Names::Words(group))
    }

    /// Sets the name and the notes.
    ///
    /// # Panics
    /// If the board has a clone.
    pub fn titled(mut self, name: String, notes: Vec<String>) -> Self {
        let contents = Arc::get_mut(&mut self.0).expect("a new board has one owner");
        (contents.name, contents.notes) = (name, notes);
        self
    }

    /// Makes a hypergraph of a board that has no edges.
    ///
    /// # Panics
    /// If the board has a clone.
    pub fn with_sets(mut self, sets: Hypergraph, puzzle: Option<Puzzle>) -> Self {
        let contents = Arc::get_mut(&mut self.0).expect("a new board has one owner");
        (contents.sets, contents.puzzle) = (Some(Arc::new(sets)), puzzle);
        self
    }

    /// The sets, if the board is a hypergraph.
    pub fn sets(&self) -> Option<&Arc<Hypergraph>> {
        self.0.sets.as_ref()
    }

    /// The sets of a positional game, which on a graph are its edges.
    pub fn winning_sets(&self) -> Arc<Hypergraph> {
        self.0.sets.clone().unwrap_or_else(|| Arc::new(Hypergraph::of_edges(self.graph())))
    }

    /// What its file says of the play, besides the sets.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.0.puzzle.as_ref()
    }

    /// A number that only this board and its clones have, while they live.
    pub fn address(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    /// Records the call that built a board that has not been shared yet. A group keeps none: its
    /// table says more, and its operands can be large.
    pub(crate) fn built_by(mut self, origin: Origin) -> Self {
        if self.group().is_none() {
            Arc::get_mut(&mut self.0).expect("a new board has one owner").origin = Some(origin);
        }
        self
    }

    /// Records the file that it was read from, and the line on which it began.
    pub fn read_from(&self, file: &Arc<str>, line: u64) {
        self.0.source.get_or_init(|| (file.clone(), line));
    }

    /// An error about this board, with the board's file and line unless it quotes some other text.
    pub fn locate(&self, error: Error) -> Error {
        match self.0.source.get() {
            Some((file, line)) if error.text().is_none() && error.file().is_none() => {
                error.in_file(file).on_line(*line)
            }
            _ => error,
        }
    }

    /// The call that built it, unless it is a group or came from no expression.
    pub fn origin(&self) -> Option<&Origin> {
        self.0.origin.as_ref()
    }

    pub(crate) fn names(&self) -> &Names {
        &self.0.names
    }

    /// The expression, the file's name, or the graph6 line that the board came from.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The graph; for a group, its undirected Cayley graph. That of a hypergraph has no edges.
    pub fn graph(&self) -> &Graph {
        &self.0.graph
    }

    /// The group, if the board is one.
    pub fn group(&self) -> Option<&Group> {
        match self.names() {
            Names::Words(group) => Some(group),
            _ => None,
        }
    }

    /// What the user should know about how the input was read.
    pub fn notes(&self) -> &[String] {
        &self.0.notes
    }

    /// Whether the vertices are called `0`, `1`, ... in their order.
    pub fn is_numbered(&self) -> bool {
        matches!(self.names(), Names::Numbers)
            || self.graph().vertices().all(|v| self.vertex_name(v) == v.0.to_string())
    }

    /// The name of a vertex of this board.
    pub fn vertex_name(&self, v: Vertex) -> String {
        let mut name = String::new();
        self.names().write(v.0, &mut name);
        name
    }

    /// The vertex with this name. Spaces do not matter, and in a group any word will do.
    pub fn vertex(&self, name: &str) -> Result<Vertex> {
        if let Some(group) = self.group() {
            return group.element(name);
        }
        let squeeze = |name: &str| name.replace(char::is_whitespace, "");
        let squeezed = squeeze(name);
        let mut found: Vec<_> = match self.names() {
            Names::Numbers => {
                let v = squeezed.parse().map(Vertex);
                v.into_iter().filter(|v| v.index() < self.graph().order()).collect()
            }
            names => {
                let index = self.0.index.get_or_init(|| Index::new(names, self.graph().order()));
                index.candidates(&squeezed).collect()
            }
        };
        found.retain(|&v| squeeze(&self.vertex_name(v)) == squeezed);
        let exact = found.iter().find(|&&v| self.vertex_name(v) == name);
        let error = match (exact, &found[..]) {
            (Some(&v), _) | (None, &[v]) => return Ok(v),
            (None, []) => self.no_such_vertex(name, &squeezed),
            (None, &[u, v, ..]) => {
                let [u, v] = [u, v].map(|v| excerpt(&self.vertex_name(v)));
                Error::syntax(format!("{} could be {u} or {v}", excerpt(name)))
                    .with_help("type the spaces as the name has them")
            }
        };
        Err(error.with_span(name, 0..name.len()))
    }

    fn no_such_vertex(&self, name: &str, squeezed: &str) -> Error {
        let error = Error::syntax(format!("{} has no vertex {}", self.name(), excerpt(name)));
        let names = || self.graph().vertices().map(|v| self.vertex_name(v));
        let mut listed: Vec<_> = names().take(6).collect();
        if self.graph().order() > listed.len() {
            listed.truncate(3);
            listed.extend(["...".to_owned(), names().next_back().unwrap_or_default()]);
        }
        let known = match listed.len() {
            0 => "the board has no vertices".to_owned(),
            _ => format!("the vertices are {}", listed.join(", ")),
        };
        // A number out of range is no misspelling, so the nearest spelling would mislead.
        let spelt = if matches!(self.names(), Names::Numbers) { 0 } else { SUGGESTION_CANDIDATES };
        error.with_help(match crate::suggest(squeezed, names().take(spelt)) {
            Some(close) => format!("did you mean {}? {known}", excerpt(&close)),
            None => known,
        })
    }
}

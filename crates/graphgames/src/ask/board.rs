//! Boards, and where they come from.

use std::io::BufRead;

use graphgames_board::{self as inner, CONSTRUCTORS, Scope, limits};
use graphgames_formats as formats;
use graphgames_graph::{Graph, Hypergraph};

use crate::{Error, Info};

/// A graph, digraph or hypergraph with named vertices, or a group with its Cayley graph. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Board(pub(crate) inner::Board);

impl Board {
    /// The board that an expression such as `gp(5,2)` or `dihedral(7)` stands for.
    ///
    /// # Errors
    /// If the expression is malformed or the board too large.
    pub fn parse(expression: &str) -> Result<Self, Error> {
        scope().board(expression).map(Self).map_err(Error)
    }

    /// The graph or digraph on these vertices, whose edges are pairs of places among them. Loops and
    /// parallel edges are kept.
    ///
    /// # Errors
    /// If two vertices have one name, an end is no place, or the board is too large.
    ///
    /// ```
    /// let names = ["ann", "bob", "cy"].map(String::from).to_vec();
    /// let board = graphgames::Board::from_edges("friends", names, &[(0, 1), (1, 2)], false)?;
    /// assert_eq!(board.edges().collect::<Vec<_>>(), [(0, 1), (1, 2)]);
    /// # Ok::<(), graphgames::Error>(())
    /// ```
    pub fn from_edges(
        name: &str,
        vertices: Vec<String>,
        edges: &[(usize, usize)],
        directed: bool,
    ) -> Result<Self, Error> {
        let order = vertices.len();
        if order > limits::VERTICES || edges.len() > limits::EDGES {
            return Err(Error::limit(
                format!("too large: {name} has {order} vertices and {} edges", edges.len()),
                format!("the limits are {} and {}", limits::VERTICES, limits::EDGES),
            ));
        }
        if let Some((u, v)) = edges.iter().find(|&&(u, v)| u.max(v) >= order) {
            let cause = format!("the edge ({u}, {v}) leaves {name}, which has {order} vertices");
            return Err(Error::refusal(cause, "the places of the vertices are counted from 0"));
        }
        let ends = edges.iter().map(|&(u, v)| (u as u32, v as u32));
        let build = if directed { Graph::directed } else { Graph::undirected };
        inner::Board::with_names(name, build(order, ends), vertices).map(Self).map_err(Error)
    }

    /// The hypergraph on these vertices, whose sets are lists of places among them.
    ///
    /// # Errors
    /// As for [`Self::from_edges`], and if a set is empty.
    pub fn from_sets(
        name: &str,
        vertices: Vec<String>,
        sets: &[Vec<usize>],
    ) -> Result<Self, Error> {
        let order = vertices.len();
        limits::check_sets(sets.len() as u128, sets.iter().map(|set| set.len() as u128).sum())
            .map_err(Error)?;
        if let Some(set) = sets.iter().find(|set| set.iter().max().is_none_or(|&v| v >= order)) {
            let cause =
                format!("the set {set:?} is empty or leaves {name}, which has {order} vertices");
            return Err(Error::refusal(cause, "the places of the vertices are counted from 0"));
        }
        let Self(bare) = Self::from_edges(name, vertices, &[], false)?;
        let sets = Hypergraph::new(order, sets.iter().map(|set| set.iter().map(|&v| v as u32)));
        Ok(Self(bare.with_sets(sets, None)))
    }

    /// How each family, operation and group of the expressions is called, and what it builds.
    pub fn families() -> impl Iterator<Item = (String, &'static str)> {
        CONSTRUCTORS.iter().map(|constructor| (constructor.signature(), constructor.summary))
    }

    /// The expression, file name or graph6 line that it came from.
    pub fn name(&self) -> &str {
        self.0.name()
    }

    /// The names of the vertices, in order.
    pub fn vertices(&self) -> impl ExactSizeIterator<Item = String> + '_ {
        self.0.graph().vertices().map(|v| self.0.vertex_name(v))
    }

    /// The ends of each edge or arc, as places among the [vertices](Self::vertices).
    pub fn edges(&self) -> impl ExactSizeIterator<Item = (usize, usize)> + '_ {
        self.0.graph().edges().iter().map(|(u, v)| (u.index(), v.index()))
    }

    /// The sets of a hypergraph, as places among the [vertices](Self::vertices). It has no edges.
    pub fn sets(&self) -> Option<Vec<Vec<usize>>> {
        Some(
            self.0
                .sets()?
                .sets()
                .iter()
                .map(|set| set.iter().map(|v| v.index()).collect())
                .collect(),
        )
    }

    /// The places of the vertices that are one step from the one at this place, once for each edge or arc.
    ///
    /// # Panics
    /// If there is no such place.
    pub fn neighbours(&self, place: usize) -> impl Iterator<Item = usize> + '_ {
        self.0.graph().neighbours(graphgames_graph::Vertex(place as u32)).iter().map(|v| v.index())
    }

    /// A number that only this board and its clones have, while they live.
    #[doc(hidden)]
    pub fn address(&self) -> usize {
        self.0.address()
    }

    /// Whether its vertices, edges and sets are not all there is to it.
    #[doc(hidden)]
    pub fn has_more(&self) -> bool {
        self.is_group() || self.0.puzzle().is_some()
    }

    /// Whether the edges are arcs.
    pub fn is_directed(&self) -> bool {
        self.0.graph().is_directed()
    }

    /// Whether it is a group, on which the relator games can be played.
    pub fn is_group(&self) -> bool {
        self.0.group().is_some()
    }

    /// What a user should be told about how the input was read, such as a merged duplicate edge.
    pub fn notes(&self) -> &[String] {
        self.0.notes()
    }

    /// Its size, degrees and plain properties.
    ///
    /// ```
    /// let info = graphgames::Board::parse("torus(4,6)")?.info();
    /// assert!(info.edges == 48 && info.bipartite && info.eulerian);
    /// # Ok::<(), graphgames::Error>(())
    /// ```
    pub fn info(&self) -> Info {
        Info::of(&self.0)
    }
}

/// The scope of a user's expression, in which `file("...")` reads a file.
pub(crate) fn scope() -> Scope {
    formats::ReadOptions::default().scope()
}

/// Runs `work` on text that comes from elsewhere. Until it returns, this thread and the
/// [studies](crate::study) that it runs open no file and no standard input for a board. They refuse to
/// parse or read a board of more than `vertices` vertices, or eight times as many edges.
///
/// ```
/// use graphgames::{Board, confined};
///
/// assert!(confined(100, || Board::parse("grid(10,10)")).is_ok());
/// assert!(confined(100, || Board::parse("grid(4000,4000)")).is_err());
/// assert!(confined(100, || Board::parse("file('Cargo.toml')")).is_err());
/// ```
pub fn confined<T>(vertices: usize, work: impl FnOnce() -> T) -> T {
    inner::limits::confined(vertices, work)
}

/// How files are read. Start from the default.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The name of the format. By default it is told from the content.
    pub format: Option<String>,
    /// Whether pairs are arcs, in a format that does not say.
    pub directed: bool,
    /// Whether an edge that is given twice stays as parallel edges.
    pub keep_parallel: bool,
}

impl ReadOptions {
    fn resolve(&self) -> Result<formats::ReadOptions, Error> {
        let format = self.format.as_deref().map(str::parse).transpose().map_err(Error)?;
        let Self { directed, keep_parallel, .. } = *self;
        Ok(formats::ReadOptions { format, directed, keep_parallel })
    }
}

/// The boards of a file or stream, read one at a time. Nothing follows an error.
///
/// ```
/// use graphgames::{Boards, ReadOptions};
///
/// let edges = "ann bob\nbob cy\ncy ann\n".as_bytes();
/// let board = Boards::read(edges, "friends", &ReadOptions::default())?.next().unwrap()?;
/// assert_eq!(board.vertices().collect::<Vec<_>>(), ["ann", "bob", "cy"]);
/// # Ok::<(), graphgames::Error>(())
/// ```
pub struct Boards<'a> {
    boards: formats::Boards<'a>,
    directed: bool,
}

impl<'a> Boards<'a> {
    /// The boards of an expression, of the file at a path, or of standard input for `-`.
    ///
    /// # Errors
    /// If `source` is none of these, or the format has no such name.
    pub fn open(source: &str, options: &ReadOptions) -> Result<Self, Error> {
        let boards = formats::Boards::open(source, options.resolve()?).map_err(Error)?;
        Ok(Self { boards, directed: options.directed })
    }

    /// The boards in `input`, which errors call `name`.
    ///
    /// # Errors
    /// If the format has no such name.
    pub fn read(
        input: impl BufRead + Send + 'a,
        name: &str,
        options: &ReadOptions,
    ) -> Result<Self, Error> {
        let boards = formats::Boards::from_reader(input, name, options.resolve()?);
        Ok(Self { boards, directed: options.directed })
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Board, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.boards.next()? {
            Ok(board) if self.directed && !board.graph().is_directed() => Err(Error::refusal(
                format!("arcs were asked for, but {} is undirected", board.name()),
                "only a file such as an edge list can be read as arcs",
            )),
            board => board.map(Board).map_err(Error),
        })
    }
}

/// Writes the boards of one file, in `graph6`, `sparse6`, `digraph6`, `edges`, `dot` or `graphml`, or
/// hypergraphs in `cnf`.
///
/// ```
/// use graphgames::{Board, Writer};
///
/// let written = Writer::new("graph6")?.write(&Board::parse("petersen")?)?;
/// assert_eq!(written.text, "IheA@GUAo\n");
/// # Ok::<(), graphgames::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Writer(formats::Writer);

/// A board in a file format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// Whole lines, to follow those of any earlier board.
    pub text: String,
    /// What the format could not keep, such as the names of the vertices.
    pub notes: Vec<String>,
}

impl Writer {
    /// A writer of the format with this name.
    ///
    /// # Errors
    /// If no such format can be written.
    pub fn new(format: &str) -> Result<Self, Error> {
        formats::Writer::new(format).map(Self).map_err(Error)
    }

    /// The next board of the file.
    ///
    /// # Errors
    /// If the format cannot hold the board's edges or one of its names, or holds only one board.
    pub fn write(&mut self, board: &Board) -> Result<Written, Error> {
        let formats::Written { text, notes } = self.0.write(&board.0).map_err(Error)?;
        Ok(Written { text, notes })
    }
}

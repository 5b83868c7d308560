//! Matrices and adjacency lists give arcs, whatever their syntax. This decides what they stand for.

use graphgames_board::{Error, Labels, Result, excerpt, limits};
use graphgames_graph::{Graph, Vertex};

use crate::ReadOptions;
use crate::draft::{Draft, Found, Repeats, push_edge};
use crate::text::value;

/// A digraph with each arc and its reverse taken as one edge.
pub(crate) struct Folded {
    pub edges: Vec<(u32, u32)>,
    /// The first arc that has more copies than its reverse.
    pub one_way: Option<(u32, u32)>,
    /// Whether some arc other than a loop has a reverse.
    pub both_ways: bool,
}

impl Folded {
    pub fn of(digraph: &Graph) -> Self {
        let copies = |from: Vertex, to: Vertex| {
            let row = digraph.neighbours(from);
            row[row.partition_point(|&w| w < to)..].iter().take_while(|&&w| w == to).count()
        };
        let mut folded = Self { edges: Vec::new(), one_way: None, both_ways: false };
        for u in digraph.vertices() {
            for run in digraph.neighbours(u).chunk_by(|a, b| a == b) {
                let (v, back) = (run[0], copies(run[0], u));
                if run.len() > back {
                    folded.one_way.get_or_insert((u.0, v.0));
                }
                folded.both_ways |= back > 0 && u != v;
                if u <= v || back == 0 {
                    folded.edges.extend(std::iter::repeat_n((u.0, v.0), run.len().max(back)));
                }
            }
        }
        folded
    }
}

/// Whether list i could be the neighbours of vertex i in a simple graph with an edge, where the vertices
/// count from `first`. Unless the lists are `complete`, more may follow.
pub(crate) fn are_mutual(lists: &[Vec<usize>], first: usize, complete: bool) -> bool {
    let mut sorted = lists.to_vec();
    sorted.iter_mut().for_each(|list| list.sort_unstable());
    let answers = |u: usize, v: usize| match v.checked_sub(first).map(|v| sorted.get(v)) {
        Some(Some(list)) => u != v && list.binary_search(&u).is_ok(),
        Some(None) => !complete,
        None => false,
    };
    let fits = |(u, list): (usize, &Vec<usize>)| {
        list.is_sorted_by(|a, b| a < b) && list.iter().all(|&v| answers(u, v))
    };
    lists.iter().flatten().any(|&v| v < first + lists.len()) && (first..).zip(&sorted).all(fits)
}

/// The graph of adjacency lists, which list each edge at both its ends or each at only one. The
/// error for a mixture gets the place of the list at fault from `blame`.
pub(crate) fn from_lists(
    mut draft: Draft,
    options: ReadOptions,
    blame: impl FnOnce(Error, u64) -> Error,
) -> Result<Found> {
    let repeats = options.repeats(Repeats::MergeWithNote);
    if options.directed {
        return Ok(draft.finish(true, repeats));
    }
    let folded = Folded::of(&Graph::directed(draft.names.len(), std::mem::take(&mut draft.edges)));
    let mut note = None;
    if let Some((u, v)) = folded.one_way.filter(|_| options.wary()) {
        if folded.both_ways {
            let [from, to] = [u, v].map(|v| excerpt(draft.name(v)));
            let message = format!(
                "{from} lists {to} but is not listed back, though other edges are at both ends"
            );
            let help =
                "if the file is whole, --directed reads arcs, and naming its --format reads edges";
            return Err(blame(Error::syntax(message).with_help(help), draft.places[u as usize]));
        }
        note = Some("each edge is listed at one end only; --directed would read arcs".to_owned());
    }
    draft.edges = folded.edges;
    Ok(draft.finish(false, repeats).noting(note))
}

/// The entries of an adjacency matrix that are not zero.
pub(crate) struct Matrix {
    order: usize,
    arcs: Vec<(u32, u32)>,
    options: ReadOptions,
    weighted: bool,
}

impl Matrix {
    pub fn new(order: usize, options: ReadOptions) -> Result<Self> {
        limits::check_graph(order as u128, 0)?;
        Ok(Self { order, arcs: Vec::new(), options, weighted: false })
    }

    pub fn set(&mut self, row: usize, column: usize, entry: &str) -> Result<()> {
        let fault = |what: &str| {
            let (entry, row, column) = (excerpt(entry), row + 1, column + 1);
            Error::syntax(format!("{entry} in row {row}, column {column} of the matrix is {what}"))
        };
        let copies = match value(entry).ok_or_else(|| fault("not a number"))? {
            0.0 => 0,
            1.0 => 1,
            _ if self.options.wary() => {
                return Err(fault("neither 0 nor 1").with_help(
                    "naming the --format (matrix, mtx, pajek or brackets) makes each entry but 0 an edge, \
                     or with --keep-parallel that many; for edges with weights, give --format edges",
                ));
            }
            _ if !self.options.keep_parallel => {
                self.weighted = true;
                1
            }
            value if value > 0.0 && value.fract() == 0.0 => value as u64,
            _ => return Err(fault("not a number of parallel edges")),
        };
        limits::check_graph(0, self.arcs.len() as u128 + u128::from(copies))?;
        (0..copies).try_for_each(|_| push_edge(&mut self.arcs, row as u32, column as u32))
    }

    /// A graph if the matrix is symmetric, and otherwise a digraph.
    pub fn finish(mut self, names: Labels) -> Found {
        let digraph = Graph::directed(self.order, std::mem::take(&mut self.arcs));
        if self.options.directed {
            return self.found(digraph, names);
        }
        let folded = Folded::of(&digraph);
        let Some((u, v)) = folded.one_way else {
            drop(digraph);
            return self.found(Graph::undirected(self.order, folded.edges), names);
        };
        let (row, column) = (u + 1, v + 1);
        self.found(digraph, names).noting([format!(
            "the matrix is not symmetric, first at row {row}, column {column}, so it is a digraph \
             with arcs from rows to columns"
        )])
    }

    /// The graph of a symmetric matrix of which one triangle was given.
    pub fn finish_triangle(mut self, names: Labels) -> Found {
        let mut arcs = std::mem::take(&mut self.arcs);
        if self.options.directed {
            let back: Vec<_> = arcs.iter().filter(|(u, v)| u != v).map(|&(u, v)| (v, u)).collect();
            arcs.extend(back);
        }
        self.found(Graph::new(self.order, arcs, self.options.directed), names)
    }

    fn found(&self, graph: Graph, names: Labels) -> Found {
        let note = "each entry other than 0 was read as one edge, whatever its value";
        Found::new(graph, names, self.options.repeats(Repeats::MergeWithNote))
            .noting(self.weighted.then(|| note.to_owned()))
    }
}

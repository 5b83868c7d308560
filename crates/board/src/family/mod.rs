//! Everything that an expression can call: families of graphs, operations and groups.

mod classic;
mod groups;
mod lattices;
mod operations;
mod papers;
mod ring;
mod table;

pub(crate) use classic::{cycle_graph, path_graph};
pub(crate) use operations::Product;
pub(crate) use ring::user_ring;
pub use table::CONSTRUCTORS;

use crate::error::excerpt;
use crate::expr::Arguments;
use crate::names::Names;
use crate::{Board, Error, Graph, Result, limits};

/// A family, operation or group of the board language.
#[derive(Debug)]
#[non_exhaustive]
pub struct Constructor {
    /// The name that calls it.
    pub name: &'static str,
    /// Its parameters between commas: `?` follows an optional one, and `...` allows more.
    pub parameters: &'static str,
    /// What it builds, in a line.
    pub summary: &'static str,
    /// The heading that it is listed under.
    pub category: Category,
    builder: Builder,
}

type Builder = fn(&Arguments) -> Result<Board>;

/// The kinds of [`Constructor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Category {
    /// A graph from numbers or text.
    Family,
    /// A graph from other boards.
    Operation,
    /// A group with generators.
    Group,
}

impl Constructor {
    /// How it is called, such as `gp(n,k)`.
    pub fn signature(&self) -> String {
        match self.parameters {
            "" => self.name.to_owned(),
            parameters => format!("{}({parameters})", self.name),
        }
    }

    pub(crate) fn named(name: &str) -> Result<&'static Self> {
        CONSTRUCTORS.iter().find(|known| known.name == name).ok_or_else(|| {
            let error = Error::syntax(format!("there is no family called {}", excerpt(name)));
            let names = || CONSTRUCTORS.iter().map(|known| known.name);
            // GAP, SageMath and NetworkX say `DihedralGroup`, `CycleGraph` and `cycle_graph`.
            let lower = name.to_lowercase();
            let stem = lower.strip_suffix("group").or(lower.strip_suffix("graph"));
            let stem = stem.map(|stem| stem.trim_end_matches('_'));
            let close = crate::suggest(name, names()).or_else(|| crate::suggest(stem?, names()));
            error.with_help(match CONSTRUCTORS.iter().find(|known| Some(known.name) == close) {
                Some(known) => format!("did you mean `{}`? {}", known.name, known.usage()),
                None => format!("the families are {}", names().collect::<Vec<_>>().join(", ")),
            })
        })
    }

    pub(crate) fn usage(&self) -> String {
        format!("{} is {}", self.signature(), self.summary)
    }

    fn parameters(&self) -> impl Iterator<Item = &'static str> {
        self.parameters.split_terminator(',').filter(|&parameter| parameter != "...")
    }

    pub(crate) fn parameter(&self, i: usize) -> &'static str {
        self.parameters().nth(i).unwrap_or("each argument")
    }

    pub(crate) fn build(&self, arguments: &Arguments) -> Result<Board> {
        self.check_count(arguments.len())?;
        (self.builder)(arguments)
    }

    pub(crate) fn check_count(&self, given: usize) -> Result<()> {
        let least = self.parameters().filter(|parameter| !parameter.ends_with('?')).count();
        let most = (!self.parameters.ends_with("...")).then(|| self.parameters().count());
        if given >= least && most.is_none_or(|most| given <= most) {
            return Ok(());
        }
        let wanted = match most {
            None => format!("{least} or more arguments"),
            Some(0) => "no arguments".to_owned(),
            Some(1) => "1 argument".to_owned(),
            Some(most) if most == least => format!("{most} arguments"),
            Some(most) => format!("{least} or {most} arguments"),
        };
        let message = format!("{} takes {wanted}, not {given}", self.name);
        Err(Error::syntax(message).with_help(self.usage()))
    }
}

/// A graph being drawn, whose order and size were declared and checked first. From then on, the
/// numbers that went into them fit in a `u32`.
struct Draft {
    order: usize,
    size: usize,
    directed: bool,
    edges: Vec<(u32, u32)>,
}

impl Draft {
    fn new(order: u128, size: u128) -> Result<Self> {
        let (order, size) = limits::check_graph(order, size)?;
        Ok(Self { order, size, directed: false, edges: Vec::with_capacity(size) })
    }

    fn directed(self, directed: bool) -> Self {
        Self { directed, ..self }
    }

    fn edge(&mut self, u: u32, v: u32) {
        self.edges.push((u, v));
    }

    fn edges(&mut self, edges: impl IntoIterator<Item = (u32, u32)>) {
        self.edges.extend(edges);
    }

    /// Joins each of the `n` vertices from `first` to the one `jump` places round, once.
    fn ring(&mut self, first: u32, n: u32, jump: u32) {
        let count = ring_size(n.into(), jump.into()) as u32;
        self.edges((0..count).map(|i| (first + i, first + (i + jump) % n)));
    }

    /// A copy of the graph on the vertices from `first`.
    fn copy(&mut self, graph: &Graph, first: u32) {
        self.edges(graph.edges().iter().map(|(u, v)| (first + u.0, first + v.0)));
    }

    fn graph(self) -> Graph {
        debug_assert_eq!(self.edges.len(), self.size, "the declared size is wrong");
        Graph::new(self.order, self.edges, self.directed)
    }

    fn named(self, names: Names) -> Result<Board> {
        Ok(Board::untitled(self.graph(), names))
    }
}

fn ring_size(n: u128, jump: u128) -> u128 {
    if 2 * jump == n { jump } else { n }
}

/// The pairs u < v of a range.
fn pairs(range: std::ops::Range<u32>) -> impl Iterator<Item = (u32, u32)> {
    let end = range.end;
    range.flat_map(move |u| (u + 1..end).map(move |v| (u, v)))
}

/// Every vertex of one range with every vertex of another.
fn across(
    from: std::ops::Range<u32>,
    to: std::ops::Range<u32>,
) -> impl Iterator<Item = (u32, u32)> {
    from.flat_map(move |u| to.clone().map(move |v| (u, v)))
}

fn choose_two(n: u128) -> u128 {
    n.saturating_mul(n.saturating_sub(1)) / 2
}

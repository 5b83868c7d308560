//! Graphs made from other boards. A group counts as its Cayley graph, and the result is no group.

use graphgames_graph::{Graph, Vertex};

use super::{Draft, across, choose_two, pairs};
use crate::board::Names;
use crate::expr::Arguments;
use crate::{Board, Error, Result, excerpt, limits};

/// The order and the size of a graph.
type Counts = (u128, u128);

fn counts(graph: &Graph) -> Counts {
    (graph.order() as u128, graph.size() as u128)
}

/// How many arcs or edges it takes to join two vertices both ways.
fn ways(directed: bool) -> u128 {
    1 + u128::from(directed)
}

/// The operands and the counts of the result. These are checked as each operand is built, so that
/// a blow-up is refused before the rest take memory.
fn operands(
    args: &Arguments,
    combine: impl Fn(Counts, Counts, bool) -> Counts,
) -> Result<(Vec<Board>, Counts)> {
    let mut boards = vec![args.board(0)?];
    let (directed, mut total) = (boards[0].graph().is_directed(), counts(boards[0].graph()));
    for i in 1..args.len() {
        let board = args.board(i)?;
        if board.graph().is_directed() != directed {
            return Err(args.blame(i, Error::value("a graph and a digraph cannot be combined")));
        }
        total = combine(total, counts(board.graph()), directed);
        limits::check_graph(total.0, total.1)?;
        boards.push(board);
    }
    Ok((boards, total))
}

/// The operands side by side. Each is linked to the vertices before it by the pairs that `links`
/// gives for its range of vertices, whose number `link_count` gives from the two orders.
fn side_by_side<I: Iterator<Item = (u32, u32)>>(
    args: &Arguments,
    link_count: fn(u128, u128) -> u128,
    links: fn(std::ops::Range<u32>) -> I,
    check: fn(&[Board]) -> Result<()>,
) -> Result<Board> {
    let (parts, (order, size)) = operands(args, |(n, e), (m, f), directed| {
        (n + m, e + f + link_count(n, m) * ways(directed))
    })?;
    check(&parts)?;
    let mut draft = Draft::new(order, size)?.directed(parts[0].graph().is_directed());
    let mut first = 0;
    for part in &parts {
        let next = first + part.graph().order() as u32;
        draft.copy(part.graph(), first);
        links(first..next).for_each(|(u, v)| draft.both_ways(u, v));
        first = next;
    }
    draft.named(Names::Parts(parts))
}

impl Draft {
    fn both_ways(&mut self, u: u32, v: u32) {
        self.edge(u, v);
        self.edges(self.directed.then_some((v, u)));
    }
}

pub(super) fn union(args: &Arguments) -> Result<Board> {
    side_by_side(args, |_, _| 0, |_| std::iter::empty(), |_| Ok(()))
}

pub(super) fn join(args: &Arguments) -> Result<Board> {
    side_by_side(args, |n, m| n * m, |part| across(0..part.start, part), |_| Ok(()))
}

pub(super) fn straight_join(args: &Arguments) -> Result<Board> {
    let same_order = |parts: &[Board]| match [0, 1].map(|i| parts[i].graph().order()) {
        [n, m] if n == m => Ok(()),
        [n, m] => Err(Error::value(format!("a straight join needs equal orders, not {n} and {m}"))),
    };
    side_by_side(args, u128::min, |part| (0..part.start).zip(part), same_order)
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Product {
    Cartesian,
    Strong,
}

impl Product {
    fn counts(self, (n, e): Counts, (m, f): Counts, directed: bool) -> Counts {
        let diagonals = if self == Self::Strong { e * f * 2 / ways(directed) } else { 0 };
        (n * m, n * f + m * e + diagonals)
    }

    /// The product, with vertex (i,j) numbered i·|H| + j.
    pub fn of(self, g: &Graph, h: &Graph) -> Result<Graph> {
        let (order, size) = self.counts(counts(g), counts(h), g.is_directed());
        let mut draft = Draft::new(order, size)?.directed(g.is_directed());
        let at = |i: Vertex, j: Vertex| i.0 * h.order() as u32 + j.0;
        for i in g.vertices() {
            draft.copy(h, at(i, Vertex(0)));
        }
        for &(u, v) in g.edges() {
            draft.edges(h.vertices().map(|j| (at(u, j), at(v, j))));
            for &(x, y) in if self == Self::Strong { h.edges() } else { &[] } {
                draft.edge(at(u, x), at(v, y));
                draft.edges((!g.is_directed()).then_some((at(u, y), at(v, x))));
            }
        }
        Ok(draft.graph())
    }

    pub(super) fn of_all(self, args: &Arguments) -> Result<Board> {
        let (factors, _) = operands(args, |g, h, directed| self.counts(g, h, directed))?;
        let first = self.of(factors[0].graph(), factors[1].graph())?;
        let graph = factors[2..].iter().try_fold(first, |g, h| self.of(&g, h.graph()))?;
        Ok(Board::untitled(graph, Names::Tuples(factors)))
    }
}

/// The operand of an operation that has no agreed meaning for loops and parallel edges.
fn simple_operand(args: &Arguments) -> Result<Board> {
    let board = args.board(0)?;
    let name = |v| excerpt(&board.vertex_name(v));
    let fault = match (board.graph().find_loop(), board.graph().find_parallel()) {
        (Some(v), _) => format!("a loop at {}", name(v)),
        (_, Some((u, v))) => format!("parallel edges from {} to {}", name(u), name(v)),
        _ => return Ok(board),
    };
    let error = Error::value(format!("a simple graph is needed, but this has {fault}"));
    Err(args.blame(0, error.with_help("wrap it in simple(...)")))
}

pub(super) fn complement(args: &Arguments) -> Result<Board> {
    let board = simple_operand(args)?;
    let (graph, (n, size)) = (board.graph(), counts(board.graph()));
    let directed = graph.is_directed();
    let mut draft = Draft::new(n, choose_two(n) * ways(directed) - size)?.directed(directed);
    let candidates = across(0..n as u32, 0..n as u32).filter(|(u, v)| u < v || directed && u > v);
    draft.edges(candidates.filter(|&(u, v)| !graph.has_edge(Vertex(u), Vertex(v))));
    draft.named(Names::Like(board))
}

pub(super) fn line(args: &Arguments) -> Result<Board> {
    let board = simple_operand(args)?;
    let graph = board.graph();
    let size = match graph.is_directed() {
        true => graph.edges().iter().map(|&(_, head)| graph.degree(head) as u128).sum(),
        false => graph.vertices().map(|v| choose_two(graph.degree(v) as u128)).sum(),
    };
    let mut draft = Draft::new(graph.size() as u128, size)?.directed(graph.is_directed());
    if graph.is_directed() {
        for (arc, &(_, head)) in (0..).zip(graph.edges()) {
            draft.edges(graph.exits(head).map(|(_, next)| (arc, next.0)));
        }
    } else {
        for v in graph.vertices() {
            let star: Vec<_> = graph.exits(v).map(|(_, edge)| edge.0).collect();
            draft.edges(
                pairs(0..star.len() as u32).map(|(i, j)| (star[i as usize], star[j as usize])),
            );
        }
    }
    draft.named(if board.names().mention_edges() { Names::Numbers } else { Names::Edges(board) })
}

pub(super) fn simple(args: &Arguments) -> Result<Board> {
    let board = args.board(0)?;
    let simple = board.graph().simple().into_owned();
    // A group's Cayley graph is simple already, and stays a group.
    Ok(if board.group().is_some() { board } else { Board::untitled(simple, Names::Like(board)) })
}

//! Graphs made from other boards. A group counts as its Cayley graph, and the result is no group.

use std::collections::HashMap;
use std::ops::Range;

use graphgames_graph::{Graph, Vertex};

use super::{Draft, across, pairs};
use crate::board::Names;
use crate::expr::{Arguments, Plan};
use crate::size::Size;
use crate::{Board, Error, Result, excerpt};

/// The size of what `combine` makes of all the arguments.
fn combined(args: &Arguments, combine: impl Fn(Size, Size) -> Result<Size>) -> Result<Size> {
    (1..args.len()).try_fold(args.operand(0)?, |total, i| match args.operand(i)? {
        size if size.directed == total.directed => combine(total, size),
        _ => Err(args.blame(i, Error::value("a graph and a digraph cannot be combined"))),
    })
}

/// The operands side by side. Each is linked to the vertices before it by the pairs that `links`
/// gives for its range of vertices.
fn side_by_side<I: Iterator<Item = (u32, u32)> + 'static>(
    args: &Arguments,
    combine: fn(Size, Size) -> Result<Size>,
    links: fn(Range<u32>) -> I,
) -> Result<Plan> {
    Ok(Plan::new(combined(args, combine)?, move |parts| {
        let size = parts[1..].iter().map(Size::of).try_fold(Size::of(&parts[0]), combine)?;
        let graph = Draft::graph(size, |draft| {
            let mut first = 0;
            for part in &parts {
                let next = first + part.graph().order() as u32;
                draft.copy(part.graph(), first);
                links(first..next).for_each(|(u, v)| draft.both_ways(u, v));
                first = next;
            }
        });
        Ok(Board::untitled(graph, Names::Parts(parts)))
    }))
}

impl Draft {
    fn both_ways(&mut self, u: u32, v: u32) {
        self.edge(u, v);
        self.edges(self.directed.then_some((v, u)));
    }
}

pub(super) fn union(args: &Arguments) -> Result<Plan> {
    side_by_side(args, |g, h| g.beside(h, 0), |_| std::iter::empty())
}

pub(super) fn join(args: &Arguments) -> Result<Plan> {
    side_by_side(args, Size::join, |part| across(0..part.start, part))
}

pub(super) fn straight_join(args: &Arguments) -> Result<Plan> {
    let matched = |g: Size, h: Size| match (g.order, h.order) {
        (n, m) if n == m || !g.is_exact() || !h.is_exact() => g.beside(h, n.max(m)),
        (n, m) => Err(Error::value(format!("a straight join needs equal orders, not {n} and {m}"))),
    };
    side_by_side(args, matched, |part| (0..part.start).zip(part))
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Product {
    Cartesian,
    Strong,
}

impl Product {
    pub(super) fn size(self, g: Size, h: Size) -> Result<Size> {
        g.times(h, self == Self::Strong)
    }

    /// The product, with vertex (i,j) numbered i·|H| + j.
    pub fn of(self, g: &Graph, h: &Graph) -> Result<Graph> {
        let at = |i: Vertex, j: Vertex| i.0 * h.order() as u32 + j.0;
        Ok(Draft::graph(self.size(Size::of_graph(g), Size::of_graph(h))?, |draft| {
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
        }))
    }

    pub(super) fn of_all(self, args: &Arguments) -> Result<Plan> {
        Ok(Plan::new(combined(args, |g, h| self.size(g, h))?, move |factors| {
            let first = self.of(factors[0].graph(), factors[1].graph())?;
            let graph = factors[2..].iter().try_fold(first, |g, h| self.of(&g, h.graph()))?;
            Ok(Board::untitled(graph, Names::Tuples(factors)))
        }))
    }
}

/// An operation that has no agreed meaning for loops and parallel edges.
fn of_simple(
    args: &Arguments,
    size: fn(Size) -> Result<Size>,
    draw: fn(&mut Draft, &Graph),
    names: fn(Board) -> Names,
) -> Result<Plan> {
    let blame = args.blaming(0);
    Ok(Plan::new(size(args.measured_operand(0)?)?, move |mut operands| {
        let board = operands.remove(0);
        let name = |v| excerpt(&board.vertex_name(v));
        let fault = match (board.graph().find_loop(), board.graph().find_parallel()) {
            (Some(v), _) => format!("a loop at {}", name(v)),
            (_, Some((u, v))) => format!("parallel edges from {} to {}", name(u), name(v)),
            _ => {
                let graph = Draft::graph(size(Size::of(&board))?, |d| draw(d, board.graph()));
                return Ok(Board::untitled(graph, names(board)));
            }
        };
        let error = Error::value(format!("a simple graph is needed, but this has {fault}"));
        Err(blame(error.with_help("wrap it in simple(...)")))
    }))
}

pub(super) fn complement(args: &Arguments) -> Result<Plan> {
    let draw = |draft: &mut Draft, graph: &Graph| {
        let (n, directed) = (graph.order() as u32, graph.is_directed());
        let candidates = across(0..n, 0..n).filter(|(u, v)| u < v || directed && u > v);
        draft.edges(candidates.filter(|&(u, v)| !graph.has_edge(Vertex(u), Vertex(v))));
    };
    of_simple(args, Size::complement, draw, Names::Like)
}

pub(super) fn line(args: &Arguments) -> Result<Plan> {
    let names = |board: Board| match board.names().mention_edges() {
        true => Names::Numbers,
        false => Names::Edges(board),
    };
    of_simple(args, Size::line, draw_line, names)
}

fn draw_line(draft: &mut Draft, graph: &Graph) {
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
}

/// The operand with other edges. A group's Cayley graph needs no such change, and stays a group.
fn redrawn(size: Size, change: fn(&Graph) -> Graph) -> Plan {
    Plan::new(size, move |mut operands| match operands.remove(0) {
        board if board.group().is_some() => Ok(board),
        board => Ok(Board::untitled(change(board.graph()), Names::Like(board))),
    })
}

pub(super) fn simple(args: &Arguments) -> Result<Plan> {
    Ok(redrawn(args.operand(0)?.simple()?, |graph| graph.simple().into_owned()))
}

pub(super) fn undirected(args: &Arguments) -> Result<Plan> {
    Ok(redrawn(args.operand(0)?.undirected()?, |graph| {
        let mut unanswered = HashMap::<_, u32>::new();
        let is_new = |&(u, v): &(u32, u32)| match unanswered.get_mut(&(v, u)) {
            _ if u == v || !graph.is_directed() => true,
            Some(count @ 1..) => {
                *count -= 1;
                false
            }
            _ => {
                *unanswered.entry((u, v)).or_default() += 1;
                true
            }
        };
        let ends = graph.edges().iter().map(|(u, v)| (u.0, v.0));
        Graph::undirected(graph.order(), ends.filter(is_new))
    }))
}

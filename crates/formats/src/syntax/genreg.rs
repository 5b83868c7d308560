//! What `genreg -a` prints: `Graph 1:`, lists such as `1 : 2 3 4`, and the girth. Automorphisms follow,
//! which look like lists too.

use graphgames_board::{Error, Labels, Result, limits};
use graphgames_graph::Graph;

use crate::draft::{Found, Repeats, push_edge};
use crate::entries::Folded;
use crate::text::{Head, Lines, numbered, whole};

fn is_title(line: &str) -> bool {
    let number = line.strip_prefix("Graph ").and_then(|rest| rest.strip_suffix(':'));
    number.is_some_and(|number| whole(number).is_ok())
}

pub(crate) fn begins(head: &Head) -> bool {
    head.lines().next().is_some_and(is_title)
}

pub(crate) fn read(lines: &mut Lines) -> Result<Option<Found>> {
    if !lines.advance()? {
        return Ok(None);
    }
    if !is_title(lines.current()) {
        return Err(lines.blame(Error::syntax("expected a title such as `Graph 1:`")));
    }
    let (title, mut arcs, mut order) = (lines.number, Vec::new(), 0);
    let is_list = |line: &str| line.starts_with(|c: char| c.is_ascii_digit());
    while lines.advance()? && is_list(lines.current()) {
        list(lines.current(), order, &mut arcs).map_err(|error| lines.blame(error))?;
        order += 1;
    }
    let whole = order > 0 && arcs.iter().all(|&(_, v)| v < order);
    let folded = whole.then(|| Folded::of(&Graph::directed(order as usize, arcs)));
    let Some(Folded { edges, one_way: None, .. }) = folded else {
        let cause = "this graph is cut short, or lists an edge at only one of its ends";
        return Err(Error::syntax(cause).on_line(title));
    };
    while !is_title(lines.current()) && lines.advance()? {
        if !lines.current().contains(':') {
            return Err(lines.blame(Error::syntax("expected an automorphism, or the next graph")));
        }
    }
    if is_title(lines.current()) {
        lines.hold();
    }
    let graph = Graph::undirected(order as usize, edges);
    Ok(Some(Found::new(graph, Labels::FromOne, Repeats::KeepWithNote)))
}

fn list(line: &str, u: u32, arcs: &mut Vec<(u32, u32)>) -> Result<()> {
    let (name, neighbours) = line.split_once(':').unwrap_or_default();
    if name.trim().parse() != Ok(u + 1) {
        return Err(Error::syntax(format!("expected the list of vertex {}", u + 1)));
    }
    limits::check_graph(u128::from(u) + 1, 0)?;
    let mut words = neighbours.split_whitespace();
    words.try_for_each(|word| push_edge(arcs, u, numbered(word, 1, limits::VERTICES)?))
}

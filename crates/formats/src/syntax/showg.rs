//! What nauty's `showg` and `listg` print: `Graph 1, order 5.` (with `-q`, just `5`), and then
//! lists `0 : 1 4;`, a matrix (`-a`, `-A`), or the two counts and the edges (`-e`).

use graphgames_board::{Error, Labels, Result, limits};
use graphgames_graph::Graph;

use crate::ReadOptions;
use crate::draft::{Found, Repeats, push_edge};
use crate::entries::{Folded, Matrix};
use crate::text::{Head, Lines, numbered, whole};

/// The order in a title.
fn title(line: &str) -> Option<&str> {
    let (graph, order) = line.strip_suffix('.')?.split_once(", ")?;
    let named = |text, name: &str| {
        str::split_once(text, ' ')
            .filter(|pair| pair.0.eq_ignore_ascii_case(name))
            .map(|pair| pair.1)
    };
    named(graph, "graph").and(named(order, "order"))
}

pub(crate) fn begins(head: &Head) -> bool {
    let mut lines = head.lines();
    let (first, second) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    title(first).is_some() || whole(first).is_ok() && second.starts_with("0 :")
}

pub(crate) fn read(lines: &mut Lines, options: ReadOptions) -> Result<Option<Found>> {
    if !lines.advance()? {
        return Ok(None);
    }
    graph(lines, options).map(Some).map_err(|error| lines.blame(error))
}

fn graph(lines: &mut Lines, options: ReadOptions) -> Result<Found> {
    let order = whole(title(lines.current()).unwrap_or(lines.current()))?;
    let (order, _) = limits::check_graph(order, 0)?;
    let more = lines.advance()?;
    if more {
        lines.hold();
    }
    let words: Vec<_> = lines.current().split_whitespace().take(3).collect();
    match words[..] {
        [count, _] if whole(count).ok() == Some(order as u128) => edges(lines, order, options),
        _ if lines.current().contains(':') => lists(lines, order, options),
        _ => matrix(lines, order, options),
    }
}

fn next<'a>(lines: &'a mut Lines) -> Result<&'a str> {
    if !lines.advance()? || title(lines.current()).is_some() {
        return Err(Error::syntax("the graph is cut short"));
    }
    Ok(lines.current())
}

fn lists(lines: &mut Lines, order: usize, options: ReadOptions) -> Result<Found> {
    let (mut arcs, mut first) = (Vec::new(), 0);
    for u in 0..order as u32 {
        let (name, mut rest) = next(lines)?.split_once(':').unwrap_or_default();
        let name = whole(name.trim()).ok();
        // `showg -o1` counts from 1.
        first = if u == 0 && name == Some(1) { 1 } else { first };
        if name != Some(first + u128::from(u)) {
            let expected = first + u128::from(u);
            return Err(Error::syntax(format!("expected the list of vertex {expected}")));
        }
        loop {
            for word in rest.trim_end_matches(';').split_whitespace() {
                push_edge(&mut arcs, u, numbered(word, first, order)?)?;
            }
            if rest.ends_with(';') {
                break;
            }
            rest = next(lines)?;
        }
    }
    let names = if first == 0 { Labels::FromZero } else { Labels::FromOne };
    let digraph = Graph::directed(order, arcs);
    let folded = Folded::of(&digraph);
    match folded.one_way {
        None if !options.directed => {
            Ok(Found::new(Graph::undirected(order, folded.edges), names, Repeats::KeepWithNote))
        }
        Some(_) if !options.directed && digraph.edges().iter().all(|(u, v)| u <= v) => {
            Err(Error::syntax("this could be a digraph, or the upper triangle of a graph")
                .with_help("give --directed, or run showg without -t"))
        }
        _ => Ok(Found::new(digraph, names, Repeats::KeepWithNote)),
    }
}

fn matrix(lines: &mut Lines, order: usize, options: ReadOptions) -> Result<Found> {
    let mut matrix = Matrix::new(order, options)?;
    for row in 0..order {
        let bits = next(lines)?.replace(' ', "");
        if bits.len() != order || !bits.is_ascii() {
            return Err(Error::syntax(format!("expected a row of {order} zeros and ones")));
        }
        (0..order).try_for_each(|column| matrix.set(row, column, &bits[column..=column]))?;
    }
    Ok(matrix.finish(Labels::FromZero))
}

fn edges(lines: &mut Lines, order: usize, options: ReadOptions) -> Result<Found> {
    let size = whole(next(lines)?.split_whitespace().nth(1).unwrap_or_default())?;
    let (mut ends, (_, size)) = (Vec::new(), limits::check_graph(0, size)?);
    while ends.len() < 2 * size {
        for word in next(lines)?.split_whitespace() {
            ends.push(numbered(word, 0, order)?);
        }
    }
    if ends.len() > 2 * size {
        return Err(Error::syntax(format!("there are more edges than the {size} promised")));
    }
    // A graph's edges are printed from their smaller ends.
    let edges = ends.chunks(2).map(|pair| (pair[0], pair[1]));
    let directed = options.directed || edges.clone().any(|(u, v)| u > v);
    Ok(Found::new(Graph::new(order, edges, directed), Labels::FromZero, Repeats::KeepWithNote))
}

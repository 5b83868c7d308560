//! DIMACS and PACE: comments `c ...`, a header `p KIND VERTICES EDGES`, and edges on vertices from 1.

use graphgames_board::{Error, Labels, Result, excerpt, limits};
use graphgames_graph::Graph;

use crate::ReadOptions;
use crate::draft::{Found, Repeats, orient, push_edge};
use crate::text::{Head, Lines, numbered, value, whole};

/// The problems whose instances are plain graphs.
const KINDS: &[&str] = &["edge", "edges", "col", "sp", "tw", "td", "tdp", "tww", "ds", "vc", "cep"];

/// The letter that a line begins with, in lower case, and the rest of the line.
fn tagged(line: &str) -> (Option<u8>, &str) {
    match line.as_bytes() {
        [tag] | [tag, b' ' | b'\t', ..] if tag.is_ascii_alphabetic() => {
            (Some(tag.to_ascii_lowercase()), &line[1..])
        }
        _ => (None, line),
    }
}

fn is_remark(line: &str) -> bool {
    line.starts_with(['c', 'C'])
}

pub(crate) fn begins(head: &Head) -> bool {
    let mut lines = head.lines().filter(|line| !is_remark(line)).map(tagged).peekable();
    let numbers = |rest: &str| rest.split_whitespace().filter(|word| whole(word).is_ok()).count();
    match lines.peek() {
        Some(&(Some(b'p'), rest)) => {
            let mut words = rest.split_whitespace();
            let kind = words.next().unwrap_or_default().to_lowercase();
            words.next().is_some() && KINDS.contains(&kind.as_str())
                || numbers(rest) >= 2 && whole(&kind).is_err()
        }
        Some(_) => lines.all(|(tag, rest)| matches!(tag, Some(b'e' | b'p')) && numbers(rest) == 2),
        None => false,
    }
}

struct Instance {
    order: usize,
    promised: usize,
    edges: Vec<(u32, u32)>,
    /// Whether the lines are arcs, as `a u v` is.
    arcs: Option<bool>,
    weighted: bool,
}

/// Reads up to the next header.
pub(crate) fn read(lines: &mut Lines, options: ReadOptions) -> Result<Option<Found>> {
    let mut current: Option<(Instance, u64)> = None;
    while lines.advance()? {
        let done = match (tagged(lines.current()), &mut current) {
            _ if is_remark(lines.current()) => Ok(()),
            ((Some(b'p'), _), Some(_)) => {
                lines.hold();
                break;
            }
            ((Some(b'p'), rest), None) => {
                Instance::new(rest).map(|instance| current = Some((instance, lines.number)))
            }
            ((tag, rest), Some((instance, _))) => instance.add(tag, rest),
            (_, None) => Err(Error::syntax("a header such as `p edge 5 7` must come before this")),
        };
        done.map_err(|error| lines.blame(error))?;
    }
    let Some((instance, line)) = current else { return Ok(None) };
    instance.finish(options).map(Some).map_err(|error| error.on_line(line))
}

impl Instance {
    fn new(header: &str) -> Result<Self> {
        let [kind, order, size] = header.split_whitespace().take(4).collect::<Vec<_>>()[..] else {
            return Err(Error::syntax("the header should be `p edge VERTICES EDGES`"));
        };
        if !KINDS.contains(&kind.to_lowercase().as_str()) {
            return Err(Error::syntax(format!("{} is not a kind of graph", excerpt(kind)))
                .with_help(format!("after `p` comes one of {}", KINDS.join(", "))));
        }
        let (order, promised) = limits::check_graph(whole(order)?, whole(size)?)?;
        Ok(Self { order, promised, edges: Vec::new(), arcs: None, weighted: false })
    }

    fn add(&mut self, tag: Option<u8>, rest: &str) -> Result<()> {
        let mut words = rest.split_whitespace();
        match (tag, words.next(), words.next(), words.next(), words.next()) {
            (Some(b'n'), Some(_), Some(_), None, _) => self.weighted = true,
            (None | Some(b'e' | b'a'), Some(u), Some(v), weight, None)
                if weight.is_none_or(|w| tag.is_some() && value(w).is_some()) =>
            {
                orient(&mut self.arcs, tag == Some(b'a'))?;
                self.weighted |= weight.is_some();
                let [u, v] = [u, v].map(|end| numbered(end, 1, self.order));
                push_edge(&mut self.edges, u?, v?)?;
            }
            _ => return Err(Error::syntax("expected an edge, such as `e 1 2`")),
        }
        Ok(())
    }

    /// Where edges are listed both ways, some headers count the lines and some the edges.
    fn finish(self, options: ReadOptions) -> Result<Found> {
        let directed = options.directed || self.arcs == Some(true);
        let graph = Graph::new(self.order, self.edges, directed);
        let (promised, found) = (self.promised, graph.size());
        if promised != found && promised != found - graph.repeats() {
            let message = format!("the header promises {promised} edges, and the file has {found}");
            return Err(Error::syntax(message).with_help("if the file is whole, mend the header"));
        }
        let found = Found::new(graph, Labels::FromOne, options.repeats(Repeats::MergeWithNote));
        Ok(found.noting(self.weighted.then(|| "the weights were ignored".to_owned())))
    }
}

//! What plantri writes: planar code, which is binary, and with `-a` the same in letters. Both list the
//! neighbours of each vertex in their order round it. The embedding is not kept.

use graphgames_board::{Error, Labels, Result, limits};
use graphgames_graph::Graph;

use crate::draft::{Found, Repeats, push_edge};
use crate::entries::Folded;
use crate::text::{Head, Lines, Source, whole};

pub(crate) const HEADER: &[u8] = b">>planar_code";

/// Reads two bytes as a number.
pub(crate) type ByteOrder = fn([u8; 2]) -> u16;

/// Reads past the header, and gives the order of bytes if it names one.
pub(crate) fn header(source: &mut Source) -> Result<Option<ByteOrder>> {
    let mut header = Vec::new();
    while !header.ends_with(b"<<") && header.len() < HEADER.len() + 5 {
        let Some(byte) = source.byte()? else { break };
        header.push(byte);
    }
    match header.strip_prefix(HEADER) {
        Some(b"<<") => Ok(None),
        Some(b" le<<") => Ok(Some(u16::from_le_bytes)),
        Some(b" be<<") => Ok(Some(u16::from_be_bytes)),
        _ => Err(Error::syntax("the header should be `>>planar_code<<`")),
    }
}

/// Reads the graph with this `number`: its order, and then lists that each end with 0.
pub(crate) fn read_code(
    source: &mut Source,
    byte_order: Option<ByteOrder>,
    number: u64,
) -> Result<Option<Found>> {
    let Some(first) = source.byte()? else { return Ok(None) };
    let fault = |cause: &str| Error::syntax(format!("graph {number} of the planar code {cause}"));
    // A first byte of 0 says that each entry has two bytes.
    if first == 0 && byte_order.is_none() {
        return Err(fault(
            "has entries of two bytes, and the header does not say which comes first",
        )
        .with_help("make the header `>>planar_code le<<` or `>>planar_code be<<`"));
    }
    let mut entry = || {
        let mut byte = || source.byte()?.ok_or_else(|| fault("is cut short"));
        match byte_order.filter(|_| first == 0) {
            Some(join) => Ok::<_, Error>(u32::from(join([byte()?, byte()?]))),
            None => byte().map(u32::from),
        }
    };
    let (order, mut arcs) = (if first == 0 { entry()? } else { first.into() }, Vec::new());
    limits::check_graph(order.into(), 0)?;
    for u in 0..order {
        while let Some(v) = entry()?.checked_sub(1) {
            if v >= order {
                return Err(fault(&format!("has {order} vertices, but lists vertex {}", v + 1)));
            }
            push_edge(&mut arcs, u, v)?;
        }
    }
    graph(order as usize, arcs, Labels::FromOne).map(Some).ok_or_else(|| fault(ONE_END))
}

const ONE_END: &str = "lists an edge at only one of its ends";

/// The graph, if each edge is listed at both its ends. That goes for a loop too.
fn graph(order: usize, arcs: Vec<(u32, u32)>, names: Labels) -> Option<Found> {
    let ends = arcs.len();
    let Folded { mut edges, one_way, .. } = Folded::of(&Graph::directed(order, arcs));
    let mut open = None;
    edges.retain(|&(u, v)| {
        u != v || open.take_if(|at| *at == u).is_some() || open.replace(u).is_some()
    });
    (one_way.is_none() && open.is_none() && 2 * edges.len() == ends)
        .then(|| Found::new(Graph::undirected(order, edges), names, Repeats::Keep))
}

/// The order and the arcs of a line such as `3 bc,ca,ab`.
fn letters(line: &str) -> Option<(usize, Vec<(u32, u32)>)> {
    let (order, lists) = line.split_once(' ')?;
    let order = whole(order).ok().filter(|&order| order == lists.split(',').count() as u128)?;
    let vertex = |letter: u8| letter.checked_sub(b'a').filter(|&v| u128::from(v) < order);
    let arcs = (0..).zip(lists.split(',')).flat_map(|(u, list)| {
        list.bytes().map(move |letter| Some((u, u32::from(vertex(letter)?))))
    });
    // The letters go on past `z`, as far as `~`.
    (order <= 30).then_some((order as usize, arcs.collect::<Option<_>>()?))
}

pub(crate) fn begins(head: &Head) -> bool {
    head.lines().next().and_then(letters).is_some_and(|(order, _)| order > 1)
}

pub(crate) fn read(lines: &mut Lines) -> Result<Option<Found>> {
    if !lines.advance()? {
        return Ok(None);
    }
    let fault = |cause: &str| lines.blame(Error::syntax(format!("this line {cause}")));
    let (order, arcs) = letters(lines.current())
        .ok_or_else(|| fault("is not an order and so many lists, such as `3 bc,ca,ab`"))?;
    let names = ('a'..).take(order).map(|letter| letter.to_string().into()).collect();
    graph(order, arcs, Labels::Listed(names)).map(Some).ok_or_else(|| fault(ONE_END))
}

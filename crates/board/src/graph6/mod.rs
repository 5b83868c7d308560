//! McKay's graph6, digraph6 and sparse6. Each gives the order and then a string of bits, six to a
//! character from `?` (63) to `~` (126). In graph6 the bits are the upper triangle of the adjacency
//! matrix column by column, and in digraph6 (after `&`) the whole matrix row by row.

mod sparse;

use graphgames_graph::Graph;

use crate::{Error, Result, limits};
pub use sparse::encode_sparse;

const BIAS: u8 = b'?';
const LONG_ORDER: u8 = b'~';

/// The line without the header that a file may begin with.
pub fn without_header(line: &str) -> &str {
    let strip = |header: &str| {
        let (start, rest) = line.split_at_checked(header.len())?;
        start.eq_ignore_ascii_case(header).then(|| rest.trim_start())
    };
    [">>graph6<<", ">>sparse6<<", ">>digraph6<<"].into_iter().find_map(strip).unwrap_or(line)
}

/// Whether the text has only the characters that stand for six bits.
pub fn in_alphabet(text: &str) -> bool {
    text.bytes().all(|byte| (BIAS..=LONG_ORDER).contains(&byte))
}

/// The graph that a graph6, sparse6 or digraph6 string stands for. Its length, characters and
/// padding must be right.
pub fn decode(text: &str) -> Result<Graph> {
    decode_after(text, None)
}

/// As [`decode`], in a stream: incremental sparse6 gives the difference from the previous graph.
pub fn decode_after(text: &str, previous: Option<&Graph>) -> Result<Graph> {
    let graph = match text.as_bytes().first() {
        Some(b':') => sparse::decode(text),
        Some(b';') => sparse::decode_difference(text, previous),
        Some(b'&') => decode_directed(text),
        Some(b'+') => Err(Error::syntax("`+` begins an obsolete variant of digraph6")
            .with_help("digraph6 begins with `&`, and lists the matrix by rows, not by columns")
            .at(0..1)),
        _ => decode_undirected(text),
    };
    graph.map_err(|error| error.at(0..text.len()).quoting(text))
}

fn decode_undirected(text: &str) -> Result<Graph> {
    let (order, data) = validate(text)?;
    // The bits of column `v` begin at `column`.
    let (mut v, mut column) = (1, 0);
    let edges = places(data, |position| {
        while position >= column + v {
            column += v;
            v += 1;
        }
        (position - column, v)
    });
    Ok(Graph::undirected(order, edges?))
}

fn decode_directed(text: &str) -> Result<Graph> {
    let (order, data) = order(characters(text, 1, "digraph6")?, "digraph6")?;
    check_length(order, order * order, data, "digraph6")?;
    Ok(Graph::directed(order, places(data, |position| (position / order, position % order))?))
}

/// The row and column of each bit that is set.
fn places(data: &[u8], mut place: impl FnMut(usize) -> (usize, usize)) -> Result<Vec<(u32, u32)>> {
    let size: usize = data.iter().map(|byte| (byte - BIAS).count_ones() as usize).sum();
    let mut places = Vec::with_capacity(limits::check_graph(0, size as u128)?.1);
    for (i, byte) in data.iter().enumerate() {
        let mut bits = (byte - BIAS) << 2;
        while bits != 0 {
            let offset = bits.leading_zeros() as usize;
            bits ^= 0x80 >> offset;
            let (row, column) = place(6 * i + offset);
            places.push((row as u32, column as u32));
        }
    }
    Ok(places)
}

/// The order and the matrix of a well-formed graph6 string.
pub fn validate(text: &str) -> Result<(usize, &[u8])> {
    let (order, data) = order(characters(text, 0, "graph6")?, "graph6")?;
    check_length(order, triangle(order), data, "graph6")?;
    Ok((order, data))
}

/// The order of a sparse6 string, without its edges.
pub(crate) fn sparse_order(text: &str) -> Option<usize> {
    let data = characters(text.strip_prefix(':')?, 0, "sparse6").ok()?;
    order(data, "sparse6").ok().map(|(order, _)| order)
}

fn triangle(order: usize) -> usize {
    order * order.saturating_sub(1) / 2
}

/// The characters after a prefix of `skip` bytes.
fn characters<'a>(text: &'a str, skip: usize, format: &str) -> Result<&'a [u8]> {
    let bytes = &text.as_bytes()[skip..];
    let Some(at) = bytes.iter().position(|byte| !(BIAS..=LONG_ORDER).contains(byte)) else {
        return Ok(bytes);
    };
    let at = skip + at;
    let (column, found) = (at + 1, text[at..].chars().next().unwrap_or_default());
    let message = format!("{found:?} in column {column} is not a {format} character (? to ~)");
    Err(Error::syntax(message).at(at..at + found.len_utf8()))
}

/// The order, and the characters that follow it.
fn order<'a>(bytes: &'a [u8], format: &str) -> Result<(usize, &'a [u8])> {
    let digits = match bytes {
        [LONG_ORDER, LONG_ORDER, ..] => 2..8,
        [LONG_ORDER, ..] => 1..4,
        _ => 0..1,
    };
    let Some(order) = bytes.get(digits.clone()) else {
        return Err(Error::syntax(format!("the {format} string ends before its order is given")));
    };
    let order = order.iter().fold(0, |order, byte| order << 6 | u128::from(byte - BIAS));
    Ok((limits::check_graph(order, 0)?.0, &bytes[digits.end..]))
}

fn check_length(order: usize, bits: usize, data: &[u8], format: &str) -> Result<()> {
    let (needed, found) = (bits.div_ceil(6), data.len());
    if found != needed {
        let fault = if found < needed { "short" } else { "long" };
        return Err(Error::syntax(format!(
            "the {format} string is too {fault}: {order} vertices need {needed} data characters, \
             and it has {found}"
        )));
    }
    if data.last().is_some_and(|last| (last - BIAS) & ((1 << (6 * needed - bits)) - 1) != 0) {
        let message = format!("the padding bits of the last {format} character are not zero");
        return Err(Error::syntax(message));
    }
    Ok(())
}

/// The graph6 string of a simple undirected graph, without header or newline.
pub fn encode(graph: &Graph) -> Result<String> {
    if graph.is_directed() || graph.find_loop().is_some() || graph.find_parallel().is_some() {
        return Err(Error::value("graph6 cannot hold arcs, loops or parallel edges"));
    }
    let position = |u: usize, v: usize| triangle(u.max(v)) + u.min(v);
    encode_matrix("", graph, triangle(graph.order()), position)
}

/// The digraph6 string of a digraph without parallel arcs.
pub fn encode_directed(graph: &Graph) -> Result<String> {
    if !graph.is_directed() || graph.repeats() > 0 {
        return Err(Error::value("digraph6 cannot hold undirected edges or parallel arcs"));
    }
    let order = graph.order();
    encode_matrix("&", graph, order * order, |u, v| u * order + v)
}

fn encode_matrix(
    prefix: &str,
    graph: &Graph,
    bits: usize,
    position: impl Fn(usize, usize) -> usize,
) -> Result<String> {
    check_line(bits)?;
    let mut sixes = vec![0; bits.div_ceil(6)];
    for (u, v) in graph.edges() {
        let position = position(u.index(), v.index());
        sixes[position / 6] |= 32 >> (position % 6);
    }
    Ok(spell(prefix, graph.order(), sixes))
}

/// Refuses a line that could not be read back. The prefix and the order take up to nine bytes.
fn check_line(bits: usize) -> Result<usize> {
    limits::check(bits.div_ceil(6) as u128 + 9, limits::LINE_BYTES, "bytes in a line")
}

fn spell(prefix: &str, order: usize, data: Vec<u8>) -> String {
    let (marks, digits) = match order {
        ..63 => (0, 1),
        63..258_048 => (1, 3),
        _ => (2, 6),
    };
    let order = (0..digits).rev().map(|digit| (order >> (6 * digit) & 63) as u8);
    let sixes = std::iter::repeat_n(63, marks).chain(order).chain(data);
    prefix.chars().chain(sixes.map(|six| char::from(six + BIAS))).collect()
}

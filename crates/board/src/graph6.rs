//! McKay's graph6 format: the order, then the upper triangle of the adjacency matrix column by
//! column, six bits to a character from `?` (63) to `~` (126).

use crate::{Error, Graph, Result, limits};

/// What a graph6 file may begin with.
pub(crate) const HEADER: &str = ">>graph6<<";

const BIAS: u8 = b'?';
const LONG_ORDER: u8 = b'~';

/// The graph that a graph6 string stands for. Its length, characters and padding must be right.
///
/// ```
/// let petersen = graphgames_board::graph6::decode("IheA@GUAo")?;
/// assert_eq!((petersen.order(), petersen.size()), (10, 15));
/// # Ok::<(), graphgames_board::Error>(())
/// ```
pub fn decode(text: &str) -> Result<Graph> {
    let (order, data) = validate(text).map_err(|error| error.quoting(text))?;
    let size: usize = data.iter().map(|byte| (byte - BIAS).count_ones() as usize).sum();
    limits::check_graph(order as u128, size as u128)?;
    let mut edges = Vec::with_capacity(size);
    // The bits of column `v` begin at `column`.
    let (mut v, mut column) = (1, 0);
    for (i, byte) in data.iter().enumerate() {
        let mut bits = (byte - BIAS) << 2;
        while bits != 0 {
            let offset = bits.leading_zeros() as usize;
            bits ^= 0x80 >> offset;
            let position = 6 * i + offset;
            while position >= column + v {
                column += v;
                v += 1;
            }
            edges.push(((position - column) as u32, v as u32));
        }
    }
    Ok(Graph::undirected(order, edges))
}

/// The order and the matrix of a well-formed string.
pub(crate) fn validate(text: &str) -> Result<(usize, &[u8])> {
    let bytes = text.as_bytes();
    if let Some(at) = bytes.iter().position(|byte| !(BIAS..=LONG_ORDER).contains(byte)) {
        let (column, found) = (at + 1, text[at..].chars().next().unwrap_or_default());
        let message = format!("{found:?} in column {column} is not a graph6 character (? to ~)");
        return Err(Error::syntax(message).at(at..at + found.len_utf8()));
    }
    let digits = match bytes {
        [LONG_ORDER, LONG_ORDER, ..] => 2..8,
        [LONG_ORDER, ..] => 1..4,
        _ => 0..1,
    };
    let whole = 0..text.len();
    let Some(order) = bytes.get(digits.clone()) else {
        return Err(Error::syntax("the graph6 string ends before its order is given").at(whole));
    };
    let order = order.iter().fold(0, |order, byte| order << 6 | u128::from(byte - BIAS));
    let (order, _) = limits::check_graph(order, 0).map_err(|error| error.at(0..digits.end))?;
    let (data, pairs) = (&bytes[digits.end..], order * order.saturating_sub(1) / 2);
    let (needed, found) = (pairs.div_ceil(6), data.len());
    if found != needed {
        let fault = if found < needed { "short" } else { "long" };
        let message = format!(
            "the graph6 string is too {fault}: {order} vertices need {needed} data characters, \
             and it has {found}"
        );
        return Err(Error::syntax(message).at(whole));
    }
    if data.last().is_some_and(|last| (last - BIAS) & ((1 << (6 * needed - pairs)) - 1) != 0) {
        let error = Error::syntax("the padding bits of the last graph6 character are not zero");
        return Err(error.at(text.len() - 1..text.len()));
    }
    Ok((order, data))
}

/// The graph6 string of a simple undirected graph, without header or newline.
pub fn encode(graph: &Graph) -> Result<String> {
    if graph.is_directed() || graph.find_loop().is_some() || graph.find_parallel().is_some() {
        return Err(Error::value("graph6 cannot hold arcs, loops or parallel edges"));
    }
    let order = graph.order();
    let length = (order * order.saturating_sub(1) / 2).div_ceil(6);
    // Within this limit the order never needs the form with eight characters.
    limits::check(length as u128 + 4, limits::LINE_BYTES, "bytes in a graph6 line")?;
    let mut sixes = match order {
        ..63 => vec![order as u8],
        _ => [63, order >> 12, order >> 6, order].map(|six| (six & 63) as u8).to_vec(),
    };
    let start = sixes.len();
    sixes.resize(start + length, 0);
    for &(u, v) in graph.edges() {
        let (u, v) = (u.min(v).index(), u.max(v).index());
        let position = v * (v - 1) / 2 + u;
        sixes[start + position / 6] |= 32 >> (position % 6);
    }
    Ok(sixes.into_iter().map(|six| char::from(six + BIAS)).collect())
}

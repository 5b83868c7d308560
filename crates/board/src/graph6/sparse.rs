//! sparse6: a list of pairs (b, x), of one bit and of as many as the last vertex needs. A current
//! vertex v starts at 0, and b is added to it. Then x > v moves v to x, and otherwise {x, v} is an
//! edge. Padding is made of ones, after one zero where they would spell a loop at the last vertex.

use graphgames_graph::Graph;

use super::{BIAS, characters, check_line, order, spell};
use crate::{Error, Result, limits};

/// The bits of an x.
fn width(order: usize) -> usize {
    (usize::BITS - order.saturating_sub(1).leading_zeros()) as usize
}

pub(super) fn decode(text: &str) -> Result<Graph> {
    let (order, data) = order(characters(text, 1, "sparse6")?, "sparse6")?;
    Ok(Graph::undirected(order, edges(order, data)?))
}

/// A line that begins with `;` has no order, and lists the edges that come or go.
pub(super) fn decode_difference(text: &str, previous: Option<&Graph>) -> Result<Graph> {
    let refusal = |why| Error::syntax(format!("`;` begins incremental sparse6, but {why}"));
    let previous = previous.ok_or_else(|| refusal("no graph comes before it"))?;
    if previous.is_directed() || previous.repeats() > 0 {
        return Err(refusal("the graph before it has arcs or parallel edges"));
    }
    let mut both = edges(previous.order(), characters(text, 1, "sparse6")?)?;
    both.extend(ends(previous));
    both.sort_unstable_by_key(|&(x, v)| (v, x));
    let odd = || both.chunk_by(|a, b| a == b).filter(|run| run.len() % 2 == 1).map(|run| run[0]);
    limits::check_graph(0, odd().count() as u128)?;
    Ok(Graph::undirected(previous.order(), odd()))
}

fn ends(graph: &Graph) -> impl Iterator<Item = (u32, u32)> {
    graph.edges().iter().map(|(u, v)| (u.0.min(v.0), u.0.max(v.0)))
}

fn edges(order: usize, data: &[u8]) -> Result<Vec<(u32, u32)>> {
    let width = width(order);
    let (mut edges, mut v) = (Vec::new(), 0);
    // The low `held` bits of `window` are unread, and `spare` bits have come since the last edge.
    let (mut window, mut held, mut spare) = (0, 0, 0);
    for byte in data {
        window = window << 6 | usize::from(byte - BIAS);
        (held, spare) = (held + 6, spare + 6);
        while held > width {
            held -= width + 1;
            let x = window >> held & ((1 << width) - 1);
            v += window >> (held + width) & 1;
            if x > v {
                v = x;
            } else if v < order {
                edges.push((x as u32, v as u32));
                spare = held;
            }
        }
        limits::check_graph(0, edges.len() as u128)?;
    }
    // The format has no length, so bad padding is the only sign of a line that was cut.
    let zero = usize::from(order == 1 << width && spare >= width);
    if spare >= 6 || (window.trailing_ones() as usize) + zero < spare {
        return Err(Error::syntax(
            "the sparse6 string is cut short or damaged: what follows its last edge is not padding",
        ));
    }
    Ok(edges)
}

/// The sparse6 string of an undirected graph, which may have loops and parallel edges.
pub fn encode_sparse(graph: &Graph) -> Result<String> {
    if graph.is_directed() {
        return Err(Error::value("sparse6 cannot hold arcs"));
    }
    let (order, width) = (graph.order(), width(graph.order()));
    let mut edges: Vec<_> = ends(graph).map(|(x, v)| (v as usize, x as usize)).collect();
    edges.sort_unstable();
    let (mut bits, mut current) = (Bits::default(), 0);
    for (v, x) in edges {
        let step = v - current;
        if step > 1 {
            bits.push(1 << width | v, width + 1);
        }
        bits.push(usize::from(step == 1) << width | x, width + 1);
        current = v;
    }
    let padding = (6 - bits.held) % 6;
    let false_loop = padding > width && order == 1 << width && current + 2 == order;
    bits.push((1 << (padding - usize::from(false_loop))) - 1, padding);
    check_line(6 * bits.sixes.len())?;
    Ok(spell(":", order, bits.sixes))
}

#[derive(Default)]
struct Bits {
    sixes: Vec<u8>,
    window: usize,
    held: usize,
}

impl Bits {
    fn push(&mut self, value: usize, length: usize) {
        self.window = self.window << length | value;
        self.held += length;
        while self.held >= 6 {
            self.held -= 6;
            self.sixes.push((self.window >> self.held & 63) as u8);
        }
    }
}

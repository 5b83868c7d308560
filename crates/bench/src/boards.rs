//! Boards by expression, and seeded random ones.

use std::collections::BTreeSet;

use graphgames_board::Board;
use graphgames_graph::Graph;

pub fn named(expression: &str) -> Board {
    Board::parse(expression).expect("the benchmark's expressions are valid")
}

/// The expression of a board, for the library or the command.
pub fn expression(board: &Board) -> String {
    let code = graphgames_board::graph6::encode(board.graph()).expect("the graph is simple");
    format!("g6('{code}')")
}

/// A uniformly random simple regular graph: pairs the half-edges until no loop or parallel arises.
pub fn regular(degree: usize, order: u32, seed: u64) -> Board {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut ends = Vec::from_iter(0..order).repeat(degree);
    loop {
        rng.shuffle(&mut ends);
        let graph = simple(order, ends.chunks(2).map(|pair| (pair[0], pair[1])));
        if 2 * graph.size() == ends.len() {
            return Board::new(
                format!("random {degree}-regular, {order} vertices, seed {seed}"),
                graph,
            );
        }
    }
}

/// A random graph of about this average degree.
pub fn sparse(degree: u32, order: u32, seed: u64) -> Board {
    let mut rng = fastrand::Rng::with_seed(seed);
    let pairs = (0..order / 2 * degree).map(|_| (rng.u32(..order), rng.u32(..order)));
    Board::new(format!("random, {order} vertices, average degree {degree}"), simple(order, pairs))
}

/// A random tree in which each vertex hangs from an earlier one.
pub fn tree(order: u32, seed: u64) -> Board {
    let mut rng = fastrand::Rng::with_seed(seed);
    let graph = simple(order, (1..order).map(|v| (v, rng.u32(..v))));
    Board::new(format!("random tree, {order} vertices, seed {seed}"), graph)
}

fn simple(order: u32, pairs: impl Iterator<Item = (u32, u32)>) -> Graph {
    let edges = pairs.filter(|(u, v)| u != v).map(|(u, v)| (u.min(v), u.max(v)));
    Graph::undirected(order as usize, edges.collect::<BTreeSet<_>>())
}

/// The board of Hex, and then a terminal along each of two opposite sides.
pub fn rhombus(side: u32) -> Graph {
    let (s, t) = (side * side, side * side + 1);
    let inner = (0..s).flat_map(|v| {
        let (right, down) = (v % side + 1 < side, v + side < s);
        let steps = [(right, 1), (down, side), (down && v % side > 0, side - 1)];
        steps.into_iter().filter(|step| step.0).map(move |step| (v, v + step.1))
    });
    let sides = (0..side).flat_map(|v| [(s, v), (t, s - 1 - v)]);
    Graph::undirected(t as usize + 1, inner.chain(sides))
}

//! Graphs for the tests of this crate.

// The tests of the library use only some of these.
#![allow(dead_code)]

pub mod few_p4;

use std::collections::BTreeSet;
use std::process::Command;

use graphgames_board::Board;
use graphgames_graph::{Graph, Hypergraph};
use graphgames_rules::token::Game;

/// Every graph on 1 to `most` vertices. Without nauty there are none, which only CI holds against us.
pub fn all_graphs(most: usize) -> Vec<Graph> {
    let script =
        format!("for n in $(seq {most}); do nauty-geng -q $n | nauty-listg -eq || exit; done");
    let output = Command::new("sh").args(["-c", &script]).output().ok();
    let listing =
        output.map(|output| String::from_utf8(output.stdout).unwrap()).unwrap_or_default();
    if listing.is_empty() {
        assert!(std::env::var_os("CI").is_none(), "nauty is not installed");
        eprintln!("skipped: nauty is not installed");
        return Vec::new();
    }
    let numbers: Vec<u32> = listing.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut pairs = numbers.chunks(2).map(|pair| (pair[0], pair[1]));
    let mut graphs = Vec::new();
    while let Some((order, size)) = pairs.next() {
        graphs.push(Graph::undirected(order as usize, pairs.by_ref().take(size as usize)));
    }
    assert_eq!(graphs.len(), [1, 2, 4, 11, 34, 156, 1044, 12346][..most].iter().sum::<usize>());
    graphs
}

/// At most `tries` random pairs of distinct vertices, which may repeat.
pub fn random_pairs(rng: &mut fastrand::Rng, order: u32, tries: u32) -> Vec<(u32, u32)> {
    (0..tries).map(|_| (rng.u32(..order), rng.u32(..order))).filter(|(u, v)| u != v).collect()
}

/// A random simple graph with at most `tries` edges.
pub fn random_graph(rng: &mut fastrand::Rng, order: u32, tries: u32) -> Graph {
    let edges = random_pairs(rng, order, tries).into_iter().map(|(u, v)| (u.min(v), u.max(v)));
    Graph::undirected(order as usize, edges.collect::<BTreeSet<_>>())
}

/// A random board of the kind that `game` is played on.
pub fn random_board(rng: &mut fastrand::Rng, game: Game, order: u32, tries: u32) -> Graph {
    let pairs = random_pairs(rng, order, tries);
    match game {
        Game::EdgeGeography if rng.bool() => Graph::directed(order as usize, pairs),
        Game::EdgeGeography | Game::Feedback => Graph::undirected(order as usize, pairs),
        Game::VertexGeography => Graph::directed(order as usize, BTreeSet::from_iter(pairs)),
        Game::Mac | Game::Aac => random_graph(rng, order, tries),
    }
}

/// The graph of an expression.
pub fn board(expression: &str) -> Graph {
    Board::parse(expression).unwrap().graph().clone()
}

/// The board that has these sets.
pub fn with_sets(sets: Hypergraph) -> Board {
    Board::new("", Graph::undirected(sets.order(), [])).with_sets(sets, None)
}

/// Every hypergraph on four vertices in which no set holds another.
pub fn all_hypergraphs() -> Vec<Hypergraph> {
    let masks = |family: u32| (1..16u32).filter(move |set| family >> (set - 1) & 1 == 1);
    let is_antichain =
        |&family: &u32| masks(family).all(|a| masks(family).all(|b| a == b || a & b != a));
    let members = |set: u32| (0..4).filter(move |v| set >> v & 1 == 1);
    let build = |family| Hypergraph::new(4, masks(family).map(members));
    (0..1 << 15).filter(is_antichain).map(build).collect()
}

/// Sets of about one size, of which there are few or many. Some have a rotation as a symmetry.
pub fn random_sets(rng: &mut fastrand::Rng, order: u32) -> Hypergraph {
    let (size, turns) = (rng.usize(2..=4), if rng.u8(..4) == 0 { order } else { 1 });
    let mut sets = Vec::new();
    for _ in 0..rng.u32(1..=3 * order).div_ceil(turns) {
        let size = size + rng.usize(..2);
        let set = rng.choose_multiple(0..order, size);
        sets.extend((0..turns).map(|turn| Vec::from_iter(set.iter().map(|v| (v + turn) % order))));
    }
    Hypergraph::new(order as usize, sets)
}

/// The rhombus of Hex, and then Alice's two banks.
pub fn rhombus(rows: u32, columns: u32) -> Graph {
    let cells = rows * columns;
    let inner = (0..cells).flat_map(|v| {
        let (right, down) = (v % columns + 1 < columns, v + columns < cells);
        let steps = [(right, 1), (down, columns), (down && v % columns > 0, columns - 1)];
        steps.into_iter().filter(|step| step.0).map(move |step| (v, v + step.1))
    });
    let banks = (0..columns).flat_map(|v| [(cells, v), (cells + 1, cells - 1 - v)]);
    Graph::undirected(cells as usize + 2, inner.chain(banks))
}

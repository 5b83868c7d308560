//! Graphs for the tests of this crate.

// The tests of the library use only some of these.
#![allow(dead_code)]

pub mod few_p4;

use std::collections::BTreeSet;
use std::process::Command;

use graphgames_board::Board;
use graphgames_graph::Graph;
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

//! The colouring engine by itself, without the theorems that come before search.

use std::process::Command;
use std::time::{Duration, Instant};

use graphgames_board::{Board, graph6};
use graphgames_graph::Graph;
use graphgames_rules::colouring::{Game, Position};
use graphgames_solve::Budget;
use graphgames_solve::colouring::{Solver, Value};

use crate::boards::{named, regular, tree};
use crate::clock::timed;
use crate::peers::alpha_beta;
use crate::race::{self, OWN_CUT};
use crate::table::{figure, heading, row};

const RACED: [&str; 8] = [
    "grid(4,4)",
    "grid(3,6)",
    "gp(8,3)",
    "grid(4,5)",
    "torus(4,5)",
    "gp(10,2)",
    "grid(4,6)",
    "grid(5,5)",
];

/// The boards of the race.
pub fn boards() -> impl Iterator<Item = Board> {
    RACED.map(named).into_iter().chain((1..=4).map(|seed| tree(24, seed)))
}

/// The value from the start, and the nodes.
fn solve(game: &Game, graph: &Graph, threads: usize) -> (Value, u64) {
    let budget = Budget { deadline: Some(Instant::now() + OWN_CUT), threads, ..Budget::default() };
    let mut solver = Solver::new(game, graph).expect("the board is within the limits");
    (solver.value(&Position::new(game, graph), 0..=u32::MAX, &budget), solver.nodes())
}

fn score(value: Value) -> String {
    let Value { lower, upper, .. } = value;
    if lower == upper { lower.to_string() } else { format!("{lower} to {upper}") }
}

pub fn race(cut: Duration) {
    let own = |board: &Board| {
        let (value, nodes) = solve(&Game::Lcs, board.graph(), 1);
        (value.stop.is_none().then_some(value.lower), nodes)
    };
    race::race("lcs", boards(), own, &[("alpha-beta", &alpha_beta::lcs)], cut);
}

pub fn scale() {
    harder_boards();
    cubic_graphs();
}

fn harder_boards() {
    heading("Harder boards", &["Game", "Board", "Score", "Nodes", "Time (s)"]);
    let lcs = [
        "grid(5,6)",
        "grid(6,7)",
        "grid(6,8)",
        "grid(7,7)",
        "grid(4,32)",
        "torus(5,5)",
        "gp(12,5)",
        "hypercube(5)",
        "king(5,5)",
        "king(6,6)",
        "hexgrid(8,16)",
    ]
    .map(named);
    let lcs =
        lcs.into_iter().chain([regular(3, 30, 1), regular(4, 24, 1), tree(60, 1), tree(128, 1)]);
    let others = [
        ("lcs-connected", Game::LcsConnected, named("grid(6,6)")),
        ("lcs-scoring", Game::LcsScoring, named("grid(4,5)")),
        ("lcs-scoring", Game::LcsScoring, named("path(23)")),
        ("domination", Game::Domination, named("grid(7,7)")),
        ("connected-domination", Game::ConnectedDomination, named("king(6,6)")),
    ];
    for (name, game, board) in lcs.map(|board| ("lcs", Game::Lcs, board)).chain(others) {
        let ((value, nodes), seconds) = timed(|| solve(&game, board.graph(), 1));
        row(&[
            name.to_owned(),
            board.name().to_owned(),
            score(value),
            nodes.to_string(),
            figure(seconds),
        ]);
    }
}

fn cubic_graphs() {
    let Ok(listing) = Command::new("nauty-geng").args(["-cq", "-d3", "-D3", "16"]).output() else {
        return eprintln!("the cubic graphs are left out: nauty-geng is not installed");
    };
    let lines = String::from_utf8_lossy(&listing.stdout);
    let graphs: Vec<_> =
        lines.lines().map(|line| graph6::decode(line).expect("nauty writes graph6")).collect();
    let is_a_perfect = |graph: &&Graph| {
        let mut solver = Solver::new(&Game::Lcs, graph).expect("the board is within the limits");
        let verdict = solver.reaches(&Position::new(&Game::Lcs, graph), 8, &Budget::default());
        verdict.expect("there is no deadline").reached
    };
    let (count, seconds) = timed(|| graphs.iter().filter(is_a_perfect).count());
    heading("Connected cubic graphs on 16 vertices", &["Graphs", "A-perfect", "Time (s)"]);
    row(&[graphs.len().to_string(), count.to_string(), figure(seconds)]);
}

/// By the clock on the wall, so it needs an idle machine.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_peer_plays_the_same_game() {
        for seed in 0..60 {
            let board = crate::boards::sparse(3 + seed % 3, 10 + seed % 5, seed.into());
            let score = solve(&Game::Lcs, board.graph(), 1).0.lower;
            assert_eq!(alpha_beta::lcs(board.graph(), Duration::MAX), Some(score), "seed {seed}");
        }
    }
}

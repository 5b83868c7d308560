//! Maker-Breaker games and Hex, through the library.

use std::time::{Duration, Instant};

use graphgames::{Answer, Board, Game, Request, solve};

use crate::boards::{named, rhombus};
use crate::clock::timed;
use crate::peers::depqbf;
use crate::race::{OWN_CUT, time};
use crate::table::{figure, geometric_mean, heading, row};

const HARD: &str = "mnk(7,7,5) mnk(7,8,5) mnk(15,15,4) cliques(complete(8),4) cycles(gp(7,2))
    polyomino(8,8,[(0,0),(0,1),(0,2),(0,3),(1,3),(1,4)])";
const SMALL: &str =
    "mnk(3,3,3) mnk(4,4,3) mnk(3,5,4) mnk(4,4,4) mnk(4,5,4) mnk(5,5,4) cliques(complete(5),3)
    cliques(complete(6),4) cycles(prism(3)) polyomino(4,4,[(0,0),(0,1),(1,0),(1,1)])
    polyomino(4,4,[(0,0),(0,1),(0,2),(1,0)])";

/// The answer on one thread, and its seconds.
pub fn answer(board: &Board, request: Request) -> (Answer, f64) {
    let request = request.threads(1).time(OWN_CUT);
    timed(|| solve(board, &request).expect("the benchmark's questions are valid"))
}

fn maker_breaker(expression: &str) -> (Answer, f64) {
    let board = Board::parse(expression).expect("the benchmark's expressions are valid");
    answer(&board, Request::new(Game::MakerBreaker))
}

fn report(name: &str, (answer, seconds): (Answer, f64)) {
    let winner = answer.winner.map_or("?".to_owned(), |winner| winner.to_string());
    row(&[name.to_owned(), winner, answer.nodes.to_string(), time(answer.winner, seconds)]);
}

pub fn run(cut: Duration) {
    heading("maker-breaker", &["Board", "Winner", "Nodes", "Time (s)"]);
    HARD.split_whitespace().for_each(|board| report(board, maker_breaker(board)));
    hex();
    if !cut.is_zero() {
        race(cut).unwrap_or_else(|error| eprintln!("depqbf is left out: {error}"));
    }
}

fn hex() {
    heading("hex", &["Opening", "Winner", "Nodes", "Time (s)"]);
    for (side, opening) in [(6, None), (7, Some(24)), (7, Some(18))] {
        let graph = rhombus(side);
        let (names, edges) = (graph.vertices().map(|v| v.0.to_string()), graph.edges().iter());
        let edges = Vec::from_iter(edges.map(|(u, v)| (u.index(), v.index())));
        let board =
            Board::from_edges("rhombus", names.collect(), &edges, false).expect("it is valid");
        let request = Request::new(Game::Hex)
            .terminals((side * side).to_string(), (side * side + 1).to_string())
            .after(opening.map(|v| v.to_string()))
            .moves(opening.is_none());
        let cell = opening.map_or("all".to_owned(), |v| format!("({},{})", v / side, v % side));
        report(&format!("{side} by {side}, {cell}"), answer(&board, request));
    }
}

/// DepQBF is another process, so it is timed by the clock on the wall.
fn race(cut: Duration) -> std::io::Result<()> {
    heading("maker-breaker beside DepQBF", &["Board", "graphgames (s)", "DepQBF (s)"]);
    let mut ratios = Vec::new();
    for expression in SMALL.split_whitespace() {
        let ((own, seconds), sets) = (maker_breaker(expression), named(expression).winning_sets());
        let began = Instant::now();
        let winner = depqbf::maker_breaker(&sets, cut)?;
        let taken = began.elapsed().as_secs_f64();
        assert!(winner.is_none() || winner == own.winner, "DepQBF disagrees on {expression}");
        ratios.push(taken / seconds);
        row(&[expression.to_owned(), figure(seconds), time(winner, taken)]);
    }
    let ratio = figure(geometric_mean(&ratios));
    println!("\nIn geometric mean, graphgames is {ratio} times as fast as DepQBF.");
    Ok(())
}

//! Two threads against one, by the clock on the wall. It needs an idle machine.

use std::time::Duration;

use graphgames::{Board, Game, Request, solve};

use crate::boards::{expression, regular};
use crate::table::{figure, geometric_mean, heading, row};

/// Of each game's random regular graphs, the first few that take one thread this long.
const SEARCHES: usize = 4;
const SECONDS: std::ops::Range<f64> = 2.0..8.0;

pub fn run() {
    heading("Two threads", &["Search", "One thread (s)", "Two threads (s)"]);
    let mut ratios = Vec::new();
    for (game, degree, order) in [(Game::Mac, 3, 160), (Game::Feedback, 4, 62), (Game::Lcs, 4, 26)]
    {
        let seconds = |board: &Board, threads, most| {
            let request = Request::new(game).threads(threads).time(Duration::from_secs_f64(most));
            solve(board, &request).expect("the benchmark's questions are valid").seconds
        };
        let boards = (1..).map(|seed| regular(degree, order, seed)).filter_map(|random| {
            let board = Board::parse(&expression(&random)).expect("it was just written");
            let one = seconds(&board, 1, SECONDS.end);
            SECONDS.contains(&one).then(|| (random, one, seconds(&board, 2, 2.0 * SECONDS.end)))
        });
        for (board, one, two) in boards.take(SEARCHES) {
            ratios.push(one / two);
            row(&[format!("{game}, {}", board.name()), figure(one), figure(two)]);
        }
    }
    println!("\nTwo threads are {:.2} times as fast, in geometric mean.", geometric_mean(&ratios));
}

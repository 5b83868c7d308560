//! How far graphgames reaches by itself: whole families and large boards.

use std::hint::black_box;

use graphgames_board::Board;
use graphgames_graph::Vertex;
use graphgames_rules::token::Game;
use graphgames_solve::matching::Decomposition;
use graphgames_solve::{Budget, kernel};

use crate::boards::{named, sparse};
use crate::clock::timed;
use crate::peak::peak;
use crate::race::solve;
use crate::table::{figure, heading, row};

pub fn tori() {
    heading(
        "feedback on torus(m,n), 2 ≤ m ≤ n ≤ 12",
        &["Boards", "Decided", "Slowest", "Its time (s)", "Total (s)"],
    );
    let boards = (2..=12).flat_map(|n| (2..=n).map(move |m| named(&format!("torus({m},{n})"))));
    let runs: Vec<_> =
        boards.map(|board| (timed(|| solve(Game::Feedback, &board, 1).0), board)).collect();
    let decided = runs.iter().filter(|((wins, _), _)| wins.is_some()).count();
    let ((_, most), slowest) =
        runs.iter().max_by(|a, b| a.0.1.total_cmp(&b.0.1)).expect("there are tori");
    let total = runs.iter().map(|((_, seconds), _)| seconds).sum();
    row(&[
        runs.len().to_string(),
        decided.to_string(),
        slowest.name().to_owned(),
        figure(*most),
        figure(total),
    ]);
}

pub fn large() {
    heading("Large boards", &["Question", "Board", "Time (s)", "Peak memory (MB)"]);
    let budget = Budget::default();
    let all_starts = |board: &Board| {
        let decomposition =
            Decomposition::new(board.graph(), &[], &budget).expect("there is no deadline");
        black_box(
            board.graph().vertices().filter_map(|start| decomposition.winning_move(start)).count(),
        );
    };
    measure("aac, all starts", || sparse(4, 1_000_000, 1), all_starts);
    measure("aac, all starts", || named("grid(999,999)"), all_starts);
    measure(
        "even kernel",
        || named("triangular(200)"),
        |board| {
            assert!(matches!(kernel::find(board.graph(), Vertex(0), &budget), Ok(Some(_))));
        },
    );
    measure(
        "edge-geography",
        || named("grid(100,100)"),
        |board| {
            assert!(solve(Game::EdgeGeography, board, 1).0.is_some());
        },
    );
}

/// The time leaves out the building of the board; the memory includes it.
fn measure(question: &str, build: impl FnOnce() -> Board, work: impl Fn(&Board)) {
    let (mut name, mut seconds) = (String::new(), 0.0);
    let peak = peak(|| {
        let board = build();
        (name, seconds) = (board.name().to_owned(), timed(|| work(&board)).1);
    });
    row(&[question.to_owned(), name, figure(seconds), peak]);
}

//! What a certificate costs to write and to check, beside the search.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use graphgames_board::{Board, Vertex};
use graphgames_proof::{BoardRecord, Certificate, Claim, token};
use graphgames_rules::Measure;
use graphgames_rules::token::{Game, Position};
use graphgames_solve::Budget;
use graphgames_solve::token::Solver;

use crate::clock::timed;
use crate::race::{four_regular, mac_boards, tori};
use crate::table::{figure, heading, row};

/// Boards that take longer than this to solve are left out.
const CUT: Duration = Duration::from_secs(20);

pub fn run() {
    heading(
        "Certificates",
        &["Game and board", "Solve (ms)", "Write (ms)", "Check (ms)", "Size (kB)"],
    );
    let mac = mac_boards().map(|board| ("mac", Game::Mac, board));
    let feedback = tori().chain(four_regular()).map(|board| ("feedback", Game::Feedback, board));
    for (name, game, board) in mac.chain(feedback) {
        let (Some((file, solving, writing)), _) = timed(|| certify(name, game, &board)) else {
            continue;
        };
        let (valid, checking) =
            timed(|| Certificate::read(&file).all(|read| read.unwrap().check().is_ok()));
        assert!(valid, "the certificate of {} is wrong", board.name());
        let figures =
            [1e3 * solving, 1e3 * writing, 1e3 * checking, file.len() as f64 / 1e3].map(figure);
        row(&[&[format!("{name}, {}", board.name())], &figures[..]].concat());
    }
}

/// The certificate's file, the seconds of the search, and those of the writing.
fn certify(name: &str, game: Game, board: &Board) -> Option<(Vec<u8>, f64, f64)> {
    let budget = Budget { deadline: Some(Instant::now() + CUT), ..Budget::default() };
    let start = ThreadTime::now();
    let position = Position::new(game, board.graph(), Vertex(0));
    let mut solver = Solver::new(game, board.graph(), Measure::Outcome).ok()?;
    let evaluation = solver.evaluate(&position, &budget).ok()?;
    let solving = start.elapsed();
    let witness = solver.witness(&position, evaluation, &Budget::default()).ok()?;
    let winner = 2 - evaluation.value;
    let claim =
        token::Claim { game: name.to_owned(), start: 0, after: Vec::new(), winner, witness };
    let file =
        serde_json::to_vec(&Certificate::new(BoardRecord::new(board), Claim::Token(claim))).ok()?;
    Some((file, solving.as_secs_f64(), (start.elapsed() - solving).as_secs_f64()))
}

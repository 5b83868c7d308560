//! What a certificate costs to write and to check.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use graphgames_board::Board;
use graphgames_graph::Vertex;
use graphgames_proof::{BoardRecord, Certificate, Claim, colouring, token};
use graphgames_rules::Measure;
use graphgames_rules::colouring::{self as rules, Player};
use graphgames_rules::token::{Game, Position};
use graphgames_solve::Budget;
use graphgames_solve::theorems::Analyser;
use graphgames_solve::token::Solver;

use crate::clock::timed;
use crate::lcs;
use crate::race::{four_regular, mac_boards, tori};
use crate::table::{figure, heading, row};

/// Boards that take longer than this to solve are left out.
const CUT: Duration = Duration::from_secs(20);

const COLUMNS: [&str; 4] = ["Game and board", "Write (ms)", "Check (ms)", "Size (kB)"];

pub fn run() {
    heading("Certificates", &COLUMNS);
    let mac = mac_boards().map(|board| ("mac", Game::Mac, board));
    let feedback = tori().chain(four_regular()).map(|board| ("feedback", Game::Feedback, board));
    for (name, game, board) in mac.chain(feedback) {
        if let (Some(written), _) = timed(|| certify(name, game, &board)) {
            report(name, &board, written);
        }
    }
}

pub fn lcs() {
    heading("Certificates of lcs", &COLUMNS);
    lcs::boards().for_each(|board| report("lcs", &board, certify_lcs(&board)));
}

fn report(name: &str, board: &Board, (file, writing): (Vec<u8>, f64)) {
    let (valid, checking) =
        timed(|| graphgames_proof::read(&file).all(|read| read.unwrap().check().is_ok()));
    assert!(valid, "the certificate of {} is wrong", board.name());
    let figures = [1e3 * writing, 1e3 * checking, file.len() as f64 / 1e3].map(figure);
    row(&[&[format!("{name}, {}", board.name())], &figures[..]].concat());
}

/// As [`certify`], by search alone. This engine keeps its witnesses as it goes, so the writing is
/// all that a run with a certificate takes beyond a run without.
fn certify_lcs(board: &Board) -> (Vec<u8>, f64) {
    let position = rules::Position::new(&rules::Game::Lcs, board.graph());
    let analyse =
        |certifying| Analyser::new(certifying).analyse(&position, 0..=u32::MAX, &Budget::default());
    let (_, solving) = timed(|| analyse(false));
    let (file, both) = timed(|| {
        let found = analyse(true);
        let claim = colouring::Claim {
            game: "lcs".to_owned(),
            lower: Some(found.certify(&position, Player::Alice)),
            upper: Some(found.certify(&position, Player::Bob)),
            ..colouring::Claim::default()
        };
        let claim = Claim::Colouring(Box::new(claim));
        serde_json::to_vec(&Certificate::new(BoardRecord::new(board), claim)).expect("it is JSON")
    });
    (file, (both - solving).max(0.0))
}

/// The certificate's file, and the seconds of the writing.
fn certify(name: &str, game: Game, board: &Board) -> Option<(Vec<u8>, f64)> {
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
    Some((file, (start.elapsed() - solving).as_secs_f64()))
}

//! All starts of a board.

use graphgames::{Board, Game, Request, solve_all_starts};

#[test]
fn each_orbit_is_searched_once() {
    let (board, request) = (Board::parse("gp(7,2)").unwrap(), Request::new(Game::Mac));
    for answer in solve_all_starts(&board, &request).unwrap() {
        let start = answer.start.unwrap();
        let first = format!("{}0", &start[..1]);
        assert_eq!(answer.symmetric_to, (start != first).then_some(first));
        assert!(answer.symmetric_to.is_none() || answer.nodes == 0);
    }
}

#[test]
fn matching_answers_boards_far_beyond_search() {
    let (board, request) = (Board::parse("grid(299,299)").unwrap(), Request::new(Game::Aac));
    // A maximum matching of an odd grid can miss exactly the squares of the corners' colour.
    let winners = solve_all_starts(&board, &request).unwrap().map(|answer| answer.winner);
    assert!(winners.eq((0..299 * 299).map(|v| Some(2 - v % 2))));
}

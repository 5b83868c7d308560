//! Expressions of boards and of families. A board's name is an expression for the same board.
#![no_main]

use graphgames_board::limits::confined;
use graphgames_board::ring::Family;
use graphgames_board::{Board, Scope};
use graphgames_fuzz::{VERTICES, check_error};

libfuzzer_sys::fuzz_target!(|text: &str| confined(VERTICES, || {
    match Scope::default().with_variable("n", 5).with_variable("k", 2).board(text) {
        Ok(board) => {
            let again = Board::parse(board.name()).unwrap();
            assert!(again.graph() == board.graph() && again.name() == board.name());
            if let Some(v) = board.graph().vertices().next_back() {
                assert_eq!(board.vertex(&board.vertex_name(v)).unwrap(), v);
            }
        }
        Err(error) => check_error(&error),
    }
    match Family::parse(text) {
        Ok(family) => assert!(Family::parse(family.expression()).unwrap().ring() == family.ring()),
        Err(error) => check_error(&error),
    }
}));

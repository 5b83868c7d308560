//! Files of sets: positive formulas, hitting-set instances, lists of lists, and positional games.

use graphgames_board::Board;
use graphgames_graph::Vertex;

use crate::{AUTO, one, options, read, write};

pub const GAME: &str = "#version\n1.0\n#times\nt1 t2 t3\n#blackturns\nt1 t3 % hers\n\
    #positions\na b c d\n#blackwins\na b\nb c\n#whiteinitials\nd\n#firstmoves\na b\n";

/// The text, the options, and the sets.
pub const READINGS: &[(&str, &str, &str)] = &[
    ("c two\np cnf 4 2\n1 2\n3 0 2 4 0\n", "", "1 2 3; 2 4"),
    ("p cnf 3 1\r\n1 3 0\r\n%\r\n0\r\n", "", "1 3"),
    ("\u{feff}p hs 3 2\n1 2\nc between\n2 3", "", "1 2; 2 3"),
    ("[[1,2,3],[3,4]]", "", "1 2 3; 3 4"),
    ("[[\"a\",\"b\"],[\"b\",\"c\"]]", "sets", "a b; b c"),
    (GAME, "", "a b; b c"),
];

fn spelt(board: &Board) -> String {
    let named = |set: &Vec<_>| Vec::from_iter(set.iter().map(|&v| board.vertex_name(v))).join(" ");
    Vec::from_iter(board.sets().unwrap().sets().iter().map(named)).join("; ")
}

#[test]
fn each_format_is_read() {
    for &(text, words, sets) in READINGS {
        assert_eq!(spelt(&one(text, options(words))), sets, "{text}");
    }
    assert_eq!(read("p hs 2 1\n1 2\np cnf 1 1\n1 0\n", AUTO).len(), 2);
}

#[test]
fn a_positional_game_brings_its_turns_and_its_first_position() {
    let board = one(GAME, AUTO);
    let puzzle = board.puzzle().unwrap();
    assert_eq!(puzzle.turns, [true, false, true]);
    assert_eq!(puzzle.owned, [vec![], vec![Vertex(3)]]);
    assert_eq!(puzzle.first_moves, Some(vec![Vertex(0), Vertex(1)]));
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("p cnf 2 1\n1 -2 0\n", 2, "only a positive formula"),
        ("p cnf 2 2\n1 2 0\n", 1, "promises 2 sets"),
        ("p cnf 2 1\n1 2\n", 1, "does not end in 0"),
        ("p hs 2 1\n1 3\n", 2, "outside"),
        (&GAME.replace("b c\n", "b e\n"), 11, "not among the #positions"),
        (&GAME.replace("t1 t3", "t4"), 6, "not among the #times"),
        (&GAME.replace("#firstmoves", "#positions"), 14, "given twice"),
        (&GAME.replace("#firstmoves", "#first"), 14, "expected one of the sections"),
    ] {
        let error = read(text, AUTO).remove(0).unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains(&format!("line {line}")), "{error}");
    }
}

#[test]
fn only_a_format_for_sets_takes_them() {
    let board = Board::parse("mnk(3,4,3)").unwrap();
    assert_eq!(one(&write(&board, "cnf").unwrap(), AUTO).sets(), board.sets());
    assert!(write(&board, "graph6").unwrap_err().to_string().contains("hypergraph"));
}

//! `graphgames play`, with its moves on standard input.

use crate::common::run;

#[test]
fn perfect_play_punishes_a_blunder() {
    let played = run("play mac prism(3)", "(1,0)\nhint\nwhy\ngo\ngo\ngo\n");
    assert_eq!(played.status, 0);
    assert!(played.out.starts_with("Make-A-Cycle on prism(3)\n"), "{}", played.out);
    assert!(played.out.contains("Player 2 plays") && played.out.contains("With best play"));
    let lost = run("play mac complete(4) --as 2", "2\n");
    assert!(
        lost.out.contains("Player 1 wins. Player 1 closed a cycle of length 3"),
        "{}",
        lost.out
    );
}

#[test]
fn a_mistake_costs_nothing_and_moves_can_be_taken_back() {
    let played =
        run("play rel dihedral(3) --as 1,2", "undo\nq\nr\nr^-1\ns\nundo\nundo\nredo\nr\nr\n");
    assert!(played.err.contains("no move yet") && played.err.contains("straight back"));
    assert!(played.out.contains("Word   rs\n"), "{}", played.out);
    assert!(played.out.ends_with("Player 1 wins. Player 1 completed the relator r^3.\n"));
    let left = run("play lcs grid(2,3) --as 1,2", "(0, 1)\n(1,1)\nboard\nquit\n(0,0)\n");
    assert!(left.out.contains("   0  .  R  .\n   1  .  B  .\n"), "{}", left.out);
    assert!(left.out.contains("  R (0,1)  (0,0)  (0,2)  (1,1)\n"));
    assert!(left.err.contains("--after '(0,1)' '(1,1)'\n"), "{}", left.err);
}

#[test]
fn a_policy_takes_its_own_seat() {
    let played = run("play rav dihedral(5) --against involution", "r\nwhy\n");
    assert_eq!(played.out.matches("Player 1 plays s.").count(), 2, "{}", played.out);
    assert!(played.out.contains("  matching: "), "{}", played.out);
}

#[test]
fn the_computer_can_take_every_seat() {
    let played = run("play rel dihedral(6) --players 3 --podium reverse --as none", "");
    assert!(played.out.ends_with("The podium is 3, 1, 2.\n"), "{}", played.out);
}

#[test]
fn a_move_that_a_limit_cut_short_is_called_unproved() {
    let played = run("play lcs grid(11,11) --as 2 --time 20ms", "");
    assert!(played.out.contains("This move is not proved best: the time ran out."));
}

#[test]
fn bad_arguments_are_refused() {
    for (arguments, cause) in [
        ("play mac -", "standard input"),
        ("play mac petersen --as 3", "--as takes numbers"),
        ("play mac petersen --start all", "all"),
        ("play mac petersen --against mirror", "does not apply"),
        ("play mac sp(6,3) --against mirror --as 2", "leave --as out"),
        ("play mac ../formats/tests/files/g6_header_many.g6", "one board"),
    ] {
        let refused = run(arguments, "");
        assert!(refused.status == 2 && refused.err.contains(cause), "{arguments}: {}", refused.err);
    }
}

//! `solve --proof` and `check`.

use std::fs;

use crate::common::run;

/// A path that no other test uses, with nothing there.
fn scratch(name: &str) -> String {
    let path = format!("proofs-{name}-{}.json", std::process::id());
    std::env::set_current_dir(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let _ = fs::remove_file(&path);
    path
}

#[test]
fn check_prints_the_statement_that_solve_proved() {
    let file = scratch("statements");
    for (question, input, statement) in [
        ("mac gp(10,2)", "", "Player 2 wins mac from u0 on gp(10,2)."),
        (
            "rel dihedral(8) --after r s",
            "",
            "Player 2 wins rel from e after the moves to r, rs on dihedral(8).",
        ),
        ("lcs grid(4,4)", "", "Best play scores 6 in lcs on grid(4,4)."),
        ("lcs frucht --value a-perfect", "", "Bob can keep the score below 6 in lcs on frucht."),
        (
            "lcs path(5) --anchor 1,3 --at-least 2",
            "",
            "Alice can score at least 2 in lcs anchored at {1, 3} on path(5).",
        ),
        ("lcs-scoring path(4)", "", "Best play draws lcs-scoring on path(4)."),
        (
            "hex cycle(4) --terminals 0,2 --after 1",
            "",
            "Player 1 wins hex between 0 and 2 after the moves to 1 on cycle(4).",
        ),
        (
            "domination - --keep-parallel",
            "a a\na b\na b\n",
            "Player 1 wins domination on the graph of order 2 with the edges {a -- a, a -- b, a -- b}.",
        ),
        (
            "aac -",
            "\"x on petersen.\" y\n",
            "Player 1 wins aac from \"x on petersen.\" on the graph of order 2 with the edges {\"x on petersen.\" -- y}.",
        ),
        ("aac - --start 1", "Bw\n", "Player 2 wins aac from 1 on g6(\"Bw\")."),
        (
            "feedback -",
            "a b\nb c\n",
            "Player 2 wins feedback from a on the graph of order 3 with the edges {a -- b, b -- c}.",
        ),
    ] {
        assert_eq!(run(&format!("solve {question} --proof {file}"), input).status, 0);
        let checked = run(&format!("check {file}"), "");
        assert_eq!((checked.status, checked.out), (0, format!("Proved: {statement}\n")));
    }
}

#[test]
fn every_start_gets_its_own() {
    let file = scratch("starts");
    run(&format!("solve mac petersen --start all --proof {file}"), "");
    let checked = run(&format!("check {file} --json"), "");
    assert_eq!(checked.out.lines().filter(|line| line.starts_with("{\"valid\":true")).count(), 10);
}

#[test]
fn wrong_and_malformed_certificates_fail() {
    let file = scratch("damage");
    run(&format!("solve mac gp(9,2) --proof {file}"), "");
    let good = fs::read_to_string(&file).unwrap();
    let flipped = run("check -", &good.replace("\"winner\":1", "\"winner\":2"));
    assert!(flipped.status == 1 && flipped.out.starts_with("Rejected: certificate 1"));
    for malformed in [&good[..200], "", "Bw"] {
        let checked = run("check -", malformed);
        assert!(checked.status == 2 && checked.out.is_empty() && checked.err.contains("malformed"));
    }
}

#[test]
fn what_has_no_certificate_says_so() {
    let file = scratch("none");
    let players = run(&format!("solve rel dihedral(5) --players 3 --proof {file}"), "");
    assert!(players.status == 2 && players.err.contains("no certificates for 3 players"));
    let unfinished = run(&format!("solve feedback triangular(13) --time 50ms --proof {file}"), "");
    assert!(unfinished.status == 3 && unfinished.err.contains("no certificate was written"));
    assert!(!fs::exists(&file).unwrap());

    let nimber = run(&format!("solve mac prism(5) --value nimber --proof {file}"), "");
    assert!(nimber.status == 0 && nimber.err.contains("proves the winner"));
    assert_eq!(run(&format!("check {file}"), "").status, 0);
}

#[test]
fn no_file_is_lost() {
    let file = scratch("kept");
    fs::write(&file, "a b\n").unwrap();
    assert_eq!(run(&format!("solve mac {file} --proof {file}"), "").status, 2);
    assert_eq!(run(&format!("solve mac petersn --proof {file}"), "").status, 2);
    assert_eq!(fs::read_to_string(&file).unwrap(), "a b\n");
}

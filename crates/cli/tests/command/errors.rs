//! Bad input ends with status 2, and a message that names the place, the cause and the way out.

use crate::common::run;

#[track_caller]
fn refused(arguments: &str, input: &str, phrases: &[&str]) -> String {
    let run = run(arguments, input);
    assert_eq!((run.status, run.out.as_str()), (2, ""), "{arguments}: {}", run.err);
    for phrase in phrases {
        assert!(run.err.contains(phrase), "{arguments}: no {phrase:?} in\n{}", run.err);
    }
    run.err
}

/// The text that the carets stand under.
fn marked(message: &str) -> &str {
    let lines: Vec<_> = message.lines().collect();
    let pair = lines.windows(2).find(|pair| pair[1].trim_end().ends_with("^")).unwrap();
    &pair[0][pair[1].find('^').unwrap()..=pair[1].rfind('^').unwrap()]
}

#[test]
fn misspellings_get_carets_and_a_suggestion() {
    assert_eq!(marked(&refused("solve feedbak cycle(4)", "", &["`feedback`"])), "feedbak");
    assert_eq!(marked(&refused("info line(petersn)", "", &["`petersen`"])), "petersn");
    assert_eq!(marked(&refused("solve mac gp(5,2) --start U1", "", &["`u1`"])), "U1");
    refused("solve chess cycle(4)", "", &["mac, aac, rel"]);
    refused("info - --format grph6", "A_\n", &["graph6"]);
}

#[test]
fn unfit_boards() {
    refused("solve mac torus(2,3)", "", &["(0,0) to (1,0) more than once", "simple(torus(2,3))"]);
    refused("solve feedback -", "a b\nb b\n", &["loop at b", "simple("]);
    refused("solve feedback directed_cycle(3)", "", &["0 -> 1", "edge-geography"]);
    refused("solve rel petersen", "", &["on a group", "play mac"]);
    refused("solve aac -", "?\n", &["no vertices"]);
    refused("solve mac complete(10^9)", "", &["limit"]);
    refused("solve mac cycle(10^6)", "", &["1000000 vertices", "limit"]);
}

#[test]
fn illegal_moves_say_why() {
    let message = refused("solve mac gp(5,2) --after u1 u3", "", &["move 2", "no edge", "u2, v1"]);
    assert_eq!(marked(&message), "u3");
    refused("solve mac cycle(4) --after 0 1", "", &["without the start"]);
    refused("solve rel dihedral(5) --after s s", "", &["straight back", "r, r^-1"]);
    refused("solve rel cyclic(3) --after a^4", "", &["move 4", "the game ended"]);
    refused("solve aac cycle(3) --after 1 2 0", "", &["closes a cycle"]);
    refused("solve feedback cycle(3) --after 1 0", "", &["has been used"]);
    refused("solve vertex-geography directed_cycle(3) --after 2", "", &["no arc"]);
}

#[test]
fn a_quoted_line_has_its_number_in_the_file() {
    let run = run("info -", "CF\nCU\nC!!\n");
    assert!(run.err.contains("line 3") && run.err.contains(" 3 | C!!"), "{}", run.err);
}

#[test]
fn contradictory_and_senseless_options() {
    for (options, phrase) in [
        ("mac cycle(4) --start all --after 1", "all starts"),
        ("mac cycle(4) --players 3 --value nimber", "two players"),
        ("feedback cycle(4) --players 3", "two players"),
        ("mac cycle(4) --players 1", "from 2"),
        ("mac cycle(4) --podium reverse", "--players"),
        ("edge-geography cycle(4) --directed", "edge list"),
        ("mac cycle(4) --time 0", "positive time"),
        ("mac cycle(4) --time soon", "10s"),
        ("mac cycle(4) --memory 4", "4G"),
        ("mac cycle(4) --threads 0", "--threads"),
    ] {
        refused(&format!("solve {options}"), "", &[phrase]);
    }
}

#[test]
fn results_before_a_bad_line_are_kept() {
    let run = run("solve mac - --json", "A_\nBw\nB\nA_\n");
    assert_eq!((run.status, run.out.lines().count()), (2, 2));
    assert!(run.err.contains("line 3"), "{}", run.err);
}

//! `graphgames policy`.

use serde_json::{Value, json};

use crate::common::run;

#[test]
fn lists_and_describes() {
    let count = graphgames::policy::Strategy::all().len();
    assert_eq!(run("policy", "").out.lines().count(), count);
    assert_eq!(run("policy --json", "").out.lines().count(), count);
    assert!(run("policy mirror", "").out.contains("policy mirror 'sp(8,3)' --start '(0,2)'"));
}

#[test]
fn each_outcome_has_its_text_and_status() {
    for (arguments, status, text) in [
        ("involution dihedral(5)", 0, "holds in rav on dihedral(5) from e: Player 1 wins"),
        ("involution dihedral(5) --game aac --start r", 0, "holds in aac on dihedral(5) from r"),
        ("grid-rows grid(2,5)", 0, "Alice scores at most 4"),
        ("grid-rows grid(2,5) --at-least 3", 1, ", Alice scores"),
        ("staircase-as-printed torus(5,3)", 1, "it loses.\nErratum: "),
        ("involution dihedral(5) --after r s", 1, "it plays s, but it goes straight back"),
        ("grid-rows grid(9,9) --time 50ms", 3, "is unknown: the time ran out"),
        ("involution dihedral(5) --after s", 2, "Player 2 is to move"),
        ("involution dihedral(5) --game rel", 2, "it is for rav, aac"),
        ("mirror sp(6,3) --start (0,1)", 2, "the start is on an odd ring"),
        ("miror sp(6,3)", 2, "did you mean `mirror`?"),
        ("mirror --after (1,0)", 2, "BOARD"),
    ] {
        let run = run(&format!("policy {arguments}"), "");
        let shown = if status == 2 { &run.err } else { &run.out };
        assert!(
            run.status == status && shown.contains(text),
            "{arguments}: {}{}",
            run.out,
            run.err
        );
    }
}

#[test]
fn prints_the_next_move_alone() {
    assert_eq!(run("policy torus-3 torus(3,7) --after", "").out, "(1,0)\n");
    assert_eq!(run("policy dicyclic-mirror dicyclic(4) --after x^-1", "").out, "x^-1\n");
}

#[test]
fn json_has_the_outcome_and_its_line() {
    let parse = |arguments| serde_json::from_str::<Value>(&run(arguments, "").out).unwrap();
    let report = parse("policy king-pairing king(2,2) --at-least 3 --json");
    let expected = json!({
        "policy": "king-pairing", "game": "lcs", "player": 1, "at_least": 3, "status": "solved",
        "outcome": "beaten", "score": 2, "line": ["(0,0)", "(0,1)", "(1,1)", "(1,0)"],
    });
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&report[key], value));
    assert_eq!(parse("policy torus-2 torus(2,5) --json --after")["next"], "(0,1)");
}

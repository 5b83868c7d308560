//! The colouring games on the command line.

use serde_json::{Value, json};

use crate::common::run;

fn object(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("{arguments} --json"), input).out).unwrap()
}

#[test]
fn json_has_exactly_the_fields_that_apply() {
    let mut answer = object("solve LCS path(3) --moves", "");
    assert!(answer.as_object_mut().unwrap().remove("seconds").is_some());
    let moves = [("0", 1), ("1", 2), ("2", 1)].map(|(v, score)| json!({"move": v, "score": score}));
    let expected = json!({
        "game": "lcs", "board": "path(3)", "status": "solved", "score": 2, "a_perfect": true,
        "best": "1", "moves": moves, "method": "degree-bounds", "nodes": answer["nodes"],
    });
    assert_eq!(answer, expected);
}

#[test]
fn sentences() {
    let cases = [
        ("lcs star(4)", "The score is 3. The board is A-perfect. A best move for Alice is 0."),
        ("lcs path(3) --after 0", "The score is 1. A best move for Bob is 1."),
        ("lcs path(2) --after 0 1", "The score is 1. The game is over."),
        ("lcs frucht --value a-perfect", "The board is not A-perfect. Every move of Alice loses."),
        ("lcs star(4) --at-least 3", "Alice can score at least 3."),
        ("lcs path(5) --anchor 0,4", "lcs on path(5), anchored at 0 4\n"),
        ("lcs-scoring cycle(4)", "The game is a draw. A best move for Alice is"),
        ("domination star(3) --after 1", "Bob wins. A winning move for Bob is"),
        ("hex grid(1,3) --terminals (0,0),(0,2)", "Alice wins. A winning move for Alice is (0,1)."),
    ];
    for (arguments, sentence) in cases {
        let run = run(&format!("solve {arguments}"), "");
        assert!(
            run.status == 0 && run.out.contains(sentence),
            "{arguments}: {}{}",
            run.out,
            run.err
        );
    }
}

#[test]
fn a_name_may_hold_a_comma() {
    let answer = object(r"solve hex - --terminals a\,b,c", "\"a,b\",x\nx,c\n");
    assert_eq!(json!([answer["terminals"], answer["best"]]), json!([["a,b", "c"], "x"]));
}

#[test]
fn a_stream_gives_an_answer_for_each_graph() {
    let out = run("solve lcs - --value a-perfect --json", "Bw\nCh\nDhc\n?\n").out;
    let perfect = |line| serde_json::from_str::<Value>(line).unwrap()["a_perfect"].clone();
    assert_eq!(out.lines().map(perfect).collect::<Value>(), json!([true, true, false, true]));
}

#[test]
fn limits_give_bounds_and_status_3() {
    let timed = run("solve lcs gp(60,7) --time 50ms --moves --json", "");
    let answer: Value = serde_json::from_str(&timed.out).unwrap();
    assert_eq!(
        json!([timed.status, answer["status"], answer["stopped"]]),
        json!([3, "unknown", "time"])
    );
    assert!(
        answer["score"].is_null() && answer["bounds"][0].as_u64() < answer["bounds"][1].as_u64()
    );
    let large = run("solve lcs grid(20,20)", "");
    let phrases = ["and at most 40", "too large to search"];
    assert!(large.status == 3 && phrases.iter().all(|p| large.out.contains(p)), "{}", large.out);
}

#[test]
fn refusals() {
    let cases = [
        ("lcs directed_cycle(4)", "lcs is not played on digraphs"),
        ("lcs petersen --start 0", "lcs has no start"),
        ("lcs petersen --start all", "lcs has no start"),
        ("lcs petersen --value nimber", "lcs has no nimber"),
        ("lcs petersen --players 3", "lcs is a game for two players"),
        ("lcs petersen --value a-perfect --after 0", "not to a position"),
        ("lcs petersen --value a-perfect --at-least 2", "its own score"),
        ("lcs petersen --anchor 0,x", "has no vertex"),
        ("lcs petersen --after 0 1 0", "move 3 is not allowed: 0 is red already"),
        ("lcs-connected path(5) --after 0 4 2", "2 has no red neighbour"),
        ("domination petersen --at-least 2", "domination has no score"),
        ("lcs-scoring grid(20,20)", "400 vertices"),
        ("mac petersen --anchor 0", "mac has no anchor"),
        ("mac petersen --start all --value a-perfect", "it is for lcs"),
        ("hex petersen", "needs two different terminals"),
        ("hex petersen --terminals 1,1", "needs two different terminals"),
        ("hex petersen --terminals 1,2,3", "two vertices, not 3"),
    ];
    for (arguments, phrase) in cases {
        let run = run(&format!("solve {arguments}"), "");
        assert!(run.status == 2 && run.err.contains(phrase), "{arguments}: {}", run.err);
    }
}

#[test]
fn info_shows_the_decomposition() {
    let pieces = json!([
        {"shape": "matched-spider", "depth": 0, "order": 6, "s": ["s0", "s1"], "k": ["k0", "k1"]},
        {"shape": "union", "depth": 1, "order": 2, "vertices": ["r0", "r1"]},
    ]);
    assert_eq!(object("info matched_spider(2,empty(2))", "")["decomposition"], pieces);
    assert!(run("info multipartite(2,3)", "").out.contains("as a cograph\n    join, order 5\n"));
    assert!(object("info petersen", "")["decomposition"].is_null());
}

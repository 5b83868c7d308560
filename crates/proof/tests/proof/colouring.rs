//! Each kind of damage to a colouring game's certificate gets its own complaint.

use serde_json::json;

use crate::assert_flaw;

const LCS: &str = include_str!("../version-1/lcs.json");
const CONNECTED: &str = include_str!("../version-1/lcs-connected.json");
const DRAW: &str = include_str!("../version-1/lcs-scoring.json");
const HEX: &str = include_str!("../version-1/hex.json");

/// The sample for components, degrees, a dominating set, a star or a pseudo-spider.
fn theorem(index: usize) -> &'static str {
    include_str!("../version-1/lcs-theorems.json").lines().nth(index).unwrap()
}

#[test]
fn a_changed_statement() {
    assert_flaw(HEX, "/@/winner", json!(2), "do not show the winner");
    assert_flaw(DRAW, "/@/winner", json!(1), "do not show the winner");
    assert_flaw(DRAW, "/@/upper", json!(null), "do not show the winner");
    assert_flaw(HEX, "/@/terminals", json!([0, 1]), "the pairing does not win");
    assert_flaw(HEX, "/@/after", json!([0]), "the move to vertex 0 is illegal");
    assert_flaw(HEX, "/@/game", json!("lcs"), "no colouring game");
    assert_flaw(LCS, "/@/after", json!([0, 4]), "outside the last fact's zone");
    assert_flaw(LCS, "/@/game", json!("lcs-connected"), "first move is due");
}

#[test]
fn a_moved_bound() {
    assert_flaw(LCS, "/@/lower/score", json!(5), "lower bound: fact 0: the pairing does not win");
    assert_flaw(LCS, "/@/upper/score", json!(3), "upper bound: fact 0: the pairing does not win");
    assert_flaw(DRAW, "/@/lower/score", json!(3), "no fact is about a score of 3");
    assert_flaw(theorem(0), "/@/upper/score", json!(2), "gives 3, not 2");
    assert_flaw(theorem(1), "/@/upper/score", json!(3), "gives 4, not 3");
    for index in 0..5 {
        assert_flaw(theorem(index), "/@/lower/score", json!(7), "not 7");
    }
}

#[test]
fn a_changed_fact() {
    let step = |rest| format!("/@/upper/witness/facts/facts/{rest}");
    assert_flaw(LCS, &step("8/by/threats/facts"), json!([0, 1, 2, 3]), "vertex 4 has no reply");
    assert_flaw(LCS, &step("8/by/threats/dominated"), json!([]), "vertex 8 has no reply");
    assert_flaw(LCS, &step("8/by/threats/dominated/0/1"), json!(0), "0 does not dominate");
    assert_flaw(LCS, &step("8/by/threats/facts/0"), json!(8), "fact 8, which is not earlier");
    assert_flaw(LCS, &step("8/by/threats/facts/0"), json!(4), "fact 4 is no threat");
    assert_flaw(LCS, &step("0/by/pairing/pieces"), json!(["2f"]), "no partition");
    assert_flaw(LCS, &step("0/carrier"), json!("12e"), "cannot be cut");
    assert_flaw(LCS, &step("0/own"), json!("210"), "no zone");
    assert_flaw(LCS, &step("0/own"), json!("g"), "hexadecimal");
}

#[test]
fn a_changed_theorem() {
    let witness = |rest| format!("/@/upper/witness/{rest}");
    assert_flaw(CONNECTED, &witness("openings/symmetries"), json!([]), "vertex 1 has no reply");
    assert_flaw(theorem(0), &witness("components"), json!([]), "gives 4, not 3");
    assert_flaw(theorem(0), &witness("components/0/bob_starts"), json!(true), "Bob cannot start");
    let leg = witness("components/0/bound/witness/matched_spider/0");
    assert_flaw(theorem(0), &leg, json!([4, 0]), "not that matched spider");
    assert_flaw(theorem(4), &witness("pseudo_spider/k"), json!([1, 3]), "not that pseudo-spider");
    assert_flaw(theorem(3), "/@/upper/witness", json!({"star": 0}), "proves nothing");
    assert_flaw(LCS, "/@/lower/witness", json!({"degrees": 4}), "too few free neighbours");
    let line = "/@/lower/witness/dominating_set/0/next";
    assert_flaw(theorem(2), line, json!([]), "without a connected dominating set");
    assert_flaw(theorem(2), &format!("{line}/0/next/1/vertex"), json!(1), "vertex 1 has no reply");
}

#[test]
fn a_changed_part_or_pairing() {
    let (lcs, pairs) =
        (include_str!("../version-2/pieces.json"), include_str!("../version-2/pairs.json"));
    assert_flaw(lcs, "/@/upper/score", json!(3), "gives 4, not 3");
    assert_flaw(lcs, "/@/upper/witness/pieces/0", json!([]), "no partition");
    assert_flaw(lcs, "/@/lower/score", json!(5), "gives 4, not 5");
    assert_flaw(lcs, "/@/lower/witness/part/vertices/0", json!(259), "ascending");
    let first = "/@/lower/witness/moves/moves/0";
    assert_flaw(pairs, &format!("{first}/1/pairs"), json!([]), "leave a set open");
    assert_flaw(pairs, &format!("{first}/1/pairs/0"), json!([7, 7]), "not free to pair");
    assert_flaw(pairs, "/@/game", json!("total-domination"), "leave a set open");
}

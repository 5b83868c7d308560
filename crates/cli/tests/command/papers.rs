//! `graphgames papers`.

use serde_json::{Value, json};

use crate::common::{Run, run};

/// Runs a file with one claim, which has these fields.
fn own(name: &str, fields: &str, options: &str) -> Run {
    let path = format!("{}/{name}.claims", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, format!("graphgames claims 1\nclaim: {name}\n{fields}\n")).unwrap();
    run(&format!("papers --claims {path}{options}"), "")
}

#[test]
fn an_erratum_shows_its_counterexample_and_does_not_fail() {
    let Run { status, out, .. } = run("papers cycle example 2.6 --reach 0", "");
    assert_eq!(status, 0);
    for part in [
        "Boards tried",
        "prism(n); n = 3..14",
        "1 proved for all n",
        "Proved for all n ≥ 3.",
        "The correction is proved for all n ≥ 3.",
        "Counterexample: prism(3)",
        "1 known erratum",
    ] {
        assert!(out.contains(part), "{out}");
    }
    assert!(out.lines().all(|line| line.chars().count() <= 120), "{out}");
}

#[test]
fn json_has_one_object_for_each_claim() {
    let Run { status, out, .. } = run("papers cycle example 2.6 --reach 0 --json", "");
    let rows: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, rows.len()), (0, 2));
    assert_eq!([&rows[0]["verdict"], &rows[0]["boards"]], [&json!("holds"), &json!(12)]);
    assert_eq!(rows[0]["theorem"], json!({"proved": true, "variable": "n", "range": "all n ≥ 3"}));
    assert_eq!(rows[1]["verdict"], "erratum");
    assert_eq!(rows[1]["counterexample"]["values"]["winner"], 1);
}

#[test]
fn the_status_tells_failures_from_limits_and_bad_input() {
    let failed =
        own("failed", "game: mac\nboard: cycle(4)\nsays: \u{1b}[2J\nexpect: winner == 1", "");
    assert!(failed.status == 1 && failed.out.contains("FAILS") && !failed.out.contains('\u{1b}'));
    let open = own("open", "game: mac\nboard: gp(401,37)\nexpect: nimber >= 0", " --time 20ms");
    assert!(open.status == 3 && open.out.contains("nimber=unknown"), "{}", open.out);
    let bad = own("bad", "game: mac\nboard: cycle(4)\nexpect: winer == 1", "");
    assert!(bad.status == 2 && bad.err.contains("bad.claims, line 5") && bad.out.is_empty());
    assert!(bad.err.contains("did you mean `winner`?"), "{}", bad.err);
    assert_eq!(run("papers chess", "").status, 2);
    assert_eq!(run("papers --claims no/such.claims", "").status, 2);
}

#[test]
fn a_claim_can_range_over_a_file() {
    let path = format!("{}/claimed.g6", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "Bw\nC~\nCr\n").unwrap();
    let fields = format!("game: mac\nfor: G in file {path}\nboard: G\nexpect: winner == 1");
    let Run { status, out, .. } = own("file", &fields, "");
    assert!(status == 1 && out.contains("g6(\"Cr\")"), "{out}");
}

#[test]
fn a_proof_is_claimed_only_as_far_as_it_goes() {
    let some = run("papers cycle 5.10 --reach 0", "").out;
    assert!(some.contains("Proved for all n ≥ 3, only for m = 1..5."), "{some}");
    let tried = run("papers cycle 3.1 --reach 0", "").out;
    assert!(tried.contains("holds") && !tried.contains("roved"), "{tried}");
    let fields =
        "game: mac\nfor: n = 15\nprove: n = 15..\nboard: gp(n,7)\nexpect: n == 15 or winner > 0";
    let Run { status, out, .. } = own("standing", fields, " --time 50ms");
    assert!(
        status == 0 && out.contains("Not proved for all n ≥ 15") && out.contains("1 holds"),
        "{out}"
    );
}

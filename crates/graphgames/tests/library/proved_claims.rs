//! Claims that are proved for every n.

use std::time::Duration;

use graphgames::Error;
use graphgames::papers::{Claim, Datum, Report, Trial, Verdict};

/// Checks one claim, whose first line of fields is line 3.
fn try_with(trial: Trial, fields: &str) -> Result<Report, Error> {
    let text = format!("graphgames claims 1\nclaim: Mine\n{}", fields.replace(" | ", "\n"));
    Claim::parse(&text, "mine")?[0].check(&trial.threads(1))
}

fn check(fields: &str) -> Result<Report, Error> {
    try_with(Trial::default(), fields)
}

/// Player 1 wins on the odd cycles.
const CYCLES: &str = "game: mac | for: n = 3..6 | prove: n = 3.. | board: cycle(n)";
const LAW: &str = "(winner == 1 iff n % 2 == 1)";

#[test]
fn true_claims_are_proved() {
    for fields in [
        format!("{CYCLES} | start: all | expect: winner == 1 iff gcd(2,vertices) == 1"),
        format!("{CYCLES} | where: 3 < n ≤ 50 and n % 2 == 0 # n^2 | expect: winner == 2"),
        format!("{CYCLES} | aac.game: aac | start: 1 2 | expect: aac.winner != winner"),
        format!("{CYCLES} | expect: winner == 1 | erratum: A slip. | instead: {LAW}"),
        "game: aac | for: k = 3 | for: n = 2 | for: G in sp(k,n) | board: G | start: (0,{n-1}) \
         | prove: n = 1..3 | prove: k = 3.. | prove: G in sp(k,n); sp(k,n+2) \
         | expect: winner == 1 iff k % 2 == 0 or n % 2 == 0"
            .to_owned(),
    ] {
        let report = check(&fields).unwrap();
        assert!(report.verdict != Verdict::Fails && report.theorem.unwrap().proved, "{fields}");
    }
}

/// Each holds on the boards that are tried.
#[test]
fn a_claim_that_fails_far_out_is_refuted_at_its_first_counterexample() {
    let rel = "game: rel | for: n = 3..7 | prove: n = 2.. | board: product(cyclic(n),cyclic(2))";
    let second = "game: aac | for: m = 2 | for: n = 3..6 | prove: m = 2..3 | prove: n = 4..";
    for (fields, board) in [
        (format!("{CYCLES} | expect: {LAW} and n != 5000"), "cycle(5000)"),
        (format!("{CYCLES} | expect: {LAW} and 5000 >= n"), "cycle(5001)"),
        (
            format!("{CYCLES} | expect: not (n % 97 == 0 and n % 89 == 0 and winner == 2)"),
            "cycle(17266)",
        ),
        (format!("{CYCLES} | where: n < 4 or n > 99 | expect: winner == 1"), "cycle(100)"),
        (format!("{CYCLES} | expect: gcd(vertices,101) == 1"), "cycle(101)"),
        (format!("{CYCLES} | b.board: prism(n) | expect: winner == b.winner"), "cycle(8)"),
        (
            format!("{rel} | expect: winner == 1 iff n % 2 == 1 or n % 6 == 2"),
            "product(cyclic(2),cyclic(2))",
        ),
        (format!("{second} | board: sp(n,m) | expect: winner == 1"), "sp(5,3)"),
    ] {
        let report = check(&fields).unwrap();
        assert_eq!((report.verdict, report.theorem.unwrap().proved), (Verdict::Fails, false));
        assert_eq!(report.counterexample.unwrap().board, board);
    }
    let wheels = "game: mac | for: n = 4 | prove: n = 4.. | board: wheel(n) | start: all";
    let case = check(&format!("{wheels} | expect: winner == 1")).unwrap().counterexample.unwrap();
    assert_eq!((&*case.board, case.start.as_deref()), ("wheel(5)", Some("v0")));
    assert_eq!(case.values["winner"], Datum::Number(2));
}

#[test]
fn a_class_that_stands_is_not_proved() {
    let fields = "game: mac | for: n = 15 | prove: n = 15.. | board: gp(n,7) | expect: winner > 0";
    let report = try_with(Trial::default().time(Duration::from_millis(100)), fields).unwrap();
    assert!(report.verdict != Verdict::Fails && !report.theorem.unwrap().proved);
}

#[test]
fn a_formula_that_may_not_repeat_is_refused() {
    for formula in [
        "n^2 < 10^9",
        "n < 10^9",
        "n < 9 + 9",
        "2 * 9 > n",
        "n - 99 < 0",
        "n < 9 * winner",
        "(n) < 99",
        "abs(n) < 99",
        "min(n,99) < 99",
        "not is_power(n,7)",
        "n % 9^9 < 99",
        "9999 % n % 2 < 2",
        "2^n % 7 > 0",
        "gcd(n,0) < 99",
        "gcd(n,n) < 99",
        "n % n == 0",
        "vertices < 99",
    ] {
        for fields in [format!("expect: {formula}"), format!("where: {formula} | expect: true")] {
            let error = check(&format!("{CYCLES} | {fields}")).unwrap_err().to_string();
            assert!(
                error.starts_with("mine, line 7: the formula is not known"),
                "{fields}: {error}"
            );
        }
    }
}

#[test]
fn what_no_theorem_answers_is_refused() {
    let sound = "game: mac | for: n = 3..4 | expect: true";
    let (cycle, endless) =
        (format!("{sound} | board: cycle(n)"), format!("{sound} | prove: n = 3.."));
    for (fields, line, cause) in [
        (format!("{CYCLES} | expect: edges > 0"), 7, "does not give `edges`"),
        (format!("{CYCLES} | expect: n != 9999999"), 5, "must repeat by"),
        (format!("{CYCLES} | expect: true | after: 1"), 8, "with `after`"),
        (format!("{CYCLES} | expect: true | b.players: 3"), 8, "with `players`"),
        (format!("{CYCLES} | expect: true | start: {{n-1}}"), 8, "depends on `n`"),
        (format!("{CYCLES} | expect: true | start: 1 | b.board: path(n)"), 9, "cannot be followed"),
        (format!("{CYCLES} | expect: true | for: m = 1"), 5, "has no `prove` line"),
        (format!("{CYCLES} | expect: true | for: m = 1 | prove: m = 1..n"), 9, "no name `n`"),
        (format!("{CYCLES} | expect: true | for: m = 1 | prove: m = 1.."), 9, "cannot be endless"),
        (
            format!("{CYCLES} | expect: true | for: m = 1 | prove: m = 2..1"),
            5,
            "no family to prove",
        ),
        (format!("{cycle} | prove: n = 3..9"), 7, "no range is endless"),
        (format!("{cycle} | prove: n = 3:2.."), 7, "cannot be endless"),
        (format!("{cycle} | prove: k = 3.."), 7, "no `for` line"),
        (format!("{cycle} | prove: n = 1.."), 6, "cycle needs"),
        (format!("{endless} | board: complete(n)"), 7, "ring"),
        (format!("{endless} | board: path(n) | start: all"), 8, "no fixed starts"),
        (format!("{endless} | board: cycle(n) | b.game: lcs"), 6, "token games"),
    ] {
        let error = check(&fields).unwrap_err().to_string();
        assert!(error.starts_with(&format!("mine, line {line}: ")), "{fields}: {error}");
        assert!(error.contains(cause), "{fields}: {error}");
    }
}

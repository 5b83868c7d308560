//! The papers' claims, and the format that they are written in.

use std::time::Duration;

use graphgames::papers::{Claim, Datum, Report, Trial, Verdict};
use graphgames::policy::Strategy;
use graphgames::reduce::Kind;
use graphgames::{Error, Monitor};

fn quick() -> Trial {
    Trial::default().reach(0).threads(1)
}

/// Checks one claim, whose first line of fields is line 3.
fn try_with(trial: &Trial, fields: &str) -> Result<Report, Error> {
    let text = format!("graphgames claims 1\nclaim: Mine\n{}", fields.replace(" | ", "\n"));
    Claim::parse(&text, "mine")?[0].check(trial)
}

fn check(fields: &str) -> Report {
    try_with(&quick(), fields).unwrap()
}

#[test]
fn every_result_holds_or_is_a_known_erratum() {
    let manual = include_str!("../../../../docs/papers.md");
    let errata = manual.split("\n## ").find(|part| part.starts_with("Errata")).unwrap();
    for (claim, reach) in Claim::of_the_papers().iter().flat_map(|claim| [(claim, 0), (claim, 1)]) {
        let report = claim.check(&quick().reach(reach)).unwrap();
        let listed = errata.contains(&format!("### {}\n", claim.name()));
        let verdict = if listed { Verdict::Erratum } else { Verdict::Holds };
        assert_eq!((report.verdict, report.undecided), (verdict, 0), "{report:?}");
        assert_eq!(report.counterexample.is_some(), listed);
        assert!(report.theorem.as_ref().is_none_or(|theorem| theorem.proved), "{report:?}");
    }
}

/// A row of the manual is `| Result | ... | filter |`.
#[test]
fn the_manual_gives_a_command_for_every_claim() {
    let all = Claim::of_the_papers();
    let mut unlisted: Vec<_> = all.iter().map(Claim::name).collect();
    for command in include_str!("../../../../docs/papers.md").split("`papers ").skip(1) {
        let selected = Claim::select(all.clone(), command.split('`').next().unwrap()).unwrap();
        if selected.len() <= 6 {
            unlisted.retain(|name| selected.iter().all(|claim| claim.name() != *name));
        }
    }
    assert_eq!(unlisted, [""; 0]);
}

#[test]
fn the_examples_in_the_manual_hold() {
    let blocks = include_str!("../../../../docs/studies.md").split("```text\n").skip(1);
    let text: String = blocks.map(|block| block.split("```").next().unwrap()).collect();
    for claim in Claim::parse(&text, "studies.md").unwrap() {
        assert_eq!(claim.check(&quick()).unwrap().verdict, Verdict::Holds, "{}", claim.name());
    }
}

#[test]
fn every_policy_and_reduction_has_a_claim() {
    let data = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/papers/data")).unwrap();
    let text: String =
        data.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let policies = Strategy::all().iter().map(|strategy| format!("policy: {}\n", strategy.name));
    for line in policies.chain(Kind::ALL.iter().map(|kind| format!("reduce: {kind}\n"))) {
        assert!(text.contains(&line), "{line}");
    }
}

#[test]
fn filters_match_whole_numbers_and_the_beginnings_of_words() {
    let names = |filter| {
        let claims = Claim::select(Claim::of_the_papers(), filter).unwrap_or_default();
        claims.iter().map(|claim| claim.name().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(names("rel THEO 6.1"), ["Relator Theorem 6.1"]);
    assert_eq!(names("relator 6"), ["Relator Theorem 6.1", "Relator Theorem 6.3"]);
    assert_eq!(names("cycle 6.1"), [""; 0]);
    assert!(names("cycle").iter().all(|name| name.starts_with("Cycle")));
    assert!(names("errata").contains(&"Cycle Example 2.6, aac".to_owned()));
}

#[test]
fn a_false_claim_stops_at_its_first_counterexample() {
    let report =
        check("game: mac | for: n = 6..99 | board: gp(n,2) | start: v0 u0 | expect: winner == 1");
    let case = report.counterexample.unwrap();
    assert_eq!((report.verdict, report.boards, report.positions), (Verdict::Fails, 5, 9));
    assert_eq!((&*case.board, case.start.as_deref()), ("gp(10,2)", Some("v0")));
    assert_eq!(case.values["winner"], Datum::Number(2));
    assert_eq!(report.family, "gp(n,2); n = 6..10");
}

#[test]
fn an_erratum_hides_nothing() {
    let verdict = |expect, instead| {
        let family = "game: mac | for: n = 3..8 | board: cycle(n) | erratum: A slip.";
        check(&format!("{family} | expect: {expect} | instead: {instead}")).verdict
    };
    let law = "winner == 1 iff n % 2 == 1";
    assert_eq!(verdict("winner == 1", law), Verdict::Erratum);
    assert_eq!(verdict("winner == 1", "winner == 1 iff n == 3"), Verdict::Fails);
    assert_eq!(verdict(law, law), Verdict::Fails);
}

#[test]
fn a_limit_leaves_a_claim_undecided() {
    let trial = quick().time(Duration::from_millis(5));
    let hard = "game: mac | for: G in cycle(5); gp(401,37) | board: G";
    for test in ["expect: nimber >= 0", "where: nimber >= 0 | expect: true"] {
        let report = try_with(&trial, &format!("{hard} | {test}")).unwrap();
        assert_eq!(report.verdict, Verdict::Undecided);
        assert!(report.undecided >= 1 && report.counterexample.is_none());
        assert_eq!(report.first_undecided.unwrap().values["nimber"], Datum::Unknown);
    }
    for (game, fact) in [("mac", "winner"), ("lcs", "score")] {
        let fields =
            format!("game: {game} | method: referee | board: complete(14) | expect: {fact} > 0");
        assert_eq!(check(&fields).verdict, Verdict::Undecided);
    }
    let monitor = Monitor::default();
    monitor.cancel();
    let endless = "game: mac | for: n = 3..2^62 | board: cycle(n) | expect: true";
    assert_eq!(try_with(&quick().monitor(&monitor), endless).unwrap().verdict, Verdict::Undecided);
}

#[test]
fn facts_have_their_known_values() {
    for (question, facts) in [
        (
            "mac | board: union(path(3),cycle(3))",
            "vertices == 6 and edges == 5 and components == 2",
        ),
        (
            "mac | board: path(5) | start: 3",
            "start == 3 and degree == 2 and orbit == 1 and orbits == 3",
        ),
        (
            "aac | board: path(5) | start: 3",
            "matching == 2 and in_every_matching and winning_starts == 2",
        ),
        (
            "mac | board: star(3)",
            "min_degree == 1 and max_degree == 3 and bipartite and not eulerian",
        ),
        ("feedback | board: path(5)", "kernel and in_every_kernel and connected"),
        ("feedback | board: cycle(4)", "kernel and not in_every_kernel"),
        (
            "mac | board: grid(2,2) | start: (0, 1) | after: (1, {2-1})",
            "start == 1 and length == 4",
        ),
        ("hex | board: cycle(4) | terminals: 0,2 | method: referee", "winner == 1"),
        ("lcs | board: frucht | at-least: 2 + 3", "winner == 2"),
        ("lcs | board: path(4) | method: referee", "score == 2 and a_perfect"),
    ] {
        let report = check(&format!("game: {question} | expect: {facts}"));
        assert_eq!((report.verdict, report.positions), (Verdict::Holds, 1), "{report:?}");
    }
}

#[test]
fn errors_name_the_line() {
    let sound = "game: mac | board: cycle(5) | expect: true";
    for (fields, line, cause) in [
        ("game: mac | board: cycle(5)".into(), 2, "has no `expect`"),
        ("game: mack | board: cycle(5) | expect: true".into(), 3, "no game called"),
        ("game: mac | board: cycle(2) | expect: true".into(), 4, "cycle needs"),
        ("game: lcs | board: cycle(5) | expect: winner == 1".into(), 5, "has no `winner`"),
        (format!("{sound} |   or false | # a remark |   or winer == 1"), 8, "no name `winer`"),
        (format!("{sound} | expects: true"), 6, "no key `expects`"),
        (format!("{sound} | other.for: n = 1"), 6, "no key `other.for`"),
        (format!("{sound} | game: aac"), 6, "given twice"),
        (format!("{sound} | start:"), 6, "no value"),
        (format!("{sound} | start: 9"), 6, "no vertex `9`"),
        (format!("{sound} | start: {{1"), 6, "never closed"),
        (format!("{sound} | just words"), 6, "expected `key: value`"),
        (format!("{sound} | method: guess"), 6, "no method"),
        (format!("{sound} | policy: guess"), 6, "no policy called"),
        (format!("{sound} | where: policy_wins"), 6, "no policy to try"),
        (format!("{sound} | reduce: qbf-feedback"), 6, "for feedback, not mac"),
        (format!("{sound} | formula: 3"), 6, "no use here"),
        (format!("{sound} | players: -1"), 6, "cannot be -1"),
        (format!("{sound} | terminals: 1"), 6, "takes 2"),
        (format!("{sound} | erratum: A slip."), 2, "has no `instead`"),
        (format!("{sound} | for: n from 1 to 3"), 6, "`=` or `in`"),
        (format!("{sound} | for: edges = 1..3"), 6, "cannot name a variable"),
        (format!("{sound} | for: n = 1..m | for: m = 1..3"), 6, "no name `m`"),
        (format!("{sound} | for: n = 1..7/2"), 6, "not a whole number"),
        (format!("{sound} | for: G in graphs 1..11"), 6, "orders 1..10"),
        (format!("{sound} | for: G in G"), 6, "no family called `G`"),
        (format!("{sound} | for: n = 3..2"), 2, "no board to try"),
        (format!("{sound} | where: false"), 2, "no board to try"),
        (
            format!("{sound} | start: 4 | b.board: path(2) | where: b.edges > 0"),
            7,
            "no vertex number 4",
        ),
    ] {
        let error = try_with(&quick(), &fields).unwrap_err().to_string();
        assert!(error.starts_with(&format!("mine, line {line}: ")), "{fields}: {error}");
        assert!(error.contains(cause), "{fields}: {error}");
    }
    for (text, cause) in [
        ("", "line 1: this is not a file of claims"),
        ("# mine\ngraphgames claims 2\n", "line 2: this version"),
        ("\u{feff}graphgames claims 1\r\n", "line 1: no claim follows"),
        ("graphgames claims 1\r\n\r\ngame: mac\r\n", "line 3: expected a claim"),
    ] {
        let error = Claim::parse(text, "mine").unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_mangled_claim_is_checked_or_refused() {
    let fields = "game: mac | for: n = 3..4 | for: G in path(n); star(n) | board: G | start: {n-2} \
                  | b.game: lcs | b.after: 0 | where: degree > 0 | expect: winner + b.score > n/2";
    let scraps =
        ["", "\n", " ", "{", "}", "(", ".", "..", ":", ";", "=", "-", "é", "\0", "n", "G", "0"];
    let (mut random, trial, mut checked) = (fastrand::Rng::with_seed(1), quick(), 0);
    for _ in 0..5000 {
        let mut text = fields.to_owned();
        let at = random.usize(..text.len() - 3);
        text.replace_range(at..at + random.usize(..3), scraps[random.usize(..scraps.len())]);
        match try_with(&trial, &text) {
            Ok(_) => checked += 1,
            Err(error) => assert!(error.to_string().starts_with("mine, line "), "{text}: {error}"),
        }
    }
    assert!(checked > 100);
}

#[test]
fn all_graphs_are_as_many_as_in_oeis_a000088_and_a001349() {
    let count = |order, condition| {
        check(&format!(
            "game: aac | for: G in graphs {order} | board: G | where: {condition} | expect: true"
        ))
        .boards
    };
    let known = [(1, 1), (2, 1), (4, 2), (11, 6), (34, 21), (156, 112), (1044, 853)];
    assert_eq!([1, 2, 3, 4, 5, 6, 7].map(|n| (count(n, "true"), count(n, "connected"))), known);
}

#[test]
fn formulas_are_numbered_and_judged_as_documented() {
    for (game, kind, number, clauses, wins) in [
        ("feedback", "qbf-feedback", 0, "p cnf 2 0; e 1 0; a 2 0;", true),
        ("feedback", "qbf-feedback", 3, "a 2 0; 2 0;", false),
        ("feedback", "qbf-feedback", 8, "a 2 0; -1 -2 0;", true),
        ("lcs", "poscnf-split", 2, "p cnf 2 1; 2 0;", true),
        ("lcs", "poscnf-split", 5, "p cnf 2 2; 2 0; 1 0;", false),
    ] {
        let formula = format!("game: {game} | reduce: {kind} | variables: 2 | formula: {number}");
        let case = check(&format!("{formula} | expect: formula_wins and false or false"))
            .counterexample
            .unwrap();
        assert!(case.board.contains(clauses), "{}", case.board);
        assert_eq!(case.values["formula_wins"], Datum::Truth(wins));
    }
}

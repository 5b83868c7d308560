use std::fs;

use serde_json::json;

use crate::common::run;
use crate::{is_installed, objects, scratch, shell};

#[test]
fn a_sweep_in_json_ends_with_a_pattern_that_passes_as_an_expectation() {
    let sweep = "sweep rel dihedral(n) n=0..40 --value length --json";
    let ran = run(sweep, "");
    let (objects, skips) = (objects(&ran.out), ran.err.matches("note: skipped n=").count());
    let (last, rows) = objects.split_last().unwrap();
    assert_eq!((ran.status, rows.len() + skips, &last["skipped"]), (0, 41, &json!(skips)));
    assert_eq!(
        json!([rows[rows.len() - 1]["params"], rows[0]["status"]]),
        json!([{"n": 40}, "solved"])
    );

    let rule = last["pattern"]["formula"].as_str().unwrap().replace(' ', "\t");
    let again = run(&format!("{sweep} --expect {rule}"), "");
    let last = crate::objects(&again.out).pop().unwrap();
    assert_eq!((again.status, &last["expectation"]["held"]), (0, &json!(rows.len())));
}

#[test]
fn a_long_conjecture_is_wrapped_and_stays_one_formula() {
    let sweep = "sweep rel dihedral(n) players=3..6 n=3..20";
    let out = run(sweep, "").out;
    let rule = out.split_once("Conjecture: ").unwrap().1.split_once("\nIt fits").unwrap().0;
    assert!(rule.lines().count() > 1 && rule.lines().all(|line| line.len() <= 96), "{rule}");
    let again = run(&format!("{sweep} --expect {}", rule.replace(' ', "\t")), "");
    assert!(again.out.contains("holds on 72 of 72"), "{}{}", again.out, again.err);

    assert!(!run("sweep mac cycle(n) n=5", "").out.contains("No rule"));
}

#[test]
fn the_exit_status_tells_a_counterexample_from_a_limit() {
    let hard = "sweep feedback triangular(n) n=2..13:11 --value nimber --time 50ms";
    let ran = run(hard, "");
    assert_eq!(ran.status, 3);
    assert!(
        ran.out.contains("nimber   0  ?") && ran.out.contains("first on triangular(13)"),
        "{}",
        ran.out
    );
    assert_eq!(run(&format!("{hard} --expect nimber==0"), "").status, 3);
    assert_eq!(run(&format!("{hard} --expect nimber==1"), "").status, 1);
    assert_eq!(
        run("sweep mac triangular(n) n=13 --expect nimber>=0 --time 0.000001", "").status,
        3
    );

    let census = run("census feedback triangular(13) --count-by nimber --time 50ms --json", "");
    assert_eq!((census.status, census.out.trim()), (3, r#"{"value":null,"count":1}"#));
}

#[test]
fn bad_input_names_its_cause_after_the_results_before_it() {
    let faults = [
        ("sweep mac gp(n,2) n=5..9 --expect winer==1", "did you mean `winner`"),
        ("sweep mac gp(n,2) n=5..9 --where winner==1", "no name `winner`"),
        ("sweep mac gp(n,2) n=5..9 --start w", "has no vertex `w`"),
        ("sweep mac gp(n,2) n=5..9 --start v{k}", "no name `k`"),
        ("sweep lcs gp(n,2) n=5..9 --start all", "lcs has no start"),
        ("sweep mac gp(n,2) n=5..9 --players 3 --certify", "no certificates for 3"),
        ("sweep mac gp(n,2) n=5..9 --csv --json", "cannot be used with"),
        ("census mac - --count-by score", "has no `score`"),
        ("census mac - --start 7 --count-by winner", "has no vertex `7`"),
        ("census mac - --count-by winner", "line 3"),
        ("census mac nowhere.g6", "no such file"),
    ];
    for (arguments, cause) in faults {
        let ran = run(arguments, "Bw\nCF\nC\n");
        assert!(ran.status == 2 && ran.err.contains(cause), "{arguments}: {}", ran.err);
        assert_eq!(ran.out, "", "{arguments}");
    }
    assert_eq!(run("census mac - --where true", "Bw\nCF\nC\nBw\n").out, "Bw\nCF\n");
}

#[test]
fn a_selection_is_printed_in_a_format_that_holds_it() {
    let select = |input| run("census edge-geography - --where edges>0 --keep-parallel", input).out;
    assert_eq!(select("a b\nb c\nc a\n"), "Bw\n");
    assert_eq!(select("a b\na b\n"), ":Ab\n");
    assert_eq!(select("&AO\n"), "&AO\n");

    for source in ["-", "/dev/stdin"] {
        let census = format!("census mac {source} --count-by winner --json");
        let empty = run(&census, "");
        assert_eq!(
            (empty.status, empty.out.as_str(), empty.err.trim()),
            (0, "", "note: the input is empty")
        );
        assert_eq!(run(&census, "Bw\n").out.trim(), r#"{"value":1,"count":1}"#);
    }
}

#[test]
fn a_census_in_json_prints_the_positions_that_meet_the_condition() {
    let ran = run("census mac frucht --start all --where winner==2 --certify --moves --json", "");
    let [row] = &objects(&ran.out)[..] else { panic!("{}", ran.out) };
    assert_eq!(
        json!([row["winner"], row["certified"], row["moves"][2]["winner"]]),
        json!([2, true, 2])
    );
}

const AWKWARD: &str = r#""=1+1","a,""b"
"a,""b",\input{x}$_^%#&~
\input{x}$_^%#&~,é≤日
"#;

#[test]
fn csv_keeps_names_as_text() {
    let ran = run("census aac - --format csv --start all --csv", &format!("from,to\n{AWKWARD}"));
    let starts = [",'=1+1,", r#","a,""b","#, r",\input{x}$_^%#&~,", ",é≤日,"];
    assert_eq!(ran.out.lines().count(), 5, "{}", ran.err);
    for (line, start) in ran.out.lines().skip(1).zip(starts) {
        assert!(line.starts_with(&format!("aac,standard input{start}solved,1,")), "{line}");
    }
}

#[test]
fn the_latex_tables_compile() {
    if !is_installed("pdflatex") {
        return;
    }
    let folder = scratch("latex");
    fs::write(folder.join("a_b.csv"), format!("from,to\n{AWKWARD}")).unwrap();
    let document = r"\documentclass{article}\begin{document}\input{tables}\end{document}";
    fs::write(folder.join("paper.tex"), document).unwrap();
    let script = r#"set -e; {
        graphgames census aac a_b.csv --format csv --start all --latex
        graphgames census lcs a_b.csv --format csv --count-by 'score % 2' --latex
        graphgames sweep mac 'sp(n_1,m)' m=1..3 n_1=2..30 --start all --latex
        graphgames sweep rel 'dihedral(n)' n=3..90 --list --latex
    } > tables.tex; pdflatex -halt-on-error -interaction=nonstopmode paper"#;
    let ran = shell(&folder, script).output().unwrap();
    let log = String::from_utf8_lossy(&ran.stdout);
    assert!(ran.status.success() && !log.contains("Overfull"), "{log}");
}

#[test]
fn a_conjecture_says_what_it_leaves_out() {
    let sweep = "sweep mac circulant(n,[1,k]) k=2..5 n=2*k+1..40";
    let ran = run(sweep, "");
    assert!(ran.out.contains("It fits 100 boards"), "{}", ran.out);
    assert!(ran.out.contains("says nothing of 32 boards, among them all with k=4."), "{}", ran.out);
}

#[test]
fn each_kind_of_kernel_has_its_name() {
    let count = |board, fact| run(&format!("census mac {board} --count-by {fact} --csv"), "");
    assert!(count("star(3)", "even_kernel").out.contains("false,1"));
    assert!(count("complete(1)", "cycle_kernel").out.contains("true,1"));
    let [even, cycle] = ["even_kernel", "cycle_kernel"].map(|fact| count("gp(10,2)", fact));
    assert!(cycle.out.contains("true,1") && cycle.err.is_empty(), "{}", cycle.err);
    let plain = count("gp(10,2)", "kernel");
    assert_eq!(plain.out.lines().last(), even.out.lines().last());
    assert!(plain.err.contains("`cycle_kernel`"), "{}", plain.err);
}

#[test]
fn a_census_can_pass_groups_on() {
    let select =
        |board, input| run(&format!("census rel {board} --where winner==2 --groups"), input).out;
    assert_eq!(select("dihedral(4)", ""), "dihedral(4)\n");
    let from_file = select("-", "<r,s | r^4, s^2, rsrs>\n");
    let answers = [(from_file.as_str(), "-"), ("", "dihedral(4)")].map(|(input, board)| {
        objects(&run(&format!("census rav {board} --moves --json"), input).out)[0]["moves"].clone()
    });
    assert!(answers[0].is_array() && answers[0] == answers[1], "{from_file}");
    assert!(run("census rel dihedral(4) --where winner==2", "").err.contains("--groups"));
}

#[test]
fn a_census_that_meets_an_unfit_board_gives_the_counts_so_far() {
    let ran = run("census mac - --count-by winner", "Bw\nC~\n:Ab\n");
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    assert!(ran.err.contains("2 boards before the error are 2 with winner = 1"), "{}", ran.err);
    assert!(ran.err.contains("line 3: "), "{}", ran.err);
}

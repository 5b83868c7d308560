//! `prove` and `explain`.

use serde_json::{Value, json};

use crate::{is_installed, scratch, shell};

/// The exit status, the output and the errors of a script in a folder of its own.
fn run(name: &str, script: &str) -> (i32, String, String) {
    let ran = shell(&scratch(name), script).output().unwrap();
    let [out, err] = [ran.stdout, ran.stderr].map(|text| String::from_utf8(text).unwrap());
    (ran.status.code().unwrap(), out, err)
}

#[test]
fn a_theorem_has_its_fields() {
    let (status, out, _) = run("fields", "graphgames prove mac 'gp(n,3)' --start all --json");
    let theorems =
        Vec::from_iter(out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert_eq!((status, theorems.len()), (0, 2));
    let expected = json!({
        "game": "mac", "family": "gp(n,3)", "start": "v0", "status": "proved", "from": 4, "period": 10,
        "winners": [2, 1, 1, 1, 2, 2, 1, 1, 2, 1], "exceptions": {"6": 2, "11": 2},
    });
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(&theorems[1][field], value));
}

#[test]
fn a_sweep_meets_the_formula() {
    for (game, family, options, status) in [
        ("mac", "gp(n,3)", "--start v0", 0),
        ("mac", "jahangir(3,n)", "--start v0", 0),
        ("mac", "jahangir(2,n)", "--start v0", 0),
        ("aac", "prism(n)", "", 0),
        ("feedback", "torus(5,n)", "--memory 64K", 3),
    ] {
        let (exit, out, _) =
            run("formula", &format!("graphgames prove {game} '{family}' {options} --json"));
        let theorem: Value = serde_json::from_str(&out).unwrap();
        let (from, formula, start) = (&theorem["from"], &theorem["formula"], &theorem["start"]);
        let sweep = format!(
            "graphgames sweep {game} '{family}' n={from}..12 --start {start} --expect {formula}"
        );
        let (swept, out, _) = run("formula", &sweep);
        assert_eq!((exit, swept), (status, 0), "{out}");
        assert!(out.contains("The expectation holds"), "{out}");
    }
}

#[test]
fn exit_statuses() {
    let proof = "graphgames prove mac 'cycle(n)' --proof c.json >/dev/null";
    for (script, status, words) in [
        ("graphgames prove feedback 'torus(5,n)' --time 200ms", 3, "the time ran out"),
        ("graphgames prove mac 'complete(n)'", 2, "`sweep` solves"),
        ("graphgames prove mac 'grid(2,n)' --start all", 0, "only the starts in its first column"),
        ("graphgames explain mac", 2, "needs a board"),
        ("graphgames explain missing.json", 2, "cannot be read"),
        ("echo '{' | graphgames explain -", 2, "malformed"),
        ("graphgames explain feedback 'triangular(13)' --time 50ms", 3, "the time ran out"),
        ("graphgames explain rel 'cyclic(n)'", 0, "Follow Kernel 1"),
        ("echo 'a b' | graphgames explain aac - --start b", 0, "Player 1 moves to a"),
        (&format!("{proof} && graphgames explain c.json --start 1"), 2, "its own position"),
        (
            &format!("{proof} && sed 's/\\[2,1\\]/[1,2]/' c.json | graphgames explain -"),
            1,
            "rejected",
        ),
        (&format!("{proof} && graphgames check c.json --json"), 0, r#""period":2"#),
    ] {
        let (exit, out, err) = run("statuses", script);
        assert!(exit == status && (out + &err).contains(words), "{script}: {exit} {err}");
    }
}

#[test]
fn pdflatex_compiles_the_proofs() {
    if !is_installed("pdflatex") {
        return assert!(std::env::var_os("CI").is_none());
    }
    let script = r##"set -e
        printf '%s\n' 'a_$ "b#{%"' '"b#{%" \input' '\input ~^&é' '~^&é a_$' '~^&é 漢' > odd.txt
        graphgames prove mac 'gp(n,3)' --start all --proof 1.json
        graphgames prove rel 'dicyclic(n)' --proof 2.json
        graphgames prove feedback 'torus(3,n)' --proof 3.json
        graphgames prove aac 'jahangir(3,n)' --start all --proof 4.json
        graphgames prove rav 'cayley(dihedral(n),[s,t=r*s])' --proof 5.json
        graphgames prove edge-geography 'directed_cycle(n)' --proof 6.json
        graphgames solve mac odd.txt --format edges --proof 7.json
        graphgames solve lcs odd.txt --format edges --proof 8.json
        graphgames solve lcs 'grid(3,3)' --proof 9.json
        cat ?.json | graphgames explain - --latex > all.tex
        graphgames prove mac 'wheel(n)' --latex > wheel.tex
        for name in all wheel; do pdflatex -halt-on-error -interaction=nonstopmode $name; done"##;
    let (status, out, err) = run("proofs-in-latex", script);
    assert!(status == 0 && !out.contains("Overfull"), "{out}{err}");
}

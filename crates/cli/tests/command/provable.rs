//! The `prove` command that a sweep suggests.

use std::path::Path;

use crate::{objects, shell};

fn suggestion(arguments: &str) -> Option<String> {
    let ran = shell(Path::new("."), &format!("graphgames sweep {arguments}")).output().unwrap();
    let [out, err] = [ran.stdout, ran.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(ran.status.success() && !out.contains("prove"), "{arguments}: {out}{err}");
    err.lines().find_map(|line| Some(line.split_once(" try: ")?.1.to_owned()))
}

#[test]
fn the_suggestion_can_be_pasted_into_a_shell() {
    for (arguments, family, start) in [
        ("MAC 'gp(2*k,k)' k=2..5 --json", "gp(2*n,n)", "u0"),
        ("aac 'sp(m,n)' n=3 m=1..6 --start '(0,{n-2})' --csv", "sp(n,3)", "(0,1)"),
        ("aac 'wheel(n)' n=5 --start all --latex", "wheel(n)", "u"),
        ("aac 'cycle(n-j)' j=-2 n=3..5 players=2", "cycle(n-(-2))", "0"),
        ("aac $'cycle(k) # k\\'s $(exit 1)\\n' k=3..5", "cycle(n)", "0"),
        ("aac \"union(cycle(A),g6('A_'))\" A=3..5", "union(cycle(n),g6('A_'))", ""),
        ("aac 'union(cycle(C),g6(\"C`\"))' C=3..5", "union(cycle(n),g6(\"C`\"))", ""),
    ] {
        let command = suggestion(arguments).expect(arguments);
        assert_eq!(command.contains("--start"), arguments.contains("--start"));
        let ran = shell(Path::new("."), &format!("{command} --json")).output().unwrap();
        let theorem = &objects(&String::from_utf8(ran.stdout).unwrap())[0];
        assert_eq!(theorem["family"], family, "{command}");
        assert!(start.is_empty() || theorem["start"] == start, "{command}");
    }
}

#[test]
fn nothing_is_suggested_that_asks_another_question() {
    for arguments in [
        "mac 'complete(n)' n=3..6",
        "lcs 'cycle(n)' n=3..6",
        "mac 'sp(n,m)' n=3..4 m=2..3",
        "mac 'gp(n,k)' k=1..3 n=2*k+1",
        "mac 'cycle(n)' n=3..6 --value length",
        "mac 'cycle(n)' n=3..6 --after 1",
        "mac 'cycle(n)' n=3..6 --start '{n-3}'",
        "mac 'cycle(n)' n=3..6 players=3",
        "mac 'cycle(players+1)' players=2..4",
        "rel 'cayley(cyclic(n),[a,a^2])' a=1 n=5..8",
    ] {
        assert_eq!(suggestion(arguments), None, "{arguments}");
    }
}

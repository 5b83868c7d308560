//! Ending early: the time limit, Ctrl-C and a closed pipe.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::common::run;

/// An edge list with a leaf at the start `s`, and behind its other neighbour a dense graph whose
/// Grundy value is out of reach.
fn hard_board() -> String {
    let edges = |i| {
        [1, 7, 19]
            .map(|step| {
                format!(
                    "u{i} u{}
",
                    (i + step) % 101
                )
            })
            .concat()
    };
    "s u0
s leaf
"
    .to_owned()
        + &(0..101).map(edges).collect::<String>()
}

fn spawn(arguments: &str) -> (Child, BufReader<ChildStdout>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_graphgames"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let out = BufReader::new(child.stdout.take().unwrap());
    (child, out)
}

fn next_object(out: &mut impl BufRead) -> Value {
    serde_json::from_str(&out.lines().next().unwrap().unwrap()).unwrap()
}

#[test]
fn a_time_limit_gives_unknown_with_what_was_proved() {
    let limited = run("solve edge-geography - --value nimber --time 50ms --json", &hard_board());
    assert_eq!((limited.status, limited.err.as_str()), (3, ""));
    let answer = next_object(&mut limited.out.as_bytes());
    let fields = ["status", "stopped", "winner", "nimber", "moves"].map(|field| &answer[field]);
    let moves = json!([{"move": "u0"}, {"move": "leaf", "winner": 1, "nimber": 0}]);
    assert_eq!(json!(fields), json!(["unknown", "time", 1, null, moves]));

    let plain = run("solve feedback triangular(13) --time 0.05", "").out;
    assert!(plain.contains("The winner is unknown: the time ran out."), "{plain}");
}

#[test]
fn a_closed_pipe_is_quiet() {
    let (child, mut out) = spawn("solve aac grid(200,200) --start all --json");
    assert_eq!(next_object(&mut out)["start"], "(0,0)");
    drop(out);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(unix)]
mod ctrl_c {
    use super::*;

    /// Interrupts `child`, and returns the rest of its output.
    fn interrupt(mut child: Child, mut out: impl Read) -> String {
        let _open = child.stdin.take();
        let kill = format!("kill -INT {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let mut rest = String::new();
        out.read_to_string(&mut rest).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(3));
        rest
    }

    #[test]
    fn ends_a_search_with_what_is_known() {
        // The first answer arrives while the second start is being searched.
        let board = "union(complete(1),triangular(13))";
        let (child, mut out) = spawn(&format!("solve feedback {board} --start all --json"));
        assert_eq!(next_object(&mut out)["status"], "solved");
        let last: Value = serde_json::from_str(&interrupt(child, out)).unwrap();
        assert_eq!(json!([last["status"], last["stopped"]]), json!(["unknown", "cancelled"]));
    }

    #[test]
    fn ends_a_wait_for_input() {
        let (mut child, mut out) = spawn("solve mac - --json");
        child.stdin.as_mut().unwrap().write_all(b"Bw\n").unwrap();
        assert_eq!(next_object(&mut out)["winner"], 1);
        assert_eq!(interrupt(child, out), "");
    }
}

#[test]
fn a_length_that_runs_out_of_time_still_names_the_winner() {
    let answer = run("solve mac gp(61,7) --value length --time 300ms --json", "");
    assert_eq!(answer.status, 3);
    assert!(answer.out.contains("\"winner\":1") && !answer.out.contains("\"length\""));
}

//! A store under the accidents of a long run.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::{objects, scratch, shell};

/// Its output is more than a pipe and its own buffer hold, so it cannot end before that is read.
const SWEEP: &str = "graphgames sweep aac 'path(n)' n=1..60 --start all --json";
const POSITIONS: usize = 60 * 61 / 2;

fn spawn(folder: &Path, line: &str) -> Child {
    shell(folder, line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child) -> (Option<i32>, Vec<Value>, String) {
    let ran = child.wait_with_output().unwrap();
    let [out, err] = [ran.stdout, ran.stderr].map(|text| String::from_utf8(text).unwrap());
    (ran.status.code(), objects(&out), err)
}

/// The sweep runs to its end, with each position once, and solves none of `printed` again.
fn assert_resumes(folder: &Path, printed: &[Value]) {
    let (status, resumed, err) = finish(spawn(folder, &format!("{SWEEP} --store s.db")));
    assert_eq!((status, resumed.len()), (Some(0), POSITIONS + 1), "{err}");
    // An answer that was solved again would have other seconds.
    assert!(!printed.is_empty() && resumed.starts_with(printed));
    let fresh = finish(spawn(folder, SWEEP)).1;
    let verdict = |row: &Value| json!([row["params"], row["start"], row["winner"], row["pattern"]]);
    assert!(resumed.iter().map(verdict).eq(fresh.iter().map(verdict)));
}

#[test]
fn a_killed_run_loses_nothing() {
    for lines in [1, 300] {
        let folder = scratch("killed");
        let mut child = spawn(&folder, &format!("exec {SWEEP} --store s.db"));
        let (mut out, mut text) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        (0..lines).for_each(|_| assert!(out.read_line(&mut text).unwrap() > 0));
        child.kill().unwrap();
        out.read_to_string(&mut text).unwrap();
        assert_eq!(child.wait().unwrap().code(), None);
        assert_resumes(&folder, &objects(&text[..text.rfind('\n').unwrap()]));
    }
}

#[test]
fn a_full_disk_is_an_error_and_loses_nothing() {
    let folder = scratch("full");
    let within = |kilobytes| {
        let line = format!("trap '' XFSZ; ulimit -f {kilobytes}; {SWEEP} --store s.db --threads 1");
        let (status, printed, err) = finish(spawn(&folder, &line));
        assert!(status == Some(2) && err.contains("s.db: the store cannot be written"), "{err}");
        printed
    };
    // The first limits leave no room even to set the store up.
    assert!(within(0).is_empty() && within(2).is_empty());
    assert_resumes(&folder, &within(300));
}

#[test]
fn processes_share_a_new_store() {
    let folder = scratch("shared");
    let children = [(); 3].map(|()| spawn(&folder, &format!("{SWEEP} --store s.db > /dev/null")));
    for (status, _, err) in children.map(finish) {
        assert_eq!(status, Some(0), "{err}");
    }
    let (_, rows, err) = finish(spawn(&folder, &format!("{SWEEP} --store s.db")));
    assert!(err.starts_with(&format!("note: {POSITIONS} answers came from the store\n")), "{err}");
    assert_resumes(&folder, &rows);
}

#[test]
fn ctrl_c_sums_up_what_is_known_and_stores_no_unknown() {
    let folder = scratch("interrupted");
    let sweep =
        "graphgames sweep feedback 'triangular(n)' n=2..13:11 --value nimber --store s.db --json";
    let mut child = spawn(&folder, &format!("exec {sweep}"));
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(objects(&lines.next().unwrap())[0]["nimber"], 0);
    assert!(shell(&folder, &format!("kill -INT {}", child.id())).status().unwrap().success());
    let summary = &objects(&lines.next().unwrap())[0];
    assert_eq!(json!([summary["boards"], summary["cancelled"]]), json!([1, true]));
    assert_eq!(child.wait().unwrap().code(), Some(3));
    let err = finish(spawn(&folder, &format!("{sweep} --time 20ms"))).2;
    assert_eq!(err, "note: 1 answer came from the store\n");
}

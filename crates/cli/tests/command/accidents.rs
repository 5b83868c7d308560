//! No input is destroyed, no output is half written, and no exit status promises too much.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use crate::{scratch, shell};

/// The exit status, and the output followed by the errors.
fn run(folder: &Path, script: &str) -> (Option<i32>, String) {
    let ran = shell(folder, script).output().unwrap();
    (ran.status.code(), String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap())
}

#[test]
fn no_output_replaces_an_input() {
    let folder = scratch("inputs");
    run(&folder, "echo CU > in.g6; ln in.g6 hard; ln -s in.g6 soft");
    for line in [
        r#"solve mac 'line(file("in.g6"))' --proof in.g6"#,
        "solve mac in.g6 --proof soft",
        "convert - --to sparse6 -o in.g6 < in.g6",
        "convert in.g6 --to sparse6 -o hard",
        "draw soft --to svg -o ./in.g6",
    ] {
        let (status, said) = run(&folder, &format!("graphgames {line}"));
        assert!(status == Some(2) && said.contains("the file being read"), "{line}: {said}");
        assert_eq!(fs::read_to_string(folder.join("in.g6")).unwrap(), "CU\n");
    }
}

#[test]
fn an_old_file_outlives_every_accident() {
    let folder = scratch("outputs");
    let full = "trap '' XFSZ; ulimit -f 1; graphgames";
    for script in [
        format!("{full} solve mac 'gp(200,2)' --proof old > /dev/null"),
        format!("{full} prove mac 'gp(n,3)' --proof old > /dev/null"),
        format!("{full} convert 'complete(200)' --to graph6 -o old"),
        format!("{full} draw petersen --to svg -o old"),
        "printf 'CU\\nC!\\n' | graphgames convert - --to sparse6 -o old".to_owned(),
        "yes CU | timeout -s KILL 0.5 graphgames convert - --to sparse6 -o old".to_owned(),
        "yes CU | timeout -s INT 0.5 graphgames convert - --to sparse6 -o old".to_owned(),
        "yes CU | graphgames solve mac - --proof old | head -1".to_owned(),
    ] {
        fs::write(folder.join("old"), "precious").unwrap();
        assert_ne!(run(&folder, &script).0, Some(0), "{script}");
        assert_eq!(fs::read_to_string(folder.join("old")).unwrap(), "precious", "{script}");
    }
}

#[test]
fn links_permissions_and_streams_stay_what_they_are() {
    let folder = scratch("kinds");
    let script = "set -e; touch old; chmod 640 old; ln -s old link
        for name in link /dev/null /dev/stdout; do graphgames convert 'path(2)' --to graph6 -o $name; done";
    assert_eq!(run(&folder, script), (Some(0), "A_\n".to_owned()));
    assert!(folder.join("link").is_symlink());
    assert_eq!(fs::read_to_string(folder.join("old")).unwrap(), "A_\n");
    assert_eq!(folder.join("old").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_closed_pipe_is_no_verdict() {
    let folder = scratch("pipes");
    let prepare = r#"graphgames solve mac 'cycle(4)' --proof true.json
        sed 's/"winner":2/"winner":1/' true.json > false.json
        (yes "$(cat true.json)" | head -9000; cat false.json) > mixed.json"#;
    run(&folder, prepare);
    for (line, statuses) in [
        ("check mixed.json | head -1", &[1, 3][..]),
        ("check false.json | true", &[1, 3]),
        ("sweep aac 'path(n)' n=1..99 --start all --json --expect 'n < 99' | head -1", &[1, 3]),
        ("sweep aac 'path(n)' n=1..99 --start all --json | head -1", &[0]),
    ] {
        let (status, said) = run(&folder, &format!("graphgames {line}"));
        assert!(statuses.contains(&status.unwrap()), "{line}: {status:?} {said}");
    }
}

#[test]
fn a_read_only_store_gives_what_it_has() {
    let folder = std::env::temp_dir().join(format!("graphgames-shut-{}", std::process::id()));
    fs::create_dir(&folder).unwrap();
    fs::copy(env!("CARGO_BIN_EXE_graphgames"), folder.join("gg")).unwrap();
    // Nothing is read-only for root.
    let is_root = folder.metadata().unwrap().uid() == 0;
    let user = if is_root { "setpriv --reuid=65534 --regid=65534 --clear-groups" } else { "" };
    let sweep = "./gg sweep mac 'cycle(n)' --store 's %41?.db'";
    assert_eq!(run(&folder, &format!("{sweep} n=3..9")).0, Some(0));
    for modes in ["chmod 444 *.db; chmod 777 .", "chmod 555 .", "chmod 666 *.db"] {
        let (status, said) = run(&folder, &format!("{modes}; {user} {sweep} n=3..9"));
        assert!(status == Some(0) && said.contains("7 answers came from the store"), "{said}");
        let (status, said) = run(&folder, &format!("{user} {sweep} n=3..10"));
        assert!(status == Some(2) && said.contains("read-only"), "{said}");
        assert_eq!(folder.read_dir().unwrap().count(), 2);
    }
    run(&folder, "chmod 755 .");
    fs::remove_dir_all(folder).unwrap();
}

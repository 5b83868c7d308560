//! Outside programs, which the tests of several crates compare with.

use std::io::{ErrorKind, Write};
use std::process::{Command, Stdio};

/// The output of an outside program, or `None` if it is not installed, which CI does not allow.
pub fn run_tool(program: &str, arguments: &[&str], input: &str) -> Option<String> {
    let mut command = Command::new(program);
    let mut child =
        match command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn() {
            Err(error)
                if error.kind() == ErrorKind::NotFound && std::env::var_os("CI").is_none() =>
            {
                // Written past the test harness, which would hide `eprintln!`.
                let notice = format!("skipped: {program} is not installed\n");
                std::io::stderr().write_all(notice.as_bytes()).unwrap();
                return None;
            }
            child => child.unwrap_or_else(|error| panic!("cannot run {program}: {error}")),
        };
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()).unwrap());
        child.wait_with_output().unwrap()
    });
    assert!(output.status.success(), "{program} failed");
    Some(String::from_utf8(output.stdout).unwrap())
}

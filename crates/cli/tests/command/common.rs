//! Runs the built command.

/// What a run left behind.
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Runs `graphgames` with these space-separated arguments and this standard input.
pub fn run(arguments: &str, input: &str) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_graphgames"));
    command.args(arguments.split(' ')).write_stdin(input);
    let output = command.timeout(std::time::Duration::from_secs(120)).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Run { status: output.status.code().expect("it exits by itself"), out, err }
}

//! The `graphgames` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(graphgames_cli::run(std::env::args_os()))
}

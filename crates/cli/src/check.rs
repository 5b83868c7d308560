//! `graphgames check`.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use graphgames::{Flaw, Statement};
use serde::Serialize;

use crate::console::Console;
use crate::text::{json_line, visible};
use crate::{Exit, Failure};

#[derive(clap::Args)]
#[command(after_help = "Example:
  graphgames solve mac 'gp(60,4)' --proof gp60.json && graphgames check gp60.json")]
pub struct Args {
    /// A file that `solve --proof` or `prove --proof` wrote, or - for standard input
    proof: PathBuf,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Checked<'a> {
    valid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    statement: Option<String>,
    #[serde(flatten)]
    parts: Option<&'a Statement>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<String>,
}

pub fn run(args: &Args, console: &Console) -> Result<Exit, Failure> {
    console.needs_the_end(true);
    let file = contents(&args.proof, console)?;
    let (mut results, mut exit) = (graphgames::check(&file).zip(1..), Exit::Done);
    while let Some((result, number)) = console.read(|| results.next()) {
        let sentence = match &result {
            Ok(statement) => format!("Proved: {statement}"),
            Err(Flaw::Malformed(cause)) => return Err(malformed(&args.proof, number, cause)),
            Err(flaw) => {
                exit = Exit::Failed;
                format!("Rejected: certificate {number}, {flaw}.")
            }
        };
        let (parts, flaw) = (result.as_ref().ok(), result.as_ref().err().map(Flaw::to_string));
        let json = Checked {
            valid: flaw.is_none(),
            statement: parts.map(Statement::to_string),
            parts,
            flaw,
        };
        console.print(|out| {
            if args.json { json_line(out, &json) } else { writeln!(out, "{}", visible(&sentence)) }
        })?;
    }
    Ok(exit)
}

pub fn malformed(path: &Path, number: usize, cause: &str) -> Failure {
    Failure::File(path.into(), format!("certificate {number} is malformed: {cause}"))
}

/// The bytes of a file of certificates, or of standard input for `-`.
pub fn contents(path: &Path, console: &Console) -> Result<Vec<u8>, Failure> {
    let read = || {
        if path.as_os_str() != "-" {
            return std::fs::read(path);
        }
        let mut contents = Vec::new();
        io::stdin().read_to_end(&mut contents).map(|_| contents)
    };
    console
        .read(read)
        .map_err(|error| Failure::File(path.into(), format!("cannot be read: {error}")))
}

//! `graphgames check`.

use std::io::{self, Read, Write};

use graphgames::{Flaw, Statement};
use serde::Serialize;

use crate::args::Check;
use crate::console::Console;
use crate::text::{json_line, visible};
use crate::{Exit, Failure};

#[derive(Serialize)]
struct Verdict<'a> {
    valid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    statement: Option<String>,
    #[serde(flatten)]
    parts: Option<&'a Statement>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<String>,
}

pub fn run(args: &Check, console: &Console) -> Result<Exit, Failure> {
    let fail = |cause: String| Failure::File(args.proof.clone(), cause);
    let file = console
        .read(|| contents(args))
        .map_err(|error| fail(format!("cannot be read: {error}")))?;
    let (mut verdicts, mut exit) = (graphgames::check(&file).zip(1..), Exit::Done);
    while let Some((verdict, number)) = console.read(|| verdicts.next()) {
        let sentence = match &verdict {
            Ok(statement) => format!("Proved: {statement}"),
            Err(Flaw::Malformed(cause)) => {
                return Err(fail(format!("certificate {number} is malformed: {cause}")));
            }
            Err(flaw) => {
                exit = Exit::Failed;
                format!("Rejected: certificate {number}, {flaw}.")
            }
        };
        let (parts, flaw) = (verdict.as_ref().ok(), verdict.as_ref().err().map(Flaw::to_string));
        let json = Verdict {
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

fn contents(args: &Check) -> io::Result<Vec<u8>> {
    if args.proof.as_os_str() != "-" {
        return std::fs::read(&args.proof);
    }
    let mut contents = Vec::new();
    io::stdin().read_to_end(&mut contents).map(|_| contents)
}

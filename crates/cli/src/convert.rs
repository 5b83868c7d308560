//! `graphgames convert`.

use std::io::Write;
use std::path::PathBuf;

use graphgames::Writer;

use crate::args::Input;
use crate::console::Console;
use crate::file::OutFile;
use crate::{Exit, Failure};

const EXAMPLES: &str = "Examples:
  graphgames convert petersen --to graph6
  graphgames convert 'gp(7,2)' --to graphml -o gp.graphml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = crate::args::with_families(EXAMPLES))]
pub struct Args {
    /// One of graph6, sparse6, digraph6, edges, dot, graphml
    #[arg(long, value_name = "FORMAT")]
    to: String,
    /// Write to this file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args, console: &Console) -> Result<Exit, Failure> {
    let mut writer = Writer::new(&args.to)?;
    let mut file =
        args.output.as_ref().map(|path| OutFile::create(path, &args.input.board)).transpose()?;
    let mut told = Vec::new();
    let ran = console.each_board(&args.input, |board| {
        let written = console.read(|| writer.write(board))?;
        for note in written.notes {
            if !told.contains(&note) {
                console.note(&note);
                told.push(note);
            }
        }
        match &mut file {
            Some(file) => file.write(|out| out.write_all(written.text.as_bytes()))?,
            None => console.print(|out| out.write_all(written.text.as_bytes()))?,
        }
        Ok(true)
    });
    // A stream of graph6 that was cut short would look whole.
    let exit = ran?;
    file.filter(|_| exit == Exit::Done).map_or(Ok(()), OutFile::finish)?;
    Ok(exit)
}

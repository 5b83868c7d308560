//! `graphgames convert`.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use graphgames::Writer;

use crate::args::Input;
use crate::console::Console;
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
    let mut file = args.output.as_ref().map(|path| Output::new(path, &args.input)).transpose()?;
    let mut told = Vec::new();
    let ran = console.each_board(&args.input, |board| {
        let written = writer.write(board)?;
        for note in written.notes {
            if !told.contains(&note) {
                console.note(&note);
                told.push(note);
            }
        }
        match &mut file {
            Some(file) => file.write(&written.text)?,
            None => console.print(|out| out.write_all(written.text.as_bytes()))?,
        }
        Ok(true)
    });
    // The boards before a bad one are kept.
    file.map_or(Ok(()), Output::finish).and(ran)
}

/// A file that is not created until there is something to put in it.
pub struct Output {
    path: PathBuf,
    file: Option<BufWriter<File>>,
}

impl Output {
    pub fn new(path: &Path, input: &Input) -> Result<Self, Failure> {
        let source = fs::canonicalize(&input.board).ok();
        if source.is_some() && source == fs::canonicalize(path).ok() {
            let cause = "this is the file being read; write to another".to_owned();
            return Err(Failure::File(path.into(), cause));
        }
        Ok(Self { path: path.into(), file: None })
    }

    pub fn write(&mut self, text: &str) -> Result<(), Failure> {
        let mut write = || {
            let file = match &mut self.file {
                Some(file) => file,
                none => none.insert(BufWriter::new(File::create(&self.path)?)),
            };
            file.write_all(text.as_bytes())
        };
        write().map_err(|error| self.failure(&error))
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.file.as_mut().map_or(Ok(()), Write::flush).map_err(|error| self.failure(&error))
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::File(self.path.clone(), format!("cannot write the file: {error}"))
    }
}

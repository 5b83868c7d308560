//! `graphgames reduce`.

use std::io::Write;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use graphgames::reduce::{Kind, Reduction};
use graphgames::{Boards, ReadOptions};

use crate::console::Console;
use crate::text::{json_line, visible};
use crate::{Exit, Failure, question};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  graphgames reduce qbf-eulerian formula.qdimacs > board.txt
  graphgames reduce hex-planar 'grid(2,3)' --terminals '(0,0),(1,2)'")]
pub struct Args {
    /// The reduction
    #[arg(value_parser = kinds(), ignore_case = true)]
    kind: Kind,
    /// A formula in QDIMACS or DIMACS, or for hex-planar a board; - is standard input
    file: String,
    /// The two vertices that Alice must join, for hex-planar
    #[arg(long, value_name = "S,T", num_args = 1..=2, allow_negative_numbers = true)]
    terminals: Vec<String>,
    /// The format of the board, for hex-planar [default: told from the content]
    #[arg(long, value_name = "NAME", requires = "terminals")]
    format: Option<String>,
    /// Print one JSON object instead of an edge list
    #[arg(long)]
    json: bool,
}

fn kinds() -> impl TypedValueParser<Value = Kind> {
    let kinds = Kind::ALL.iter().map(|kind| PossibleValue::new(kind.name()).help(kind.summary()));
    PossibleValuesParser::new(kinds).try_map(|name| name.parse::<Kind>())
}

pub fn run(args: &Args, console: &Console) -> Result<Exit, Failure> {
    let reduction =
        console.read(|| match (args.kind, &question::vertices(&args.terminals)[..]) {
            (Kind::HexPlanar, [s, t]) => of_hex(args, s, t),
            (Kind::HexPlanar, names) => Err(Failure::Pair("terminals", names.len())),
            (kind, []) => Ok(Reduction::open(kind, &args.file)?),
            _ => Err(Failure::Usage("only hex-planar has terminals; leave --terminals out")),
        })?;
    console.print(|out| match args.json {
        true => json_line(out, &reduction),
        false => write!(out, "{reduction}"),
    })?;
    Ok(Exit::Done)
}

fn of_hex(args: &Args, s: &str, t: &str) -> Result<Reduction, Failure> {
    let mut options = ReadOptions::default();
    options.format.clone_from(&args.format);
    let boards: Vec<_> = Boards::open(&args.file, &options)?.take(2).collect::<Result<_, _>>()?;
    let [board] = &boards[..] else {
        return Err(Failure::Usage("hex-planar takes a file with exactly one board"));
    };
    for note in board.notes() {
        let _ = writeln!(std::io::stderr(), "note: {}", visible(note));
    }
    Ok(Reduction::of_hex(board, s, t)?)
}

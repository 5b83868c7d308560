//! `graphgames prove`.

use std::io::{self, Write};
use std::path::PathBuf;

use graphgames::{Coverage, Request, Theorem};

use crate::args::{Limits, with_families};
use crate::console::{Console, Out};
use crate::proof_file::ProofFile;
use crate::question::ALL;
use crate::text::{counted, json_line, visible, wrapped};
use crate::{Exit, Failure};

const EXAMPLES: &str = "Examples:
  graphgames prove mac 'gp(n,3)' --start all --proof gp3.json
  graphgames prove rel 'product(cyclic(n),cyclic(4))' --latex
  graphgames prove feedback 'ring(n,[(0,0,1),(0,0,2)])' --time 1m --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = with_families(EXAMPLES))]
pub struct Args {
    /// One of mac, aac, rel, rav, feedback, edge-geography, vertex-geography
    game: String,
    /// An expression in n that is a ring or an open strip, such as 'gp(n,3)'
    family: String,
    /// Start the token on this vertex, or on one of each orbit [default: the first vertex]
    #[arg(long, value_name = "V|all", allow_negative_numbers = true)]
    start: Option<String>,
    /// Write the theorem's certificate, which `graphgames check` verifies
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Print the theorem and its proof as a LaTeX document
    #[arg(long, conflicts_with = "json")]
    latex: bool,
    /// Print one JSON object for each start
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args, console: &Console) -> Result<Exit, Failure> {
    let request = args.limits.apply(Request::new(args.game.parse()?)).monitor(&console.monitor);
    let mut file =
        args.proof.as_ref().map(|path| ProofFile::open(path, &args.family)).transpose()?;
    let theorems: Box<dyn Iterator<Item = _>> = match args.start.as_deref() {
        Some(ALL) => Box::new(graphgames::prove_all_starts(&args.family, &request)?),
        start => {
            let request = start.into_iter().fold(request.clone(), Request::start);
            Box::new([graphgames::prove(&args.family, &request)].into_iter())
        }
    };
    let (mut exit, mut proofs) = (Exit::Done, Vec::new());
    for theorem in theorems {
        let theorem = theorem?;
        theorem.notes.iter().for_each(|note| console.note(note));
        if theorem.status != Coverage::Proved || console.monitor.is_cancelled() {
            exit = Exit::Unfinished;
        }
        console.print(|out| match (args.json, args.latex) {
            (true, _) => json_line(out, &theorem),
            (_, true) => Ok(()),
            _ => plain(out, &theorem, proofs.is_empty()),
        })?;
        file.iter_mut().try_for_each(|file| file.write(&theorem.proof))?;
        proofs.push(theorem.proof);
    }
    Ok(exit)
}

fn plain(out: &mut Out, theorem: &Theorem, is_first: bool) -> io::Result<()> {
    if !is_first {
        writeln!(out)?;
    }
    let is_empty = theorem.rule.winners.iter().all(Option::is_none);
    let title = if is_empty { "" } else { "Theorem. " };
    writeln!(out, "{}", wrapped(&format!("{title}{}", visible(&theorem.to_string()))))?;
    if theorem.status != Coverage::Proved {
        let beyond =
            "the prover found no strategy that repeats, with all the trail that it can keep";
        let what = if is_empty { "Every class stands" } else { "Those classes stand" };
        writeln!(
            out,
            "{}",
            wrapped(&format!("{what}: {}.", theorem.stopped.map_or(beyond, |stop| stop.cause())))
        )?;
    }
    if is_empty {
        return Ok(());
    }
    let (facts, boards) = (
        counted(theorem.facts, "fact", "facts"),
        counted(theorem.boards, "small board", "small boards"),
    );
    writeln!(out, "The checker accepts its proof, of {facts} and {boards}.")
}

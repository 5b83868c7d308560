//! `graphgames kernel`.

use std::io::{self, Write};

use graphgames::front::Shortcut;
use graphgames::{Kernel, KernelAnswer, KernelOutcome, KernelRequest};

use crate::args::{Input, LimitArgs, with_families};
use crate::console::{Console, Out};
use crate::text::{counted, json_line, visible};
use crate::{Exit, Failure};

const EXAMPLES: &str = "Examples:
  graphgames kernel 'triangular(6)'
  graphgames kernel 'path(5)' --start 2
  graphgames kernel 'gp(10,2)' --game mac";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = with_families(EXAMPLES))]
pub struct Args {
    /// mac or rel for a cycle kernel; feedback or edge-geography for an even kernel, the default
    #[arg(long)]
    game: Option<String>,
    /// The vertex that the kernel must contain [default: the first vertex]
    #[arg(long, value_name = "V", allow_negative_numbers = true)]
    start: Option<String>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<Exit, Failure> {
    let mut request = KernelRequest::default();
    request.limits = args.limits.watched(&console.monitor);
    if let Some(game) = &args.game {
        request = request.game(game.parse()?);
    }
    if let Some(start) = &args.start {
        request = request.start(start);
    }
    let mut first = true;
    console.each_board(&args.input, |board| {
        let answer = graphgames::kernel(board, &request)?;
        console.print(|out| {
            if args.json {
                return json_line(out, &answer);
            }
            if !std::mem::take(&mut first) {
                writeln!(out)?;
            }
            plain(out, &answer)
        })?;
        Ok(!matches!(answer.outcome, KernelOutcome::Unknown(_)))
    })
}

fn plain(out: &mut Out, answer: &KernelAnswer) -> io::Result<()> {
    let (board, start) = (visible(&answer.board), visible(&answer.start));
    let (a, kind, title) = match answer.game.and_then(Shortcut::of) {
        Some(Shortcut::CycleKernel) => ("a", "cycle kernel", "Cycle"),
        _ => ("an", "even kernel", "Even"),
    };
    match &answer.outcome {
        KernelOutcome::Found(kernel) => {
            writeln!(out, "{board} has {a} {kind} through {start}.")?;
            kernel_graph(out, title, kernel)
        }
        KernelOutcome::Absent => writeln!(out, "{board} has no {kind} through {start}."),
        KernelOutcome::Unknown(stop) => {
            let cause = stop.cause();
            writeln!(out, "Whether {board} has {a} {kind} through {start} is unknown: {cause}.")
        }
    }
}

fn kernel_graph(out: &mut Out, kind: &str, kernel: &Kernel) -> io::Result<()> {
    for (title, names) in [("Kernel B", &kernel.black), ("Neighbours W", &kernel.white)] {
        write!(out, "{title}, {}", counted(names.len(), "vertex", "vertices"))?;
        list(out, names)?;
    }
    writeln!(out, "{kind} kernel graph, {}", counted(kernel.edges.len(), "edge", "edges"))?;
    for star in kernel.edges.chunk_by(|a, b| a.0 == b.0) {
        write!(out, "  {}", visible(&star[0].0))?;
        list(out, star.iter().map(|(_, white)| white))?;
    }
    Ok(())
}

/// Ends a line with a colon and the names, if there are any.
fn list<'a>(out: &mut Out, names: impl IntoIterator<Item = &'a String>) -> io::Result<()> {
    for (index, name) in names.into_iter().enumerate() {
        write!(out, "{} {}", if index == 0 { ':' } else { ',' }, visible(name))?;
    }
    writeln!(out)
}

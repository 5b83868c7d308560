//! `graphgames sum`.

use std::io::{self, Write};

use graphgames::front::Question;
use graphgames::{Boards, ReadOptions, Request, Status, Sum};

use crate::args::LimitArgs;
use crate::console::{Console, Out};
use crate::plain::effort;
use crate::text::{json_line, visible};
use crate::{Exit, Failure};

const EXAMPLES: &str = "Examples:
  graphgames sum 'node-kayles:path(9)' 'arc-kayles:grid(3,4)'
  graphgames sum 'rel:dihedral(4)' 'gen:cyclic(10)' --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// An impartial game and its board. A file of several boards gives a part for each
    #[arg(value_name = "GAME:BOARD", required = true)]
    parts: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<Exit, Failure> {
    let mut parts = Vec::new();
    for part in &args.parts {
        let usage =
            Failure::Usage("each part is a game, a colon and a board, as in node-kayles:path(9)");
        let (game, source) = part.split_once(':').ok_or(usage)?;
        let request =
            Request::of(Question::new(game.parse()?), args.limits.watched(&console.monitor));
        for board in console.read(|| {
            Boards::open(source, &ReadOptions::default())?.collect::<Result<Vec<_>, _>>()
        })? {
            board.notes().iter().for_each(|note| console.note(note));
            parts.push((board, request.clone()));
        }
    }
    let sum = graphgames::sum(&parts)?;
    console.print(|out| if args.json { json_line(out, &sum) } else { plain(out, &sum) })?;
    Ok(if sum.status == Status::Solved { Exit::Done } else { Exit::Unfinished })
}

fn plain(out: &mut Out, sum: &Sum) -> io::Result<()> {
    for (part, place) in sum.parts.iter().zip(1..) {
        let nimber = part.nimber.map_or("unknown".to_owned(), |nimber| nimber.to_string());
        writeln!(out, "{place}. {} on {}: nimber {nimber}", part.game, visible(&part.board))?;
    }
    if let Some((winner, nimber)) = sum.winner.zip(sum.nimber) {
        write!(out, "Player {winner} wins, with nimber {nimber}.")?;
        let mut best = sum.best.iter().zip(sum.part);
        best.try_for_each(|(best, part)| {
            write!(out, " A winning move is {} in part {part}.", visible(best))
        })?;
        writeln!(out)?;
    }
    sum.stopped
        .iter()
        .try_for_each(|stop| writeln!(out, "The rest is unknown: {}.", stop.cause()))?;
    writeln!(out, "({}; no certificate)", effort("nimbers", sum.nodes, sum.seconds))
}

//! `graphgames policy`.

use std::io::{self, Write};

use graphgames::policy::{Outcome, Report, Strategy};
use graphgames::{Board, Error, Request, Status};

use crate::args::{Input, LimitArgs};
use crate::console::{Console, Out};
use crate::text::{counted, json_line, visible};
use crate::{Exit, Failure};

const EXAMPLES: &str = "Examples:
  graphgames policy
  graphgames policy involution 'dihedral(5)'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = crate::args::with_families(EXAMPLES))]
#[command(mut_arg("board", |board| board.required(false)))]
pub struct Args {
    /// The policy. Without a name all are listed, and without a board it is described
    name: Option<String>,
    /// Another of the policy's games [default: the first that suits the board]
    #[arg(long, requires = "board")]
    game: Option<String>,
    /// Start the token on this vertex [default: the first vertex]
    #[arg(long, value_name = "V", allow_negative_numbers = true, requires = "board")]
    start: Option<String>,
    /// Print only the policy's move after these moves, or after none
    #[arg(long, value_name = "MOVE", num_args = 0.., allow_negative_numbers = true, requires = "board")]
    after: Option<Vec<String>>,
    /// The score that Alice must reach, or Bob prevent [default: the paper's]
    #[arg(long, value_name = "K", requires = "board")]
    at_least: Option<u32>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Option<Input>,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<Exit, Failure> {
    let named = args.name.as_deref().map(Strategy::named).transpose()?;
    let Some((strategy, input)) = named.zip(args.input.as_ref()) else {
        let listed = named.map_or(Strategy::all(), std::slice::from_ref);
        console.print(|out| {
            listed.iter().try_for_each(|strategy| match (args.json, named) {
                (true, _) => json_line(out, strategy),
                (false, Some(_)) => describe(out, strategy),
                (false, None) => writeln!(out, "{:<22}{}", strategy.name, strategy.summary),
            })
        })?;
        return Ok(Exit::Done);
    };
    console.needs_the_end(true);
    let mut failed = false;
    let exit = console.each_board(input, |board| {
        let mut request = request(args, strategy, board)?;
        request.limits = args.limits.watched(&console.monitor);
        let report = match &args.after {
            Some(moves) => strategy.next_move(board, &request.after(moves))?,
            None => strategy.verify(board, &request)?,
        };
        failed |= report.outcome.failing_line().is_some();
        console.print(|out| match args.json {
            true => json_line(out, &report),
            false => plain(out, strategy, &report),
        })?;
        Ok(report.status == Status::Solved)
    })?;
    Ok(if failed { Exit::Failed } else { exit })
}

fn request(args: &Args, strategy: &Strategy, board: &Board) -> Result<Request, Error> {
    let game = args.game.as_deref().map(str::parse).transpose()?;
    let mut request = game.map_or_else(|| strategy.request(board), Request::new);
    request = args.start.iter().fold(request, Request::start);
    Ok(args.at_least.into_iter().fold(request, Request::at_least))
}

fn describe(out: &mut Out, strategy: &Strategy) -> io::Result<()> {
    let games: Vec<_> = strategy.games.iter().map(|game| game.name()).collect();
    writeln!(out, "{}.", strategy.summary)?;
    writeln!(out, "Source: {}", strategy.source)?;
    writeln!(out, "Games: {}", games.join(", "))?;
    writeln!(out, "Boards: {}", strategy.boards)?;
    strategy.erratum.iter().try_for_each(|erratum| writeln!(out, "Erratum: {erratum}"))?;
    writeln!(out, "Examples:")?;
    strategy.examples.iter().try_for_each(|example| {
        let start = example.start.map(|v| format!(" --start '{v}'")).unwrap_or_default();
        writeln!(out, "  graphgames policy {} '{}'{start}", strategy.name, example.board)
    })
}

fn plain(out: &mut Out, strategy: &Strategy, report: &Report) -> io::Result<()> {
    let (name, game, board) = (strategy.name, report.game, visible(&report.board));
    let start = report.start.as_ref().map(|v| format!(" from {}", visible(v))).unwrap_or_default();
    let place = format!("in {game} on {board}{start}");
    let fault = match &report.outcome {
        Outcome::Plays { next } => return writeln!(out, "{}", visible(next)),
        Outcome::Holds => {
            let (claim, nodes) = (claim(report), counted(report.nodes, "position", "positions"));
            return writeln!(out, "{name} holds {place}: {claim} in every line ({nodes}).");
        }
        Outcome::Unknown { stopped } => {
            return writeln!(out, "Whether {name} holds {place} is unknown: {}.", stopped.cause());
        }
        Outcome::Beaten { score: Some(score), .. } => format!("Alice scores {score}"),
        Outcome::Illegal { attempt, reason, .. } => {
            format!("it plays {}, but {reason}", visible(attempt))
        }
        Outcome::Silent { .. } => "it has no move".to_owned(),
        _ => "it loses".to_owned(),
    };
    let line = match report.outcome.failing_line().unwrap_or_default() {
        [] => "at the start".to_owned(),
        moves => format!("after {}", visible(&moves.join(" "))),
    };
    writeln!(out, "{name} fails {place}: {line}, {fault}.")?;
    strategy.erratum.iter().try_for_each(|erratum| writeln!(out, "Erratum: {erratum}"))
}

fn claim(report: &Report) -> String {
    match (report.player.unwrap_or_default(), report.at_least) {
        (player, None) => format!("Player {player} wins"),
        (1, Some(k)) => format!("Alice scores at least {k}"),
        (_, Some(k)) => format!("Alice scores at most {}", k.saturating_sub(1)),
    }
}

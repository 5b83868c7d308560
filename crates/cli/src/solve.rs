//! `graphgames solve`.

use std::io::Write;

use graphgames::{Answer, Board, Monitor, Podium, Request, Status, Value};

use crate::args::{self, Solve};
use crate::console::Console;
use crate::plain::{self, StartTable};
use crate::proof_file::ProofFile;
use crate::text::json_line;
use crate::{Exit, Failure};

pub fn run(args: &Solve, console: &Console) -> Result<Exit, Failure> {
    let request = request(args, &console.monitor)?;
    let proofs = args.proof.as_ref().map(|path| ProofFile::open(path, &args.input.board));
    let mut proofs = proofs.transpose()?;
    let mut keep =
        |answer: &Answer| proofs.as_mut().map_or(Ok(()), |file| file.add(answer, console));
    let mut first = true;
    console.each_board(&args.input, |board| {
        if !std::mem::take(&mut first) && !args.json {
            console.print(|out| writeln!(out))?;
        }
        if args.start.as_deref() == Some(ALL) {
            return all_starts(args, console, board, &request, &mut keep);
        }
        let answer = graphgames::solve(board, &request)?;
        let write = if args.json { json_line } else { plain::answer };
        console.print(|out| write(out, &answer))?;
        keep(&answer)?;
        Ok(answer.status == Status::Solved)
    })
}

/// The start that stands for every start.
const ALL: &str = "all";

fn all_starts(
    args: &Solve,
    console: &Console,
    board: &Board,
    request: &Request,
    mut keep: impl FnMut(&Answer) -> Result<(), Failure>,
) -> Result<bool, Failure> {
    let answers = graphgames::solve_all_starts(board, request)?;
    let mut table = (!args.json).then(|| StartTable::new(board, args.value));
    let mut solved = true;
    for answer in answers {
        solved &= answer.status == Status::Solved;
        console.print(|out| match &mut table {
            Some(table) => table.row(out, &answer),
            None => json_line(out, &answer),
        })?;
        keep(&answer)?;
    }
    if let Some(table) = table {
        console.print(|out| table.summary(out))?;
    }
    Ok(solved)
}

fn request(args: &Solve, monitor: &Monitor) -> Result<Request, Failure> {
    let mut request = Request::new(args.game.parse()?)
        .after(&args.after)
        .moves(args.moves)
        .proof(args.proof.is_some())
        .players(args.players)
        .monitor(monitor)
        .value(match args.value {
            args::Value::Winner => Value::Winner,
            args::Value::Nimber => Value::Nimber,
            args::Value::Length => Value::Length,
            args::Value::APerfect => Value::APerfect,
        })
        .podium(match args.podium {
            args::Podium::Standard => Podium::Standard,
            args::Podium::Reverse => Podium::Reverse,
        });
    if let Some(start) = args.start.as_ref().filter(|&start| start != ALL) {
        request = request.start(start);
    }
    if let Some(score) = args.at_least {
        request = request.at_least(score);
    }
    if !args.anchor.is_empty() {
        request = request.anchor(args::vertices(&args.anchor));
    }
    match &args::vertices(&args.terminals)[..] {
        [] => {}
        [s, t] => request = request.terminals(s, t),
        names => return Err(Failure::Terminals(names.len())),
    }
    if let Some(time) = args.limits.time {
        request = request.time(time);
    }
    if let Some(bytes) = args.limits.memory {
        request = request.memory(bytes);
    }
    if let Some(threads) = args.limits.threads {
        request = request.threads(threads.into());
    }
    Ok(request)
}

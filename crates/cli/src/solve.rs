//! `graphgames solve`.

use std::io::Write;

use graphgames::{Answer, Board, Request, Status};

use crate::args::Solve;
use crate::console::Console;
use crate::plain::{self, StartTable};
use crate::proof_file::ProofFile;
use crate::text::json_line;
use crate::{Exit, Failure};

pub fn run(args: &Solve, console: &Console) -> Result<Exit, Failure> {
    let request = args.question.request(args.game.parse()?, args.value, &args.limits)?;
    let request = request.moves(args.moves).proof(args.proof.is_some()).monitor(&console.monitor);
    let proofs = args.proof.as_ref().map(|path| ProofFile::open(path, &args.input.board));
    let mut proofs = proofs.transpose()?;
    let mut keep =
        |answer: &Answer| proofs.as_mut().map_or(Ok(()), |file| file.add(answer, console));
    let mut first = true;
    console.each_board(&args.input, |board| {
        if !std::mem::take(&mut first) && !args.json {
            console.print(|out| writeln!(out))?;
        }
        if args.question.is_all_starts() {
            return all_starts(args, console, board, &request, &mut keep);
        }
        let answer = graphgames::solve(board, &request)?;
        let write = if args.json { json_line } else { plain::answer };
        console.print(|out| write(out, &answer))?;
        keep(&answer)?;
        Ok(answer.status == Status::Solved)
    })
}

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

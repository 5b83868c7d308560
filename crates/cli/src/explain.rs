//! `graphgames explain`.

use std::path::Path;

use graphgames::{Flaw, Game, Proof, Request};

use crate::args::{Input, LimitArgs, with_families};
use crate::console::Console;
use crate::question::QuestionArgs;
use crate::text::json_line;
use crate::{Exit, Failure, check, prove};

const EXAMPLES: &str = "Examples:
  graphgames explain mac 'gp(7,2)'
  graphgames explain lcs 'grid(3,3)'
  graphgames explain rel 'dihedral(n)'
  graphgames explain gp3.json --latex > gp3.tex";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = with_families(EXAMPLES))]
#[command(mut_arg("board", |board| board.required(false).help("The board to solve, or the family in n to prove")))]
pub struct Args {
    /// A file of certificates, or - for standard input; or a game, if a board follows
    #[arg(value_name = "PROOF|GAME")]
    subject: String,
    #[command(flatten)]
    input: Option<Input>,
    #[command(flatten)]
    question: QuestionArgs,
    /// Print a LaTeX document, with figures
    #[arg(long, conflicts_with = "json")]
    latex: bool,
    /// Print one JSON object, with the text and the LaTeX
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<Exit, Failure> {
    let path = Path::new(&args.subject);
    let (file, exit) = match &args.input {
        Some(input) => {
            let request = args
                .question
                .request(args.subject.parse()?, args.limits.watched(&console.monitor))?;
            let (proofs, exit) = find(args, input, &request.proof(true), console)?;
            (String::from_iter(proofs.iter().map(Proof::to_string)).into_bytes(), exit)
        }
        None if args.subject.parse::<Game>().is_ok() && !path.exists() => {
            return Err(Failure::Usage(
                "a game needs a board, as in: graphgames explain mac 'gp(7,2)'",
            ));
        }
        None if !args.question.is_blank() => {
            return Err(Failure::Usage(
                "a certificate has its own position, so leave those options out",
            ));
        }
        None => (check::contents(path, console)?, Exit::Done),
    };
    if file.is_empty() && exit == Exit::Unfinished {
        return Ok(exit);
    }
    match console.read(|| graphgames::explain(&file)) {
        Ok(explanation) if args.json => console.print(|out| json_line(out, &explanation))?,
        Ok(explanation) => {
            console.print_lines(if args.latex { &explanation.latex } else { &explanation.text })?
        }
        Err((number, Flaw::Malformed(cause))) => {
            return Err(check::malformed(path, number, &cause));
        }
        Err((number, flaw)) => {
            console
                .note(&format!("certificate {number} is rejected, so it is not explained: {flaw}"));
            return Ok(Exit::Failed);
        }
    }
    Ok(exit)
}

/// The certificates of a family's theorems, or of a board's answers.
fn find(
    args: &Args,
    input: &Input,
    request: &Request,
    console: &Console,
) -> Result<(Vec<Proof>, Exit), Failure> {
    let (mut proofs, all) = (Vec::new(), args.question.is_all_starts());
    let board = &input.board;
    if graphgames::is_provable(board, request) && !Path::new(board).exists() {
        let exit = prove::each_theorem(board, request, all, console, |theorem| {
            proofs.push(theorem.proof);
            Ok(())
        })?;
        return Ok((proofs, exit));
    }
    let exit = console.each_board(input, |board| {
        let answers = match all {
            true => graphgames::solve_all_starts(board, request)?.collect(),
            false => vec![graphgames::solve(board, request)?],
        };
        let stopped = answers.iter().find_map(|answer| answer.stopped);
        stopped.inspect(|stop| {
            console.note(&format!("{} is not settled: {}", board.name(), stop.cause()))
        });
        proofs.extend(answers.into_iter().filter_map(|answer| answer.proof));
        Ok(stopped.is_none())
    })?;
    Ok((proofs, exit))
}

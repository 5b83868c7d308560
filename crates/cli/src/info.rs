//! `graphgames info`.

use std::io::{self, Write};

use graphgames::{Board, Info, Piece, Shape};

use crate::args::{Input, with_families};
use crate::console::{Console, Out};
use crate::text::{json_line, visible};
use crate::{Exit, Failure};

/// The most vertex names, and the most pieces, that are listed.
const LISTED: usize = 24;

const EXAMPLES: &str = "Examples:
  graphgames info 'torus(4,6)'
  graphgames info 'Group((1,2),(1,2,3,4))'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = with_families(EXAMPLES))]
pub struct Args {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args, console: &Console) -> Result<Exit, Failure> {
    console.each_board(&args.input, |board| {
        let info = console.read(|| board.info());
        console.print(
            |out| if args.json { json_line(out, &info) } else { plain(out, board, &info) },
        )?;
        Ok(true)
    })
}

fn plain(out: &mut Out, board: &Board, info: &Info) -> io::Result<()> {
    writeln!(out, "{}", visible(&info.board))?;
    let mut row = |title: &str, text: &str| writeln!(out, "  {title:<13}{}", visible(text));
    if let Some(generators) = &info.generators {
        row("group order", &info.vertices.to_string())?;
        row("generators", &generators.join(", "))?;
    }
    let names = list(board.vertices(), LISTED);
    let names = if info.vertices == 0 { names } else { format!(": {names}") };
    row("vertices", &format!("{}{names}", info.vertices))?;
    if let Some(sizes) = &info.sets {
        row("sets", &sizes.len().to_string())?;
        row("their sizes", &sequence(sizes))?;
        return row("degrees", &sequence(&info.degrees));
    }
    row(if info.directed { "arcs" } else { "edges" }, &info.edges.to_string())?;
    row(if info.directed { "out-degrees" } else { "degrees" }, &sequence(&info.degrees))?;
    if let Some(degrees) = &info.in_degrees {
        row("in-degrees", &sequence(degrees))?;
    }
    let Info { simple, connected, bipartite, eulerian, .. } = *info;
    let properties = [simple, connected, bipartite, eulerian];
    let mut titled = ["simple", "connected", "bipartite", "Eulerian"].into_iter().zip(properties);
    titled.try_for_each(|(title, holds)| row(title, if holds { "yes" } else { "no" }))?;
    let Some(pieces) = &info.decomposition else { return Ok(()) };
    row("decomposed", &class(pieces))?;
    for piece in pieces.iter().take(LISTED) {
        writeln!(out, "    {}{}", "  ".repeat(piece.depth), visible(&describe(piece)))?;
    }
    if pieces.len() > LISTED {
        writeln!(out, "    ... (--json gives all {} pieces)", pieces.len())?;
    }
    Ok(())
}

/// The narrowest class that the pieces put the board in.
fn class(pieces: &[Piece]) -> String {
    let irregular = |piece: &Piece| match piece.shape {
        Shape::PseudoSpider => Some(piece.s.len() + piece.k.len()),
        Shape::Undivided => Some(piece.order),
        _ => None,
    };
    match pieces.iter().filter_map(irregular).max() {
        Some(q) => format!("with irregular parts of up to {q} vertices"),
        None if pieces.iter().all(|piece| piece.k.is_empty()) => "as a cograph".to_owned(),
        None => "as a P4-sparse graph".to_owned(),
    }
}

fn describe(piece: &Piece) -> String {
    let (shape, own) = match piece.shape {
        Shape::Union => ("union", "single vertices"),
        Shape::Join => ("join", "single vertices"),
        Shape::MatchedSpider => ("matched spider", "R ="),
        Shape::AntimatchedSpider => ("antimatched spider", "R ="),
        Shape::PseudoSpider => ("pseudo-spider", "R ="),
        _ => ("undivided", "vertices"),
    };
    let mut line = format!("{shape}, order {}", piece.order);
    for (title, names) in [("S =", &piece.s), ("K =", &piece.k), (own, &piece.vertices)] {
        if !names.is_empty() {
            line += &format!("; {title} {}", list(names.iter().cloned(), LISTED / 3));
        }
    }
    line
}

/// The first `most` names.
fn list(mut names: impl Iterator<Item = String>, most: usize) -> String {
    let mut listed: Vec<_> = names.by_ref().take(most).collect();
    listed.extend(names.next().map(|_| "...".to_owned()));
    listed.join(", ")
}

/// A degree sequence with its repeats counted: `4, 3 (6 times)`.
fn sequence(degrees: &[usize]) -> String {
    let run = |run: &[usize]| match run.len() {
        1 => run[0].to_string(),
        times => format!("{} ({times} times)", run[0]),
    };
    let runs: Vec<_> = degrees.chunk_by(|a, b| a == b).map(run).collect();
    if runs.is_empty() { "none".to_owned() } else { runs.join(", ") }
}

//! `graphgames info`.

use std::io::{self, Write};

use graphgames::{Board, Info};

use crate::console::{Console, Out};
use crate::text::{json_line, visible};
use crate::{Exit, Failure, args};

/// The most vertex names that are listed.
const LISTED: usize = 24;

pub fn run(args: &args::Info, console: &Console) -> Result<Exit, Failure> {
    console.each_board(&args.input, |board| {
        let info = board.info();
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
    let mut names: Vec<_> = board.vertices().take(LISTED).collect();
    names.extend((info.vertices > LISTED).then(|| "...".to_owned()));
    let names = if names.is_empty() { String::new() } else { format!(": {}", names.join(", ")) };
    row("vertices", &format!("{}{names}", info.vertices))?;
    row(if info.directed { "arcs" } else { "edges" }, &info.edges.to_string())?;
    row(if info.directed { "out-degrees" } else { "degrees" }, &sequence(&info.degrees))?;
    if let Some(degrees) = &info.in_degrees {
        row("in-degrees", &sequence(degrees))?;
    }
    let Info { simple, connected, bipartite, eulerian, .. } = *info;
    let properties = [simple, connected, bipartite, eulerian];
    let mut titled = ["simple", "connected", "bipartite", "Eulerian"].into_iter().zip(properties);
    titled.try_for_each(|(title, holds)| row(title, if holds { "yes" } else { "no" }))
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

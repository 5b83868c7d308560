//! The benchmark. It prints the tables of `docs/performance.md`.

mod boards;
mod clock;
mod easy;
mod few_p4;
mod impartial;
mod lcs;
mod limits;
mod peak;
mod peers;
mod positional;
mod proofs;
mod race;
mod release;
mod scale;
mod table;
mod theorems;
mod threads;
mod values;

use std::time::Duration;

use clap::{Parser, ValueEnum};

/// Times graphgames beside its peers, and prints Markdown tables.
#[derive(Parser)]
struct Arguments {
    /// The parts to run; all of them by default.
    parts: Vec<Part>,
    /// The seconds of processor time after which a peer is cut; 0 leaves the peers out.
    #[arg(long, default_value_t = 60)]
    cut: u64,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// How far past `--time` and `--memory` a search goes.
    Limits,
    /// Make-A-Cycle beside plain search and igs.
    Mac,
    /// The feedback game beside plain search with a table and igs.
    Feedback,
    /// The feedback game on every torus up to 12 by 12.
    Tori,
    /// Nimbers and lengths with a counter, and by visiting every move.
    Values,
    /// Two threads against one.
    Threads,
    /// Positions that are plain to a person.
    Easy,
    /// Boards without structure, beside the last release. It builds both commands.
    Release,
    /// Matchings and kernels on large boards.
    Large,
    /// Writing and checking certificates.
    Proofs,
    /// Theorems for every n. The cut is the time for each start.
    Theorems,
    /// Certificates of the largest connected subgraph game.
    LcsProofs,
    /// The largest connected subgraph game beside alpha-beta with a table.
    Lcs,
    /// The colouring games on harder boards and on many boards.
    Colouring,
    /// The largest connected subgraph game on large P4-sparse graphs.
    FewP4,
    /// Maker-Breaker games beside DepQBF, and Hex.
    Positional,
    /// Both kinds of Kayles beside igs.
    Impartial,
}

/// Prints the tables that the command line asks for.
pub fn run() {
    let Arguments { parts, cut, .. } = Arguments::parse();
    let cut = Duration::from_secs(cut);
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        match part {
            Part::Limits => limits::run(),
            Part::Mac => race::mac(cut),
            Part::Feedback => race::feedback(cut),
            Part::Tori => scale::tori(),
            Part::Values => values::run(cut),
            Part::Threads => threads::run(),
            Part::Easy => easy::run(),
            Part::Release => release::run().expect("git and cargo build both versions"),
            Part::Large => scale::large(),
            Part::Proofs => proofs::run(),
            Part::Theorems => theorems::run(cut),
            Part::LcsProofs => proofs::lcs(),
            Part::Lcs => lcs::race(cut),
            Part::Colouring => lcs::scale(),
            Part::FewP4 => few_p4::run(),
            Part::Positional => positional::run(cut),
            Part::Impartial => impartial::run(cut),
        }
    }
}

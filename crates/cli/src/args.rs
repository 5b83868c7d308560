//! The command line. Each option is declared here, once, with its help.

use std::fmt::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};
use graphgames::{Board, Game, ReadOptions, Request};

/// An exact solver for games on graphs and groups.
#[derive(Parser)]
#[command(name = "graphgames", version, after_help = EXAMPLES, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

const EXAMPLES: &str = "Examples:
  graphgames solve mac 'gp(7,2)' --moves
  graphgames sweep mac 'gp(n,3)' n=7..100
  graphgames prove mac 'gp(n,3)' --start all
  nauty-geng -c 8 | graphgames census mac - --start all --count-by winner
  graphgames serve";

const SOLVE: &str = "Examples:
  graphgames solve mac 'gp(7,2)' --moves
  graphgames solve rel 'dihedral(8)' --after r s --value length
  graphgames solve lcs 'grid(3,4)' --after '(1,1)'
  graphgames solve feedback 'torus(5,13)' --time 10s --json";

const KERNEL: &str = "Examples:
  graphgames kernel 'triangular(6)'
  graphgames kernel 'path(5)' --start 2
  graphgames kernel 'gp(10,2)' --game mac";

const INFO: &str = "Examples:
  graphgames info 'torus(4,6)'
  graphgames info 'Group((1,2),(1,2,3,4))'";

#[derive(Subcommand)]
pub enum Command {
    /// Find the winner or the score of a game, and a best move
    Solve(Solve),
    /// Prove who wins on every board of a family
    #[command(mut_arg("time", |time| time.help("Give up on the classes that stand after this long, for each start [default: never]")))]
    Prove(crate::prove::Args),
    /// Solve a family of boards over ranges, and propose the rule behind the results
    Sweep(crate::study::sweep::Args),
    /// Solve, select or count the boards of a stream
    Census(crate::study::census::Args),
    /// Find an even kernel or a cycle kernel, or establish that there is none
    Kernel(Kernel),
    /// List the papers' strategies, verify one against every opposing line, or ask it for a move
    Policy(crate::policy::Args),
    /// Play a game in the terminal, against perfect play, a policy or another person
    Play(crate::play::Args),
    /// Play and explore the games in a browser
    Serve(crate::serve::Args),
    /// Build the board of a hardness reduction
    Reduce(crate::reduce::Args),
    /// Verify a certificate, and print the statement that it proves
    Check(Check),
    /// Put a certificate, or the solution of a board, into words
    Explain(crate::explain::Args),
    /// Check the results of the four papers, or claims of your own
    #[command(mut_arg("time", |time| time.help("Leave a position undecided after this long [default: 10s]")))]
    Papers(Papers),
    /// Draw a board, a line of play or a strategy, as SVG, TikZ or DOT
    Draw(crate::draw::Args),
    /// Write a board in another file format
    Convert(crate::convert::Args),
    /// Describe a board
    Info(Info),
    /// Print the script that completes commands and options in a shell
    Completions(crate::reference::Completions),
    /// Print the manual page
    Manual(crate::reference::Manual),
}

#[derive(Args)]
#[command(after_help = SOLVE, after_long_help = with_families(SOLVE))]
pub struct Solve {
    #[arg(help = games())]
    pub game: String,
    #[command(flatten)]
    pub question: crate::question::Question,
    /// What to compute
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub value: Value,
    /// Give the value of every legal move
    #[arg(long)]
    pub moves: bool,
    /// Write a certificate for the winner or the score, which `graphgames check` verifies
    #[arg(long, value_name = "FILE")]
    pub proof: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
#[command(after_help = KERNEL, after_long_help = with_families(KERNEL))]
pub struct Kernel {
    /// mac or rel for a cycle kernel; feedback or edge-geography for an even kernel, the default
    #[arg(long)]
    pub game: Option<String>,
    /// The vertex that the kernel must contain [default: the first vertex]
    #[arg(long, value_name = "V", allow_negative_numbers = true)]
    pub start: Option<String>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
#[command(after_help = "Example:
  graphgames solve mac 'gp(60,4)' --proof gp60.json && graphgames check gp60.json")]
pub struct Check {
    /// A file that `solve --proof` or `prove --proof` wrote, or - for standard input
    pub proof: PathBuf,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(after_help = "Examples:
  graphgames papers
  graphgames papers 'Theorem 6.6'")]
pub struct Papers {
    /// Words that a result's name must have, such as `relator`, `cycle 6.2` or `errata`
    pub filter: Vec<String>,
    /// How far the ranges of boards go: 0 is quick, and each step up takes much longer
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub reach: u32,
    /// Check the claims in this file instead of the papers'
    #[arg(long, value_name = "FILE")]
    pub claims: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
#[command(after_help = INFO, after_long_help = with_families(INFO))]
pub struct Info {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Input {
    /// An expression such as 'gp(7,2)' (--help lists them), a file, or - for standard input
    pub board: String,
    /// The file's format, such as graph6, edges, adjacency or matrix [default: told from the content]
    #[arg(long, value_name = "NAME", help_heading = "Reading files")]
    format: Option<String>,
    /// Read pairs as arcs, where the format does not say
    #[arg(long, help_heading = "Reading files")]
    directed: bool,
    /// Keep an edge that is given twice as parallel edges
    #[arg(long, help_heading = "Reading files")]
    keep_parallel: bool,
}

impl Input {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format.clone_from(&self.format);
        (options.directed, options.keep_parallel) = (self.directed, self.keep_parallel);
        options
    }
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Give up on a position after this long, such as 10s, 500ms or 2h [default: never]
    #[arg(long, value_parser = time)]
    pub time: Option<Duration>,
    /// The memory that the search may hold, such as 512M or 4G [default: 2G]
    #[arg(long, value_name = "SIZE", value_parser = memory)]
    pub memory: Option<usize>,
    /// The threads that the search may use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

impl Limits {
    /// The request within these limits.
    pub fn apply(&self, mut request: Request) -> Request {
        request = self.time.into_iter().fold(request, Request::time);
        request = self.memory.into_iter().fold(request, Request::memory);
        self.threads.into_iter().map(usize::from).fold(request, Request::threads)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Value {
    /// Who wins, or the score in lcs and lcs-connected
    #[default]
    Winner,
    /// Also the Grundy value
    Nimber,
    /// Also the number of moves when the winner hurries and the loser delays
    Length,
    /// Only whether the board is A-perfect, in lcs
    APerfect,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Podium {
    /// The player before the winner is second
    #[default]
    Standard,
    /// The player after the winner is second
    Reverse,
}

/// The vertices in `lists`, which are split at the commas outside brackets. `\,` is a comma in a name.
pub fn vertices(lists: &[String]) -> Vec<String> {
    let mut names = Vec::new();
    for list in lists {
        let (mut name, mut depth) = (String::new(), 0);
        for c in list.chars() {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            match c {
                ',' if name.ends_with('\\') => name.replace_range(name.len() - 1.., ","),
                ',' if depth <= 0 => names.push(std::mem::take(&mut name)),
                c => name.push(c),
            }
        }
        names.push(name);
    }
    names
}

/// A bare number counts seconds.
fn time(text: &str) -> Result<Duration, &'static str> {
    let time = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    time.filter(|time| !time.is_zero()).ok_or("give a positive time such as 10s, 500ms or 2h")
}

/// A number too small to be meant as bytes has most likely lost its unit.
fn memory(text: &str) -> Result<usize, &'static str> {
    let bytes = parse_size::Config::new().with_binary().parse_size(text).ok();
    let bytes = bytes.and_then(|bytes| usize::try_from(bytes).ok());
    bytes
        .filter(|&bytes| bytes >= 64 << 10)
        .ok_or("give a size of at least 64K, such as 512M or 4G")
}

pub fn games() -> String {
    let names: Vec<_> = Game::ALL.iter().map(|game| game.name()).collect();
    format!("One of {}", names.join(", "))
}

/// The end of the long help of a command that takes a board.
pub fn with_families(examples: &str) -> String {
    let mut help = format!("{examples}\n\nBoards:\n");
    for (call, summary) in Board::families() {
        let _ = writeln!(help, "  {call:<26}{summary}");
    }
    help + "  <a,b | a^3, b^2, abab>    the finite group with this presentation"
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_has_examples_that_it_accepts() {
        for command in Cli::command().get_subcommands_mut() {
            let call = format!("graphgames {}", command.get_name());
            for help in [command.render_help(), command.render_long_help()] {
                assert!(help.to_string().contains("\nExample"), "{call}");
            }
            let examples = command.get_after_help().unwrap().to_string();
            assert!(examples.contains(&call), "{call}");
            for (at, _) in examples.match_indices(&call) {
                let words = shlex::Shlex::new(examples[at..].lines().next().unwrap());
                let words = words.take_while(|word| !["|", ">", "&&"].contains(&word.as_str()));
                Cli::try_parse_from(words).map(drop).unwrap();
            }
        }
    }
}

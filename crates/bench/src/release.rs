//! This version's command beside the last release's, on boards without structure.

use std::io::{Error, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::boards::{expression, regular};
use crate::table::{figure, geometric_mean, heading, row};

const RELEASE: &str = "2e5ede7";
/// The two take turns so many times, and the best time of each counts.
const RUNS: usize = 3;

fn output(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output()?;
    let complaint = || Error::other(String::from_utf8_lossy(&output.stderr).into_owned());
    if output.status.success() { Ok(output.stdout) } else { Err(complaint()) }
}

fn build(source: &Path) -> Result<PathBuf> {
    let arguments = ["build", "--release", "--locked", "--target-dir", "target"];
    output(Command::new(env!("CARGO")).args(arguments).current_dir(source))?;
    Ok(source.join("target/release/graphgames"))
}

/// The value, and the seconds that the command reports.
fn solve(program: &Path, game: &str, board: &str) -> Result<([Value; 2], f64)> {
    let json =
        output(Command::new(program).args(["solve", game, board, "--threads", "1", "--json"]))?;
    let mut answer: Value = serde_json::from_slice(&json)?;
    let seconds = answer["seconds"].as_f64().expect("an answer has its seconds");
    Ok((["winner", "score"].map(|field| answer[field].take()), seconds))
}

pub fn run() -> Result<()> {
    let root = &Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let old = &root.join(format!("target/release-{RELEASE}"));
    if !old.exists() {
        output(Command::new("git").args(["clone", "--no-checkout"]).args([root, old]))?;
        output(Command::new("git").args(["checkout", RELEASE]).current_dir(old))?;
    }
    let programs = [build(old)?, build(root)?];
    heading("Beside the release", &["Search", &format!("{RELEASE} (s)"), "Now (s)", "Ratio"]);
    let random = [("mac", 3, 140), ("feedback", 4, 56), ("lcs", 4, 22)].into_iter();
    let random = random.flat_map(|(game, degree, order)| {
        let boards = (1..=5).map(move |seed| regular(degree, order, seed));
        boards.map(move |board| (game, board.name().to_owned(), expression(&board)))
    });
    let named =
        [("feedback", "torus(5,21)"), ("feedback", "torus(7,12)"), ("lcs-scoring", "cycle(24)")];
    let mut ratios = Vec::new();
    for (game, name, board) in
        random.chain(named.map(|(game, name)| (game, name.into(), name.into())))
    {
        let [mut then, mut now] = [f64::MAX; 2];
        for _ in 0..RUNS {
            let (old, new) =
                (solve(&programs[0], game, &board)?, solve(&programs[1], game, &board)?);
            assert_eq!(old.0, new.0, "the release disagrees on {name}");
            (then, now) = (then.min(old.1), now.min(new.1));
        }
        ratios.push(then / now);
        row(&[format!("{game}, {name}"), figure(then), figure(now), figure(then / now)]);
    }
    println!("\nIn geometric mean, this version is {:.2} times as fast.", geometric_mean(&ratios));
    Ok(())
}

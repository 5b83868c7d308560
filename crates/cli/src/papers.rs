//! `graphgames papers`.

use std::io::{self, Write};
use std::path::PathBuf;

use graphgames::papers::{Case, Claim, Generality, Report, Trial, Verdict};

use crate::args::LimitArgs;
use crate::console::{Console, Out};
use crate::text::{counted, json_line, visible, wrapping};
use crate::{Exit, Failure};

const TITLES: [&str; 4] = ["Result", "Statement", "Boards tried", "Verdict"];
const WIDTHS: [usize; 4] = [22, 46, 33, 9];
const GAP: &str = "  ";

/// The time for a position, unless one is given.
const TIME: std::time::Duration = std::time::Duration::from_secs(10);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  graphgames papers
  graphgames papers 'Theorem 6.6'")]
pub struct Args {
    /// Words that a result's name must have, such as `relator`, `cycle 6.2` or `errata`
    filter: Vec<String>,
    /// How far the ranges of boards go: 0 is quick, and each step up takes much longer
    #[arg(long, value_name = "N", default_value_t = 1)]
    reach: u32,
    /// Check the claims in this file instead of the papers'
    #[arg(long, value_name = "FILE")]
    claims: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<Exit, Failure> {
    let claims = args.claims.as_ref().map_or_else(|| Ok(Claim::of_the_papers()), Claim::read)?;
    let claims = Claim::select(claims, &args.filter.join(" "))?;
    let mut trial = Trial::default().reach(args.reach);
    trial.limits = args.limits.watched(&console.monitor);
    trial.limits.time.get_or_insert(TIME);
    console.needs_the_end(true);
    let mut reports = Vec::new();
    for claim in claims.iter().take_while(|_| !console.monitor.is_cancelled()) {
        let report = claim.check(&trial)?;
        console.print(|out| match args.json {
            true => json_line(out, &report),
            false => row(out, &report, reports.is_empty()),
        })?;
        reports.push(report);
    }
    if !args.json {
        console.print(|out| summary(out, &reports, claims.len()))?;
    }
    Ok(if reports.iter().any(|report| report.verdict == Verdict::Fails) {
        Exit::Failed
    } else if console.monitor.is_cancelled() || reports.iter().any(|report| report.undecided > 0) {
        Exit::Unfinished
    } else {
        Exit::Done
    })
}

fn row(out: &mut Out, report: &Report, first: bool) -> io::Result<()> {
    if first {
        columns(out, TITLES)?;
        columns(out, WIDTHS.map(|width| "-".repeat(width)).each_ref().map(String::as_str))?;
    }
    let tried = format!("{} ({})", report.family, counted(report.boards, "board", "boards"));
    let proved = proved(report).map(|theorem| format!("proved for all {}", theorem.variable));
    let verdict = match report.verdict {
        Verdict::Holds => proved.as_deref().unwrap_or("holds"),
        Verdict::Erratum => "erratum",
        Verdict::Fails => "FAILS",
        _ => "undecided",
    };
    columns(out, [&report.result, &report.statement, &tried, verdict])?;
    let indent = " ".repeat(WIDTHS[0]) + GAP;
    let width = WIDTHS.iter().sum::<usize>() + 3 * GAP.len();
    let layout =
        wrapping(width).break_words(false).initial_indent(&indent).subsequent_indent(&indent);
    notes(report).try_for_each(|note| writeln!(out, "{}", textwrap::fill(&visible(&note), &layout)))
}

/// The theorem of a claim that is proved as it stands.
fn proved(report: &Report) -> Option<&Generality> {
    report.theorem.as_ref().filter(|theorem| theorem.proved && report.verdict == Verdict::Holds)
}

/// What goes under a row whose verdict needs explaining.
fn notes(report: &Report) -> impl Iterator<Item = String> {
    let counterexample = report.counterexample.as_ref().map(position);
    let refutation = match (counterexample, report.verdict, &report.erratum) {
        (Some(case), Verdict::Fails, Some(_)) => Some(format!("The correction is false on {case}")),
        (Some(case), ..) => Some(format!("Counterexample: {case}")),
        (None, Verdict::Fails, _) => Some("No board shows the erratum.".to_owned()),
        (None, ..) => None,
    };
    let erratum = report.erratum.as_ref().map(|text| format!("Erratum: {text}"));
    let undecided = report.first_undecided.as_ref().map(|case| {
        let count = counted(report.undecided, "position", "positions");
        format!("A limit left {count} undecided, first {}", position(case))
    });
    let theorem = report.theorem.as_ref().filter(|_| report.verdict != Verdict::Fails);
    let theorem = theorem.map(|Generality { proved, range, .. }| match (proved, &report.erratum) {
        (true, None) => format!("Proved for {range}."),
        (true, Some(_)) => format!("The correction is proved for {range}."),
        (false, _) => format!("Not proved for {range}: the theorems leave some n open."),
    });
    [refutation, erratum, undecided, theorem].into_iter().flatten()
}

fn position(case: &Case) -> String {
    let start = case.start.as_ref().map(|start| format!(" from {start}")).unwrap_or_default();
    let after = (!case.after.is_empty()).then(|| format!(" after {}", case.after.join(" ")));
    let values: Vec<_> =
        case.values.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let values = (!values.is_empty()).then(|| format!(", with {}", values.join(", ")));
    let line = case.line.as_ref().map(|line| format!(" The policy fails on {}.", line.join(" ")));
    let [after, values, line] = [after, values, line].map(Option::unwrap_or_default);
    format!("{}{start}{after}{values}.{line}", case.board)
}

/// Writes the cells side by side, each wrapped to its column.
fn columns(out: &mut Out, cells: [&str; 4]) -> io::Result<()> {
    let cells = cells.map(visible);
    let wrapped = [0, 1, 2, 3].map(|i| textwrap::wrap(&cells[i], wrapping(WIDTHS[i])));
    for line in 0..wrapped.iter().map(Vec::len).max().unwrap_or(0) {
        let padded = wrapped
            .iter()
            .zip(WIDTHS)
            .map(|(lines, width)| format!("{:<width$}", lines.get(line).map_or("", |text| text)));
        writeln!(out, "{}", padded.collect::<Vec<_>>().join(GAP).trim_end())?;
    }
    Ok(())
}

fn summary(out: &mut Out, reports: &[Report], claims: usize) -> io::Result<()> {
    let with = |verdict| reports.iter().filter(|report| report.verdict == verdict).count();
    let theorems = reports.iter().filter_map(proved).count();
    let counts = [
        (theorems, "proved for all n", "proved for all n"),
        (with(Verdict::Holds) - theorems, "holds on the boards tried", "hold on the boards tried"),
        (with(Verdict::Erratum), "known erratum", "known errata"),
        (with(Verdict::Fails), "fails", "fail"),
        (with(Verdict::Undecided), "undecided", "undecided"),
        (claims - reports.len(), "not tried", "not tried"),
    ];
    let counts = counts.into_iter().filter(|&(count, ..)| count > 0);
    let counts: Vec<_> = counts.map(|(count, one, many)| counted(count, one, many)).collect();
    let positions = reports.iter().map(|report| report.positions).sum::<u64>();
    let seconds = reports.iter().map(|report| report.seconds).sum::<f64>();
    let (claims, positions) =
        (counted(claims, "claim", "claims"), counted(positions, "position", "positions"));
    writeln!(out, "\n{claims}: {}. ({positions}, {seconds:.1} s)", counts.join(", "))
}

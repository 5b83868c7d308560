//! A sweep, sent a cell at a time.
//!
//! The cases are solved in turn, so that each gets what is left of the server's time.

use std::time::Instant;

use graphgames::front::KEYWORDS;
use graphgames::study::{Case, Sweep};
use serde_json::{Value, json};

use crate::Options;
use crate::fault::Fault;
use crate::job::Job;
use crate::setup::Setup;

/// The most cases.
const CASES: usize = 2500;
/// The most variables.
const VARIABLES: usize = 3;

/// Sends the `plan` with what is `provable`, then a `cell` for each case until the server's time is
/// up, then the `summary`.
pub fn run(setup: &Setup, options: &Options, job: &Job) -> Result<(), Fault> {
    setup.check_text()?;
    if setup.ranges.len() > VARIABLES {
        let cause = format!("too large: the page sweeps at most {VARIABLES} variables");
        return Err(Fault::new(cause, "use graphgames sweep"));
    }
    let (began, request) = (Instant::now(), setup.request(options, &job.monitor)?);
    let within = |time| Sweep::new(&setup.board, &setup.ranges, request.clone().time(time));
    let sweep = within(options.time())?;
    let cases = sweep.cases()?;
    if cases.len() > CASES {
        let cause = format!("too large: {} cases, and the page shows {CASES}", cases.len());
        return Err(Fault::new(cause, "narrow the ranges, or use graphgames sweep"));
    }
    let variables: Vec<_> = sweep.variables().collect();
    let plan = json!({ "variables": variables, "field": sweep.field(), "cases": cases });
    job.send(json!({ "plan": plan, "provable": sweep.provable() }));
    let mut done = Vec::new();
    for params in &cases {
        let left = options.time().saturating_sub(began.elapsed());
        if left.is_zero() || job.monitor.is_cancelled() {
            break;
        }
        let case = within(left.min(setup.time(options)))?.solve(params)?;
        job.send(json!({ "cell": cell(&sweep, &case) }));
        done.push(case);
    }
    if let Some(cause) = done.first().and_then(|case| case.skipped.as_ref())
        && done.iter().all(|case| case.skipped.is_some())
    {
        return Err(Fault::new(cause, "no case of this sweep can be played"));
    }
    if !job.monitor.is_cancelled() {
        let (pattern, unreached) = (sweep.summarise(&done).pattern, cases.len() - done.len());
        job.send(json!({ "summary": { "pattern": pattern, "unreached": unreached } }));
    }
    Ok(())
}

/// A case's value, and the setup that opens its board.
fn cell(sweep: &Sweep, case: &Case) -> Value {
    let Some(answer) = case.rows.first().map(|row| &row.answer) else {
        return json!({ "value": null, "skipped": case.skipped });
    };
    let mut setup = json!(answer);
    let is_setup =
        |key: &str| KEYWORDS.iter().any(|k| k.name == key) || ["game", "board"].contains(&key);
    setup.as_object_mut().into_iter().for_each(|fields| fields.retain(|key, _| is_setup(key)));
    json!({ "value": sweep.value(answer), "bounds": answer.bounds, "setup": setup })
}

//! The theorem for every n behind a sweep.

use graphgames::{Coverage, Stop};
use serde_json::json;

use crate::Options;
use crate::fault::Fault;
use crate::job::Job;
use crate::setup::Setup;

/// Sends the theorem in words, with its certificate unless nothing is proved.
pub fn run(setup: &Setup, options: &Options, job: &Job) -> Result<(), Fault> {
    setup.check_text()?;
    let theorem = graphgames::prove(&setup.board, &setup.request(options, &job.monitor)?)?;
    let is_worth_it = theorem.rule.winners.iter().any(Option::is_some);
    job.send(json!({
        "text": theorem.to_string(),
        "complete": theorem.status == Coverage::Proved,
        "stopped": theorem.stopped.map(Stop::cause),
        "notes": theorem.notes,
        "certificate": is_worth_it.then(|| theorem.proof.to_string()),
    }));
    Ok(())
}

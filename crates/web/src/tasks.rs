//! What the page can ask about a board or a position. Each task runs as a [`Job`].

use std::time::Duration;

use graphgames::figure::{Figure, Geometry};
use graphgames::play::{Opponent, player_name};
use graphgames::policy::Strategy;
use serde_json::json;

use crate::Options;
use crate::fault::Fault;
use crate::job::Job;
use crate::setup::Setup;

pub type Task = fn(&Setup, &Options, &Job) -> Result<(), Fault>;

/// The most time for what the page can do without: lengths, and the list of policies.
const EXTRAS: Duration = Duration::from_secs(3);

pub fn board(setup: &Setup, _: &Options, job: &Job) -> Result<(), Fault> {
    let board = setup.board()?;
    let survey = setup.file.as_ref().map(|file| file.survey(&setup.board, &board, &job.monitor));
    job.send(json!({
        "geometry": Geometry::of(&board)?,
        "names": board.vertices().collect::<Vec<_>>(),
        "group": board.is_group(),
        "notes": board.notes(),
        "file": survey.transpose()?,
    }));
    Ok(())
}

pub fn position(setup: &Setup, options: &Options, job: &Job) -> Result<(), Fault> {
    let position = setup.position(options, &job.monitor)?;
    let mut described = json!(position);
    described["names"] = (1..=position.players).map(|k| player_name(position.game, k)).collect();
    described["turns"] = json!(position.turns());
    described["taken"] = json!([1, 2].map(|player| position.taken(player)));
    described["rules"] = position.rules().into();
    described["held"] =
        json!(Vec::from_iter(setup.reasons.iter().filter_map(|reason| position.uphold(reason))));
    job.send(described);
    Ok(())
}

pub fn policies(setup: &Setup, options: &Options, job: &Job) -> Result<(), Fault> {
    let fitting = setup.position(options, &job.monitor)?.policies(EXTRAS.min(options.time()));
    let described = fitting.into_iter().map(|(strategy, player)| {
        let Strategy { name, summary, source, erratum, .. } = strategy;
        json!({ "name": name, "player": player, "summary": summary, "source": source, "erratum": erratum })
    });
    job.send(described.collect::<Vec<_>>());
    Ok(())
}

pub fn reply(setup: &Setup, options: &Options, job: &Job) -> Result<(), Fault> {
    let strategy = setup.policy.as_deref().map(Strategy::named).transpose()?;
    let position = setup.position(options, &job.monitor)?;
    job.send(match strategy {
        Some(strategy) => position.reply(Opponent::Policy(strategy))?,
        None => position.reply_after(&setup.reasons)?,
    });
    Ok(())
}

/// Sends the winners as soon as they are known, and again with the lengths.
pub fn hints(setup: &Setup, options: &Options, job: &Job) -> Result<(), Fault> {
    let position = setup.position(options, &job.monitor)?;
    let hints = position.hints()?;
    job.send(&hints);
    let lengthened = position.lengthen(&hints, EXTRAS.min(setup.time(options)));
    lengthened.into_iter().for_each(|hints| job.send(hints));
    Ok(())
}

pub fn reasons(setup: &Setup, options: &Options, job: &Job) -> Result<(), Fault> {
    job.send(setup.position(options, &job.monitor)?.reasons_after(&setup.reasons)?);
    Ok(())
}

pub fn export(setup: &Setup, options: &Options, job: &Job) -> Result<(), Fault> {
    let position = setup.position(options, &job.monitor)?;
    let figure = Figure::advised(&position, setup.reasons.last(), &setup.badges, &setup.sentences)?;
    job.send(figure.write(setup.format.parse()?)?);
    Ok(())
}

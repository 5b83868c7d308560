//! What the page can ask about a board or a position. Each task runs as a [`Job`].

use std::time::Duration;

use graphgames::figure::{Figure, Geometry, Show};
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
    let (board, more) = setup.board()?;
    job.send(json!({
        "geometry": Geometry::of(&board)?,
        "names": board.vertices().collect::<Vec<_>>(),
        "group": board.is_group(),
        "notes": board.notes(),
        "more": more,
    }));
    Ok(())
}

pub fn position(setup: &Setup, options: &Options, job: &Job) -> Result<(), Fault> {
    let position = setup.position(options, &job.monitor)?;
    let mut described = json!(position);
    described["names"] = (1..=position.players).map(|k| player_name(position.game, k)).collect();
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
    let opponent = strategy.map_or(Opponent::Perfect, Opponent::Policy);
    job.send(setup.position(options, &job.monitor)?.reply(opponent)?);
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
    job.send(setup.position(options, &job.monitor)?.reasons()?);
    Ok(())
}

pub fn export(setup: &Setup, options: &Options, job: &Job) -> Result<(), Fault> {
    let (board, request) = (setup.board()?.0, setup.request(options, &job.monitor)?);
    let figure = Figure::game(&board, &request, Show::Position, &Default::default())?;
    job.send(figure.write(setup.format.parse()?)?);
    Ok(())
}

//! Positions and lines of play.

use graphgames_figure::{Pen, Scene, Swatch};

use super::{Figure, Options, is_small, marks, reasons};
use crate::ask::Shortcut;
use crate::play::{Position, Reason};
use crate::{Answer, Error, Request, Stop, Value, solve};

/// The most moves that a line adds, since each takes a search.
const LONGEST: usize = 1000;

pub(super) fn position(position: &Position, options: &Options) -> Result<Figure, Error> {
    let mut figure = played(position, options)?;
    marks::dead(&mut figure.scene, position);
    describe(&mut figure, position);
    Ok(figure)
}

/// A position with its token, and with whatever advice the page shows.
pub(super) fn advised(
    position: &Position,
    reason: Option<&Reason>,
    badges: &[(usize, String)],
    sentences: &[String],
) -> Result<Figure, Error> {
    let mut figure = Figure::new(Options::default().scene(position.board(), !badges.is_empty())?);
    let scene = &mut figure.scene;
    let held = reason.and_then(|reason| position.uphold(reason)).zip(Shortcut::of(position.game));
    if held.is_some() {
        scene.mute();
    }
    marks::moves(scene, position, None);
    counted(scene, &position.counted);
    marks::dead(scene, position);
    held.into_iter().for_each(|(reason, kind)| reasons::mark(scene, &reason, kind));
    marks::token(scene, position);
    for (v, badge) in badges {
        scene.nodes.get_mut(*v).into_iter().for_each(|node| node.badge = Some(badge.clone()));
    }
    describe(&mut figure, position);
    sentences.iter().for_each(|sentence| figure.say(position.board(), sentence));
    Ok(figure)
}

pub(super) fn line(from: &Position, request: &Request, options: &Options) -> Result<Figure, Error> {
    let answer = solve(from.board(), request)?;
    let (mut position, mut known, mut stopped) = (from.clone(), Some(answer.clone()), None);
    while position.ending.is_none()
        && stopped.is_none()
        && position.after.len() < from.after.len() + LONGEST
    {
        match advance(&position, request, known.take())? {
            Ok(next) => position = next,
            Err(stop) => stopped = Some(stop),
        }
    }
    let mut figure = played(&position, options)?;
    figure.scene.caption.extend(marks::verdict(from.game, &answer));
    describe(&mut figure, &position);
    match stopped {
        Some(stop) => figure.stop("The best next move", stop),
        None if position.ending.is_none() => {
            figure.regret(format!("The line goes on beyond the {LONGEST} moves that are drawn."))
        }
        None => {}
    }
    Ok(figure)
}

/// The position after a best move, or why none is known. The answer for `position` may be `known`.
pub(super) fn advance(
    position: &Position,
    request: &Request,
    known: Option<Answer>,
) -> Result<Result<Position, Stop>, Error> {
    if let Some(step) = position.obvious() {
        return position.play(&step.name).map(Ok);
    }
    let timed = matches!(request.question.value, Value::Length | Value::Rounds);
    let asked = position.request().clone().value(if timed {
        request.question.value
    } else {
        Value::Winner
    });
    let answer = known.map_or_else(|| solve(position.board(), &asked), Ok)?;
    let resisting = position.resisting(&answer).filter(|_| !timed && position.start.is_some());
    match resisting.map(|step| &step.name).or(answer.best.as_ref()) {
        Some(name) => position.play(name).map(Ok),
        None => Ok(Err(answer.stopped.unwrap_or(Stop::Cancelled))),
    }
}

fn played(position: &Position, options: &Options) -> Result<Figure, Error> {
    let numbers = !position.after.is_empty() && is_small(position.board());
    let mut scene = options.scene(position.board(), numbers)?;
    marks::moves(&mut scene, position, None);
    counted(&mut scene, &position.counted);
    Ok(Figure::new(scene))
}

/// Joins up the components that count in a colouring game.
fn counted(scene: &mut Scene, vertices: &[usize]) {
    let mut inks = vec![None; scene.nodes.len()];
    vertices.iter().for_each(|&v| inks[v] = Some(scene.nodes[v].look.fill));
    for edge in 0..scene.links.len() {
        if let [Some(ink), Some(other)] = scene.links[edge].ends.map(|v| inks[v])
            && ink == other
        {
            scene.links[edge].pen = Pen::bold(ink);
            let text = format!("{} that counts", format!("{ink:?}").to_lowercase());
            scene.explain(Swatch::Link(Pen::bold(ink)), text);
        }
    }
}

/// Gives the word so far, and how the game stands or ended.
fn describe(figure: &mut Figure, position: &Position) {
    let relator = position.ending.as_ref().and_then(|ending| ending.relator.as_ref());
    let word =
        position.word.as_ref().filter(|&word| !position.after.is_empty() && relator != Some(word));
    let standing = position.standing.as_ref().filter(|_| !position.after.is_empty());
    let how = position.ending.as_ref().map(|ending| &ending.how).or(standing);
    for sentence in word.map(|word| format!("The word is {word}.")).iter().chain(how) {
        figure.say(position.board(), sentence);
    }
}

//! Matchings, kernels and pairings on the board.

use std::collections::HashMap;

use graphgames_figure::{Dash, Ink, Look, Pen, Scene, Swatch};

use super::{Figure, Options, Show, is_small, marks};
use crate::Error;
use crate::ask::Shortcut;
use crate::play::{Position, Reason};

pub(super) fn reason(position: &Position, show: Show, options: &Options) -> Result<Figure, Error> {
    let kind = check(position, show)?;
    let reasons = position.shortcuts()?;
    let (board, found) = (position.board(), reasons.found.last());
    let first = found.and_then(|reason| reason.first);
    let first = position.legal.iter().find(|step| Some(step.vertex) == first);
    let numbers = !position.after.is_empty() && is_small(board);
    let mut figure = Figure::new(options.scene(board, numbers)?);
    let Some(reason) = found else {
        marks::moves(&mut figure.scene, position, None);
        let name = kind.name();
        match reasons.stopped {
            Some(stop) => figure.stop(&format!("Whether any {name} decides this position"), stop),
            None if position.ending.is_some() => figure.regret("The game is over.".to_owned()),
            None if kind == Shortcut::Pairing => figure.regret(
                "No pairing was found here, but one may appear after more moves.".to_owned(),
            ),
            None => figure
                .regret(format!("No {name} decides this position, or any after one more move.")),
        }
        return Ok(figure);
    };
    figure.scene.mute();
    marks::moves(&mut figure.scene, position, first);
    // What is dead depends on the first move too.
    let next = first.map(|step| position.play(&step.name)).transpose()?;
    let ready = next.as_ref().unwrap_or(position);
    if !ready.after.is_empty() {
        marks::dead(&mut figure.scene, ready);
    }
    mark(&mut figure.scene, reason, kind);
    figure.say(board, &reason.text);
    reasons.stopped.into_iter().for_each(|stop| figure.stop("Whether that is best", stop));
    Ok(figure)
}

/// The kind of reason that the game has, if `show` asks for that.
fn check(position: &Position, show: Show) -> Result<Shortcut, Error> {
    let (game, board) = (position.game, &position.board().0);
    let own = match Shortcut::of(game) {
        Some(Shortcut::Matching) => Show::Matching,
        Some(Shortcut::EvenKernel | Shortcut::CycleKernel) => Show::Kernel,
        Some(Shortcut::Pairing) => Show::Pairing,
        None => Show::Tree,
    };
    let (name, limit) = (show.name(), graphgames_solve::colouring::MAX_ORDER);
    let (cause, help) = if own != show {
        (format!("no {name} decides {game}"), format!("show a {} instead", own.name()))
    } else if position.players > 2 {
        (
            format!("a {name} decides a game for two players, not {}", position.players),
            "show a line instead".to_owned(),
        )
    } else if !position.is_usual() {
        (
            format!("no {name} decides {game} under these conventions"),
            "show a line or a tree instead".to_owned(),
        )
    } else if board.graph().is_directed() {
        (
            format!("no {name} decides {game} on a digraph"),
            "show a line or a tree instead".to_owned(),
        )
    } else if show == Show::Pairing && board.graph().order() > limit {
        (
            format!("too large: pairings are sought on at most {limit} vertices"),
            "show a line instead".to_owned(),
        )
    } else {
        return Ok(Shortcut::of(game).expect("it has this view"));
    };
    Err(Error::refusal(cause, help))
}

pub(super) fn mark(scene: &mut Scene, reason: &Reason, kind: Shortcut) {
    let bold = Pen::bold(Ink::Black);
    match kind {
        Shortcut::Matching => join(scene, &reason.pairs, bold, "matching"),
        Shortcut::EvenKernel | Shortcut::CycleKernel => {
            reason.vertices.iter().for_each(|&v| scene.nodes[v].look.fill = Ink::Black);
            reason.edges.iter().for_each(|&edge| scene.links[edge].pen = bold);
            scene.explain(Swatch::Node(Look::filled(Ink::Black)), kind.name());
        }
        Shortcut::Pairing => {
            let pen = Pen::bold(marks::look(reason.player).fill);
            let (pairs, fillers) = reason.pairs.split_at(reason.pairs.len() - reason.fillers);
            join(scene, pairs, pen, "pair");
            join(scene, fillers, Pen { bold: false, ..pen }, "pair inside a piece");
        }
    }
}

/// Draws each pair along its edge, or as a dotted line where it has none.
fn join(scene: &mut Scene, pairs: &[[usize; 2]], pen: Pen, meaning: &str) {
    let sorted = |[u, v]: [usize; 2]| [u.min(v), u.max(v)];
    let edges: HashMap<_, usize> =
        scene.links.iter().map(|link| sorted(link.ends)).zip(0..).collect();
    let mut apart = Vec::new();
    for &pair in pairs {
        match edges.get(&sorted(pair)) {
            Some(&edge) => {
                scene.links[edge].pen = pen;
                scene.explain(Swatch::Link(pen), meaning);
            }
            None => apart.push(pair),
        }
    }
    if !apart.is_empty() {
        let dotted = Pen { dash: Dash::Dotted, ..pen };
        scene.connect(&apart, dotted);
        scene.explain(Swatch::Link(dotted), format!("{meaning}, with no edge"));
    }
}

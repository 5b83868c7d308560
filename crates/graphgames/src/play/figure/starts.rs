//! The winner from each start.

use graphgames_figure::{Look, Swatch};

use super::{Figure, Options, marks};
use crate::ask::words::counted;
use crate::play::player_name;
use crate::{Board, Error, Request, Stop, Value, solve_all_starts};

pub(super) fn starts(board: &Board, request: &Request, options: &Options) -> Result<Figure, Error> {
    let numbers = match request.question.value {
        Value::Nimber => Some("nimbers"),
        Value::Length => Some("lengths"),
        _ => (request.question.players > 2).then_some("the winners"),
    };
    let answers = solve_all_starts(board, request)?;
    let mut figure = Figure::new(options.scene(board, numbers.is_some())?);
    let (scene, mut winners, mut stopped) = (&mut figure.scene, Vec::new(), None);
    for (node, answer) in scene.nodes.iter_mut().zip(answers) {
        let number = match request.question.value {
            Value::Nimber => answer.nimber,
            Value::Length => answer.length,
            _ => answer.winner,
        };
        node.look = answer.winner.map(marks::look).unwrap_or_default();
        node.badge = numbers.map(|_| number.map_or("?".to_owned(), |number| number.to_string()));
        winners.push(answer.winner);
        stopped = answer.stopped.or(stopped);
    }
    marks::explain_players(scene, request.question.players, |player| {
        let count = winners.iter().filter(|&&winner| winner == Some(player)).count();
        let starts = counted(count, "start", "starts");
        let text = format!("{} wins ({starts})", player_name(request.question.game, player));
        (count > 0 || request.question.players == 2)
            .then_some((Swatch::Node(marks::look(player)), text))
    });
    // After an interruption the later starts have no answer at all.
    if winners.iter().flatten().count() < scene.nodes.len() {
        scene.explain(Swatch::Node(Look::default()), "unknown");
        stopped = stopped.or(Some(Stop::Cancelled));
    }
    scene.caption.extend(numbers.map(|numbers| format!("The numbers are {numbers}.")));
    stopped.into_iter().for_each(|stop| figure.stop("The result from some starts", stop));
    Ok(figure)
}

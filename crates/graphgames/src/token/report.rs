//! A finding in the board's names and the players' numbers.

use std::time::Instant;

use graphgames_board::Vertex;
use graphgames_proof::{Claim, token};
use graphgames_rules::Measure;

use super::{Finding, Question};
use crate::{Answer, Move, Proof, Stop};

/// The answer for the position that `line` leads to. It takes the finding's witness.
pub(super) fn answer(
    question: &Question,
    line: &[Vertex],
    finding: &mut Finding,
    began: Instant,
) -> Answer {
    let Question { board, request, measure, .. } = *question;
    let (head, plies) = (line[line.len() - 1], line.len() as u32 - 1);
    let moves = finding.options.clone().map(|mut options| {
        options.sort_by_cached_key(|&(to, _)| question.move_order(head, to));
        let name = |to| question.move_name(head, to);
        let valued = |(to, value)| Move { name: name(to), ..values(measure, plies + 1, value) };
        options.into_iter().map(valued).collect::<Vec<_>>()
    });
    let Move { winner, nimber, length, .. } = values(measure, plies, finding.value);
    let outcome = values(Measure::Outcome, plies, finding.wins.map(u32::from));
    let winner = winner.or(outcome.winner);
    let proof = finding.witness.take().zip(winner).map(|(witness, winner)| {
        let (game, after) =
            (request.game.name().to_owned(), line[1..].iter().map(|v| v.0).collect());
        Proof::new(
            board,
            Claim::Token(token::Claim { game, start: line[0].0, after, winner, witness }),
        )
    });
    Answer {
        proof,
        start: Some(board.vertex_name(line[0])),
        after: line.windows(2).map(|step| question.move_name(step[0], step[1])).collect(),
        position: (plies > 0).then(|| board.vertex_name(head)),
        podium: (request.players > 2).then_some(request.podium),
        winner,
        nimber,
        length,
        best: finding.best.map(|to| question.move_name(head, to)),
        moves,
        nodes: finding.nodes,
        ..Answer::blank(board, request, finding.method, finding.stop.map(Stop::of), began)
    }
}

/// The values, as yet without a name, of a position that has `value` after `plies` moves.
fn values(measure: Measure, plies: u32, value: Option<u32>) -> Move {
    Move {
        winner: value.map(|value| (plies + measure.winning_seat(value)) % measure.players() + 1),
        nimber: value.filter(|_| measure == Measure::Nimber),
        length: value.filter(|_| measure == Measure::Length).map(|rest| plies + rest),
        ..Move::blank()
    }
}

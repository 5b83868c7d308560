//! The position that a request's start and moves lead to.

use graphgames_board::Vertex;
use graphgames_rules::token::{Game, Illegal, Position};

use super::Question;
use crate::Error;

/// How many legal moves an error lists.
const LISTED: usize = 12;

pub(crate) fn play<'a>(question: &Question<'a>) -> Result<Position<'a>, Error> {
    let Question { board, request, rules, .. } = *question;
    let start = request.start.as_ref().map_or(Ok(Vertex(0)), |name| board.vertex(name));
    let mut position = Position::new(rules, board.graph(), start.map_err(Error)?);
    let mut offset = 0;
    for typed in &request.after {
        let step = |position: &mut Position, to| {
            position.play(to).map_err(|why| {
                let error = refuse_move(question, position, to, why);
                error.at(&request.after.join(" "), offset..offset + typed.len())
            })
        };
        match question.letters {
            None => step(&mut position, board.vertex(typed).map_err(Error)?)?,
            Some(group) => {
                for letter in group.steps(typed).map_err(Error)? {
                    let to = group.follow(position.head(), letter);
                    step(&mut position, to)?;
                }
            }
        }
        offset += typed.len() + 1;
    }
    Ok(position)
}

fn refuse_move(question: &Question, position: &Position, to: Vertex, why: Illegal) -> Error {
    let [from, target] = [position.head(), to].map(|v| question.board.vertex_name(v));
    let reason = match why {
        Illegal::Finished => format!("the game ended with the return to {from}"),
        Illegal::NotAdjacent if position.graph().is_directed() => {
            format!("no arc leads from {from} to {target}")
        }
        Illegal::NotAdjacent => format!("no edge joins {from} to {target}"),
        Illegal::Backtrack => format!("it goes straight back from {from} to {target}"),
        Illegal::Visited if question.rules == Game::Aac => {
            format!("it closes a cycle at {target}, which loses at once")
        }
        Illegal::Visited => format!("{target} has been visited"),
        Illegal::EdgeUsed => format!("every edge from {from} to {target} has been used"),
    };
    let mut moves = position.moves();
    moves.sort_by_cached_key(|&to| question.move_order(position.head(), to));
    let names = moves.iter().map(|&to| question.move_name(position.head(), to));
    let mut listed: Vec<_> = names.take(LISTED).collect();
    listed.extend((moves.len() > LISTED).then(|| "...".to_owned()));
    let help = if position.trail().is_empty() && to == position.head() {
        "list only the moves, without the start".to_owned()
    } else if moves.is_empty() {
        "no move is left, so end the list before this one".to_owned()
    } else {
        format!("the legal moves there are {}", listed.join(", "))
    };
    Error::refusal(format!("move {} is not allowed: {reason}", position.line().len()), help)
}

//! The answers of the colouring games as sentences.

use std::io::{Result, Write};

use graphgames::{Answer, Move};

use crate::console::Out;
use crate::text::visible;

const PLAYERS: [&str; 2] = ["Alice", "Bob"];

pub fn verdict(out: &mut Out, answer: &Answer) -> Result<()> {
    let mut sentences = Vec::new();
    match (answer.winner, answer.at_least) {
        (Some(1), Some(k)) => sentences.push(format!("Alice can score at least {k}")),
        (Some(_), Some(k)) => sentences.push(format!("Bob holds Alice below {k}")),
        (Some(0), None) => sentences.push("The game is a draw".to_owned()),
        (Some(winner), None) => sentences.push(outcome(winner)),
        (None, _) => {}
    }
    match (answer.score, answer.bounds) {
        (Some(score), _) => sentences.push(format!("The score is {score}")),
        (_, Some([lower, upper])) if answer.winner.is_none() => {
            sentences.push(format!("The score is at least {lower} and at most {upper}"));
        }
        _ => {}
    }
    if let Some(perfect) = answer.a_perfect {
        sentences.push(format!("The board is {}A-perfect", if perfect { "" } else { "not " }));
    }
    sentences.extend(advice(answer));
    if !sentences.is_empty() {
        writeln!(out, "{}.", sentences.join(". "))?;
    }
    let open = if sentences.is_empty() { "winner" } else { "rest" };
    answer.stopped.map_or(Ok(()), |stop| writeln!(out, "The {open} is unknown: {}.", stop.cause()))
}

fn advice(answer: &Answer) -> Option<String> {
    let turn = answer.after.len() % 2;
    let mover = PLAYERS[turn];
    if let (Some(safe), Some(bounds)) = (&answer.safe, answer.bounds) {
        let bound = ["at least", "at most"][turn];
        return Some(format!("{mover} ensures {bound} {} with {}", bounds[turn], visible(safe)));
    }
    let Some(best) = answer.best.as_deref().map(visible) else {
        return answer.stopped.is_none().then(|| "The game is over".to_owned());
    };
    Some(match answer.winner {
        None | Some(0) => format!("A best move for {mover} is {best}"),
        Some(winner) if winner as usize == turn + 1 => {
            format!("A winning move for {mover} is {best}")
        }
        Some(_) => format!("Every move of {mover} loses"),
    })
}

fn outcome(winner: u32) -> String {
    let player = (winner as usize).checked_sub(1);
    player.map_or("draw".to_owned(), |player| format!("{} wins", PLAYERS[player]))
}

pub fn move_values(option: &Move) -> String {
    match (option.winner, option.score, option.bounds) {
        (Some(winner), ..) => outcome(winner),
        (_, Some(score), _) => format!("score {score}"),
        (.., Some([lower, upper])) => format!("score from {lower} to {upper}"),
        _ => "unknown".to_owned(),
    }
}

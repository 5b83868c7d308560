//! What is known about a position, and the answer that reports it.

use std::time::Instant;

use graphgames_graph::Vertex;
use graphgames_graph::symmetry::Permutation;
use graphgames_proof::Claim;
use graphgames_proof::token::{self, Witness};
use graphgames_solve::Stop;

use crate::ask::Setting;
use crate::{Answer, Move, Proof};

/// What is known about a position. Each value is for the player to move there.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub value: Option<u32>,
    /// Whether that player wins, if that was found apart from a nimber or a length.
    pub wins: Option<bool>,
    pub best: Option<Vertex>,
    /// The legal moves, each with the value that it leaves to the next player.
    pub options: Option<Vec<(Vertex, Option<u32>)>>,
    /// Why some value that was asked for is missing.
    pub stop: Option<Stop>,
    pub memory_needed: Option<usize>,
    pub method: &'static str,
    pub nodes: u64,
    /// The witness for the winner, if a proof was asked for.
    pub witness: Option<Witness>,
}

impl Finding {
    /// Nothing yet.
    pub fn new(method: &'static str) -> Self {
        Self {
            value: None,
            wins: None,
            best: None,
            options: None,
            stop: None,
            memory_needed: None,
            method,
            nodes: 0,
            witness: None,
        }
    }

    /// The finding for the image of the position under an automorphism, which costs no search.
    pub fn mapped(&self, automorphism: &Permutation) -> Self {
        let mut image = Self { nodes: 0, witness: None, ..self.clone() };
        let options = image.options.iter_mut().flatten().map(|(to, _)| to);
        for to in options.chain(&mut image.best) {
            *to = automorphism.image(*to);
        }
        image
    }

    /// The answer for the position in which the token has stood on `line`. It takes the witness.
    pub fn answer(&mut self, setting: &Setting, line: &[Vertex], began: Instant) -> Answer {
        let (start, after, head) = (line[0], &line[1..], line.last().copied());
        let moves = self.options.clone().map(|mut options| {
            options.sort_by_cached_key(|&(to, _)| setting.move_order(head, to));
            let name = |to| setting.move_name(head, to);
            let valued = |(to, value)| Move { name: name(to), ..setting.values(line.len(), value) };
            options.into_iter().map(valued).collect()
        });
        let mut values = setting.values(after.len(), self.value);
        let outcome = self.wins.map(|wins| (after.len() as u32 + u32::from(!wins)) % 2 + 1);
        values.winner = values.winner.or(outcome);
        let proof = self.witness.take().zip(values.winner).map(|(witness, winner)| {
            let (game, after) = (setting.question.game.to_string(), after.iter().map(|v| v.0));
            let claim =
                token::Claim { game, start: start.0, after: after.collect(), winner, witness };
            Proof::new(setting.board, Claim::Token(claim))
        });
        Answer {
            proof,
            best: self.best.map(|to| setting.move_name(head, to)),
            moves,
            nodes: self.nodes,
            memory_needed: self.memory_needed,
            ..setting.answer(
                (Some(start), after, setting.move_names(Some(start), after)),
                values,
                (self.method, self.stop),
                began,
            )
        }
    }
}

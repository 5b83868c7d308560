//! Answers from the colouring engine.
//!
//! Every game has a score, which Alice raises and Bob lowers. A question becomes a *window* of scores
//! to tell apart, and the bounds that come back are read as a winner or a score.

mod claim;
mod method;

use std::ops::RangeInclusive;
use std::time::Instant;

use graphgames_graph::Vertex;
use graphgames_proof::Claim;
use graphgames_rules::colouring::{Game, Player, Position};
use graphgames_solve::theorems::{Analyser, Analysis, Lcs};
use graphgames_solve::{Budget, Stop};

use super::Setting;
use crate::{Answer, Move, Proof};

pub(super) fn solve(setting: &Setting, position: &mut Position, began: Instant) -> Answer {
    let Setting { board, request, question, .. } = *setting;
    let (budget, analyser) = (setting.budget(began), Analyser::new(question.needs_proof()));
    let mut solver = match position.game() {
        Game::Lcs if request.theorems => Solver::Lcs(Lcs::with_analyser(board.graph(), analyser)),
        _ => Solver::Search(analyser),
    };
    let found = solver.analyse(position, setting.window(), &budget);
    let claim = question.needs_proof().then(|| claim::claim(setting, position, &found));
    let proof = claim.flatten().map(|claim| Proof::new(board, Claim::Colouring(Box::new(claim))));
    let mut stop = found.stop;
    let moves = question.moves.then(|| {
        let legal = position.moves();
        let valued = |v| {
            let (range, open) = solver.option(setting, position, v, &found, &budget);
            stop = stop.or(open);
            Move { name: board.vertex_name(v), ..setting.scores(range) }
        };
        legal.into_iter().map(valued).collect()
    });
    let (method, nodes) = match &solver {
        Solver::Lcs(lcs) => (method::name(&found, lcs.is_disconnected()), lcs.nodes()),
        Solver::Search(analyser) => ("search", analyser.nodes()),
    };
    let values = setting.scores([found.lower, found.upper]);
    let lost = values.winner == Some(if position.mover() == Player::Alice { 2 } else { 1 });
    // A player who has lost the question may be without a move of any merit.
    let best = found.best.or_else(|| position.moves().first().copied().filter(|_| lost));
    let best = best.map(|v| board.vertex_name(v));
    let line = Vec::from_iter(position.line().iter().flatten().copied());
    Answer {
        best: best.clone().filter(|_| found.stop.is_none()),
        safe: best.filter(|_| found.stop.is_some() && values.bounds.is_some()),
        moves,
        nodes,
        proof,
        ..setting.answer(
            (None, &line, setting.move_names(None, &line)),
            values,
            (method, stop),
            began,
        )
    }
}

/// A score that no position exceeds.
fn ceiling(setting: &Setting) -> u32 {
    setting.rules.scale().top().unwrap_or(setting.half())
}

enum Solver<'g> {
    Lcs(Lcs<'g>),
    Search(Analyser),
}

impl Solver<'_> {
    fn analyse(
        &mut self,
        position: &Position,
        window: RangeInclusive<u32>,
        budget: &Budget,
    ) -> Analysis {
        match self {
            Self::Lcs(lcs) => lcs.analyse(position, window, budget),
            Self::Search(analyser) => analyser.analyse(position, window, budget),
        }
    }

    /// The bounds after the move `v`, which is no better for the mover than its `parent` allows, and
    /// what left them open.
    fn option(
        &mut self,
        setting: &Setting,
        position: &mut Position,
        v: Vertex,
        parent: &Analysis,
        budget: &Budget,
    ) -> ([u32; 2], Option<Stop>) {
        let [lower, upper] = match position.mover() {
            _ if parent.best == Some(v) => [parent.lower, parent.upper],
            Player::Alice => [0, parent.upper],
            Player::Bob => [parent.lower, ceiling(setting)],
        };
        let asked = setting.window();
        let window = lower.max(*asked.start())..=upper.min(*asked.end());
        if window.start() >= window.end() {
            return ([lower, upper], None);
        }
        if let Err(stop) = budget.spend(0) {
            return ([lower, upper], Some(stop));
        }
        position.play(v).expect("a listed move is legal");
        let found = self.analyse(position, window, budget);
        position.undo();
        ([lower.max(found.lower), upper.min(found.upper)], found.stop)
    }
}

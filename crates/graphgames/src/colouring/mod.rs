//! Requests about the colouring games.
//!
//! Every game has a score, which Alice raises and Bob lowers. A request is checked and becomes a
//! [`Question`] about it, and the bounds that come back are read as a winner or a score.

mod claim;
mod method;
mod question;
mod referee;

use std::ops::RangeInclusive;
use std::time::Instant;

use graphgames_board::{Board, Vertex};
use graphgames_proof::Claim;
use graphgames_rules::colouring::{Game, Player, Position};
use graphgames_solve::Budget;
use graphgames_solve::theorems::{Analysis, Engine, Lcs, Obstacle};

use crate::{Answer, Error, Move, Proof, Request, Stop};
pub(crate) use question::Question;
pub(crate) use referee::referee;

pub(crate) fn solve(board: &Board, request: &Request) -> Result<Answer, Error> {
    let began = Instant::now();
    let question = Question::new(board, request)?;
    let mut position = question.play(&request.after)?;
    let budget = request.budget(began);
    let engine = Engine::new(request.proof);
    let mut solver = match question.rules {
        Game::Lcs if request.theorems => Solver::Lcs(Lcs::with_engine(board.graph(), engine)),
        _ => Solver::Search(engine),
    };
    let found = solver.analyse(&position, question.window(), &budget);
    let claim = request.proof.then(|| claim::claim(request.game, &question, &position, &found));
    let proof = claim.flatten().map(|claim| Proof::new(board, Claim::Colouring(Box::new(claim))));
    let mut obstacle = found.obstacle;
    let moves = request.moves.then(|| {
        let legal = position.moves();
        let valued = |v| {
            let (range, open) = solver.option(&question, &mut position, v, &found, &budget);
            obstacle = obstacle.or(open);
            Move { name: board.vertex_name(v), ..question.values(range) }
        };
        legal.into_iter().map(valued).collect()
    });
    let stopped = obstacle.map(|obstacle| match obstacle {
        Obstacle::Stopped(stop) => Stop::of(stop),
        Obstacle::TooLarge => Stop::Size,
    });
    let (method, nodes) = match &solver {
        Solver::Lcs(lcs) => (method::name(&found, lcs.is_disconnected()), lcs.nodes()),
        Solver::Search(engine) => ("search", engine.nodes()),
    };
    let name = |v: &Vertex| board.vertex_name(*v);
    let Move { winner, score, bounds, .. } = question.values([found.lower, found.upper]);
    let lost = winner == Some(if position.mover() == Player::Alice { 2 } else { 1 });
    let whole = question.is_whole(request);
    // A player who has lost the question may be without a move of any merit.
    let best = found.best.or_else(|| position.moves().first().copied().filter(|_| lost));
    let best = best.as_ref().map(name);
    Ok(Answer {
        anchor: match &question.rules {
            Game::AnchoredLcs(anchor) => Some(anchor.iter().map(name).collect()),
            _ => None,
        },
        terminals: match &question.rules {
            Game::Hex(s, t) => Some([s, t].map(name)),
            _ => None,
        },
        at_least: question.at_least,
        after: position.line().iter().flatten().map(name).collect(),
        winner,
        score,
        bounds,
        a_perfect: reaches([found.lower, found.upper], question::half(board)).filter(|_| whole),
        best: best.clone().filter(|_| found.obstacle.is_none()),
        safe: best.filter(|_| found.obstacle.is_some() && bounds.is_some()),
        moves,
        nodes,
        proof,
        ..Answer::blank(board, request, method, stopped, began)
    })
}

/// Whether a score within these bounds is at least `k`, if they tell.
fn reaches([lower, upper]: [u32; 2], k: u32) -> Option<bool> {
    (lower >= k || upper < k).then_some(lower >= k)
}

enum Solver<'g> {
    Lcs(Lcs<'g>),
    Search(Engine),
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
            Self::Search(engine) => engine.analyse(position, window, budget),
        }
    }

    /// The bounds after the move `v`, which is no better for the mover than its `parent` allows, and
    /// what left them open.
    fn option(
        &mut self,
        question: &Question,
        position: &mut Position,
        v: Vertex,
        parent: &Analysis,
        budget: &Budget,
    ) -> ([u32; 2], Option<Obstacle>) {
        let [lower, upper] = match position.mover() {
            _ if parent.best == Some(v) => [parent.lower, parent.upper],
            Player::Alice => [0, parent.upper],
            Player::Bob => [parent.lower, question.ceiling()],
        };
        let asked = question.window();
        let window = lower.max(*asked.start())..=upper.min(*asked.end());
        if window.start() >= window.end() {
            return ([lower, upper], None);
        }
        if let Err(stop) = budget.spend(0) {
            return ([lower, upper], Some(stop.into()));
        }
        position.play(v).expect("a listed move is legal");
        let found = self.analyse(position, window, budget);
        position.undo();
        ([lower.max(found.lower), upper.min(found.upper)], found.obstacle)
    }
}

//! Every reason is played out against every opposing line, under the literal rules.

use super::{Plan, Reason, find};
use crate::play::{Position, Step};
use crate::{Board, Game, Request};

/// The move that a plan asks for, which in a token game must exist.
fn reply<'a>(position: &'a Position, plan: &Plan) -> &'a Step {
    let last = position.after.last().map(|step| step.vertex);
    let paired = |pairs: &[[usize; 2]], v| {
        last.is_some_and(|u| pairs.contains(&[u, v]) || pairs.contains(&[v, u]))
    };
    let planned = position.legal.iter().find(|step| match plan {
        Plan::Matching(pairs) => paired(pairs, step.vertex),
        Plan::Kernel { members, edges } => {
            members.contains(&step.vertex) && edges.contains(&step.edge.unwrap())
        }
        Plan::Pairing { pairs, fillers, .. } => {
            paired(pairs, step.vertex) || paired(fillers, step.vertex)
        }
    });
    let spare = position.legal.first().filter(|_| position.game.is_colouring());
    position.closing().or(planned).or(spare).expect("the plan has a reply")
}

fn play_out(position: &Position, reason: &Reason, first: Option<&Step>) {
    let Some(ending) = &position.ending else {
        let own = (position.mover == reason.player)
            .then(|| first.unwrap_or_else(|| reply(position, &reason.plan)));
        for step in own.map_or(&position.legal[..], std::slice::from_ref) {
            play_out(&position.play(&step.name).unwrap(), reason, None);
        }
        return;
    };
    let holds = match (&reason.plan, ending.score) {
        (&Plan::Pairing { bound, .. }, Some(score)) => {
            score == bound || (score > bound) == (reason.player == 1)
        }
        (Plan::Pairing { bound: 1, .. }, _) if ending.winner == Some(0) => true,
        _ => ending.winner == Some(reason.player),
    };
    assert!(holds, "{reason:?} fails in {position:?}");
}

/// Positions of a few random moves, on small random graphs.
fn positions(game: Game) -> impl Iterator<Item = Position> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..150).map(move |_| {
        let (order, density) = (random.usize(4..=9), 0.2 + 0.3 * random.f64());
        let mut edges = Vec::from_iter((0..order).flat_map(|v| (0..v).map(move |u| (u, v))));
        edges.retain(|_| random.f64() < density);
        if matches!(game, Game::Feedback | Game::EdgeGeography) {
            edges.extend(random.choice(edges.clone()));
        }
        let names = (0..order).map(|v| v.to_string()).collect();
        let request = Request::new(game).threads(1);
        let request = if game == Game::Hex { request.terminals("0", "1") } else { request };
        let mut position =
            Position::new(&Board::from_edges("random", names, &edges, false).unwrap(), &request)
                .unwrap();
        for _ in 0..random.usize(0..4) {
            if let Some(step) = random.choice(&position.legal) {
                position = position.play(&step.name).unwrap();
            }
        }
        position
    })
}

#[test]
fn every_reason_keeps_its_promise() {
    for &game in Game::ALL.iter().filter(|game| ![Game::Rel, Game::Rav].contains(game)) {
        let mut count = 0;
        for position in positions(game) {
            for reason in find(&position).unwrap().found {
                play_out(&position, &reason, reason.first.as_ref());
                count += 1;
            }
        }
        assert!(count >= 40, "{game} had only {count} reasons");
    }
}

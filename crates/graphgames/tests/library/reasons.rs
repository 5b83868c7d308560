//! Every reason is played out against every opposing line, under the literal rules.

use graphgames::front::Shortcut;
use graphgames::play::{Position, Reason};
use graphgames::{Board, Game, Request};

/// The reason is upheld from move to move. In a token game its player tries all that it allows.
fn play_out(position: &Position, reason: &Reason) {
    let Some(ending) = &position.ending else {
        let held = position.uphold(reason);
        assert!(held.is_some() || position.closing().is_some(), "{reason:?} is lost");
        let reason = held.as_ref().unwrap_or(reason);
        let mut steps = Vec::from_iter(&position.legal);
        if position.mover == reason.player {
            steps = reason.moves(position);
            for other in position.legal.iter().filter(|step| !steps.contains(step)).take(1) {
                assert_eq!(position.play(&other.name).unwrap().uphold(reason), None);
            }
            steps.truncate(if position.game.is_colouring() { 1 } else { usize::MAX });
        }
        return steps.iter().for_each(|step| play_out(&position.play(&step.name).unwrap(), reason));
    };
    // The promise is read from the sentence that the user gets.
    let after = |words| reason.text.split_once(words)?.1.split(' ').next()?.parse::<u32>().ok();
    let holds = match (after("scores at least "), after("holds the score to ")) {
        (Some(bound), _) => ending.score >= Some(bound),
        (_, Some(bound)) => ending.score.is_some_and(|score| score <= bound),
        _ if ending.winner == Some(0) => reason.text.contains("at least a draw"),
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
    for &game in Game::ALL.iter().filter(|game| {
        !graphgames_rules::GAMES[**game as usize].has_letters() && Shortcut::of(**game).is_some()
    }) {
        let mut count = 0;
        for position in positions(game) {
            for reason in position.reasons().unwrap().found {
                play_out(&position, &reason);
                count += 1;
            }
        }
        assert!(count >= 40, "{game} had only {count} reasons");
    }
}

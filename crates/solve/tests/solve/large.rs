//! The bounds for large boards, on boards so small that the referee can judge them.

use fastrand::Rng;
use graphgames_board::Board;
use graphgames_proof::colouring::Claim as ColouringClaim;
use graphgames_proof::{BoardRecord, Certificate, Claim};
use graphgames_rules::colouring::{Game, Player, Position};
use graphgames_rules::{Measure, Turns, referee};
use graphgames_solve::Budget;
use graphgames_solve::theorems::Analyser;

use crate::common::{all_graphs, board, random_graph, random_sets, with_sets};
use crate::damage::damage;

const ON_GRAPHS: [(&str, Game); 3] = [
    ("lcs", Game::Lcs),
    ("domination", Game::Domination),
    ("total-domination", Game::TotalDomination),
];

/// Judges the bounds of a random position, and their certificate, whole and damaged. Gives its text.
fn assert_sound(rng: &mut Rng, name: &str, game: &Game, board: &Board) -> String {
    let first = rng.bool().then_some(2);
    let turns = first.map_or(Turns::default(), |_| "(BA)".parse().unwrap());
    let mut position = Position::on(game, board, &turns);
    for _ in 0..rng.choice([0, 0, 1, 2, 3]).unwrap() {
        rng.choice(position.moves()).into_iter().for_each(|v| position.play(v).unwrap());
    }
    let order = board.graph().order();
    let mut analyser = Analyser::new(true).searching_up_to(rng.usize(order / 2..order));
    let found = analyser.analyse(&position, 0..=u32::MAX, &Budget::default());
    let score = referee::value(&mut position, Measure::Outcome);
    assert!((found.lower..=found.upper).contains(&score), "{name} {position:?}");
    if let Some(best) = found.best {
        position.play(best).unwrap();
        let next = referee::value(&mut position, Measure::Outcome);
        position.undo();
        let is_hers = position.mover() == Player::Alice;
        assert!(if is_hers { next >= found.lower } else { next <= found.upper }, "{position:?}");
    }
    let winner = (name != "lcs").then(|| 2 - score);
    if winner.is_some() && found.lower < found.upper {
        return String::new();
    }
    let claim = ColouringClaim {
        game: name.to_owned(),
        first,
        after: position.line().iter().flatten().map(|v| v.0).collect(),
        winner,
        lower: Some(found.certify(&position, Player::Alice)),
        upper: Some(found.certify(&position, Player::Bob)),
        ..ColouringClaim::default()
    };
    let certify =
        |claim| Certificate::new(BoardRecord::new(board), Claim::Colouring(Box::new(claim)));
    let text = serde_json::to_string(&certify(claim.clone())).unwrap();
    certify(claim.clone()).check().unwrap_or_else(|flaw| panic!("{flaw}: {text}"));
    for (player, false_score) in [(Player::Alice, score + 1), (Player::Bob, score.wrapping_sub(1))]
    {
        for _ in 0..4 * usize::from(false_score != u32::MAX) {
            let mut lie = claim.clone();
            let bound = if player == Player::Alice { &mut lie.lower } else { &mut lie.upper };
            let mut damaged = serde_json::to_value(&bound).unwrap();
            damage(rng, &mut damaged, |_, text| text.to_owned());
            damaged["score"] = false_score.into();
            let Ok(damaged) = serde_json::from_value(damaged) else { continue };
            *bound = Some(damaged);
            assert!(certify(lie.clone()).check().is_err(), "{lie:?}");
        }
    }
    text
}

#[test]
fn parts_and_pairings_are_sound() {
    let (rng, mut texts) = (&mut Rng::with_seed(1), String::new());
    let symmetric = ["cycle(7)", "cycle(9)", "prism(5)", "petersen"].map(board);
    let random = (7..12).cycle().take(150).map(|n| random_graph(&mut rng.fork(), n, n + n / 3));
    let others = Vec::from_iter(random.chain(symmetric.iter().cycle().take(40).cloned()));
    for graph in all_graphs(6).into_iter().chain(others).filter(|graph| graph.order() > 0) {
        let board = Board::new("", graph);
        for (name, game) in &ON_GRAPHS {
            texts += &assert_sound(rng, name, game, &board);
        }
    }
    for order in (4..11).cycle().take(200) {
        let board = with_sets(random_sets(rng, order));
        let game = Game::MakerBreaker(board.sets().cloned());
        texts += &assert_sound(rng, "maker-breaker", &game, &board);
    }
    for witness in ["{\"part\"", "{\"pieces\"", "{\"pairs\":[[", "]],\"symmetries\":[["] {
        assert!(texts.contains(witness), "{witness}");
    }
}

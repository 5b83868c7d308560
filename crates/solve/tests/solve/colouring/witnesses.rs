//! The checker accepts each kind of step that the engine writes, whatever the threads and the memory.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use graphgames_board::Board;
use graphgames_graph::Vertex;
use graphgames_proof::colouring::{self, Reason, Witness};
use graphgames_proof::{BoardRecord, Certificate, Claim};
use graphgames_rules::colouring::{Game, Player, Position};
use graphgames_solve::Budget;
use graphgames_solve::theorems::Analyser;

use super::{games, random_multigraph};
use crate::common::{board, rhombus};

/// Checks the certificate of `position`, and notes the kinds of its steps.
fn certify(position: &Position, budget: &Budget, kinds: &mut HashSet<Discriminant<Reason>>) {
    let found = Analyser::new(true).analyse(position, 0..=u32::MAX, budget);
    assert_eq!(found.lower, found.upper);
    let (game, anchor, terminals) = match position.game() {
        Game::Lcs => ("lcs", None, None),
        Game::AnchoredLcs(anchors) => ("lcs", Some(anchors.iter().map(|v| v.0).collect()), None),
        Game::LcsConnected => ("lcs-connected", None, None),
        Game::LcsScoring => ("lcs-scoring", None, None),
        Game::Domination => ("domination", None, None),
        Game::ConnectedDomination => ("connected-domination", None, None),
        Game::TotalDomination => ("total-domination", None, None),
        Game::MakerBreaker(_) => ("maker-breaker", None, None),
        Game::Hex(s, t) if s == t => return,
        Game::Hex(s, t) => ("hex", None, Some([s.0, t.0])),
    };
    let [lower, upper] = [Player::Alice, Player::Bob].map(|player| {
        let bound = found.certify(position, player);
        if let Witness::Facts(listed) = &bound.witness {
            kinds.extend(listed.facts.iter().map(|fact| discriminant(&fact.by)));
        }
        Some(bound)
    });
    let winner = position.game().scale().top().map(|top| match found.lower {
        0 => 2,
        score => u32::from(score == top),
    });
    let (game, after) = (game.to_owned(), position.line().iter().flatten().map(|v| v.0).collect());
    let (first, at_least) = (None, None);
    let claim =
        colouring::Claim { game, anchor, terminals, first, after, at_least, winner, lower, upper };
    let record = BoardRecord::new(&Board::new("", position.graph().clone()));
    let checked = Certificate::new(record, Claim::Colouring(Box::new(claim))).check();
    assert_eq!(checked.err(), None, "{position:?}");
}

#[test]
fn every_step_of_a_witness_holds() {
    let (rng, kinds) = (&mut fastrand::Rng::with_seed(5), &mut HashSet::new());
    let named = ["petersen", "grid(3,4)"].map(board);
    let random: Vec<_> = (0..30).map(|index| random_multigraph(rng, 8 + index % 5)).collect();
    for graph in named.into_iter().chain(random) {
        for game in games(rng, &graph) {
            let (threads, memory) = (rng.usize(1..=2), 1 << rng.u32(12..24));
            let mut position = Position::new(&game, &graph);
            for _ in 0..3 {
                certify(&position, &Budget { threads, memory, ..Budget::default() }, kinds);
                let Some(v) = rng.choice(position.moves()) else { break };
                position.play(v).unwrap();
            }
        }
    }
    let apart = board("union(gp(9,2),gp(9,2),frucht)");
    certify(&Position::new(&Game::Lcs, &apart), &Budget::default(), kinds);
    let hex = Game::Hex(Vertex(25), Vertex(26));
    certify(&Position::new(&hex, &rhombus(5, 5)), &Budget::default(), kinds);
    assert_eq!(kinds.len(), 6);
}

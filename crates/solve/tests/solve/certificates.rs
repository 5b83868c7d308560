//! The checker accepts what the solver writes, and no damage makes it accept a false statement.

use std::collections::BTreeSet;

use fastrand::Rng;
use graphgames_board::Board;
use graphgames_graph::{Graph, Vertex};
use graphgames_proof::token::{Fact, Loss, Witness};
use graphgames_proof::{BoardRecord, Certificate, Claim, token};
use graphgames_rules::token::{Game, Position};
use graphgames_rules::{Measure, referee};
use graphgames_solve::Budget;
use graphgames_solve::matching::Decomposition;
use graphgames_solve::token::{Solver, Techniques};

use crate::common::{all_graphs, random_board};
use crate::damage::damage;

const GAMES: [(Game, &str); 5] = [
    (Game::Mac, "mac"),
    (Game::Aac, "aac"),
    (Game::Feedback, "feedback"),
    (Game::EdgeGeography, "edge-geography"),
    (Game::VertexGeography, "vertex-geography"),
];

fn winner(position: &Position, mover_wins: bool) -> u32 {
    (position.trail().len() as u32 + u32::from(!mover_wins)) % 2 + 1
}

/// The certificate of `position`, once it is seen to be valid and to hold nothing unused.
fn certify(position: &Position, techniques: Techniques, budget: &Budget) -> Certificate {
    let (game, graph, head) = (position.game(), position.graph(), position.head());
    let (mover_wins, witness) = if game == Game::Aac {
        let decomposition =
            Decomposition::new(graph, &position.line()[..position.trail().len()], budget).unwrap();
        (decomposition.winning_move(head).is_some(), decomposition.witness(head))
    } else {
        let mut solver = Solver::new(game, graph, Measure::Outcome).unwrap().with(techniques);
        let evaluation = solver.evaluate(position, budget).unwrap();
        (evaluation.value == 1, solver.witness(position, evaluation, budget).unwrap())
    };
    assert_eq!(cited(&witness).len(), witness.facts.len());
    let claim = token::Claim {
        game: GAMES.iter().find(|named| named.0 == game).unwrap().1.to_owned(),
        start: position.line()[0].0,
        after: position.line()[1..].iter().map(|v| v.0).collect(),
        winner: winner(position, mover_wins),
        witness,
    };
    let certificate =
        Certificate::new(BoardRecord::new(&Board::new("", graph.clone())), Claim::Token(claim));
    certificate.check().unwrap_or_else(|flaw| panic!("{flaw}: {certificate:?}"));
    certificate
}

fn cited(witness: &Witness) -> BTreeSet<u32> {
    let by_lines = witness.lines.iter().filter_map(|line| match line.loss {
        Loss::Fact(fact, _) => Some(fact),
        _ => None,
    });
    let by_facts = witness.facts.iter().flat_map(|fact| match fact {
        Fact::Replies { moves, .. } => &moves[..],
        _ => &[],
    });
    by_lines.chain(by_facts.map(|reply| reply[2])).collect()
}

/// Certifies a random early position with random settings.
fn certify_at_random(rng: &mut Rng, game: Game, graph: &Graph) -> Certificate {
    let mut position = Position::new(game, graph, Vertex(rng.u32(..graph.order() as u32)));
    for _ in 0..rng.choice([0, 0, 1, 2, 5]).unwrap() {
        rng.choice(position.moves()).inspect(|&to| position.play(to).unwrap());
    }
    let (root_kernel, kernels) = (rng.bool(), rng.u8(..4) > 0);
    let techniques = Techniques {
        root_kernel,
        kernels,
        warm_up: rng.choice([0, 500]).unwrap(),
        ..Techniques::default()
    };
    let memory = rng.choice([20_000, 1 << 30]).unwrap();
    certify(
        &position,
        techniques,
        &Budget { memory, threads: rng.usize(1..=2), ..Budget::default() },
    )
}

#[test]
fn every_start_of_every_graph_to_six_vertices() {
    for graph in all_graphs(6) {
        for (game, _) in GAMES {
            for start in graph.vertices() {
                certify(
                    &Position::new(game, &graph, start),
                    Techniques::default(),
                    &Budget::default(),
                );
            }
        }
    }
}

#[test]
fn searches_with_threads_symmetry_and_little_memory() {
    let mut rng = Rng::with_seed(1);
    for (game, _) in GAMES.repeat(60) {
        let (order, tries) = if game.uses_up_edges() { (24, 42) } else { (50, 80) };
        let graph = random_board(&mut rng, game, order, tries);
        certify_at_random(&mut rng, game, &graph);
    }
    for name in
        ["gp(13,4)", "torus(4,5)", "torus(2,7)", "triangular(4)", "directed_cycle(9)"].repeat(4)
    {
        let board = Board::parse(name).unwrap();
        for (game, _) in GAMES.into_iter().filter(|(game, _)| game.fits(board.graph()).is_ok()) {
            certify_at_random(&mut rng, game, board.graph());
        }
    }
}

#[test]
fn long_games_and_boards_too_large_to_search() {
    let no_kernels = Techniques { root_kernel: false, kernels: false, ..Techniques::default() };
    let cases = [
        (Game::Mac, "cycle(4099)", no_kernels),
        (Game::Feedback, "triangular(110)", Techniques::default()),
        (Game::Feedback, "grid(100,101)", Techniques::default()),
        (Game::EdgeGeography, "grid(100,101)", Techniques::default()),
    ];
    for (game, name, techniques) in cases {
        let board = Board::parse(name).unwrap();
        certify(&Position::new(game, board.graph(), Vertex(0)), techniques, &Budget::default());
    }
}

#[test]
fn no_damage_proves_a_false_statement() {
    let mut rng = Rng::with_seed(2);
    let (mut accepted, mut rejected) = (0, 0);
    let symmetric =
        ["prism(3)", "torus(2,3)", "petersen", "cycle(7)"].map(|name| Board::parse(name).unwrap());
    for (game, _) in GAMES.repeat(120) {
        let order = rng.u32(4..=10);
        let fitting = rng
            .choice(&symmetric)
            .map(Board::graph)
            .filter(|graph| game.fits(graph).is_ok() && rng.u8(..3) == 0);
        let graph =
            fitting.cloned().unwrap_or_else(|| random_board(&mut rng, game, order, order + 4));
        let original = serde_json::to_value(certify_at_random(&mut rng, game, &graph)).unwrap();
        for _ in 0..150 {
            let mut damaged = original.clone();
            for _ in 0..rng.u8(1..=3) {
                let part = rng
                    .choice(["/board", "/board/edges", "/claim/token", "/claim/token/witness"])
                    .unwrap();
                damage(&mut rng, damaged.pointer_mut(part).unwrap(), |rng, _| {
                    rng.choice(GAMES).unwrap().1.into()
                });
            }
            let Ok(certificate) = serde_json::from_value::<Certificate>(damaged) else { continue };
            let (Ok(board), Claim::Token(claim)) = (certificate.check(), &certificate.claim) else {
                rejected += 1;
                continue;
            };
            let game = GAMES.iter().find(|named| named.1 == claim.game).unwrap().0;
            let mut position = Position::new(game, board.graph(), Vertex(claim.start));
            claim.after.iter().for_each(|&to| position.play(Vertex(to)).unwrap());
            let mover_wins = referee::value(&mut position, Measure::Outcome) == 1;
            assert_eq!(claim.winner, winner(&position, mover_wins), "{certificate:?}");
            accepted += 1;
        }
    }
    assert!(accepted > 1_000 && rejected > 10_000, "{accepted} accepted, {rejected} rejected");
}

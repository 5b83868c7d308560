//! The colouring engine against the referee and published results, and under limits.

mod limits;
mod positional;
mod witnesses;

use graphgames_board::Board;
use graphgames_graph::{Graph, Vertex};
use graphgames_rules::colouring::{Game, Player, Position};
use graphgames_rules::referee::Referee;
use graphgames_solve::Budget;
use graphgames_solve::colouring::Solver;

use crate::common::{all_graphs, board};

/// Every game, with random anchors and terminals.
fn games(rng: &mut fastrand::Rng, graph: &Graph) -> Vec<Game> {
    let anchors = graph.vertices().filter(|_| rng.u8(..3) == 0).collect();
    let mut games = vec![
        Game::Lcs,
        Game::AnchoredLcs(anchors),
        Game::LcsConnected,
        Game::LcsScoring,
        Game::Domination,
        Game::ConnectedDomination,
        Game::TotalDomination,
        Game::MakerBreaker(None),
    ];
    let terminals = rng.choice(graph.vertices()).zip(rng.choice(graph.vertices()));
    games.extend(terminals.map(|(s, t)| Game::Hex(s, t)));
    games
}

/// A random graph with loops and parallel edges, sparse or dense.
fn random_multigraph(rng: &mut fastrand::Rng, order: u32) -> Graph {
    let size = rng.u32(order..=3 * order);
    Graph::undirected(order as usize, (0..size).map(|_| (rng.u32(..order), rng.u32(..order))))
}

/// Makes a random move, or now and then skips one. Says whether the game was still on.
fn wander(rng: &mut fastrand::Rng, position: &mut Position) -> bool {
    let Some(v) = rng.choice(position.moves()) else { return false };
    if rng.u8(..8) == 0 {
        position.skip()
    } else {
        position.play(v).unwrap()
    }
    true
}

/// Checks the value, the verdicts around it and their moves, at each position of a random game.
fn assert_as_referee(rng: &mut fastrand::Rng, mut position: Position, budget: &Budget) {
    let mut solver = Solver::new(position.game(), position.graph()).unwrap();
    let mut referee = Referee::default();
    loop {
        let score = referee.value(&mut position);
        let mut after = |v: Vertex| {
            let mut next = position.clone();
            next.play(v).unwrap();
            referee.value(&mut next)
        };
        let is_on = !position.moves().is_empty();
        let known =
            if rng.bool() { 0..=u32::MAX } else { rng.u32(..=score)..=score + rng.u32(..2) };
        let value = solver.value(&position, known, budget);
        assert_eq!((value.lower, value.upper, value.stop), (score, score, None), "{position:?}");
        assert_eq!(value.best.map(&mut after), is_on.then_some(score), "{position:?}");
        for k in score.saturating_sub(1)..=score + 2 {
            let decision = solver.reaches(&position, k, budget).unwrap();
            assert_eq!(decision.reached, score >= k, "{k} {position:?}");
            let has_move = is_on && decision.reached == (position.mover() == Player::Alice);
            let kept = decision.best.map(|v| after(v) >= k);
            assert_eq!(kept, has_move.then_some(decision.reached), "{k} {position:?}");
        }
        if !wander(rng, &mut position) {
            break;
        }
    }
}

fn score(game: &Game, graph: &Graph, budget: &Budget) -> u32 {
    let value =
        Solver::new(game, graph).unwrap().value(&Position::new(game, graph), 0..=u32::MAX, budget);
    assert_eq!((value.lower, value.stop), (value.upper, None));
    value.lower
}

fn score_on(game: &Game, expression: &str) -> u32 {
    score(game, &board(expression), &Budget::default())
}

#[test]
fn every_game_on_every_graph_to_seven_vertices() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for graph in all_graphs(7).into_iter().chain([Graph::undirected(0, [])]) {
        for game in games(rng, &graph) {
            assert_as_referee(rng, Position::new(&game, &graph), &Budget::default());
        }
    }
}

#[test]
fn larger_graphs_from_the_middle_of_a_game() {
    let rng = &mut fastrand::Rng::with_seed(2);
    for order in [9, 10, 11, 12, 14, 16, 20, 32, 33, 64, 65, 128, 129, 256] {
        let graph = random_multigraph(rng, order);
        for game in games(rng, &graph) {
            let mut position = Position::new(&game, &graph);
            let free = |position: &Position| {
                graph.vertices().filter(|&v| position.colour(v).is_none()).count()
            };
            let left = if order < 32 { 9 } else { 7 };
            while free(&position) > left && wander(rng, &mut position) {}
            // Alice may be stuck in `lcs-connected`, but after a skip Bob would have many moves.
            if free(&position) <= left {
                assert_as_referee(rng, position, &Budget::default());
            }
        }
    }
}

/// Bensmail, Fioravantes, Mc Inerney and Nisse, *The Largest Connected Subgraph Game*.
#[test]
fn the_scoring_game_on_paths_and_cycles() {
    for n in 1..=19 {
        let alice_wins = n % 2 == 1 && n <= 9;
        assert_eq!(
            score_on(&Game::LcsScoring, &format!("path({n})")),
            1 + u32::from(alice_wins),
            "{n}"
        );
    }
    for n in 3..=19 {
        assert_eq!(score_on(&Game::LcsScoring, &format!("cycle({n})")), 1 + n % 2, "{n}");
    }
}

/// The scores are those of alpha-beta with a table, the benchmark's peer.
#[test]
fn boards_beyond_the_referee() {
    let boards = [("grid(4,4)", 6), ("grid(3,6)", 6), ("gp(8,3)", 6), ("grid(4,5)", 7)];
    for (expression, score) in boards {
        assert_eq!(score_on(&Game::Lcs, expression), score, "{expression}");
    }
}

/// Bensmail et al. ask whether the two are the same at odd order.
#[test]
fn an_a_perfect_graph_of_odd_order_where_bob_wins_connected_domination() {
    let board = Board::parse("g6('J`?KSpdE?k_')").unwrap();
    for (game, expected) in [(Game::Lcs, 6), (Game::ConnectedDomination, 0)] {
        assert_eq!(score(&game, board.graph(), &Budget::default()), expected);
        assert_eq!(Referee::default().value(&mut Position::new(&game, board.graph())), expected);
    }
}

/// Bob cuts these into pieces of at most the score, and Alice gets it on a subgraph.
#[test]
fn long_boards_at_the_limit() {
    let boards = [("cycle(128)", 2), ("grid(2,64)", 4), ("grid(3,42)", 6), ("hexgrid(8,16)", 6)];
    for (expression, score) in boards {
        assert_eq!(score_on(&Game::Lcs, expression), score, "{expression}");
    }
}

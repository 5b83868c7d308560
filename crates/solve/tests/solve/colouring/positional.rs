//! Maker-Breaker games on hypergraphs, Hex with its links, and games that are cut short.

use graphgames_board::Board;
use graphgames_graph::{Graph, Vertex};
use graphgames_rules::Turns;
use graphgames_rules::colouring::{Game, Position};
use graphgames_rules::referee::Referee;
use graphgames_solve::Budget;
use graphgames_solve::colouring::Solver;

use super::{assert_as_referee, games, random_multigraph, score, wander};
use crate::common::{all_graphs, all_hypergraphs, random_sets, rhombus, with_sets};

fn hex(graph: &Graph) -> Game {
    let order = graph.order() as u32;
    Game::Hex(Vertex(order - 2), Vertex(order - 1))
}

#[test]
fn maker_breaker_on_all_small_hypergraphs_and_on_random_ones() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let random = Vec::from_iter((0..400).map(|index| random_sets(rng, 5 + index % 6)));
    for sets in all_hypergraphs().into_iter().chain(random) {
        let board = with_sets(sets);
        let game = Game::MakerBreaker(board.sets().cloned());
        for turns in ["(AB)", "(BA)"] {
            let position = Position::on(&game, &board, &turns.parse().unwrap());
            assert_as_referee(rng, position, &Budget::default());
        }
    }
}

/// Each rhombus loses some edges now and then, so that it is no longer a triangulation.
#[test]
fn hex_from_the_middle_of_a_game() {
    let rng = &mut fastrand::Rng::with_seed(2);
    for round in 0..120 {
        let whole = rhombus(rng.u32(2..=5), rng.u32(2..=5));
        let kept = whole.edges().iter().filter(|_| round % 3 > 0 || rng.u8(..8) > 0);
        let graph = Graph::undirected(whole.order(), kept.map(|(u, v)| (u.0, v.0)));
        let game = hex(&graph);
        let mut position = Position::new(&game, &graph);
        while position.moves().len() > 9 && wander(rng, &mut position) {}
        assert_as_referee(rng, position, &Budget::default());
    }
}

/// Hayward, Björnsson, Johanson, Kan, Po and van Rijswijck, *Solving 7×7 Hex*, has these maps.
#[test]
fn the_winning_openings_of_hex() {
    for map in ["...x ..x. .x.. x...", "....x .xxxx .xxx. xxxx. x...."] {
        let side = map.split(' ').count() as u32;
        let graph = rhombus(side, side);
        let (game, budget) = (hex(&graph), Budget::default());
        let mut solver = Solver::new(&game, &graph).unwrap();
        for (mark, v) in map.replace(' ', "").chars().zip(0..) {
            let mut position = Position::new(&game, &graph);
            position.play(Vertex(v)).unwrap();
            assert_eq!(solver.reaches(&position, 1, &budget).unwrap().reached, mark == 'x', "{v}");
        }
    }
}

/// Maker wins tic-tac-toe, and Ramsey's game for a triangle from five vertices on. The draws of the
/// m,n,k-games are from Uiterwijk, *Solving strong and weak 4-in-a-row*, and from Hsu et al.
#[test]
fn boards_beyond_the_referee() {
    let boards = "mnk(3,3,3):1 mnk(4,4,4):0 mnk(5,5,4):1 mnk(6,6,5):0 cliques(complete(4),3):0 cliques(complete(5),3):1";
    for (expression, expected) in boards.split(' ').filter_map(|case| case.split_once(':')) {
        let board = Board::parse(expression).unwrap();
        let game = Game::MakerBreaker(board.sets().cloned());
        let found = score(&game, board.graph(), &Budget { threads: 2, ..Budget::default() });
        assert_eq!(found.to_string(), expected, "{expression}");
    }
}

#[test]
fn a_goal_within_each_number_of_rounds() {
    let rng = &mut fastrand::Rng::with_seed(3);
    let random = Vec::from_iter((0..24).map(|index| random_multigraph(rng, 7 + index % 3)));
    let graphs = all_graphs(5).into_iter().chain(random).chain([rhombus(3, 3)]);
    let mut cases = Vec::new();
    for graph in graphs {
        let goals = games(rng, &graph).into_iter().filter(|game| game.scale().top() == Some(1));
        cases.extend(goals.map(|game| (game, Board::new("", graph.clone()))));
    }
    for board in (0..60).map(|index| with_sets(random_sets(rng, 6 + index % 4))) {
        cases.push((Game::MakerBreaker(board.sets().cloned()), board));
    }
    for (game, board) in cases {
        let order = board.graph().order();
        for (turns, rounds) in
            ["(AB)", "(BA)"].into_iter().flat_map(|t| (0..5).map(move |r| (t, r)))
        {
            let turns = turns.parse::<Turns>().unwrap().within(rounds, order);
            let mut position = Position::on(&game, &board, &turns);
            let mut solver = Solver::new(&game, board.graph()).unwrap();
            let found = solver.value(&position, 0..=u32::MAX, &Budget::default());
            let mut referee = Referee::default();
            assert_eq!(found.lower, referee.value(&mut position), "{position:?}");
            found.best.into_iter().for_each(|v| position.play(v).unwrap());
            assert_eq!(found.upper, referee.value(&mut position), "{position:?}");
        }
    }
}

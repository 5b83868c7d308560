//! The token engine against the referee, and against itself with its techniques switched off.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use fastrand::Rng;
use graphgames_graph::{Graph, Vertex};
use graphgames_rules::token::{Game, Position};
use graphgames_rules::{Measure, referee};
use graphgames_solve::tiny::Tiny;
use graphgames_solve::token::{Solver, Techniques};
use graphgames_solve::{Budget, Stop};

use crate::common::{all_graphs, board, random_board, random_graph, random_pairs};

const GAMES: [Game; 5] =
    [Game::Mac, Game::Aac, Game::Feedback, Game::EdgeGeography, Game::VertexGeography];
const MEASURES: [Measure; 5] = [
    Measure::Outcome,
    Measure::Nimber,
    Measure::Length,
    Measure::Seat { players: 3, reverse: false },
    Measure::Seat { players: 4, reverse: true },
];
const PLAIN: Techniques = Techniques {
    root_kernel: false,
    clocks: false,
    kernels: false,
    twins: false,
    symmetry: false,
    proof_numbers: false,
    depth_first: true,
    warm_up: 0,
};

/// Checks the value and the best move against `judge`.
fn assert_agrees(
    solver: &mut Solver,
    position: &mut Position,
    measure: Measure,
    budget: &Budget,
    judge: &mut impl FnMut(&mut Position) -> u32,
) {
    let found = solver.evaluate(position, budget).unwrap();
    assert_eq!(found.value, judge(position), "{measure:?} {position:?}");
    let Some(best) = found.best else { return assert_eq!(position.moves(), []) };
    position.play(best).unwrap();
    let option = judge(position);
    position.undo();
    match measure {
        Measure::Nimber => assert_eq!(option == 0, found.value != 0, "{position:?}"),
        _ => assert_eq!(measure.combine(&[option]), found.value, "{measure:?} {position:?}"),
    }
}

/// Follows a random line from a random start, with random settings.
fn assert_random_line(
    rng: &mut Rng,
    game: Game,
    graph: &Graph,
    measure: Measure,
    mut judge: impl FnMut(&mut Position) -> u32,
) {
    let memory = rng.choice([0, 2_000, 20_000, 1 << 30]).unwrap();
    let techniques = Techniques {
        root_kernel: rng.bool(),
        clocks: rng.u8(..4) > 0,
        kernels: rng.u8(..4) > 0,
        twins: rng.bool(),
        symmetry: rng.u8(..4) > 0,
        proof_numbers: rng.u8(..4) > 0,
        depth_first: memory < 1 << 30 || rng.bool(),
        warm_up: rng.choice([0, 0, 2_000]).unwrap(),
    };
    let budget = Budget { memory, threads: rng.choice([1, 1, 2, 5]).unwrap(), ..Budget::default() };
    let mut solver = Solver::new(game, graph, measure).unwrap().with(techniques);
    let mut position = Position::new(game, graph, Vertex(rng.u32(..graph.order() as u32)));
    for _ in 0..6 {
        assert_agrees(&mut solver, &mut position, measure, &budget, &mut judge);
        let Some(to) = rng.choice(position.moves()) else { break };
        position.play(to).unwrap();
    }
}

/// The referee's walk, for all [`MEASURES`] at once. The values to depth 1 are noted by their lines.
fn walk(position: &mut Position, noted: &mut HashMap<Vec<Vertex>, [u32; 5]>) -> [u32; 5] {
    let (moves, mut options) = (position.moves(), [[0; 8]; 5]);
    for (place, &to) in moves.iter().enumerate() {
        let values = position.after(to, |next| walk(next, noted));
        options.iter_mut().zip(values).for_each(|(options, value)| options[place] = value);
    }
    let values = std::array::from_fn(|i| MEASURES[i].combine(&options[i][..moves.len()]));
    if position.line().len() <= 2 {
        noted.insert(position.line().to_vec(), values);
    }
    values
}

/// Checks the first so many `measures` from every start.
fn assert_all_starts(game: Game, graph: &Graph, measures: usize) {
    let (usual, budget, noted) = (Techniques::default(), Budget::default(), &mut HashMap::new());
    let eager =
        Techniques { root_kernel: false, twins: false, warm_up: 0, depth_first: false, ..usual };
    let starts = || graph.vertices().map(|start| Position::new(game, graph, start));
    starts().for_each(|mut start| _ = walk(&mut start, noted));
    for (i, measure) in MEASURES.into_iter().enumerate().take(measures) {
        for techniques in [usual, eager] {
            let mut solver = Solver::new(game, graph, measure).unwrap().with(techniques);
            let judge = &mut |position: &mut Position| noted[position.line()][i];
            starts()
                .for_each(|mut at| assert_agrees(&mut solver, &mut at, measure, &budget, judge));
        }
    }
}

#[test]
fn vertex_games_on_every_graph_to_seven_vertices() {
    for graph in all_graphs(7) {
        assert_all_starts(Game::Mac, &graph, 5);
        assert_all_starts(Game::Aac, &graph, 5);
    }
}

#[test]
fn edge_games_on_every_graph_to_seven_vertices_and_twelve_edges() {
    for graph in all_graphs(7).iter().filter(|graph| graph.size() <= 12) {
        assert_all_starts(Game::Feedback, graph, 3);
        assert_all_starts(Game::EdgeGeography, graph, 3);
    }
}

#[test]
fn random_graphs_multigraphs_and_digraphs() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2_000 {
        let (game, measure) = (rng.choice(GAMES).unwrap(), rng.choice(MEASURES).unwrap());
        let measure = if rng.bool() { Measure::Outcome } else { measure };
        let order = rng.u32(2..=14);
        let tries = rng.u32(order..=order + 9);
        let graph = random_board(&mut rng, game, order, tries);
        assert_random_line(&mut rng, game, &graph, measure, |position| {
            referee::value(position, measure)
        });
    }
}

/// Each vertex of a small board becomes a clique, or an independent set.
#[test]
fn boards_full_of_twins() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..600 {
        let game = rng.choice([Game::Mac, Game::Aac, Game::VertexGeography]).unwrap();
        let mut measure = rng.choice(MEASURES).unwrap();
        if game == Game::VertexGeography && rng.u8(..3) == 0 {
            measure = Measure::Misere;
        }
        let (classes, tries) = (rng.u32(2..=5), rng.u32(2..16));
        let small = random_board(&mut rng, game, classes, tries);
        let (cliques, class) = (rng.u8(..), [(); 9].map(|()| Vertex(rng.u32(..classes))));
        let pairs = (0..9).flat_map(|u| (0..9).map(move |v| (u, v))).filter(|&(u, v)| {
            let (own, other) = (class[u as usize], class[v as usize]);
            let is_joined =
                if own == other { cliques >> own.0 & 1 == 1 } else { small.has_edge(own, other) };
            is_joined && (u < v || u > v && small.is_directed())
        });
        let graph = Graph::new(9, pairs, small.is_directed());
        assert_random_line(&mut rng, game, &graph, measure, |position| {
            referee::value(position, measure)
        });
    }
}

#[test]
fn symmetric_boards() {
    let mut rng = Rng::with_seed(2);
    let boards = [
        "petersen",
        "prism(5)",
        "gp(6,3)",
        "torus(2,3)",
        "grid(3,4)",
        "triangular(3)",
        "directed_cycle(6)",
    ];
    for graph in boards.map(board) {
        for game in GAMES.into_iter().filter(|game| game.fits(&graph).is_ok()) {
            for measure in MEASURES {
                assert_random_line(&mut rng, game, &graph, measure, |position| {
                    referee::value(position, measure)
                });
            }
        }
    }
}

/// Beyond the referee, where searches last long enough to share, pause and forget.
#[test]
fn techniques_change_no_value() {
    let mut rng = Rng::with_seed(3);
    let mac = ["gp(19,4)", "gp(17,3)", "torus(6,5)", "sp(9,4)", "hexgrid(4,4)"]
        .map(|name| (Game::Mac, board(name)));
    let edges =
        ["torus(4,5)", "gp(11,2)", "triangular(4)"].map(|name| (Game::Feedback, board(name)));
    let mut cases = Vec::from_iter(mac.into_iter().chain(edges));
    for _ in 0..60 {
        cases.push((Game::Mac, random_graph(&mut rng, 70, 105)));
        cases.push((Game::EdgeGeography, Graph::undirected(24, random_pairs(&mut rng, 24, 42))));
        cases.push((Game::Feedback, random_graph(&mut rng, 30, 56)));
    }
    for (game, graph) in &cases {
        let mut plain = Solver::new(*game, graph, Measure::Outcome).unwrap().with(PLAIN);
        let judge =
            |position: &mut Position| plain.evaluate(position, &Budget::default()).unwrap().value;
        assert_random_line(&mut rng, *game, graph, Measure::Outcome, judge);
    }
}

#[test]
fn clocks_change_no_nimber_or_length() {
    let mut rng = Rng::with_seed(4);
    let named = ["dihedral(11)", "dicyclic(4)", "gp(9,3)", "grid(4,4)"];
    let mut cases = Vec::from(named.map(|name| (Game::Mac, board(name))));
    for _ in 0..25 {
        cases.extend(GAMES.map(|game| (game, random_board(&mut rng, game, 18, 27))));
    }
    for (game, graph) in &cases {
        for measure in [Measure::Nimber, Measure::Length] {
            let mut plain = Solver::new(*game, graph, measure).unwrap().with(PLAIN);
            assert_random_line(&mut rng, *game, graph, measure, |position| {
                plain.evaluate(position, &Budget::default()).unwrap().value
            });
        }
    }
}

#[test]
fn every_width_holds_the_same_game() {
    let small = board("gp(7,2)");
    for padding in [60, 120, 180, 250, 500, 1_000, 2_000, 5_000] {
        // The small board takes the last vertices and edges, behind paths of one edge.
        let filler = (0..padding).map(|i| (2 * i, 2 * i + 1));
        let shifted = small.edges().iter().map(|(u, v)| (u.0 + 2 * padding, v.0 + 2 * padding));
        let graph = Graph::undirected(2 * padding as usize + small.order(), filler.chain(shifted));
        for game in [Game::Mac, Game::Feedback, Game::EdgeGeography] {
            let mut solver = Solver::new(game, &graph, Measure::Outcome).unwrap();
            let mut judge = |position: &mut Position| referee::value(position, Measure::Outcome);
            let mut position = Position::new(game, &graph, Vertex(2 * padding));
            assert_agrees(
                &mut solver,
                &mut position,
                Measure::Outcome,
                &Budget::default(),
                &mut judge,
            );
        }
    }
}

/// A search that recursed would have 64 bytes for each move.
#[test]
fn long_games_fit_on_a_small_stack() {
    let (cycle, budget) = (&board("cycle(1023)"), &Budget::default());
    let by_numbers = Techniques { proof_numbers: true, depth_first: false, ..PLAIN };
    for (game, length) in GAMES.into_iter().zip([1023, 1022, 1023, 1023, 1022]) {
        let value = |measure, techniques| {
            let mut solver = Solver::new(game, cycle, measure).unwrap().with(techniques);
            let solve = || solver.evaluate(&Position::new(game, cycle, Vertex(0)), budget);
            let thread = std::thread::Builder::new().stack_size(64 << 10);
            let end = std::thread::scope(|scope| thread.spawn_scoped(scope, solve).unwrap().join());
            end.unwrap().unwrap().value
        };
        assert_eq!(value(Measure::Length, Techniques::default()), length);
        assert_eq!(value(Measure::Outcome, Techniques::default()), length % 2);
        assert_eq!(value(Measure::Outcome, by_numbers), length % 2);
    }
}

#[test]
fn a_spent_budget_gives_no_value() {
    let graph = board("triangular(13)");
    let position = Position::new(Game::Feedback, &graph, Vertex(0));
    let mut solver = Solver::new(Game::Feedback, &graph, Measure::Outcome).unwrap();
    let deadline = Some(Instant::now() + Duration::from_millis(50));
    let mut budget = Budget { deadline, threads: 3, memory: 100_000, ..Budget::default() };
    assert_eq!(solver.evaluate(&position, &budget), Err(Stop::Time));
    budget.monitor.cancel();
    budget.deadline = None;
    assert_eq!(solver.evaluate(&position, &budget), Err(Stop::Cancelled));
}

#[test]
fn kernels_answer_on_boards_too_large_to_search() {
    let outcome = |game, expression| {
        let graph = board(expression);
        let mut solver = Solver::new(game, &graph, Measure::Outcome).unwrap();
        let found = solver.evaluate(&Position::new(game, &graph, Vertex(0)), &Budget::default());
        found.map(|found| (found.value, solver.method()))
    };
    assert_eq!(outcome(Game::EdgeGeography, "grid(100,100)"), Ok((0, "even kernel")));
    assert_eq!(outcome(Game::EdgeGeography, "grid(100,101)"), Ok((1, "even kernel")));
    assert_eq!(outcome(Game::Feedback, "triangular(110)"), Ok((0, "even kernel")));
    assert_eq!(outcome(Game::Feedback, "cycle(20001)"), Ok((1, "even kernel")));
    assert_eq!(outcome(Game::Feedback, "triangular(125)"), Err(Stop::Size));
    assert!(Solver::new(Game::Mac, &board("cycle(20001)"), Measure::Outcome).is_err());
}

#[test]
fn one_thread_is_deterministic() {
    let graph = board("gp(50,4)");
    let nodes = || {
        let mut solver = Solver::new(Game::Mac, &graph, Measure::Outcome).unwrap();
        solver.evaluate(&Position::new(Game::Mac, &graph, Vertex(0)), &Budget::default()).unwrap();
        solver.nodes()
    };
    assert_eq!(nodes(), nodes());
}

#[test]
fn the_search_in_one_word_agrees_with_the_referee_and_the_engine() {
    let agrees = |graph: &Graph, judge: &mut dyn FnMut(&mut Position) -> u32| {
        let tiny = Tiny::new(graph).unwrap();
        for start in graph.vertices() {
            let value = judge(&mut Position::new(Game::Mac, graph, start));
            assert_eq!(tiny.wins_mac(start.index()), value == 1, "{start:?} {graph:?}");
        }
    };
    for graph in all_graphs(7) {
        agrees(&graph, &mut |position| referee::value(position, Measure::Outcome));
    }
    let mut rng = Rng::with_seed(32);
    for order in (8..=32).cycle().take(100) {
        let tries = rng.u32(order..4 * order);
        let graph = random_graph(&mut rng, order, tries);
        let mut solver = Solver::new(Game::Mac, &graph, Measure::Outcome).unwrap();
        agrees(&graph, &mut |position| {
            solver.evaluate(position, &Budget::default()).unwrap().value
        });
    }
    let looped = Graph::undirected(2, [(0, 0)]);
    for unfit in [board("cycle(33)"), board("torus(2,3)"), board("directed_cycle(3)"), looped] {
        assert!(Tiny::new(&unfit).is_none(), "{unfit:?}");
    }
}

//! Threads, memory, deadlines and the limit on the order.

use std::time::{Duration, Instant};

use graphgames_board::Board;
use graphgames_graph::Graph;
use graphgames_rules::colouring::{Game, Position};
use graphgames_solve::colouring::{MAX_ORDER, Solver};
use graphgames_solve::{Budget, Stop, TooLarge};

use super::{assert_as_referee, games, random_multigraph, score};
use crate::common::board;

fn budgets() -> [Budget; 3] {
    let budget = |(threads, memory)| Budget { threads, memory, ..Budget::default() };
    [(1, 0), (2, 1 << 30), (4, 0)].map(budget)
}

#[test]
fn any_budget_agrees_with_the_referee() {
    let rng = &mut fastrand::Rng::with_seed(3);
    for budget in budgets() {
        let graph = random_multigraph(rng, 9);
        for game in games(rng, &graph) {
            assert_as_referee(rng, Position::new(&game, &graph), &budget);
        }
    }
}

/// These searches are long enough for the threads to start and for facts to be forgotten.
#[test]
fn threads_and_memory_change_no_score() {
    let rng = &mut fastrand::Rng::with_seed(4);
    let named = ["gp(6,2)", "grid(3,4)"].map(board);
    let random: Vec<_> = (0..2).map(|_| random_multigraph(rng, 12)).collect();
    for graph in named.into_iter().chain(random) {
        for game in games(rng, &graph) {
            let expected = score(&game, &graph, &Budget::default());
            for budget in budgets() {
                assert_eq!(
                    score(&game, &graph, &budget),
                    expected,
                    "{game:?} {budget:?} {graph:?}"
                );
            }
        }
    }
}

#[test]
fn one_thread_is_deterministic_and_facts_are_kept() {
    let board = Board::parse("gp(10,2)").unwrap();
    let start = Position::new(&Game::Lcs, board.graph());
    let runs = [(); 2].map(|()| {
        let (mut solver, budget) =
            (Solver::new(&Game::Lcs, board.graph()).unwrap(), Budget::default());
        let value = solver.value(&start, 0..=u32::MAX, &budget);
        let nodes = solver.nodes();
        assert_eq!(budget.monitor.nodes(), nodes);
        assert_eq!(solver.value(&start, 0..=u32::MAX, &budget).lower, value.lower);
        assert!(solver.nodes() - nodes < nodes / 10);
        (value, nodes)
    });
    assert_eq!(runs[0], runs[1]);
}

#[test]
fn a_stopped_search_reports_its_bounds() {
    let board = Board::parse("grid(11,11)").unwrap();
    let start = Position::new(&Game::Lcs, board.graph());
    let mut solver = Solver::new(&Game::Lcs, board.graph()).unwrap();
    for threads in [1, 2] {
        let deadline = Some(Instant::now() + Duration::from_millis(200));
        let value =
            solver.value(&start, 3..=u32::MAX, &Budget { deadline, threads, ..Budget::default() });
        assert_eq!((value.stop, value.best), (Some(Stop::Time), None));
        // Bob can cut the grid into strips of two rows.
        assert!(3 <= value.lower && value.lower < value.upper && value.upper <= 22, "{value:?}");
    }
    let budget = Budget::default();
    budget.monitor.cancel();
    assert_eq!(solver.reaches(&start, 15, &budget), Err(Stop::Cancelled));
}

#[test]
fn a_graph_past_the_limit_is_refused() {
    assert_eq!(
        Solver::new(&Game::Lcs, &Graph::undirected(MAX_ORDER + 1, [])).err(),
        Some(TooLarge { cells: MAX_ORDER + 1, limit: MAX_ORDER })
    );
}

//! Kernels against brute force, the referee and the published theorems.

use std::time::{Duration, Instant};

use graphgames_board::Board;
use graphgames_graph::{Graph, Vertex};
use graphgames_rules::token::{Game, Position};
use graphgames_rules::{Measure, referee};
use graphgames_solve::kernel::{self, BipartiteOutcome, Kernel, Probe, Route};
use graphgames_solve::{Budget, Stop};
use num_integer::gcd;

use crate::common::{all_graphs, board, random_graph};

const FIRST: Vertex = Vertex(0);

fn is_kernel(graph: &Graph, black: impl Fn(Vertex) -> bool) -> bool {
    graph.vertices().all(|v| {
        let edges = graph.neighbours(v).iter().filter(|&&w| black(w)).count();
        if black(v) { edges == 0 } else { edges % 2 == 0 }
    })
}

fn assert_kernel(graph: &Graph, start: Vertex, kernel: &Kernel) {
    assert!(kernel.contains(start) && is_kernel(graph, |v| kernel.contains(v)), "{graph:?}");
    let touches = |&v: &Vertex| graph.neighbours(v).iter().any(|&w| kernel.contains(w));
    assert_eq!(kernel.white(), graph.vertices().filter(touches).collect::<Vec<_>>());
}

/// Whether there is a kernel, by `route` or else by both in turn. One that is found is checked.
fn has_kernel(graph: &Graph, start: Vertex, route: Option<Route>) -> bool {
    let found = match route {
        Some(route) => kernel::find_by(graph, start, route, &Budget::default()),
        None => kernel::find(graph, start, &Budget::default()),
    };
    found.unwrap().inspect(|kernel| assert_kernel(graph, start, kernel)).is_some()
}

fn assert_matches_brute_force(graph: &Graph) {
    let kernels =
        (0..1u32 << graph.order()).filter(|set| is_kernel(graph, |v| set >> v.0 & 1 == 1));
    let covered = kernels.fold(0, |union, set| union | set);
    for start in graph.vertices() {
        for route in [None, Some(Route::NullSpace), Some(Route::Sat)] {
            let expected = covered >> start.0 & 1 == 1;
            assert_eq!(has_kernel(graph, start, route), expected, "{route:?} {start:?} {graph:?}");
        }
    }
}

fn mover_wins(game: Game, graph: &Graph, start: Vertex) -> bool {
    referee::value(&mut Position::new(game, graph, start), Measure::Outcome) == 1
}

/// Whether the mover wins on a bipartite board, with the evidence checked.
fn wins_bipartite(graph: &Graph, head: Vertex) -> bool {
    match kernel::bipartite(graph, head, &Budget::default()).unwrap().unwrap() {
        BipartiteOutcome::Loss(kernel) => {
            assert_kernel(graph, head, &kernel);
            false
        }
        BipartiteOutcome::Win { to, edge, kernel } => {
            assert!(graph.exits(head).any(|exit| exit == (to, edge)));
            let mut rest: Vec<_> = graph.edges().iter().map(|(u, v)| (u.0, v.0)).collect();
            rest.remove(edge.index());
            assert_kernel(&Graph::undirected(graph.order(), rest), to, &kernel);
            true
        }
    }
}

fn multigraph(rng: &mut fastrand::Rng, order: u32, size: usize) -> Graph {
    let edge = |_| {
        let u = rng.u32(..order);
        (u, (u + rng.u32(1..order)) % order)
    };
    Graph::undirected(order as usize, (0..size).map(edge))
}

#[test]
fn matches_brute_force_on_all_graphs_to_seven_vertices() {
    all_graphs(7).iter().for_each(assert_matches_brute_force);
}

#[test]
fn cycle_kernels_match_brute_force() {
    let rng = &mut fastrand::Rng::with_seed(8);
    for graph in
        all_graphs(7).into_iter().chain((0..200).map(|i| random_graph(rng, 11, 12 + i % 9)))
    {
        let is_kernel = |&set: &u32| {
            let has = |v: &Vertex| set >> v.0 & 1 == 1;
            let count = |v| graph.neighbours(v).iter().filter(|w| has(w)).count();
            graph.vertices().all(|v| count(v) == 0 || count(v) == 2 && !has(&v))
        };
        let covered = (0..1 << graph.order()).filter(is_kernel).fold(0, |union, set| union | set);
        for head in graph.vertices() {
            let found = kernel::cycle_kernel(&graph, head, &Budget::default()).unwrap();
            assert_eq!(found.is_some(), covered >> head.0 & 1 == 1, "{head:?} {graph:?}");
            let set = |members: &[Vertex]| members.iter().map(|v| 1 << v.0).sum();
            assert!(found.is_none_or(|found| found.contains(&head) && is_kernel(&set(&found))));
        }
    }
}

#[test]
fn matches_brute_force_on_multigraphs() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..1000 {
        let (order, size) = (rng.u32(2..=12), rng.usize(..30));
        assert_matches_brute_force(&multigraph(&mut rng, order, size));
    }
}

/// Doubled edges forbid pairs without adding equations, which leaves a large null space to search.
#[test]
fn the_routes_agree_where_the_null_space_is_large() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut found = 0;
    for _ in 0..300 {
        let (unknowns, equations) = (rng.u32(20..160), rng.u32(10..30));
        let conflicts = rng.usize(..16 * unknowns as usize);
        let doubled = multigraph(&mut rng, unknowns, conflicts);
        let mut edges: Vec<_> = doubled.edges().iter().flat_map(|(u, v)| [(u.0, v.0); 2]).collect();
        for v in 0..unknowns {
            edges.extend((0..3).map(|_| (v, unknowns + rng.u32(..equations))));
        }
        let graph = Graph::undirected((unknowns + equations) as usize, edges);
        let by_search = has_kernel(&graph, FIRST, Some(Route::NullSpace));
        assert_eq!(by_search, has_kernel(&graph, FIRST, Some(Route::Sat)), "{graph:?}");
        found += usize::from(by_search);
    }
    assert!((20..280).contains(&found), "{found} of the boards have a kernel");
}

#[test]
fn a_kernel_is_a_loss_for_the_mover() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut found = 0;
    for _ in 0..2000 {
        let (order, size) = (rng.u32(2..=9), rng.usize(1..=12));
        let graph = multigraph(&mut rng, order, size);
        for start in graph.vertices().filter(|&v| graph.degree(v) > 0) {
            if has_kernel(&graph, start, None) {
                found += 1;
                assert!(!mover_wins(Game::EdgeGeography, &graph, start), "{start:?} {graph:?}");
                assert!(!mover_wins(Game::Feedback, &graph, start), "{start:?} {graph:?}");
            }
        }
    }
    assert!(found > 500, "only {found} kernels were tried");
}

#[test]
fn bipartite_boards_match_the_referee() {
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..2000 {
        let (left, right, size) = (rng.u32(1..=5), rng.u32(1..=5), rng.usize(..=13));
        let edges = (0..size).map(|_| (rng.u32(..left), left + rng.u32(..right)));
        let graph = Graph::undirected((left + right) as usize, edges);
        for head in graph.vertices() {
            let expected = mover_wins(Game::EdgeGeography, &graph, head);
            assert_eq!(wins_bipartite(&graph, head), expected, "{head:?} {graph:?}");
        }
    }
}

/// These need several batches of seeds. A checked kernel proves either verdict.
#[test]
fn large_bipartite_boards_get_verdicts_with_evidence() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut wins = 0;
    for _ in 0..40 {
        let (left, right) = (rng.u32(280..320), rng.u32(280..320));
        let edges = (0..9000).map(|_| (rng.u32(..left), left + rng.u32(..right)));
        let graph = Graph::undirected((left + right) as usize, edges);
        wins += usize::from(wins_bipartite(&graph, FIRST));
    }
    assert!((5..35).contains(&wins), "the mover wins {wins}");
}

/// In a tree the token never comes back, so a vertex wins if one of its children loses.
#[test]
fn a_large_tree_is_decided_in_linear_effort() {
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..3 {
        let edges: Vec<_> = (1..100_000).map(|child| (child, rng.u32(..child))).collect();
        let mut wins = vec![false; edges.len() + 1];
        for &(child, parent) in edges.iter().rev() {
            wins[parent as usize] |= !wins[child as usize];
        }
        let tree = Graph::undirected(wins.len(), edges);
        assert_eq!(wins_bipartite(&tree, FIRST), wins[0]);
        let probe = kernel::probe(&tree, FIRST, 50 * tree.size() as u64, &Budget::default());
        assert_ne!(probe, Ok(Probe::Unknown));
    }
}

#[test]
fn only_the_component_of_the_head_must_be_bipartite() {
    let graph = Graph::undirected(5, [(0, 1), (2, 3), (3, 4), (4, 2)]);
    assert!(wins_bipartite(&graph, FIRST));
    assert_eq!(kernel::bipartite(&graph, Vertex(2), &Budget::default()), Ok(None));
}

/// Sereekiatdilok and Vichitkunakorn, arXiv:2504.12148.
#[test]
fn the_grid_theorem_holds() {
    let small = (1..=12).flat_map(|n| (1..=n).map(move |m| (m, n, 1)));
    for (m, n, stride) in small.chain([(100, 100, 1997), (99, 149, 1499)]) {
        let (grid, d) = (Board::parse(&format!("grid({m},{n})")).unwrap(), gcd(m + 1, n + 1));
        for (a, b) in (1..=m).flat_map(|a| (1..=n).map(move |b| (a, b))).step_by(stride) {
            let head = grid.vertex(&format!("({},{})", a - 1, b - 1)).unwrap();
            let expected = a % d == 0 || b % d == 0;
            assert_eq!(wins_bipartite(grid.graph(), head), expected, "{m} x {n} from {a}, {b}");
        }
    }
}

/// Matsumoto and Nagao, Theorems 10 and 12.
#[test]
fn triangular_grids_have_a_kernel_unless_three_short_of_a_power_of_two() {
    for n in (0..=64u32).chain([124, 125, 200]) {
        let found = has_kernel(&board(&format!("triangular({n})")), FIRST, None);
        assert_eq!(found, !(n + 3).is_power_of_two(), "triangular({n})");
    }
}

#[test]
fn tori_have_a_kernel_unless_their_sides_are_coprime() {
    for (m, n) in (2..=30).flat_map(|n| (2..=n).map(move |m| (m, n))) {
        let found = has_kernel(&board(&format!("torus({m},{n})")), FIRST, None);
        assert_eq!(found, gcd(m, n) > 1, "torus({m},{n})");
    }
}

/// Matsumoto and Nagao, Proposition 8.
#[test]
fn bob_wins_g_k_without_a_kernel() {
    let g = |k| board(&format!("feedback_gk({k})"));
    assert!((2..=40).all(|k| !has_kernel(&g(k), FIRST, None)));
    assert!(!mover_wins(Game::Feedback, &g(2), FIRST));
}

#[test]
fn a_probe_knows_more_with_more_effort_and_is_never_wrong() {
    for (expression, exists) in [("triangular(29)", false), ("triangular(31)", true)] {
        let graph = board(expression);
        let probe = |effort| kernel::probe(&graph, FIRST, effort, &Budget::default()).unwrap();
        let probes: Vec<_> = (0..28).map(|power| probe(1 << power)).collect();
        let unknown = probes.iter().take_while(|&probe| *probe == Probe::Unknown).count();
        assert!((1..probes.len()).contains(&unknown));
        for probe in &probes[unknown..] {
            match probe {
                Probe::Found(kernel) => assert_kernel(&graph, FIRST, kernel),
                other => assert!(*other == Probe::Absent && !exists),
            }
        }
    }
}

#[test]
fn a_spent_budget_gives_no_verdict() {
    let cancelled = Budget::default();
    cancelled.monitor.cancel();
    let late = Budget { deadline: Some(Instant::now()), ..Budget::default() };
    let small = Budget { memory: 100_000, ..Budget::default() };
    let graph = board("grid(50,50)");
    assert_eq!(kernel::probe(&graph, FIRST, u64::MAX, &small), Ok(Probe::Unknown));
    for (budget, stop) in [(cancelled, Stop::Cancelled), (late, Stop::Time), (small, Stop::Memory)]
    {
        assert_eq!(kernel::find(&graph, FIRST, &budget), Err(stop));
        assert_eq!(kernel::bipartite(&graph, FIRST, &budget), Err(stop));
        assert!(stop == Stop::Memory || kernel::cycle_kernel(&graph, FIRST, &budget) == Err(stop));
    }
}

/// Random parity equations are far beyond clause learning, and easy for elimination.
#[test]
fn the_sat_solver_is_stopped_while_it_runs() {
    let mut rng = fastrand::Rng::with_seed(6);
    let edges = (0..3000).map(|i| (i % 300, 300 + rng.u32(..290)));
    let graph = Graph::undirected(590, edges);
    let deadline = Some(Instant::now() + Duration::from_millis(100));
    let by_sat = |budget| kernel::find_by(&graph, FIRST, Route::Sat, &budget);
    assert_eq!(by_sat(Budget { deadline, ..Budget::default() }), Err(Stop::Time));
    assert_eq!(by_sat(Budget { memory: 2 << 20, ..Budget::default() }), Err(Stop::Memory));
    assert!(has_kernel(&graph, FIRST, None));
}

//! The theorems of the largest connected subgraph game, against the referee.

use std::collections::HashSet;

use fastrand::Rng;
use graphgames_graph::Graph;
use graphgames_rules::colouring::{Game, Player, Position};
use graphgames_rules::referee::Referee;
use graphgames_solve::theorems::{Analyser, Analysis, Lcs, Witness};
use graphgames_solve::{Budget, Stop};

use crate::common::all_graphs;
use crate::common::few_p4::Draft;

fn analyse(position: &Position) -> Analysis {
    Lcs::new(position.graph()).analyse(position, 0..=u32::MAX, &Budget::default())
}

fn start(graph: &Graph) -> Position<'_> {
    Position::new(&Game::Lcs, graph)
}

fn is_searched(analysis: &Analysis) -> bool {
    let mut bounds = analysis.parts.iter().flat_map(|p| [&p.bounds.lower, &p.bounds.upper]);
    bounds.any(|bound| matches!(bound.witness, Witness::Search(_)))
}

/// Checks the score, the best move and every "at least k?" of one position.
fn check(position: &mut Position, referee: &mut Referee) -> Analysis {
    let (score, mut lcs) = (referee.value(position), Lcs::new(position.graph()));
    let exact = analyse(position);
    assert_eq!((exact.lower, exact.upper), (score, score), "{position:?}");
    assert_eq!(exact.best.is_some(), !position.moves().is_empty(), "{position:?}");
    let asked =
        (1..=score + 2).map(|k| (Some(k), lcs.analyse(position, k - 1..=k, &Budget::default())));
    for (k, found) in asked.collect::<Vec<_>>().into_iter().chain([(None, exact.clone())]) {
        assert!((found.lower..=found.upper).contains(&score), "{position:?}");
        assert!(k.is_none_or(|k| found.lower >= k || found.upper < k), "{position:?}");
        if let Some(best) = found.best {
            position.play(best).unwrap();
            let next = referee.value(position);
            position.undo();
            let alice = position.mover() == Player::Alice;
            assert!(if alice { next >= found.lower } else { next <= found.upper }, "{position:?}");
        }
    }
    exact
}

/// Checks the positions of one random game, and returns the analysis of the first.
fn check_random_game(graph: &Graph, rng: &mut Rng) -> Analysis {
    let (mut position, mut referee) = (start(graph), Referee::default());
    let first = check(&mut position, &mut referee);
    while let Some(v) = rng.choice(position.moves()) {
        position.play(v).unwrap();
        check(&mut position, &mut referee);
    }
    first
}

/// Plays Alice's moves against every line of Bob. She must reach `score` with no search of the board.
fn beats_every_line(position: &mut Position, score: u32, seen: &mut HashSet<Vec<Option<Player>>>) {
    if !seen.insert(position.graph().vertices().map(|v| position.colour(v)).collect()) {
        return;
    }
    let (found, mut moves) = (analyse(position), position.moves());
    assert!(found.lower >= score && !is_searched(&found), "{position:?}");
    if moves.is_empty() {
        assert!(position.score() >= score, "{position:?}");
    } else if position.mover() == Player::Alice {
        moves = vec![found.best.unwrap()];
    }
    for v in moves {
        position.play(v).unwrap();
        beats_every_line(position, score, seen);
        position.undo();
    }
}

#[test]
fn all_graphs_to_seven_vertices() {
    let rng = &mut Rng::with_seed(1);
    for graph in all_graphs(7) {
        check_random_game(&graph, rng);
    }
}

#[test]
fn theorems_4_2_and_4_3_on_all_graphs_to_eight_vertices() {
    for graph in all_graphs(8).iter().filter(|g| g.components().sizes.len() == 1) {
        let (n, m, degrees) = (graph.order() as i64, graph.size() as i64, graph.degrees());
        let sum = degrees.iter().min().unwrap() + degrees.iter().max().unwrap();
        if sum as i64 >= n || m > (n - 2) * (n - 3) / 2 + 2 {
            beats_every_line(&mut start(graph), (n as u32).div_ceil(2), &mut HashSet::new());
        }
    }
}

/// A graph with just the edges that Theorem 4.3 asks for, whose missing ones crowd on three vertices.
fn barely_dense(rng: &mut Rng, n: u32) -> Graph {
    let mut missing: HashSet<_> = (rng.u32(2..4)..n).map(|v| (0, v)).collect();
    let (crowd, rare) = (rng.u32(2..6), rng.u32(1..30));
    while missing.len() < 2 * n as usize - 6 {
        let end = if rng.u32(..rare) == 0 { n - 1 } else { crowd };
        let u = rng.u32(1..end);
        missing.insert((u, rng.u32(u + 1..n)));
    }
    Draft::with_edges(n, |u, v| !missing.contains(&(u, v))).shuffled(rng)
}

#[test]
fn theorem_4_3_comes_with_a_strategy() {
    let (rng, mut used) = (&mut Rng::with_seed(2), 0);
    for n in (7..60).cycle().take(600) {
        let graph = barely_dense(rng, n);
        let found = analyse(&start(&graph));
        let witness = &found.parts[0].bounds.lower.witness;
        assert!(found.lower == n.div_ceil(2) && found.best.is_some(), "{graph:?}");
        assert!(!is_searched(&found), "{graph:?}");
        used += usize::from(matches!(witness, Witness::Edges(_)));
        if n < 11 && used < 40 {
            beats_every_line(&mut start(&graph), found.lower, &mut HashSet::new());
        }
    }
    assert!(used > 100, "{used}");
}

/// A graph whose root is the `branch`-th shape of Theorem 5.1. Its head need not be in the class.
fn rooted(rng: &mut Rng, branch: u32, order: u32, most_legs: u32, q: u32) -> Graph {
    let head = |rng: &mut Rng, order| match rng.bool() {
        true => Draft::member(rng, order, q),
        false => Draft::random(rng, order),
    };
    let (legs, left, body) = (rng.u32(2..=most_legs), rng.u32(1..order), rng.u32(2..=q));
    match branch {
        0 => Draft::member(rng, left, 0).attach(Draft::member(rng, order - left, 0), |_| false),
        1 => head(rng, left).attach(head(rng, order - left), |_| true),
        2 | 3 => Draft::spider(legs, branch == 2, head(rng, order - 2 * legs)),
        _ => {
            let head = head(rng, order - body);
            Draft::pseudo_spider(rng, body, head)
        }
    }
    .shuffled(rng)
}

#[test]
fn each_branch_of_theorem_5_1_against_the_referee() {
    let (rng, mut kinds) = (&mut Rng::with_seed(3), HashSet::new());
    for (branch, order) in (0..7).flat_map(|b| (8..=10).cycle().take(9).map(move |n| (b, n))) {
        let graph = rooted(rng, branch, order, order / 2, 6);
        let found = check_random_game(&graph, rng);
        kinds.insert(std::mem::discriminant(&found.parts[0].bounds.lower.witness));
        if (1..4).contains(&branch) {
            beats_every_line(&mut start(&graph), found.lower, &mut HashSet::new());
        }
    }
    let anchored = Box::new(analyse(&start(&Graph::undirected(1, []))).parts.remove(0).bounds);
    let pseudo = Witness::PseudoSpider { s: Vec::new(), k: Vec::new(), anchored };
    let v = graphgames_graph::Vertex(0);
    let spiders = [Witness::MatchedSpider(Vec::new()), Witness::AntimatchedSpider(v), pseudo];
    for witness in spiders.into_iter().chain([Witness::Join(v), Witness::Star(v)]) {
        assert!(kinds.contains(&std::mem::discriminant(&witness)), "{witness:?}");
    }
}

#[test]
fn pseudo_spiders_with_large_heads_against_every_line() {
    let rng = &mut Rng::with_seed(4);
    for body in (3..=5).cycle().take(24) {
        let order = body + rng.u32(..2);
        let head = Draft::with_edges(order, |_, _| false);
        let graph = Draft::pseudo_spider(rng, body, head).shuffled(rng);
        let score = Referee::default().value(&mut start(&graph));
        if graph.components().sizes.len() == 1 {
            beats_every_line(&mut start(&graph), score, &mut HashSet::new());
        }
    }
}

#[test]
fn matched_spiders_have_the_score_of_the_paper() {
    for (legs, head) in (2..40).flat_map(|legs| [0, 1, 2, 3, 200, 201].map(|head| (legs, head))) {
        let spider = Draft::spider(legs, true, Draft::with_edges(head, |_, _| false));
        let (n, found) = (spider.order, analyse(&start(&spider.shuffled(&mut Rng::with_seed(5)))));
        let lost = if n % 2 == 1 { (legs / 2).div_ceil(2) } else { legs / 4 };
        assert_eq!([found.lower, found.upper], [n.div_ceil(2) - lost; 2], "{legs} {head}");
    }
}

#[test]
fn games_too_large_to_search_end_as_promised() {
    let rng = &mut Rng::with_seed(6);
    for branch in (0..5).cycle().take(10) {
        let order = rng.u32(140..144);
        let graph = rooted(rng, branch, order, 50, 7);
        let (mut position, blunders) = (start(&graph), rng.bool());
        let first = analyse(&position);
        assert_eq!(first.lower, first.upper);
        while let Some(any) = rng.choice(position.moves()) {
            let found = analyse(&position);
            assert!(found.lower >= first.lower && found.lower == found.upper, "{position:?}");
            let careless = blunders && position.mover() == Player::Bob;
            position.play(if careless { any } else { found.best.unwrap() }).unwrap();
        }
        assert!(position.score() >= first.lower && (blunders || position.score() == first.lower));
    }
}

#[test]
fn what_nothing_settles_keeps_its_bounds() {
    let grid = crate::common::board("grid(20,20)");
    let mut solver = Lcs::with_analyser(&grid, Analyser::default().searching_up_to(16));
    let found = solver.analyse(&start(&grid), 0..=u32::MAX, &Budget::default());
    assert_eq!((found.lower > 3, found.upper, found.stop), (true, 40, Some(Stop::Size)));
}

//! The checker accepts each certificate of a colouring game, and no damage makes it prove a falsehood.

#[path = "../../../solve/tests/common/mod.rs"]
mod common;
#[path = "../../../solve/tests/common/damage.rs"]
mod damage;

use std::collections::BTreeSet;

use fastrand::Rng;
use graphgames::{Board, Game, Request, Statement, check, solve};
use graphgames_board::graph6;
use graphgames_graph::{Graph, Hypergraph, Vertex};
use graphgames_rules::colouring::{Game as Rules, Position};
use graphgames_rules::referee;
use serde_json::Value;

use common::few_p4::Draft;
use damage::damage;

const GAMES: [(Game, Rules); 7] = [
    (Game::Lcs, Rules::Lcs),
    (Game::LcsConnected, Rules::LcsConnected),
    (Game::LcsScoring, Rules::LcsScoring),
    (Game::Domination, Rules::Domination),
    (Game::ConnectedDomination, Rules::ConnectedDomination),
    (Game::TotalDomination, Rules::TotalDomination),
    (Game::MakerBreaker, Rules::MakerBreaker(None)),
];

const WITNESSES: [&str; 16] = [
    "count",
    "facts",
    "openings",
    "moves",
    "links",
    "components",
    "star",
    "degrees",
    "dominating_set",
    "matched_spider",
    "pseudo_spider",
    "pairing",
    "threats",
    "twins",
    "sides",
    "image",
];

fn board(graph: &Graph) -> Board {
    Board::parse(&format!("g6(\"{}\")", graph6::encode(&graph.simple()).unwrap())).unwrap()
}

fn hypergraph(sets: &Hypergraph) -> Board {
    let places = sets.sets().iter().map(|set| set.iter().map(|v| v.index()).collect());
    let vertices = (0..sets.order()).map(|v| v.to_string()).collect();
    Board::from_sets("sets", vertices, &Vec::from_iter(places)).unwrap()
}

fn named(expression: &str) -> Graph {
    graphgames_board::Board::parse(expression).unwrap().graph().clone()
}

fn names(vertices: &[Vertex]) -> Vec<String> {
    vertices.iter().map(|v| v.0.to_string()).collect()
}

/// Every game, with random anchors and terminals.
fn games(rng: &mut Rng, graph: &Graph) -> Vec<(Request, Rules)> {
    let mut games = GAMES.map(|(game, rules)| (Request::new(game), rules)).to_vec();
    let anchors: Vec<_> = graph.vertices().filter(|_| rng.u8(..3) == 0).collect();
    games.push((Request::new(Game::Lcs).anchor(names(&anchors)), Rules::AnchoredLcs(anchors)));
    if let [s, t] = rng.choose_multiple(graph.vertices(), 2)[..] {
        let request = Request::new(Game::Hex).terminals(s.0.to_string(), t.0.to_string());
        games.push((request, Rules::Hex(s, t)));
    }
    games
}

/// `request` after some random moves, now and then with Bob first or with a score to reach.
fn vary(rng: &mut Rng, graph: &Graph, request: &Request, rules: &Rules, moves: usize) -> Request {
    let (mut position, is_his) =
        (Position::new(rules, graph), graph.order() < 20 && rng.u8(..3) == 0);
    is_his.then(|| position.skip());
    for _ in 0..moves {
        rng.choice(position.moves()).into_iter().for_each(|v| position.play(v).unwrap());
    }
    let line: Vec<_> = position.line().iter().flatten().copied().collect();
    let request = request.clone().first(1 + u32::from(is_his)).after(names(&line));
    let counts = matches!(rules, Rules::Lcs | Rules::AnchoredLcs(_) | Rules::LcsConnected);
    let k = rng.u32(..graph.order() as u32 / 2 + 3);
    if counts && rng.u8(..3) == 0 { request.at_least(k) } else { request }
}

/// The certificate of the answer, which must be valid, state that answer, and have no spare fact.
fn certify(board: &Board, request: Request) -> String {
    let answer = solve(board, &request.proof(true)).unwrap();
    let mut file = Vec::new();
    answer.proof.as_ref().unwrap().write(&mut file).unwrap();
    let text = String::from_utf8(file).unwrap();
    let proved = check(text.as_bytes()).next().unwrap();
    let proved = proved.unwrap_or_else(|flaw| panic!("{flaw}: {text}"));
    assert_eq!((proved.winner, proved.at_least), (answer.winner, answer.at_least));
    assert_eq!((proved.anchor, proved.terminals), (answer.anchor, answer.terminals));
    assert_eq!(
        (proved.game, proved.first, proved.after),
        (answer.game, answer.first, answer.after)
    );
    if answer.winner.is_none() {
        assert_eq!((proved.score, proved.bounds), (answer.score, answer.bounds));
    }
    assert_all_cited(&serde_json::from_str(&text).unwrap());
    text
}

fn assert_all_cited(value: &Value) {
    let Some(facts) = value.get("symmetries").and(value["facts"].as_array()) else {
        let fields = value.as_object().into_iter().flat_map(|fields| fields.values());
        return fields.chain(value.as_array().into_iter().flatten()).for_each(assert_all_cited);
    };
    let mut cited = BTreeSet::new();
    for by in facts.iter().map(|fact| &fact["by"]) {
        let single = ["/twins/fact", "/sides/inside", "/sides/outside", "/image/0"];
        let threats = by["threats"]["facts"].as_array().into_iter().flatten();
        let numbers = single.iter().filter_map(|place| by.pointer(place)).chain(threats);
        cited.extend(numbers.map(Value::as_u64));
    }
    assert_eq!(cited.len() + 1, facts.len());
}

/// A graph that one of the theorems is about.
fn shaped(rng: &mut Rng, order: u32) -> Graph {
    let legs = rng.u32(2..=order / 2);
    let body = rng.u32(2..=7.min(order - 2));
    let [left, right, head, large_head] =
        [legs, order - legs, order - 2 * legs, order - body].map(|n| Draft::member(rng, n, 0));
    match rng.u8(..7) {
        kind @ (0 | 1) => left.attach(right, |_| kind == 0),
        kind @ (2 | 3) => Draft::spider(legs, kind == 2, head),
        4 => Draft::with_edges(order, |u, v| (u > 0 || v < 3) && rng.u32(..order) > 0),
        _ => Draft::pseudo_spider(rng, body, large_head),
    }
    .shuffled(rng)
}

#[test]
fn all_small_graphs() {
    let rng = &mut Rng::with_seed(1);
    for graph in common::all_graphs(6) {
        for (request, rules) in games(rng, &graph) {
            for moves in 0..=graph.order() {
                certify(&board(&graph), vary(rng, &graph, &request, &rules, moves).threads(1));
            }
        }
    }
}

#[test]
fn larger_boards_with_threads_and_forgetting() {
    let (rng, mut texts) = (&mut Rng::with_seed(2), String::new());
    let symmetric = ["petersen", "grid(4,4)", "gp(7,2)", "torus(3,5)"].map(named);
    let random = (9..17).cycle().take(48).map(|n| common::random_graph(rng, n, 2 * n));
    for graph in symmetric.into_iter().chain(random).collect::<Vec<_>>() {
        for (request, rules) in games(rng, &graph) {
            // A witness cannot be forgotten, and those of `lcs-scoring` take megabytes.
            let least = if rules == Rules::LcsScoring { 26 } else { 10 };
            let request = request.threads(rng.usize(1..=2)).memory(1 << rng.u32(10..24).max(least));
            for moves in 0..3 {
                texts += &certify(&board(&graph), vary(rng, &graph, &request, &rules, moves));
            }
        }
    }
    for order in (6..22).cycle().take(160) {
        let request =
            Request::new(Game::MakerBreaker).first(rng.u32(1..=2)).threads(rng.usize(1..=2));
        certify(&hypergraph(&common::random_sets(rng, order)), request);
    }
    for v in 0..25 {
        let request = Request::new(Game::Hex).terminals("25", "26").after([v.to_string()]);
        texts += &certify(&board(&common::rhombus(5, 5)), request);
    }
    certify(&crate::board("mnk(14,14,3)"), Request::new(Game::MakerBreaker).first(2));
    let lcs = Request::new(Game::Lcs).threads(1);
    let searched = ["union(gp(8,3),frucht,grid(4,4))", "grid(4,32)", "path(128)"].map(named);
    let shaped = (0..400).map(|index| shaped(rng, if index < 40 { 270 } else { 8 } + index % 7));
    for graph in searched.into_iter().chain(shaped).collect::<Vec<_>>() {
        let is_hard = graph.order() == 128;
        for moves in [0, 1, 2, 5].into_iter().take(if is_hard { 1 } else { 4 }) {
            let request = vary(rng, &graph, &lcs, &Rules::Lcs, moves);
            if solve(&board(&graph), &request).unwrap().stopped.is_none() {
                texts += &certify(&board(&graph), request);
            }
        }
    }
    // Bob's first move walls three components off from each other.
    let apart = named("union(gp(9,2),gp(9,2),frucht)");
    let edges =
        apart.edges().iter().map(|(u, v)| (u.0, v.0)).chain([0, 18, 36, 49].map(|v| (v, 48)));
    texts += &certify(&board(&Graph::undirected(50, edges)), lcs.clone().after(["49", "48"]));
    for (game, expression, result) in [
        (Game::Lcs, "hexgrid(30,30)", 6),
        (Game::Lcs, "grid(3,200)", 6),
        (Game::Lcs, "cycle(1001)", 2),
        (Game::Domination, "path(301)", 1),
        (Game::MakerBreaker, "mnk(20,20,4)", 1),
    ] {
        let (board, request) = (crate::board(expression), Request::new(game));
        let answer = solve(&board, &request).unwrap();
        assert_eq!(answer.score.or(answer.winner), Some(result), "{expression}");
        certify(&board, request);
    }
    let missing = WITNESSES.iter().filter(|kind| !texts.contains(&format!("\"{kind}\"")));
    assert_eq!(missing.collect::<Vec<_>>(), [""; 0].each_ref());
}

/// Whether the referee agrees with `proved`, on the graph that `certificate` lists.
fn is_true(proved: &Statement, certificate: &Value) -> bool {
    let edges: Vec<_> = serde_json::from_value(certificate["board"]["edges"].clone()).unwrap();
    let graph = Graph::undirected(proved.vertices, edges);
    let vertex = |name: &String| Vertex(name.parse().unwrap());
    let rules = match (&proved.anchor, &proved.terminals) {
        (Some(anchor), _) => Rules::AnchoredLcs(anchor.iter().map(vertex).collect()),
        (_, Some([s, t])) => Rules::Hex(vertex(s), vertex(t)),
        _ if certificate["board"]["sets"].is_array() => {
            let sets: Vec<Vec<u32>> =
                serde_json::from_value(certificate["board"]["sets"].clone()).unwrap();
            Rules::MakerBreaker(Some(Hypergraph::new(proved.vertices, sets).into()))
        }
        _ => GAMES.into_iter().find(|pair| pair.0 == proved.game).unwrap().1,
    };
    let mut position = Position::new(&rules, &graph);
    proved.first.inspect(|_| position.skip());
    proved.after.iter().for_each(|name| position.play(vertex(name)).unwrap());
    let score = referee::Referee::default().value(&mut position);
    match (proved.winner, proved.bounds) {
        (Some(winner), _) if rules == Rules::LcsScoring => winner == [2, 0, 1][score as usize],
        (Some(winner), _) => winner == 2 - u32::from(score >= proved.at_least.unwrap_or(1)),
        (None, Some([lower, upper])) => (lower..=upper).contains(&score),
        (None, None) => proved.score == Some(score),
    }
}

/// Another set, or another game.
fn reword(rng: &mut Rng, text: &str) -> String {
    match u128::from_str_radix(text, 16) {
        Ok(set) => format!("{:x}", set ^ 1 << if rng.u8(..16) == 0 { 127 } else { rng.u8(..9) }),
        Err(_) => rng.choice(GAMES).unwrap().0.to_string(),
    }
}

#[test]
fn no_damage_proves_a_false_statement() {
    let (rng, mut accepted, mut rejected) = (&mut Rng::with_seed(3), 0, 0);
    for round in 0..1000 {
        let order = rng.u32(5..=8);
        let (graph, (request, rules)) = match round % 6 {
            0 | 1 => (shaped(rng, order), (Request::new(Game::Lcs), Rules::Lcs)),
            2 => {
                let (graph, [s, t]) = (common::rhombus(3, 3), [9, 10].map(Vertex));
                (graph, (Request::new(Game::Hex).terminals("9", "10"), Rules::Hex(s, t)))
            }
            3 => {
                let rules = Rules::MakerBreaker(Some(common::random_sets(rng, order).into()));
                (Graph::undirected(order as usize, []), (Request::new(Game::MakerBreaker), rules))
            }
            _ => {
                let graph = common::random_graph(rng, order, 2 * order);
                let games = games(rng, &graph);
                (graph, rng.choice(games).unwrap())
            }
        };
        let request = vary(rng, &graph, &request, &rules, round % 5).threads(1);
        let (board, listed) = match &rules {
            Rules::MakerBreaker(Some(sets)) => (hypergraph(sets), "/board/sets"),
            _ => (board(&graph), "/board/edges"),
        };
        let mut original: Value = serde_json::from_str(&certify(&board, request)).unwrap();
        original["board"].as_object_mut().unwrap().remove("expression");
        for _ in 0..60 {
            let mut damaged = original.clone();
            for _ in 0..rng.u8(1..=3) {
                let claim = ["", "/after", "/lower", "/upper", "/lower/witness", "/upper/witness"];
                let part = format!("/claim/colouring{}", rng.choice(claim).unwrap());
                let part = if rng.u8(..3) == 0 { listed } else { &part };
                damaged.pointer_mut(part).into_iter().for_each(|part| damage(rng, part, reword));
            }
            match check(damaged.to_string().as_bytes()).next().unwrap() {
                Ok(_) if damaged == original => {}
                Ok(proved) => {
                    assert!(is_true(&proved, &damaged), "{damaged}");
                    accepted += 1;
                }
                Err(_) => rejected += 1,
            }
        }
    }
    assert!(accepted > 1_000 && rejected > 10_000, "{accepted} accepted, {rejected} rejected");
}

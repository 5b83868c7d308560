//! The decomposition against petgraph, the Tutte–Berge formula and the referee.

use std::time::Instant;

use graphgames_graph::{Graph, Vertex};
use graphgames_rules::token::{Game, Position};
use graphgames_rules::{Measure, referee};
use graphgames_solve::matching::{Decomposition, Part};
use graphgames_solve::{Budget, Stop};
use petgraph::unionfind::UnionFind;

use crate::common::{all_graphs, random_graph};

fn decompose<'g>(graph: &'g Graph, removed: &[Vertex]) -> Decomposition<'g> {
    Decomposition::new(graph, removed, &Budget::default()).unwrap()
}

/// The number of matched edges, once they are seen to be a matching.
fn matching_size(graph: &Graph, decomposition: &Decomposition) -> usize {
    let pairs = graph.vertices().filter_map(|v| Some((v, decomposition.mate(v)?)));
    let sound = |&(v, w): &_| assert!(graph.has_edge(v, w) && decomposition.mate(w) == Some(v));
    pairs.inspect(sound).count() / 2
}

fn assert_as_referee(position: &mut Position, decomposition: &mut Decomposition) {
    let mut winning = position.moves();
    winning.retain(|&to| {
        position.play(to).unwrap();
        let lost = referee::value(position, Measure::Outcome) == 0;
        position.undo();
        lost
    });
    let head = position.head();
    let found = decomposition.winning_moves(head, &Budget::default()).unwrap();
    assert_eq!(found, winning, "{position:?}");
    let best = decomposition.winning_move(head);
    assert!(best.map_or(winning.is_empty(), |best| winning.contains(&best)), "{position:?}");
}

#[test]
fn every_start_of_every_graph_to_seven_vertices() {
    for graph in all_graphs(7) {
        let mut decomposition = decompose(&graph, &[]);
        for start in graph.vertices() {
            assert_as_referee(&mut Position::new(Game::Aac, &graph, start), &mut decomposition);
        }
    }
}

#[test]
fn every_position_of_random_games() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..1500 {
        let order = 8 + round % 9;
        let graph = random_graph(&mut rng, order, order + round % 13);
        let game = if rng.bool() { Game::Aac } else { Game::VertexGeography };
        let mut position = Position::new(game, &graph, Vertex(rng.u32(..order)));
        loop {
            let mut decomposition = decompose(&graph, &position.line()[..position.trail().len()]);
            assert_as_referee(&mut position, &mut decomposition);
            let Some(to) = rng.choice(position.moves()) else { break };
            position.play(to).unwrap();
        }
    }
}

#[test]
fn sizes_and_missable_vertices_are_petgraphs() {
    let oracle = |graph: &Graph, gone: &[Vertex]| {
        let kept = graph.edges().iter().filter(|(u, v)| !gone.contains(u) && !gone.contains(v));
        let copy = petgraph::graph::UnGraph::<(), ()>::from_edges(kept.map(|(u, v)| (u.0, v.0)));
        petgraph::algo::maximum_matching(&copy).len()
    };
    let mut rng = fastrand::Rng::with_seed(2);
    for round in 0..75 {
        let order = rng.u32(20..70);
        let graph = random_graph(&mut rng, order, order * (2 + round % 5) / 2);
        let mut decomposition = decompose(&graph, &[]);
        let size = oracle(&graph, &[]);
        assert_eq!(matching_size(&graph, &decomposition), size);
        for v in graph.vertices() {
            let missable = oracle(&graph, &[v]) == size;
            assert_eq!(decomposition.part(v) == Some(Part::D), missable);
            let mut winning = graph.neighbours(v).to_vec();
            winning.retain(|&w| !missable && oracle(&graph, &[v, w]) == size - 1);
            assert_eq!(decomposition.winning_moves(v, &Budget::default()), Ok(winning));
        }
    }
}

#[test]
fn the_tutte_berge_set_proves_large_matchings_maximum() {
    let mut rng = fastrand::Rng::with_seed(3);
    for round in 0..100 {
        let order = if round < 2 { 100_000 } else { 1000 };
        let graph = random_graph(&mut rng, order, order * (3 + round % 5) / 2);
        let decomposition = decompose(&graph, &[]);
        let outside = |v: Vertex| decomposition.part(v) != Some(Part::A);
        let mut components = UnionFind::new(graph.order());
        for &(u, v) in graph.edges().iter().filter(|&&(u, v)| outside(u) && outside(v)) {
            components.union(u.index(), v.index());
        }
        let mut odd = vec![false; graph.order()];
        let rest = graph.vertices().filter(|&v| outside(v));
        rest.clone().for_each(|v| odd[components.find_mut(v.index())] ^= true);
        let deficiency = odd.iter().filter(|&&odd| odd).count() - (graph.order() - rest.count());
        assert_eq!(2 * matching_size(&graph, &decomposition) + deficiency, graph.order());
    }
}

#[test]
fn a_spent_budget_gives_no_verdict() {
    let graph = Graph::undirected(2, [(0, 1)]);
    let late = Budget { deadline: Some(Instant::now()), ..Budget::default() };
    assert_eq!(Decomposition::new(&graph, &[], &late).err(), Some(Stop::Time));
    let cancelled = Budget::default();
    cancelled.monitor.cancel();
    assert_eq!(Decomposition::new(&graph, &[], &cancelled).err(), Some(Stop::Cancelled));
}

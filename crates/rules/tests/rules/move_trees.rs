//! The rules apart from any search: the lines of play are counted, and compared with formulas.

use graphgames_graph::{Graph, Vertex};
use graphgames_rules::token::{Game, Illegal, Position, Unfit};

/// The number of lines of play from vertex 0 with 0, 1, 2, ... moves.
fn lines(game: Game, graph: &Graph) -> Vec<u64> {
    fn walk(position: &mut Position, counts: &mut Vec<u64>) {
        let depth = position.trail().len();
        counts.resize(counts.len().max(depth + 1), 0);
        counts[depth] += 1;
        for to in position.moves() {
            position.play(to).unwrap();
            walk(position, counts);
            position.undo();
        }
    }
    let mut counts = Vec::new();
    walk(&mut Position::new(game, graph, Vertex(0)), &mut counts);
    counts
}

fn pairs(n: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..n).flat_map(|v| (0..v).map(move |u| (u, v)))
}

/// The paths of `k` edges from one vertex of K_n: (n − 1)(n − 2)···(n − k).
fn paths(n: u32, k: u32) -> u64 {
    (1..=k).map(|i| u64::from(n - i)).product()
}

#[test]
fn complete_graphs() {
    for n in 3..=7 {
        let graph = Graph::undirected(n as usize, pairs(n));
        let open: Vec<_> = (0..n).map(|k| paths(n, k)).collect();
        assert_eq!(lines(Game::Aac, &graph), open);
        assert_eq!(lines(Game::VertexGeography, &graph), open);
        // A path of k − 1 edges closes at any of its vertices but the last two.
        let closed = |k| if k < 3 { 0 } else { paths(n, k - 1) * u64::from(k - 2) };
        let all: Vec<_> = (0..=n).map(|k| paths(n, k) + closed(k)).collect();
        assert_eq!(lines(Game::Mac, &graph), all);
    }
}

#[test]
fn a_cycle_is_walked_one_way_or_the_other() {
    for n in 3..=8 {
        let graph = Graph::undirected(n as usize, (0..n).map(|v| (v, (v + 1) % n)));
        let two_ways = |moves: u32| [vec![1], vec![2; moves as usize]].concat();
        for game in [Game::Mac, Game::Feedback, Game::EdgeGeography] {
            assert_eq!(lines(game, &graph), two_ways(n));
        }
        assert_eq!(lines(Game::Aac, &graph), two_ways(n - 1));
    }
}

#[test]
fn feedback_ends_where_edge_geography_goes_on() {
    // Three triangles share vertex 0. Edge geography goes round each in turn, either way.
    let blades = [1, 3, 5].into_iter().flat_map(|v| [(0, v), (v, v + 1), (v + 1, 0)]);
    let windmill = Graph::undirected(7, blades);
    assert_eq!(lines(Game::Feedback, &windmill), [1, 6, 6, 6]);
    assert_eq!(lines(Game::EdgeGeography, &windmill), [1, 6, 6, 6, 24, 24, 24, 48, 48, 48]);
}

#[test]
fn parallel_edges_are_one_move_but_are_used_up_singly() {
    let bundle = Graph::undirected(2, [(0, 1); 5]);
    assert_eq!(lines(Game::EdgeGeography, &bundle), [1; 6]);
    assert_eq!(lines(Game::Feedback, &bundle), [1; 3]);
}

#[test]
fn lines_in_a_transitive_tournament_are_subsets() {
    let tournament = Graph::directed(6, pairs(6));
    for game in [Game::EdgeGeography, Game::VertexGeography] {
        assert_eq!(lines(game, &tournament), [1, 5, 10, 10, 5, 1]);
    }
}

#[test]
fn illegal_moves_have_their_reasons() {
    let kite = Graph::undirected(4, [(0, 1), (1, 2), (2, 0), (0, 3)]);
    let refusal = |game, line: &[u32]| {
        let mut position = Position::new(game, &kite, Vertex(0));
        line.iter().find_map(|&to| position.play(Vertex(to)).err())
    };
    assert_eq!(refusal(Game::Mac, &[1, 3]), Some(Illegal::NotAdjacent));
    assert_eq!(refusal(Game::Mac, &[1, 0]), Some(Illegal::Backtrack));
    assert_eq!(refusal(Game::Mac, &[1, 2, 0, 3]), Some(Illegal::Finished));
    assert_eq!(refusal(Game::Aac, &[1, 2, 0]), Some(Illegal::Visited));
    assert_eq!(refusal(Game::Feedback, &[1, 0]), Some(Illegal::EdgeUsed));
    assert_eq!(refusal(Game::EdgeGeography, &[1, 2, 0, 3]), None);
}

#[test]
fn unfit_boards() {
    let doubled = Graph::undirected(2, [(0, 1), (1, 0)]);
    assert_eq!(Game::Mac.fits(&doubled), Err(Unfit::Parallel(Vertex(0), Vertex(1))));
    assert_eq!(Game::Feedback.fits(&doubled), Ok(()));
    let two_way = Graph::directed(2, [(0, 1), (1, 0)]);
    assert_eq!(Game::Feedback.fits(&two_way), Err(Unfit::Directed));
    assert_eq!(Game::VertexGeography.fits(&two_way), Ok(()));
    let looped = Graph::undirected(1, [(0, 0)]);
    assert_eq!(Game::EdgeGeography.fits(&looped), Err(Unfit::Loop(Vertex(0))));
}

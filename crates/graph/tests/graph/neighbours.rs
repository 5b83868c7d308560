//! The lists of neighbours, which large graphs build by another route than small ones.

use graphgames_graph::{Edge, Graph, Vertex};

#[test]
fn every_edge_is_an_exit_at_both_ends_in_order() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (order, size) in [(1, 3), (50, 200), (3, 140_000), (70_001, 140_000)] {
        let edges: Vec<_> = (0..size).map(|_| (rng.u32(..order), rng.u32(..order))).collect();
        let graph = Graph::undirected(order as usize, edges.iter().copied());
        let both_ways =
            edges.iter().zip(0..).flat_map(|(&(u, v), edge)| [(u, v, edge), (v, u, edge)]);
        let mut expected: Vec<_> =
            both_ways.map(|(u, v, edge)| (Vertex(u), (Vertex(v), Edge(edge)))).collect();
        expected.sort_unstable();
        let exits = graph.vertices().flat_map(|v| graph.exits(v).map(move |exit| (v, exit)));
        assert!(exits.eq(expected), "{order} vertices");
    }
}

//! The decomposition behind Theorem 5.1, against the definitions of its shapes and classes.

use graphgames_graph::decomposition::{Decomposition, MAX_Q, Shape};
use graphgames_graph::{Graph, Vertex};

use crate::common::all_graphs;
use crate::common::few_p4::Draft;

/// Decomposes `graph`, and checks every pair of vertices against the piece that separates them.
fn decompose(graph: &Graph) -> Decomposition {
    let tree = Decomposition::new(graph);
    let mut owned: Vec<_> =
        tree.pieces.iter().flat_map(|p| tree.own_vertices(p)).copied().collect();
    owned.sort();
    assert!(owned.into_iter().eq(graph.vertices()));
    for (i, piece) in tree.pieces.iter().enumerate() {
        let below = tree.pieces[i + 1..].iter().take_while(|p| p.depth > piece.depth);
        let children: Vec<_> = below.filter(|p| p.depth == piece.depth + 1).collect();
        let start = piece.places.start;
        let child = |place| children.iter().position(|p| p.places.contains(&(start + place)));
        let vertices = &tree.order[piece.places.clone()];
        for (u, v) in (0..vertices.len()).flat_map(|v| (0..v).map(move |u| (u, v))) {
            let expected = match piece.shape {
                _ if child(u).is_some() && child(u) == child(v) => continue,
                Shape::Union => false,
                Shape::Join => true,
                Shape::Spider { legs, matched } if u < legs => {
                    (legs..2 * legs).contains(&v) && (v == u + legs) == matched
                }
                Shape::Spider { .. } => true,
                Shape::PseudoSpider { s, k } if v >= s + k => u >= s,
                _ => continue,
            };
            assert_eq!(graph.has_edge(vertices[u], vertices[v]), expected, "{graph:?} {piece:?}");
        }
    }
    tree
}

/// The vertex sets, as bits, that induce a path on four vertices.
fn induced_p4s(graph: &Graph) -> Vec<u32> {
    let is_p4 = |&set: &u32| {
        let has = |v: &Vertex| set >> v.0 & 1 == 1;
        let degree = |v| graph.neighbours(v).iter().filter(|&w| has(w)).count();
        let mut degrees: Vec<_> = graph.vertices().filter(has).map(degree).collect();
        degrees.sort();
        degrees == [1, 1, 2, 2]
    };
    (0..1 << graph.order()).filter(is_p4).collect()
}

#[test]
fn the_classes_of_all_graphs_to_eight_vertices() {
    for graph in all_graphs(8) {
        let (tree, p4s) = (decompose(&graph), induced_p4s(&graph));
        let has_few = |q: u32| {
            let mut sets = (0..1u32 << graph.order()).filter(|set| set.count_ones() <= q);
            sets.all(|set| p4s.iter().filter(|&&p4| p4 & !set == 0).count() as u32 <= q - 4)
        };
        let plain = [Shape::Vertex, Shape::Union, Shape::Join];
        assert_eq!(tree.pieces.iter().all(|p| plain.contains(&p.shape)), has_few(4), "{graph:?}");
        assert_eq!(tree.width() == 0, has_few(5), "{graph:?}");
        assert!((6..8).all(|q| tree.width() <= q as usize || !has_few(q)), "{graph:?}");
    }
}

#[test]
fn random_members_are_recognised_under_any_labels() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for (q, order) in (0..=MAX_Q as u32).flat_map(|q| (1..70).map(move |order| (q, order))) {
        let graph = Draft::member(rng, order, q).shuffled(rng);
        // A pseudo-spider with a head of one vertex is left undivided.
        let most = if q == 0 { 0 } else { q as usize + 1 };
        assert!(decompose(&graph).width() <= most, "{graph:?}");
    }
}

#[test]
fn a_threshold_graph_is_as_deep_as_it_is_large() {
    let graph =
        Draft::with_edges(2000, |_, v| v % 2 == 1).shuffled(&mut fastrand::Rng::with_seed(2));
    let tree = Decomposition::new(&graph);
    assert_eq!(tree.pieces.iter().map(|piece| piece.depth).max(), Some(1999));
    assert!(Decomposition::new(&Graph::undirected(0, [])).pieces.is_empty());
}

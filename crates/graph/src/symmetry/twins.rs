//! Twins: vertices with the same neighbours, whether or not they are joined to each other.
//!
//! A class of twins can be permuted freely, which takes two generators where the search would find
//! one for each vertex. Every automorphism is such a permutation times one that keeps each vertex's
//! rank within its class, so the search need only find the latter.

use super::{Found, Permutation, mix};
use crate::{Graph, Vertex};

/// Offers generators for each class of twins outside `fixed`, and returns every vertex's rank.
pub(super) fn permute_and_rank(found: &mut Found, fixed: &[Vertex]) -> Vec<u64> {
    let graph = found.graph;
    let mut ranks = vec![0; graph.order()];
    let mut free: Vec<_> = neighbourhood_hashes(graph).into_iter().map(Some).collect();
    for v in fixed {
        free[v.index()] = None;
    }
    let mut keyed = Vec::with_capacity(graph.order());
    for joined in [false, true] {
        let own = |v| if joined { as_head(v).wrapping_add(as_tail(v)) } else { 0 };
        let key = |v: Vertex| Some((free[v.index()]?.wrapping_add(own(v)), v));
        keyed.clear();
        keyed.extend(graph.vertices().filter_map(key));
        keyed.sort_unstable();
        for class in keyed.chunk_by(|a, b| a.0 == b.0).filter(|class| class.len() > 1) {
            for (&(_, v), rank) in class.iter().zip(0..) {
                ranks[v.index()] = rank;
            }
            offer_cycle(found, class);
            if class.len() > 2 {
                offer_cycle(found, &class[..2]);
            }
        }
    }
    ranks
}

fn offer_cycle(found: &mut Found, class: &[(u64, Vertex)]) {
    if found.spend(class.len()) {
        let members = class.iter().map(|&(_, v)| v);
        let moves = members.clone().zip(members.cycle().skip(1));
        found.offer(Permutation::moving(found.graph.order(), moves));
    }
}

/// For each vertex, a sum over the arcs out of it and into it.
fn neighbourhood_hashes(graph: &Graph) -> Vec<u64> {
    let mut hashes = vec![0u64; graph.order()];
    for v in graph.vertices() {
        for &w in graph.neighbours(v) {
            hashes[v.index()] = hashes[v.index()].wrapping_add(as_head(w));
            hashes[w.index()] = hashes[w.index()].wrapping_add(as_tail(v));
        }
    }
    hashes
}

fn as_head(v: Vertex) -> u64 {
    mix(u64::from(v.0))
}

fn as_tail(v: Vertex) -> u64 {
    mix(!u64::from(v.0))
}

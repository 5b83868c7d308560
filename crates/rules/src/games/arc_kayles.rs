//! Arc Kayles: a move deletes the two ends of an edge, or the one end of a loop.

use graphgames_board::Board;
use graphgames_graph::Vertex;

use super::MAX_ORDER;
use super::deletion::{self, Deletion, Left, Set};
use crate::{State, Turns};

struct ArcKayles;

pub(super) fn begin<'b>(board: &'b Board, _: &Turns) -> Box<dyn State + 'b> {
    deletion::begin::<ArcKayles>(board.graph())
}

impl Deletion for ArcKayles {
    const HAS_LOOPS: bool = true;

    fn moves<const W: usize>(neighbours: &[Set<W>], left: Left<W>) -> Vec<Vertex> {
        let (mut moves, mut later) = (Vec::with_capacity(2 * left.vertices.len()), left.vertices);
        for u in left.vertices {
            let ends = (neighbours[u] | (left.loops & Set::of(u))) & later;
            moves.extend(ends.map(|v| Vertex(((u + 1) * MAX_ORDER + v) as u32)));
            later = later - Set::of(u);
        }
        moves
    }

    /// The number of moves.
    fn difficulty<const W: usize>(neighbours: &[Set<W>], left: Left<W>) -> u32 {
        let ends: usize = left.vertices.map(|v| (neighbours[v] & left.vertices).len()).sum();
        (ends / 2 + left.loops.len()) as u32
    }

    fn ends(edge: Vertex) -> Option<[Vertex; 2]> {
        let first = (edge.index() / MAX_ORDER).checked_sub(1)?;
        Some([first, edge.index() % MAX_ORDER].map(|end| Vertex(end as u32)))
    }

    fn deleted<const W: usize>(_: &[Set<W>], edge: Vertex) -> Set<W> {
        Self::ends(edge).into_iter().flatten().map(Vertex::index).collect()
    }

    /// A vertex without a loop serves only to delete a neighbour. So it can go once each neighbour has
    /// a loop, and a loop can stand for a leaf, or for each of two twins of degree 2.
    fn simplified<const W: usize>(neighbours: &[Set<W>], mut left: Left<W>) -> Left<W> {
        let mut unseen = left.vertices - left.loops;
        while let Some(v) = unseen.next() {
            let around = neighbours[v] & left.vertices;
            let (mut ends, mut gone) = (around, Set::of(v));
            let (first, second) = (ends.next(), ends.next());
            if let (Some(a), Some(b), false) = (first, second, (around - left.loops).is_empty()) {
                let shared = (neighbours[a] & neighbours[b] & left.vertices) - left.loops - gone;
                let is_twin = |&w: &usize| neighbours[w] & left.vertices == around;
                let twin = ends.is_empty().then(|| { shared }.find(is_twin)).flatten();
                let Some(twin) = twin else { continue };
                gone = gone | Set::of(twin);
            }
            let changed = (around - left.loops).fold(unseen, |set, u| set | neighbours[u]);
            left = Left { vertices: left.vertices - gone, loops: left.loops | around };
            unseen = (changed & left.vertices) - left.loops;
        }
        left
    }
}

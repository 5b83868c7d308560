//! Node Kayles: a move deletes a vertex and its neighbours.

use graphgames_board::Board;
use graphgames_graph::Vertex;

use super::deletion::{self, Deletion, Left, Set};
use crate::{State, Turns};

struct NodeKayles;

pub(super) fn begin<'b>(board: &'b Board, _: &Turns) -> Box<dyn State + 'b> {
    deletion::begin::<NodeKayles>(&board.graph().simple())
}

impl Deletion for NodeKayles {
    const HAS_LOOPS: bool = false;

    fn moves<const W: usize>(_: &[Set<W>], left: Left<W>) -> Vec<Vertex> {
        left.vertices.collect_vertices()
    }

    fn deleted<const W: usize>(neighbours: &[Set<W>], v: Vertex) -> Set<W> {
        neighbours[v.index()] | Set::of(v.index())
    }
}

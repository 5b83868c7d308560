//! Node Kayles: a move deletes a vertex and its neighbours.

use graphgames_graph::{Graph, Vertex};

use crate::{Key, State};

struct NodeKayles<'g> {
    graph: &'g Graph,
    /// The vertices that are left: at the start, and after each move.
    left: Vec<Vec<Vertex>>,
}

pub(super) fn begin(graph: &Graph) -> Box<dyn State + '_> {
    Box::new(NodeKayles { graph, left: vec![graph.vertices().collect()] })
}

impl State for NodeKayles<'_> {
    fn moves(&self) -> Vec<Vertex> {
        self.left[self.left.len() - 1].clone()
    }

    fn make(&mut self, v: Vertex) {
        let mut left = self.moves();
        left.retain(|&w| w != v && !self.graph.has_edge(v, w));
        self.left.push(left);
    }

    fn undo(&mut self) {
        self.left.pop();
    }

    fn key(&self) -> Key {
        Key::new(&[], self.graph.order(), self.moves().into_iter().map(Vertex::index))
    }
}

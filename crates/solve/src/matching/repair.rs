//! One maximum matching, repaired as vertices come and go.

use graphgames_graph::{Graph, Vertex};

use super::forest::{Forest, Label};
use crate::{Budget, Stop};

pub(crate) struct Repair<'g>(Forest<'g>);

impl<'g> Repair<'g> {
    /// The most memory for each vertex.
    pub const BYTES_PER_VERTEX: usize = 48;

    pub fn new(graph: &'g Graph) -> Self {
        Self(Forest::new(graph, vec![None; graph.order()], &[]))
    }

    /// If the mover at `head` loses among the open vertices: where that player's opponent may take the
    /// token, `head` first. Their open neighbours are matched among them and with them.
    pub fn loss(
        &mut self,
        head: Vertex,
        is_open: impl Fn(Vertex) -> bool,
        budget: &Budget,
    ) -> Result<Option<&[Vertex]>, Stop> {
        self.0.keep_only(&is_open);
        while self.0.augment_phase(budget)? {}
        if self.0.graph().neighbours(head).iter().any(|&w| self.0.label(w) == Label::Outer) {
            return Ok(None);
        }
        self.0.keep_only(&is_open);
        Ok(Some(self.0.lone_tree(head)))
    }
}

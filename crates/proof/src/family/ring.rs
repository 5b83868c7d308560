//! A game on a ring, and the numbering of its cells.

use graphgames_board::ring::Ring;
use graphgames_graph::Graph;
use graphgames_rules::token::Game;

use crate::token::Arena;

/// A game on a ring of any length.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct RingGame<'a> {
    pub game: Game,
    pub ring: &'a Ring,
}

impl RingGame<'_> {
    /// The cells before the first column, and those in each column.
    pub fn layout(self) -> (usize, usize) {
        match self.game.uses_up_edges() {
            true => (0, self.ring.links.len()),
            false => (self.ring.hubs as usize, self.ring.rows as usize),
        }
    }

    /// The vertices or the links of a column, whichever are more.
    pub fn width(self) -> usize {
        self.ring.links.len().max(self.ring.rows as usize)
    }

    /// The ring with so many columns.
    pub(super) fn board(self, columns: usize) -> RingBoard {
        let (graph, slots) = (self.ring.graph(columns), self.ring.edges(columns));
        let slots = Vec::from_iter(slots.map(|(slot, ..)| slot));
        let cells =
            if self.game.uses_up_edges() { slots.clone() } else { (0..graph.order()).collect() };
        RingBoard { game: self.game, graph, slots, cells }
    }
}

/// A ring of one length.
pub(super) struct RingBoard {
    game: Game,
    pub graph: Graph,
    /// The slot of each edge.
    pub slots: Vec<usize>,
    /// The place in a pattern of each of the graph's cells.
    pub cells: Vec<usize>,
}

impl RingBoard {
    pub fn arena(&self) -> Arena<'_> {
        Arena { game: self.game, graph: &self.graph }
    }
}

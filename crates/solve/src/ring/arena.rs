//! The game of cells on one graph, which may be a ring with blocks.

use graphgames_board::ring::Ring;
use graphgames_graph::{Edge, Graph, Vertex};
use graphgames_proof::family::RingGame;
use graphgames_rules::token::Game;

use super::cells::{Cells, OPEN, SHUT};
use super::shape::Shape;

/// A move: where it leads, and the cell that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub to: u32,
    pub cell: u32,
}

pub(super) struct Arena {
    /// Tells it from the other arenas of one search.
    pub number: u32,
    pub game: Game,
    pub directed: bool,
    pub shape: Shape,
    /// The cell of each of the graph's own cells: its vertices, or its edges.
    pub places: Vec<u32>,
    /// The number of cells.
    pub cells: usize,
    pub hubs: u32,
    pub exits: Vec<Vec<Move>>,
    /// The block that each vertex lies in.
    pub blocks: Vec<Option<u8>>,
    /// A kernel can be stretched if it looks the same round both ends of each block. This ties
    /// vertices together, and each has the next in a cycle of those.
    pub ties: Vec<u32>,
    /// The cells of an edge across the beginning of a block, and of the same edge across its end,
    /// with the ends of the first.
    pub crossings: Vec<([u32; 2], [u32; 2])>,
}

impl Arena {
    /// The arena of a single board.
    pub fn of(game: Game, graph: &Graph) -> Self {
        let cells = if game.uses_up_edges() { graph.size() } else { graph.order() };
        Self::new(game, graph, (0..cells as u32).collect(), cells)
    }

    fn new(game: Game, graph: &Graph, places: Vec<u32>, cells: usize) -> Self {
        let exits = graph.vertices().map(|v| {
            let own = |to: Vertex, edge: Edge| if game.uses_up_edges() { edge.0 } else { to.0 };
            let step = |(to, edge)| Move { cell: places[own(to, edge) as usize], to: to.0 };
            graph.exits(v).map(step).collect()
        });
        Self {
            number: 0,
            game,
            directed: graph.is_directed(),
            shape: Shape { columns: 0, blocks: Vec::new(), entry: None },
            exits: exits.collect(),
            places,
            cells,
            hubs: 0,
            blocks: vec![None; graph.order()],
            ties: (0..graph.order() as u32).collect(),
            crossings: Vec::new(),
        }
    }

    /// The arena of a ring. Its cells are numbered as in a certificate.
    pub fn of_ring(game: Game, ring: &Ring, shape: Shape, number: u32) -> Self {
        let (graph, links) = (ring.graph(shape.columns), ring.links.len());
        let edges = Vec::from_iter(ring.edges(shape.columns));
        let (fixed, width) = RingGame { game, ring }.layout();
        let slots = || edges.iter().map(|edge| edge.0 as u32).collect();
        let mut arena = match game.uses_up_edges() {
            true => Self::new(game, &graph, slots(), fixed + shape.columns * width),
            false => Self::of(game, &graph),
        };
        let vertex =
            |column: usize, row: u32| (ring.hubs + column as u32 * ring.rows + row) as usize;
        for (block, index) in shape.blocks.iter().zip(0..) {
            arena.blocks[vertex(block.at, 0)..vertex(block.columns().end, 0)].fill(Some(index));
            let window = block.at - ring.reach()..block.at + ring.reach();
            for (column, row) in window.flat_map(|i| (0..ring.rows).map(move |row| (i, row))) {
                arena.ties.swap(vertex(column, row), vertex(column + block.length, row));
            }
            for &(slot, u, v) in edges.iter().filter(|_| game.uses_up_edges()) {
                let (from, offset) =
                    ((slot / links) as i64, i64::from(ring.links[slot % links].offset));
                if (from < block.at as i64) != (from + offset < block.at as i64) {
                    let cells = [slot, slot + block.length * links].map(|slot| slot as u32);
                    arena.crossings.push((cells, [u.0, v.0]));
                }
            }
        }
        Self { number, shape, hubs: ring.hubs, ..arena }
    }

    /// The position in which these of the graph's cells are shut.
    pub fn position(&self, shut: impl IntoIterator<Item = usize>) -> Cells {
        let mut cells = Cells::unknown(self.cells);
        (0..self.cells as u32).for_each(|cell| cells.add(cell, OPEN));
        shut.into_iter().for_each(|own| cells.set(self.places[own], SHUT));
        cells
    }

    /// The cells that a move from `head` shuts.
    #[inline]
    pub fn shut_by(&self, head: u32, step: Move) -> impl Iterator<Item = u32> {
        let around = if self.game == Game::Mac { &self.exits[head as usize][..] } else { &[] };
        let own = (self.game == Game::Mac).then_some(head);
        around.iter().map(|exit| exit.cell).chain(own).chain([step.cell])
    }
}

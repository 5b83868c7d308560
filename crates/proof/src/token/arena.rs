//! A token game as a game of cells: a move needs one cell open and shuts some (lemmas 1 and 2).

use fixedbitset::FixedBitSet;
use graphgames_graph::{Edge, Graph, Vertex};
use graphgames_rules::token::{Game, Position};

use crate::Checked;
use crate::board::vertex;

#[derive(Clone, Copy)]
pub(crate) struct Arena<'g> {
    pub game: Game,
    pub graph: &'g Graph,
}

/// What an automorphism does to vertices and to cells.
pub(crate) struct Automorphism {
    pub vertices: Vec<Vertex>,
    pub cells: Vec<usize>,
}

impl Arena<'_> {
    pub fn count(self) -> usize {
        if self.game.uses_up_edges() { self.graph.size() } else { self.graph.order() }
    }

    pub fn none(self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.count())
    }

    /// The moves from `head` in the order of their targets, each with the cell that it needs.
    pub fn exits(self, head: Vertex) -> impl Iterator<Item = (Vertex, usize)> {
        let cell = move |to: Vertex, edge: Edge| {
            if self.game.uses_up_edges() { edge.index() } else { to.index() }
        };
        self.graph.exits(head).map(move |(to, edge)| (to, cell(to, edge)))
    }

    /// Where the move from `head` that needs `cell` leads.
    pub fn target(self, head: Vertex, cell: usize) -> Checked<Vertex> {
        let exit = self.exits(head).find(|exit| exit.1 == cell);
        exit.map(|exit| exit.0)
            .ok_or_else(|| format!("no move from vertex {} has cell {cell}", head.0))
    }

    /// The cells that this move shuts.
    pub fn shut_by(self, head: Vertex, cell: usize) -> impl Iterator<Item = usize> {
        let around = match self.game {
            Game::Mac => Some(self.graph.neighbours(head).iter().copied().chain([head])),
            Game::Aac | Game::Feedback | Game::EdgeGeography | Game::VertexGeography => None,
        };
        around.into_iter().flatten().map(Vertex::index).chain([cell])
    }

    /// The shut cells of a position, for which the game of cells has the same winner.
    pub fn shut_in(self, position: &Position) -> Checked<FixedBitSet> {
        let (line, mut shut) = (position.line(), self.none());
        let (start, left) = (line[0], &line[..line.len() - 1]);
        let closing = match self.game {
            Game::Mac => left,
            Game::Feedback => &line[..1],
            Game::Aac | Game::EdgeGeography | Game::VertexGeography => &[],
        };
        ensure!(!position.is_closed(), "the game is over");
        ensure!(
            closing.iter().all(|&to| position.check(to).is_err()),
            "the player to move wins at once"
        );
        if self.game.uses_up_edges() {
            shut.extend(position.trail().iter().map(|edge| edge.index()));
        } else {
            shut.extend(line.iter().map(|v| v.index()));
        }
        if self.game == Game::Mac {
            shut.extend(left.iter().flat_map(|&v| self.exits(v)).map(|(_, cell)| cell));
        }
        if self.game == Game::Feedback && !left.is_empty() {
            let back: Vec<_> = self.exits(start).filter(|&(_, edge)| !shut[edge]).collect();
            shut.extend(back.iter().flat_map(|&(v, _)| self.exits(v)).map(|(_, edge)| edge));
        }
        Ok(shut)
    }

    /// The automorphism with these images. Parallel edges keep their order.
    pub fn symmetry(self, images: &[u32]) -> Checked<Automorphism> {
        let vertices =
            images.iter().map(|&v| vertex(self.graph, v)).collect::<Checked<Vec<_>>>()?;
        let distinct = FixedBitSet::from_iter(vertices.iter().map(|v| v.index())).count_ones(..);
        ensure!(
            images.len() == self.graph.order() && distinct == images.len(),
            "it is no permutation"
        );
        let mut cells: Vec<_> = vertices.iter().map(|v| v.index()).collect();
        cells.resize(self.count(), 0);
        let mut exits = Vec::new();
        for (v, &image) in self.graph.vertices().zip(&vertices) {
            exits.extend(self.exits(v).map(|(to, cell)| (vertices[to.index()], cell)));
            exits.sort_unstable();
            ensure!(
                exits.iter().map(|exit| &exit.0).eq(self.graph.neighbours(image)),
                "it is no automorphism"
            );
            exits
                .drain(..)
                .zip(self.exits(image))
                .for_each(|((_, cell), (_, image))| cells[cell] = image);
        }
        Ok(Automorphism { vertices, cells })
    }
}

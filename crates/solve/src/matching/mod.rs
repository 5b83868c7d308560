//! Avoid-A-Cycle, which is vertex geography on a graph, by maximum matching.
//!
//! The player to move wins exactly when every maximum matching of the unvisited vertices and the
//! head covers the head, and then wins by following any one of them (Gates, Hayes, Kelvey, Lillis
//! and Phan, *Cycle games on graphs*, Theorem 2.8). The vertices that some maximum matching misses
//! are the part D of the Gallai–Edmonds decomposition, so one decomposition answers every head.

mod forest;
mod greedy;
mod repair;

use graphgames_graph::{Graph, Vertex};
use graphgames_proof::token::{Line, Loss, Witness};

use crate::{Budget, Stop};
use forest::{Forest, Label};
pub(crate) use repair::Repair;

/// A part of the Gallai–Edmonds decomposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Some maximum matching misses the vertex.
    D,
    /// It is outside D, with a neighbour in D. These vertices form a Tutte–Berge set.
    A,
    /// It is neither. Every maximum matching pairs these vertices among themselves.
    C,
}

/// A maximum matching of a graph less some vertices, with its Gallai–Edmonds decomposition.
pub struct Decomposition<'g> {
    /// Fully grown from every unmatched vertex, so that D is outer, A inner and C unreached.
    forest: Forest<'g>,
}

impl<'g> Decomposition<'g> {
    /// Decomposes the undirected `graph` without `removed`: in a game, the vertices that the token
    /// has left.
    pub fn new(graph: &'g Graph, removed: &[Vertex], budget: &Budget) -> Result<Self, Stop> {
        debug_assert!(!graph.is_directed());
        let mates = greedy::karp_sipser(graph, removed, budget)?;
        let mut forest = Forest::new(graph, mates, removed);
        while forest.augment_phase(budget)? {}
        Ok(Self { forest })
    }

    /// The part that `v` lies in, unless it was removed.
    pub fn part(&self, v: Vertex) -> Option<Part> {
        match self.forest.label(v) {
            Label::Outer => Some(Part::D),
            Label::Inner => Some(Part::A),
            Label::Unreached => Some(Part::C),
            Label::Removed => None,
        }
    }

    /// The partner of `v` in the maximum matching.
    pub fn mate(&self, v: Vertex) -> Option<Vertex> {
        self.forest.mate(v)
    }

    /// A winning move from `head`, or `None` if the player to move loses.
    pub fn winning_move(&self, head: Vertex) -> Option<Vertex> {
        self.mate(head).filter(|_| self.part(head) != Some(Part::D))
    }

    /// The witness for the outcome at `head`. The part A stays a Tutte–Berge set once a head that
    /// wins is gone.
    pub fn witness(&self, head: Vertex) -> Witness {
        let others = self.forest.graph().vertices().filter(|&v| v != head);
        let barrier = others.filter(|&v| self.part(v) == Some(Part::A)).map(|v| v.0).collect();
        let loss = Loss::Matching { pairs: self.forest.pairs_without(head), barrier };
        let moves = Vec::from_iter(self.winning_move(head).map(|to| to.0));
        Witness { lines: vec![Line { moves, loss }], ..Witness::default() }
    }

    /// Every winning move from `head`, in vertex order: its neighbours that some maximum matching
    /// misses once `head` is gone.
    pub fn winning_moves(&mut self, head: Vertex, budget: &Budget) -> Result<Vec<Vertex>, Stop> {
        let neighbours = self.forest.graph().neighbours(head).iter().copied();
        let within = |part| neighbours.filter(|&w| self.part(w) == Some(part)).collect::<Vec<_>>();
        match self.part(head) {
            None | Some(Part::D) => Ok(Vec::new()),
            // Gallai's stability lemma: removing a vertex of A leaves D as it is.
            Some(Part::A) => Ok(within(Part::D)),
            Some(Part::C) => {
                let candidates = within(Part::C);
                self.forest.missable_without(head, candidates, budget)
            }
        }
    }
}

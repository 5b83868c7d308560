//! The games in which the players move one token in turn, and whoever cannot move loses.
//!
//! The relator games are [`Game::Mac`] and [`Game::Aac`] on a Cayley graph. A move is named by the
//! vertex that it reaches, since parallel edges lead to the same position.

use graphgames_graph::{Edge, Graph, Vertex};

use crate::{Key, State};

/// The rules that move the token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Game {
    /// Make-A-Cycle: never straight back, and whoever reaches a visited vertex wins.
    Mac,
    /// Avoid-A-Cycle: never straight back, and closing a cycle loses, so it is no option.
    Aac,
    /// Each edge is used once, and whoever returns to the start wins.
    Feedback,
    /// Each edge or arc is used once.
    EdgeGeography,
    /// Each vertex is visited once.
    VertexGeography,
}

/// Why a game is not defined on a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    /// The graph has arcs.
    Directed,
    /// This vertex has a loop.
    Loop(Vertex),
    /// These vertices are joined more than once.
    Parallel(Vertex, Vertex),
}

impl Game {
    /// Checks that the game is defined on `graph`.
    pub fn fits(self, graph: &Graph) -> Result<(), Unfit> {
        if graph.is_directed() && !matches!(self, Self::EdgeGeography | Self::VertexGeography) {
            return Err(Unfit::Directed);
        }
        if let Some(v) = graph.find_loop() {
            return Err(Unfit::Loop(v));
        }
        match graph.find_parallel() {
            Some((u, v)) if !self.uses_up_edges() => Err(Unfit::Parallel(u, v)),
            _ => Ok(()),
        }
    }

    /// Whether a move deletes its edge, so that the token may come back to a vertex.
    pub fn uses_up_edges(self) -> bool {
        matches!(self, Self::Feedback | Self::EdgeGeography)
    }
}

/// Why a move is not an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// An earlier move won the game.
    Finished,
    /// No edge leads there.
    NotAdjacent,
    /// It goes straight back along the edge just used.
    Backtrack,
    /// The vertex was visited.
    Visited,
    /// Every edge that led there is used up.
    EdgeUsed,
}

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Position<'g> {
    game: Game,
    graph: &'g Graph,
    line: Vec<Vertex>,
    trail: Vec<Edge>,
    visits: Vec<u32>,
    used: Vec<bool>,
}

impl<'g> Position<'g> {
    /// The token on `start` of a graph that [fits](Game::fits) the game.
    pub fn new(game: Game, graph: &'g Graph, start: Vertex) -> Self {
        let mut visits = vec![0; graph.order()];
        visits[start.index()] = 1;
        let used = vec![false; graph.size()];
        Self { game, graph, line: vec![start], trail: Vec::new(), visits, used }
    }

    /// The rules in force.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The graph played on.
    pub fn graph(&self) -> &'g Graph {
        self.graph
    }

    /// The vertices that the token has stood on, from the start.
    pub fn line(&self) -> &[Vertex] {
        &self.line
    }

    /// The edges that the token has moved along.
    pub fn trail(&self) -> &[Edge] {
        &self.trail
    }

    /// Where the token stands.
    pub fn head(&self) -> Vertex {
        self.line[self.trail.len()]
    }

    /// Whether the last move won by closing a cycle (`mac`) or returning to the start (`feedback`).
    pub fn is_closed(&self) -> bool {
        match self.game {
            Game::Mac => self.visits[self.head().index()] > 1,
            Game::Feedback => self.visits[self.line[0].index()] > 1,
            Game::Aac | Game::EdgeGeography | Game::VertexGeography => false,
        }
    }

    /// The options of the player to move, in vertex order.
    pub fn moves(&self) -> Vec<Vertex> {
        let mut moves = self.graph.neighbours(self.head()).to_vec();
        moves.dedup();
        moves.retain(|&to| self.check(to).is_ok());
        moves
    }

    /// Moves the token to `to`.
    pub fn play(&mut self, to: Vertex) -> Result<(), Illegal> {
        let edge = self.check(to)?;
        self.line.push(to);
        self.trail.push(edge);
        self.visits[to.index()] += 1;
        self.used[edge.index()] = true;
        Ok(())
    }

    /// Takes the last move back, if there is one.
    pub fn undo(&mut self) {
        let head = self.head();
        if let Some(edge) = self.trail.pop() {
            self.line.pop();
            self.visits[head.index()] -= 1;
            self.used[edge.index()] = false;
        }
    }

    /// Looks at the position after the move to `to`, and takes the move back.
    ///
    /// # Panics
    /// If the move is not one of [`Self::moves`].
    pub fn after<T>(&mut self, to: Vertex, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(to).expect("a listed move is legal");
        let seen = look(self);
        self.undo();
        seen
    }

    /// The edge that a move to `to` would use.
    pub fn check(&self, to: Vertex) -> Result<Edge, Illegal> {
        if self.is_closed() {
            return Err(Illegal::Finished);
        }
        if !self.graph.has_edge(self.head(), to) {
            return Err(Illegal::NotAdjacent);
        }
        let back = self.trail.len().checked_sub(1).map(|ply| self.line[ply]);
        match self.game {
            Game::Mac | Game::Aac if back == Some(to) => return Err(Illegal::Backtrack),
            Game::Aac | Game::VertexGeography if self.visits[to.index()] > 0 => {
                return Err(Illegal::Visited);
            }
            _ => {}
        }
        let mut edges = self.graph.edges_between(self.head(), to);
        edges.find(|edge| !self.used[edge.index()]).ok_or(Illegal::EdgeUsed)
    }
}

impl State for Position<'_> {
    fn moves(&self) -> Vec<Vertex> {
        self.moves()
    }

    fn make(&mut self, to: Vertex) {
        self.play(to).expect("a listed move is legal");
    }

    fn undo(&mut self) {
        self.undo();
    }

    fn key(&self) -> Key {
        let (line, plies) = (&self.line, self.trail.len());
        let ends = [line[0].0, line[plies.saturating_sub(1)].0, line[plies].0, plies as u32];
        match self.game.uses_up_edges() {
            true => Key::new(&ends, self.used.len(), self.trail.iter().map(|edge| edge.index())),
            false => Key::new(&ends, self.visits.len(), line.iter().map(|v| v.index())),
        }
    }

    fn objection(&self, to: Vertex, name: &dyn Fn(Vertex) -> String) -> Option<String> {
        let (why, from, to) = (self.check(to).err()?, name(self.head()), name(to));
        Some(match why {
            Illegal::Finished => format!("the game ended with the return to {from}"),
            Illegal::NotAdjacent if self.graph.is_directed() => {
                format!("no arc leads from {from} to {to}")
            }
            Illegal::NotAdjacent => format!("no edge joins {from} to {to}"),
            Illegal::Backtrack => format!("it goes straight back from {from} to {to}"),
            Illegal::Visited if self.game == Game::Aac => {
                format!("it closes a cycle at {to}, which loses at once")
            }
            Illegal::Visited => format!("{to} has been visited"),
            Illegal::EdgeUsed => format!("every edge from {from} to {to} has been used"),
        })
    }
}

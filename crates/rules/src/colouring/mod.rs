//! The games in which Alice colours a vertex red and Bob one blue, in turn.
//!
//! Every game ends with a score, which Alice raises and Bob lowers. Loops and parallel edges change
//! nothing, and no game is defined on a digraph.

mod score;

use graphgames_graph::{Graph, Vertex};

pub use crate::Player;
use crate::{Key, State};

/// What the players colour for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Game {
    /// The score is the order of the largest red component: c_g(G).
    Lcs,
    /// The score counts the red vertices in components that meet this set: c_g(H, X).
    AnchoredLcs(Vec<Vertex>),
    /// As [`Self::Lcs`], but after her first move Alice must colour next to red, and the game ends
    /// when she cannot.
    LcsConnected,
    /// The larger largest component wins. The score is 2 if it is red, 0 if blue, and 1 for a draw.
    LcsScoring,
    /// The score is 1 if red dominates the graph, and otherwise 0.
    Domination,
    /// The score is 1 if red contains a connected dominating set, and otherwise 0.
    ConnectedDomination,
    /// These two terminals start red. The score is 1 if red joins them, and otherwise 0.
    Hex(Vertex, Vertex),
}

/// Why a move is not an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The game is over.
    Finished,
    /// The vertex has a colour.
    Coloured,
    /// In [`Game::LcsConnected`], no neighbour of the vertex is red.
    NotNextToRed,
}

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Position<'g> {
    game: &'g Game,
    graph: &'g Graph,
    colours: Vec<Option<Player>>,
    line: Vec<Option<Vertex>>,
}

impl<'g> Position<'g> {
    /// The start of `game` on an undirected graph, with Alice to move.
    ///
    /// # Panics
    /// If a terminal is not a vertex of `graph`.
    pub fn new(game: &'g Game, graph: &'g Graph) -> Self {
        let mut colours = vec![None; graph.order()];
        if let Game::Hex(s, t) = game {
            colours[s.index()] = Some(Player::Alice);
            colours[t.index()] = Some(Player::Alice);
        }
        Self { game, graph, colours, line: Vec::new() }
    }

    /// The rules in force.
    pub fn game(&self) -> &'g Game {
        self.game
    }

    /// The graph played on.
    pub fn graph(&self) -> &'g Graph {
        self.graph
    }

    /// The turns so far; a [skipped](Self::skip) one is `None`.
    pub fn line(&self) -> &[Option<Vertex>] {
        &self.line
    }

    /// Whose colour `v` has.
    pub fn colour(&self, v: Vertex) -> Option<Player> {
        self.colours[v.index()]
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Player {
        if self.line.len().is_multiple_of(2) { Player::Alice } else { Player::Bob }
    }

    /// The options of the player to move, in vertex order. The game is over when there is none.
    pub fn moves(&self) -> Vec<Vertex> {
        self.options().collect()
    }

    /// Gives `v` the mover's colour.
    pub fn play(&mut self, v: Vertex) -> Result<(), Illegal> {
        self.check(v)?;
        self.colours[v.index()] = Some(self.mover());
        self.line.push(Some(v));
        Ok(())
    }

    /// Hands the turn over. No game allows this: it sets up the positions that arise in a part of a
    /// board when a player moves in another part.
    pub fn skip(&mut self) {
        self.line.push(None);
    }

    /// Takes the last turn back, if there is one.
    pub fn undo(&mut self) {
        if let Some(Some(v)) = self.line.pop() {
            self.colours[v.index()] = None;
        }
    }

    fn options(&self) -> impl Iterator<Item = Vertex> {
        self.graph.vertices().filter(|&v| self.allows(v).is_ok())
    }

    fn check(&self, v: Vertex) -> Result<(), Illegal> {
        self.allows(v).map_err(|why| self.options().next().map_or(Illegal::Finished, |_| why))
    }

    fn allows(&self, v: Vertex) -> Result<(), Illegal> {
        if self.colour(v).is_some() {
            return Err(Illegal::Coloured);
        }
        let red = Some(Player::Alice);
        let apart = *self.game == Game::LcsConnected
            && self.mover() == Player::Alice
            && self.line.iter().step_by(2).any(Option::is_some)
            && self.graph.neighbours(v).iter().all(|&w| self.colour(w) != red);
        if apart { Err(Illegal::NotNextToRed) } else { Ok(()) }
    }
}

impl State for Position<'_> {
    fn moves(&self) -> Vec<Vertex> {
        self.moves()
    }

    fn make(&mut self, v: Vertex) {
        self.play(v).expect("a listed move is legal");
    }

    fn undo(&mut self) {
        self.undo();
    }

    fn key(&self) -> Key {
        let bit = |v: Vertex| Some(2 * v.index() + self.colour(v)? as usize);
        let colours = self.graph.vertices().filter_map(bit);
        Key::new(&[self.mover() as u32], 2 * self.graph.order(), colours)
    }

    fn turn(&self) -> Option<Player> {
        Some(self.mover())
    }

    fn score(&self) -> u32 {
        self.score()
    }

    fn objection(&self, v: Vertex, name: &dyn Fn(Vertex) -> String) -> Option<String> {
        Some(match (self.check(v).err()?, self.colour(v)) {
            (Illegal::Finished, _) => "the game is over".to_owned(),
            (Illegal::Coloured, Some(Player::Bob)) => format!("{} is blue already", name(v)),
            (Illegal::Coloured, _) => format!("{} is red already", name(v)),
            (Illegal::NotNextToRed, _) => format!("{} has no red neighbour", name(v)),
        })
    }
}

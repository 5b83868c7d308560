//! The games in which Alice colours vertices red and Bob colours them blue.
//!
//! Every game ends with a score, which Alice raises and Bob lowers. Loops and parallel edges change
//! nothing, and no game is defined on a digraph.

mod hints;
mod score;

use std::sync::{Arc, OnceLock};

use graphgames_board::Board;
use graphgames_graph::{Graph, Hypergraph, Vertex};

pub use crate::Player;
use crate::{Key, Scale, State, Turns};
pub(crate) use hints::Symmetries;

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
    /// The score is 1 if one of the sets is all red, and otherwise 0. Without sets, they are the edges.
    MakerBreaker(Option<Arc<Hypergraph>>),
    /// The score is 1 if every vertex has a red neighbour, and otherwise 0.
    TotalDomination,
}

impl Game {
    /// What its score says.
    pub fn scale(&self) -> Scale {
        use Game::*;
        match self {
            Lcs | AnchoredLcs(_) | LcsConnected => Scale::Score,
            Domination | TotalDomination | ConnectedDomination | Hex(..) | MakerBreaker(_) => {
                Scale::Goal
            }
            LcsScoring => Scale::Lead,
        }
    }

    /// In a game that one player wins by colouring all of some set, those sets and that player.
    pub fn sets(&self, graph: &Graph) -> Option<(Arc<Hypergraph>, Player)> {
        match self {
            Self::MakerBreaker(Some(sets)) => Some((sets.clone(), Player::Alice)),
            Self::MakerBreaker(None) => Some((Hypergraph::of_edges(graph).into(), Player::Alice)),
            Self::TotalDomination => {
                Some((Hypergraph::of_neighbourhoods(graph).into(), Player::Bob))
            }
            _ => None,
        }
    }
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
    /// The board names the first moves, and this is none of them.
    NoOpening,
}

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Position<'g> {
    game: &'g Game,
    graph: &'g Graph,
    colours: Vec<Option<Player>>,
    line: Vec<Option<Vertex>>,
    turns: Turns,
    /// The vertices that the first move must keep to, if any are named.
    first_moves: Option<&'g [Vertex]>,
    /// What [`Game::sets`] gives.
    sets: Option<(Arc<Hypergraph>, Player)>,
    symmetries: OnceLock<Symmetries>,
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
        let (line, turns, first_moves, symmetries) = Default::default();
        Self { game, graph, colours, line, turns, first_moves, sets: game.sets(graph), symmetries }
    }

    /// The same in these turns, from the first position that the board may bring.
    pub fn on(game: &'g Game, board: &'g Board, turns: &Turns) -> Self {
        let mut position = Self { turns: turns.clone(), ..Self::new(game, board.graph()) };
        if let Some(puzzle) = board.puzzle() {
            for (owned, player) in puzzle.owned.iter().zip([Player::Alice, Player::Bob]) {
                owned.iter().for_each(|v| position.colours[v.index()] = Some(player));
            }
            position.first_moves = puzzle.first_moves.as_deref();
        }
        position
    }

    /// Who moves when.
    pub fn turns(&self) -> &Turns {
        &self.turns
    }

    /// How many moves `player` has left, if the game goes on for as long as it can.
    pub fn share(&self, player: Player) -> usize {
        let (plies, free) = (self.line.len(), self.colours.iter().filter(|c| c.is_none()).count());
        let hers = self.turns.share(plies, free);
        let left = self.turns.limit().map_or(free, |limit| free.min(limit.saturating_sub(plies)));
        if player == Player::Alice { hers } else { left - hers }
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
        self.turns.player(self.line.len())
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

    /// The key of the position in which each vertex has passed its colour on to its image.
    fn image(&self, map: impl Fn(Vertex) -> Vertex) -> Key {
        let bit = |v: Vertex| Some(2 * map(v).index() + self.colour(v)? as usize);
        let colours = self.graph.vertices().filter_map(bit);
        Key::new(&[self.line.len() as u32], 2 * self.graph.order(), colours)
    }

    fn options(&self) -> impl Iterator<Item = Vertex> {
        self.graph.vertices().filter(|&v| self.allows(v).is_ok())
    }

    fn check(&self, v: Vertex) -> Result<(), Illegal> {
        self.allows(v).map_err(|why| self.options().next().map_or(Illegal::Finished, |_| why))
    }

    fn allows(&self, v: Vertex) -> Result<(), Illegal> {
        if self.turns.limit().is_some_and(|limit| self.line.len() >= limit) {
            return Err(Illegal::Finished);
        }
        if self.colour(v).is_some() {
            return Err(Illegal::Coloured);
        }
        if self.line.is_empty() && self.first_moves.is_some_and(|moves| !moves.contains(&v)) {
            return Err(Illegal::NoOpening);
        }
        let red = Some(Player::Alice);
        let apart = *self.game == Game::LcsConnected
            && self.mover() == Player::Alice
            && self.colours.contains(&red)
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
        self.image(|v| v)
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
            (Illegal::NoOpening, _) => format!("the board allows no first move at {}", name(v)),
        })
    }

    fn promising(&self) -> Vec<Vertex> {
        self.by_promise()
    }

    fn bounds(&self) -> [u32; 2] {
        self.extremes()
    }

    fn shape(&self, _: &Key) -> Key {
        self.symmetries.get_or_init(|| Symmetries::of(self)).least(self)
    }
}

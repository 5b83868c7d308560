//! What every game in progress can do.

use graphgames_graph::Vertex;

use crate::{Key, Measure};

/// A game in progress. No position may follow itself. A move is a vertex, or else a number past the
/// vertices, which has [ends](Self::ends) or a [label](Self::label).
///
/// The first four methods make an impartial game, which the last player to move wins. A game with a
/// score also has [`Self::turn`] and [`Self::score`]. The methods from [`Self::promising`] on only speed
/// up the general engine.
pub trait State {
    /// The options of the player to move, in vertex order. The game is over when there is none.
    fn moves(&self) -> Vec<Vertex>;

    /// Makes one of the [moves](Self::moves).
    fn make(&mut self, v: Vertex);

    /// Takes the last move back.
    fn undo(&mut self);

    /// Everything on which the rest of the game depends. Positions with equal keys share a value.
    fn key(&self) -> Key;

    /// In a game with a score, whose turn it is.
    fn turn(&self) -> Option<Player> {
        None
    }

    /// The score if the game ended now.
    fn score(&self) -> u32 {
        0
    }

    /// The ends of a move that is an edge.
    fn ends(&self, _move: Vertex) -> Option<[Vertex; 2]> {
        None
    }

    /// The name of a move that is neither a vertex nor an edge.
    fn label(&self, _move: Vertex) -> Option<String> {
        None
    }

    /// Why `v` is none of the moves, in a clause that calls each vertex by its `name`.
    fn objection(&self, v: Vertex, name: &dyn Fn(Vertex) -> String) -> Option<String> {
        (!self.moves().contains(&v)).then(|| format!("{} cannot be played here", name(v)))
    }

    /// The value of this position, if its moves lead to these: a score, or else by the `measure`.
    fn combine(&self, measure: Measure, options: &[u32]) -> u32 {
        let best = match self.turn() {
            None => return measure.combine(options),
            Some(Player::Alice) => options.iter().max(),
            Some(Player::Bob) => options.iter().min(),
        };
        best.copied().unwrap_or_else(|| self.score())
    }

    /// The moves that are worth a search, the likeliest first. For each that is left out, one of them
    /// leads to the same game or, in a game with a score, to one at least as good for the mover.
    fn promising(&self) -> Vec<Vertex> {
        self.moves()
    }

    /// The least and the greatest score that best play may still give.
    fn bounds(&self) -> [u32; 2] {
        [0, u32::MAX]
    }

    /// Hands over the keys of impartial games whose sum has this position's nimber, each with a guess
    /// at its difficulty.
    fn parts(&self, each: &mut dyn FnMut(Key, u32)) {
        each(self.key(), 0);
    }

    /// Puts one of the [parts](Self::parts), or the whole again, in the position's place.
    fn focus(&mut self, _part: &Key) {}

    /// What the position or one of its parts has in common with those that are the same game, such as
    /// its images under symmetries. Equal shapes share every value.
    fn shape(&self, key: &Key) -> Key {
        key.clone()
    }

    /// The memory that it holds besides the line of play.
    fn bytes(&self) -> usize {
        0
    }
}

/// A player of a game with a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Player 1, who raises the score, and colours red.
    Alice,
    /// Player 2, who lowers it, and colours blue.
    Bob,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Alice => Self::Bob,
            Self::Bob => Self::Alice,
        }
    }
}

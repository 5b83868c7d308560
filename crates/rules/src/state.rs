//! What every game in progress can do.

use graphgames_graph::Vertex;

use crate::Measure;

/// A game in progress. A move is named by a vertex, and no position may follow itself.
///
/// The first four methods make an impartial game, which the last player to move wins. A game with a
/// score also has [`Self::turn`] and [`Self::score`].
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
}

/// A position, whole and exact.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key(Box<[u32]>);

impl Key {
    /// Some numbers, and a set of numbers below `bound`.
    pub fn new(numbers: &[u32], bound: usize, set: impl IntoIterator<Item = usize>) -> Self {
        let mut words = vec![0; numbers.len() + bound.div_ceil(32)];
        let (head, bits) = words.split_at_mut(numbers.len());
        head.copy_from_slice(numbers);
        set.into_iter().for_each(|member| bits[member / 32] |= 1 << (member % 32));
        Self(words.into())
    }

    /// What it takes in a hash table that has room to grow.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.0) + 96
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

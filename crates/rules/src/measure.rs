//! What decides a game, and what is asked of a position in one that the last move decides.

/// What decides a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// The last player to move wins.
    LastMove,
    /// The score is the result.
    Score,
    /// Alice wins with the score 1, and Bob with 0.
    Goal,
    /// Alice wins with the score 2 and Bob with 0, and 1 is a draw.
    Lead,
}

impl Scale {
    /// The score of a win for Alice, where the score only tells the winner.
    pub fn top(self) -> Option<u32> {
        match self {
            Self::Score | Self::LastMove => None,
            Self::Lead => Some(2),
            Self::Goal => Some(1),
        }
    }
}

/// A value that follows from the values of a position's options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Measure {
    /// 1 if the player to move wins, else 0.
    #[default]
    Outcome,
    /// The same, where whoever cannot move wins.
    Misere,
    /// The Grundy value.
    Nimber,
    /// The moves still to come when the winner hurries and the loser delays.
    Length,
    /// How many seats after the player to move the winner sits, from 0 to `players - 1`.
    Seat {
        /// The number of players, at least 2.
        players: u32,
        /// Whether the player after the winner is second, and not the one before (Gates and Kelvey,
        /// *Relator games on groups*, section 6).
        reverse: bool,
    },
}

impl Measure {
    /// The value of a position whose options have these values.
    pub fn combine(self, options: &[u32]) -> u32 {
        let best = options.iter().copied().min_by_key(|&option| self.regret(option));
        match (self, best) {
            (Self::Nimber, _) => (0..).take_while(|value| options.contains(value)).count() as u32,
            (Self::Outcome | Self::Length, None) => 0,
            (Self::Misere, None) => 1,
            (Self::Seat { players, .. }, None) => players - 1,
            (Self::Outcome | Self::Misere, Some(option)) => 1 - option,
            (Self::Length, Some(option)) => option + 1,
            (Self::Seat { players, .. }, Some(option)) => (option + 1) % players,
        }
    }

    /// How little the mover likes an option of this value. No option is better than one of regret 0.
    pub fn regret(self, option: u32) -> u32 {
        match self {
            Self::Outcome | Self::Misere | Self::Nimber => option.min(1),
            Self::Length if option.is_multiple_of(2) => option,
            Self::Length => u32::MAX - option,
            Self::Seat { players, reverse: false } => (option + 1) % players,
            Self::Seat { players, reverse: true } => players - 1 - option,
        }
    }

    /// How many seats after the player to move the winner of a position of this value sits.
    pub fn winning_seat(self, value: u32) -> u32 {
        match self {
            Self::Outcome | Self::Misere | Self::Nimber => u32::from(value == 0),
            Self::Length => 1 - value % 2,
            Self::Seat { .. } => value,
        }
    }

    /// The number of players.
    pub fn players(self) -> u32 {
        match self {
            Self::Seat { players, .. } => players,
            _ => 2,
        }
    }
}

//! Who moves when, in the games in which Alice and Bob claim vertices.

use std::fmt;
use std::str::FromStr;

use crate::Player::{self, Alice, Bob};

/// The most letters of a word, and the most moves of a biased turn.
const LETTERS: usize = 1000;

/// A word in A and B whose end repeats, and perhaps a last move. A run of one letter is one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turns {
    /// Both as short as they can be.
    opening: Vec<Player>,
    repeated: Vec<Player>,
    limit: Option<usize>,
}

impl Default for Turns {
    fn default() -> Self {
        Self::new(Vec::new(), vec![Alice, Bob])
    }
}

impl Turns {
    fn new(mut opening: Vec<Player>, mut repeated: Vec<Player>) -> Self {
        let repeats =
            |&period: &usize| repeated.chunks(period).all(|run| run == &repeated[..period]);
        repeated.truncate((1..repeated.len()).find(repeats).unwrap_or(repeated.len()));
        while opening.pop_if(|last| Some(&*last) == repeated.last()).is_some() {
            repeated.rotate_right(1);
        }
        Self { opening, repeated, limit: None }
    }

    /// Turns of so many moves for Alice and for Bob, of which `first` has the first.
    pub fn biased([alice, bob]: [usize; 2], first: Player) -> Result<Self, String> {
        if ![alice, bob].iter().all(|moves| (1..=LETTERS).contains(moves)) {
            return Err(format!("a turn has from 1 to {LETTERS} moves"));
        }
        let mut repeated = [vec![Alice; alice], vec![Bob; bob]].concat();
        repeated.rotate_left(if first == Bob { alice } else { 0 });
        Ok(Self::new(Vec::new(), repeated))
    }

    /// These moves and no more, each of which is Alice's or not.
    pub fn finite(moves: &[bool]) -> Self {
        let opening = Vec::from_iter(moves.iter().map(|&hers| if hers { Alice } else { Bob }));
        let last = opening.last().copied().unwrap_or(Bob);
        Self { limit: Some(moves.len()), ..Self::new(opening, vec![last.other(), last]) }
    }

    /// Who makes the move that follows so many.
    pub fn player(&self, plies: usize) -> Player {
        match plies.checked_sub(self.opening.len()) {
            Some(beyond) => self.repeated[beyond % self.repeated.len()],
            None => self.opening[plies],
        }
    }

    /// The number of moves after which the game ends in any case.
    pub fn limit(&self) -> Option<usize> {
        self.limit
    }

    /// Whether each turn is one move.
    pub fn alternate(&self) -> bool {
        self.opening.is_empty() && self.repeated.len() == 2
    }

    /// How many of the next moves after so many are Alice's, if `free` vertices are left.
    pub fn share(&self, plies: usize, free: usize) -> usize {
        let end = self.limit.unwrap_or(usize::MAX).min(plies + free);
        (plies..end).filter(|&ply| self.player(ply) == Alice).count()
    }

    /// The moves, among the first so many, with which Alice begins a turn.
    fn beginnings(&self, plies: usize) -> impl Iterator<Item = usize> {
        let begins = |&ply: &usize| ply == 0 || self.player(ply - 1) == Bob;
        (0..plies).filter(|&ply| self.player(ply) == Alice).filter(begins)
    }

    /// The same turns, which end before Alice begins more than so many, and after `most` moves.
    #[must_use]
    pub fn within(&self, rounds: u32, most: usize) -> Self {
        let mut beginnings = self.beginnings(self.limit.unwrap_or(most).min(most));
        let limit = beginnings.nth(rounds as usize).or(self.limit).unwrap_or(most);
        Self { limit: Some(limit), ..self.clone() }
    }
}

impl FromStr for Turns {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let player = |letter: char| match letter.to_ascii_uppercase() {
            'A' => Ok(Alice),
            'B' => Ok(Bob),
            _ => Err(format!("{letter:?} is neither A nor B")),
        };
        let players = |run: &str| run.chars().map(player).collect::<Result<Vec<_>, _>>();
        let word = word.replace(char::is_whitespace, "");
        match word.strip_suffix(')').and_then(|rest| rest.split_once('(')) {
            _ if word.len() > LETTERS => Err(format!("it has more than {LETTERS} letters")),
            Some((opening, repeated)) if !repeated.is_empty() => {
                Ok(Self::new(players(opening)?, players(repeated)?))
            }
            _ => Err("it must end in letters between brackets, which repeat".to_owned()),
        }
    }
}

impl fmt::Display for Turns {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spelt = |run: &[Player]| String::from_iter(run.iter().map(|&p| ['A', 'B'][p as usize]));
        write!(f, "{}({})", spelt(&self.opening), spelt(&self.repeated))
    }
}

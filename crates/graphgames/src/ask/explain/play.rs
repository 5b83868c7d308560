//! A strategy in a token game, as a tree of moves that is then put into words.

use super::document::Case;
use super::text::{Text, say};

/// What happens from a position on.
pub(super) enum Play {
    /// A sentence ends the argument: it names a kernel, a matching or a lemma.
    Ends(Text),
    /// The winner makes this move.
    Move(Text, Box<Play>),
    /// The loser makes one of these moves, or one that is symmetric to it.
    Cases { moves: Vec<(Text, Play)>, by_symmetry: bool },
}

impl Play {
    pub fn stuck() -> Self {
        Self::Cases { moves: Vec::new(), by_symmetry: false }
    }

    /// The winner's move, in words such as `to u1` or the letter `a`.
    pub fn after(step: Text, next: Self) -> Self {
        Self::Move(step, Box::new(next))
    }

    /// The argument that `winner` wins. Moves are `letters` of a group, or else vertices.
    pub fn words(&self, winner: u32, letters: bool) -> Case {
        let verb = if letters { "plays" } else { "moves to" };
        match self {
            Self::Move(step, next) => {
                next.continued(3 - winner, verb).after(say!("Player {winner} {verb} @.", step))
            }
            _ => self.continued(3 - winner, verb),
        }
    }

    fn continued(&self, loser: u32, verb: &str) -> Case {
        let (moves, by_symmetry) = match self {
            Self::Ends(text) => return Case::leaf(text.clone()),
            Self::Move(step, next) => {
                return next.continued(loser, verb).after(say!("Reply @.", step));
            }
            Self::Cases { moves, by_symmetry } => (moves, *by_symmetry),
        };
        let answered = |(step, next): &(Text, Self), lead: &dyn Fn(&Text) -> Text| match next {
            Self::Move(reply, next) => {
                next.continued(loser, verb).after(say!("@; reply @.", lead(step), reply))
            }
            _ => next.continued(loser, verb).after(say!("@.", lead(step))),
        };
        match (&moves[..], by_symmetry) {
            ([], _) => Case::leaf(say!("Player {loser} has no move left.")),
            ([only], false) => answered(only, &|step| say!("The move @ is forced", step)),
            ([only], true) => {
                answered(only, &|step| say!("By symmetry Player {loser} {verb} @", step))
            }
            (moves, _) => {
                let count = moves.len();
                let lead = if by_symmetry { "Up to symmetry there" } else { "There" };
                let cases = moves
                    .iter()
                    .map(|case| answered(case, &|step| say!("Player {loser} {verb} @", step)));
                Case { text: say!("{lead} are {count} cases."), cases: cases.collect() }
            }
        }
    }
}

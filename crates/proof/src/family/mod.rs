//! Checks a theorem about every board of a family. `docs/proofs.md` proves the lemmas.
//!
//! Each n is either a small board with a certificate of its own, or lies in a class. A class is
//! opened by the literal rules, and goes on by facts, whose zones are patterns with blocks that repeat.

mod cover;
mod facts;
mod format;
mod matching;
mod opening;
mod pattern;
mod ring;
mod successors;

use graphgames_board::Scope;
use graphgames_board::ring::Family;
use graphgames_graph::Vertex;
use num_integer::lcm;

pub use self::facts::CheckedFacts;
pub use self::format::{
    Certificate, Class, Fact, Opening, Part, Reason, SmallCase, Symmetry, Theorem,
};
pub use self::pattern::MOST_CELLS;
pub use self::ring::RingGame;
pub use self::successors::Successor;
use crate::{Checked, token};

/// What the certificate of a family calls its format.
pub const FORMAT: &str = "graphgames-family-proof";
/// The version that is written. Every earlier one is still read.
pub const VERSION: u32 = 1;

/// The largest n that a certificate names, and the longest common period of its classes.
pub const MOST_N: u32 = 1 << 16;

impl Certificate {
    /// Verifies the theorem, and gives the family that it is true of. An error names the first flaw.
    pub fn check(&self) -> Result<Family, String> {
        let family = Family::parse(&self.family);
        let family =
            family.map_err(|error| format!("the family's expression is wrong: {error}"))?;
        let (ring, columns) = (family.ring(), family.columns());
        let (column, site) = family.place(&self.start).map_err(|error| error.to_string())?;
        // The statement repeats the start, so it must be the name itself and not a spelling of it.
        ensure!(!self.start.contains(char::is_whitespace), "the start has a space in its name");
        ensure!(
            *ring == self.ring && [columns.n, columns.constant] == self.columns,
            "the ring listed is not that of {}",
            family.expression()
        );
        ensure!(
            ring.vertex(column + 1, column as i64, site) == Some(Vertex(self.origin)),
            "the origin is not the start"
        );
        let game = token::rules(&self.game, family.is_group())?;
        let facts = CheckedFacts::check(game, ring, &self.facts)?;
        for class in &self.classes {
            let (from, step) = (class.from, class.step);
            let proved = facts.class(class, columns, Vertex(self.origin));
            proved.map_err(|flaw| format!("the class n = {from} + {step}k: {flaw}"))?;
        }
        for small in &self.boards {
            self.check_small(&family, small).map_err(|flaw| format!("n = {}: {flaw}", small.n))?;
        }
        self.check_theorem()?;
        Ok(family)
    }

    fn check_small(&self, family: &Family, SmallCase { n, board, claim }: &SmallCase) -> Checked {
        ensure!(*n <= MOST_N, "it is past the limit of {MOST_N}");
        let scope = Scope::default().with_variable("n", (*n).into());
        let own = board.compare(&scope, family.expression())?;
        board.build()?;
        let start = own.vertex(&self.start).map_err(|error| error.to_string())?;
        ensure!(
            claim.game == self.game && claim.start == start.0 && claim.after.is_empty(),
            "its claim is about another game or position"
        );
        claim.check(&own)
    }

    /// Past the last n that is named, the theorem and the classes repeat with their common period.
    fn check_theorem(&self) -> Checked {
        let Theorem { from, winners, exceptions } = &self.theorem;
        let firsts = self.classes.iter().map(|class| class.from);
        let last =
            firsts.chain(exceptions.keys().copied()).chain(self.boards.iter().map(|small| small.n));
        let last = last.fold(*from, u32::max);
        // A period that is past the limit stays so, and cannot overflow.
        let common =
            |period, class: &Class| lcm(period, class.step as usize).min(MOST_N as usize + 1);
        let period = self.classes.iter().fold(winners.len(), common);
        ensure!(
            last <= MOST_N && (1..=MOST_N as usize).contains(&period),
            "the theorem has no period, or is past the limit of {MOST_N}"
        );
        ensure!(exceptions.keys().all(|n| n >= from), "an exception lies below the least n");
        let is_claimed = |&n: &u32| winners[n as usize % winners.len()].is_some();
        ensure!(
            exceptions.keys().all(is_claimed),
            "an exception lies in a class that is not claimed"
        );
        for n in *from..=last + period as u32 {
            let Some(winner) = self.theorem.winner(n) else { continue };
            let by_class = self.classes.iter().filter(|class| class.contains(n));
            let by_board = self.boards.iter().filter(|small| small.n == n);
            let mut proved =
                by_class.map(|class| class.winner).chain(by_board.map(|small| small.claim.winner));
            match proved.next() {
                Some(proved) => ensure!(
                    proved == winner,
                    "Player {proved} wins for n = {n}, not Player {winner}"
                ),
                None => return Err(format!("nothing proves the winner for n = {n}")),
            }
        }
        Ok(())
    }
}

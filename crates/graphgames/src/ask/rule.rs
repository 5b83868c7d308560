//! A periodic rule for the winner, as data, as a formula and in words.

use std::collections::BTreeMap;

use graphgames_proof::family::Theorem;
use serde::Serialize;

/// The winner for each n of a family.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rule {
    /// The least n.
    pub from: u32,
    /// The number of [`Self::winners`].
    pub period: u32,
    /// The winner for n is at place `n % period`. A class that is not proved has none.
    pub winners: Vec<Option<u32>>,
    /// The n for which that is wrong, each with its winner.
    pub exceptions: BTreeMap<u32, u32>,
    /// The same as a formula, for a [sweep](crate::study::Sweep) to expect.
    pub formula: String,
}

impl Rule {
    pub(crate) fn new(theorem: &Theorem) -> Self {
        let Theorem { from, winners, exceptions } = theorem.clone();
        let mut rule = Self {
            from,
            period: winners.len() as u32,
            winners,
            exceptions,
            formula: String::new(),
        };
        rule.formula = rule.as_formula();
        rule
    }

    /// The proved winner for `n`.
    pub fn winner(&self, n: u32) -> Option<u32> {
        let periodic = self.winners[(n % self.period) as usize];
        self.exceptions.get(&n).copied().or(periodic).filter(|_| n >= self.from)
    }

    /// Whether every class is proved.
    pub fn is_complete(&self) -> bool {
        !self.winners.contains(&None)
    }

    /// The remainders that have this winner, with the least modulus that tells them.
    fn classes(&self, winner: Option<u32>) -> (Vec<u32>, u32) {
        let has = |r: u32| self.winners[(r % self.period) as usize] == winner;
        let repeats = |&p: &u32| {
            self.period.is_multiple_of(p) && (0..self.period).all(|r| has(r) == has(r + p))
        };
        let modulus = (1..).find(repeats).expect("the period repeats");
        ((0..modulus).filter(|&r| has(r)).collect(), modulus)
    }

    fn exceptions_for(&self, winner: u32) -> Vec<u32> {
        self.exceptions.iter().filter(|entry| *entry.1 == winner).map(|entry| *entry.0).collect()
    }

    /// The player who wins fewer classes, and so is quicker to describe.
    fn rarer(&self) -> u32 {
        if self.classes(Some(1)).0.len() < self.classes(Some(2)).0.len() { 1 } else { 2 }
    }

    fn as_formula(&self) -> String {
        let any_of = |(remainders, modulus): (Vec<u32>, u32)| {
            Vec::from_iter(remainders.iter().map(|r| format!("n % {modulus} == {r}")))
        };
        let winner = self.rarer();
        let mut cases = any_of(self.classes(Some(winner)));
        cases.extend(self.exceptions_for(winner).iter().map(|n| format!("n == {n}")));
        let but = String::from_iter(
            self.exceptions_for(3 - winner).iter().map(|n| format!(" and n != {n}")),
        );
        let claim = match (cases.join(" or "), cases.len()) {
            (_, 0) => format!("winner == {}", 3 - winner),
            (case, count) if count == 1 || but.is_empty() => {
                format!("winner == {winner} iff {case}{but}")
            }
            (cases, _) => format!("winner == {winner} iff ({cases}){but}"),
        };
        match any_of(self.classes(None)) {
            _ if self.winners.iter().all(Option::is_none) => "true".to_owned(),
            standing if standing.is_empty() => claim,
            standing => format!("{} or ({claim})", standing.join(" or ")),
        }
    }

    /// The classes with this winner, as in `$n ≡ 0, 4 (mod 10)$`, unless there are none.
    fn condition(&self, winner: Option<u32>) -> Option<String> {
        let (remainders, modulus) = self.classes(winner);
        Some(match (&remainders[..], modulus) {
            ([], _) => return None,
            (&[r], 2) => format!("$n$ is {}", ["even", "odd"][r as usize]),
            _ => format!("$n ≡ {} (mod {modulus})$", listed(&remainders)),
        })
    }

    /// The rule in sentences, about a game such as `mac from u0 on gp(n,3)`.
    pub(crate) fn sentences(&self, game: &str) -> String {
        self.template().replace('$', "").replace('@', game)
    }

    /// The sentences with `@` for the game, and their mathematics between dollars.
    pub(crate) fn template(&self) -> String {
        let (rare, from) = (self.rarer(), self.from);
        let (common, wins) = (3 - rare, |player| self.condition(Some(player)));
        let first = |player, when| format!("For $n ≥ {from}$, Player {player} wins @ if {when}");
        let main = match (wins(rare), wins(common), self.is_complete()) {
            (None, None, _) => return "Nothing is proved of @.".to_owned(),
            (None, _, true) => format!("Player {common} wins @ for every $n ≥ {from}$"),
            (Some(when), _, true) => {
                format!("{}, and Player {common} otherwise", first(rare, when))
            }
            (Some(when), Some(other), _) => {
                format!("{}, and Player {common} if {other}", first(rare, when))
            }
            (Some(when), None, _) => first(rare, when),
            (None, Some(when), _) => first(common, when),
        };
        let excepted = [1, 2].map(|player| (player, self.exceptions_for(player)));
        let excepted = excepted.iter().filter(|(_, n)| !n.is_empty());
        let excepted = Vec::from_iter(
            excepted.map(|(player, n)| format!("Player {player} wins for $n = {}$", listed(n))),
        );
        let except =
            (!excepted.is_empty()).then(|| format!(", except that {}", excepted.join(" and ")));
        let standing = self.condition(None).map(|when| format!(" Nothing is claimed if {when}."));
        format!("{main}{}.{}", except.unwrap_or_default(), standing.unwrap_or_default())
    }
}

fn listed(numbers: &[u32]) -> String {
    Vec::from_iter(numbers.iter().map(u32::to_string)).join(", ")
}

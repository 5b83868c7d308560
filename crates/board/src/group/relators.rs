//! Relators, made ready for coset enumeration.

use super::Letter;

pub(super) struct Relator {
    pub letters: Vec<Letter>,
    /// The length of the shortest w such that the relator is a power of w.
    pub period: usize,
    /// The bit that marks the cosets where it is known to hold, or 0.
    pub flag: u8,
}

/// The relators cyclically reduced, shortest first, with flags for the longest proper powers.
pub(super) fn prepare(relators: Vec<Vec<Letter>>) -> Vec<Relator> {
    let mut reduced: Vec<_> = relators.into_iter().map(cyclically_reduced).collect();
    reduced.retain(|letters| !letters.is_empty());
    reduced.sort_by_key(Vec::len);
    let relator = |letters: Vec<Letter>| {
        let n = letters.len();
        let period = (1..n).find(|&p| n.is_multiple_of(p) && letters[p..] == letters[..n - p]);
        Relator { letters, period: period.unwrap_or(n), flag: 0 }
    };
    let mut relators: Vec<_> = reduced.into_iter().map(relator).collect();
    let powers = relators.iter_mut().rev().filter(|r| r.period < r.letters.len());
    for (relator, bit) in powers.zip(0..u8::BITS) {
        relator.flag = 1 << bit;
    }
    relators
}

fn cyclically_reduced(word: Vec<Letter>) -> Vec<Letter> {
    let mut reduced: Vec<Letter> = Vec::new();
    for letter in word {
        if reduced.pop_if(|last| *last == letter.inverse()).is_none() {
            reduced.push(letter);
        }
    }
    let mut core = &reduced[..];
    while let [first, inner @ .., last] = core
        && *first == last.inverse()
    {
        core = inner;
    }
    core.to_vec()
}

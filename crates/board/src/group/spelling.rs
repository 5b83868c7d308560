//! How letters and words are written.
//!
//! A least word can have a million letters, as in a cyclic or a Coxeter dihedral group. Its name
//! uses powers, `a^500000` or `(st)^250000`, and is found in time proportional to the name.

use graphgames_graph::Vertex;

use super::{Group, Letter};

/// The longest block that is written as a power.
const PERIODS: usize = 4;

/// For each period p from 1, the longest suffix with period p of an element's least word: the
/// prefix that it follows, and its length.
pub(super) type Suffixes = [(Vertex, u32); PERIODS];

/// The letters a, b, c, d, f, ... for so many generators, or g1, g2, ... if those run out.
pub(crate) fn alphabet(count: usize) -> Vec<String> {
    match count {
        ..=25 => single_letters().take(count).collect(),
        _ => numbered_letters().take(count).collect(),
    }
}

/// The first letter that is not taken.
pub(crate) fn fresh_letter(taken: &[String]) -> String {
    let mut letters = single_letters().chain(numbered_letters());
    letters.find(|letter| !taken.contains(letter)).expect("the letters never end")
}

fn single_letters() -> impl Iterator<Item = String> {
    ('a'..='z').filter(|&c| c != 'e').map(String::from)
}

fn numbered_letters() -> impl Iterator<Item = String> {
    (1..).map(|i| format!("g{i}"))
}

impl Group {
    /// The letter as it is typed: `a` or `a^-1`.
    pub fn letter_name(&self, letter: Letter) -> String {
        self.spell(&[letter])
    }

    /// The word with these letters, a repeated letter as a power: `a^2x^-1`. The empty word is `e`,
    /// or `1` where a generator is called e.
    pub fn spell(&self, letters: &[Letter]) -> String {
        if letters.is_empty() {
            return if self.generators().iter().any(|g| g == "e") { "1" } else { "e" }.to_owned();
        }
        let runs = letters.chunk_by(|x, y| x == y).map(|run| self.power(&run[..1], run.len()));
        runs.collect::<Vec<_>>().join(self.times_sign())
    }

    pub(crate) fn times_sign(&self) -> &'static str {
        if self.generators().iter().all(|name| name.chars().count() == 1) { "" } else { "*" }
    }

    fn power(&self, block: &[Letter], times: usize) -> String {
        let &[letter] = block else { return format!("({})^{times}", self.spell(block)) };
        let name = &self.generators()[letter.generator()];
        match (letter.is_inverse(), times) {
            (false, 1) => name.clone(),
            (false, _) => format!("{name}^{times}"),
            (true, _) => format!("{name}^-{times}"),
        }
    }

    pub(crate) fn write_name(&self, mut g: Vertex, out: &mut String) {
        let suffixes = self.0.suffixes.get_or_init(|| self.periodic_suffixes());
        let mut pieces = Vec::new();
        while g != Self::IDENTITY {
            // A single letter always serves; a longer block only if it comes three times.
            let repeats = |&(period, (_, length)): &(usize, (Vertex, u32))| {
                period == 1 || length as usize >= 3 * period
            };
            let choices = (1..).zip(suffixes[g.index()]).filter(repeats);
            let (period, (prefix, length)) = choices
                .min_by_key(|&(_, (_, length))| std::cmp::Reverse(length))
                .expect("period 1 is a choice");
            let (times, extra) = (length as usize / period, length as usize % period);
            let mut ending: Vec<_> = self.backwards(g).take(period + extra).collect();
            ending.reverse();
            pieces.extend((extra > 0).then(|| self.spell(&ending[period..])));
            pieces.push(self.power(&ending[..period], times));
            g = prefix;
        }
        pieces.reverse();
        out.push_str(&if pieces.is_empty() {
            self.spell(&[])
        } else {
            pieces.join(self.times_sign())
        });
    }

    fn periodic_suffixes(&self) -> Vec<Suffixes> {
        let mut all = vec![[(Self::IDENTITY, 0); PERIODS]; self.order()];
        for g in (1..self.order() as u32).map(Vertex) {
            let (parent, letter) = self.split_last(g);
            let mut earlier = parent;
            for (p, (prefix, length)) in all[parent.index()].into_iter().enumerate() {
                // Here `earlier` is g without its last p + 1 letters, and the period is p + 1.
                let before = (earlier != Self::IDENTITY).then(|| self.split_last(earlier));
                all[g.index()][p] = match before {
                    Some((_, other)) if other != letter => (earlier, p as u32 + 1),
                    _ => (prefix, length + 1),
                };
                earlier = before.map_or(earlier, |(shorter, _)| shorter);
            }
        }
        all
    }
}

//! The name of the result that settled a position of `lcs`.

use graphgames_solve::theorems::{Analysis, Witness};

/// Each name, alone and after Lemma 2.1.
macro_rules! methods {
    ($($name:literal),*) => { [$([$name, concat!("components+", $name)]),*] };
}

/// From the plainest to the most laborious.
const METHODS: [[&str; 2]; 9] = methods![
    "degree-bounds",
    "degree-sum",
    "edge-count",
    "connected-domination",
    "join",
    "antimatched-spider",
    "matched-spider",
    "pseudo-spider",
    "search"
];

/// The most laborious of the methods that the bounds rest on.
pub(super) fn name(found: &Analysis, disconnected: bool) -> &'static str {
    let rank = |witness: &Witness| match witness {
        Witness::Count | Witness::Star(_) => 0,
        Witness::Degrees(_) => 1,
        Witness::Edges(_) => 2,
        Witness::Domination(_) => 3,
        Witness::Join(_) => 4,
        Witness::AntimatchedSpider(_) => 5,
        Witness::MatchedSpider(_) => 6,
        Witness::PseudoSpider { .. } => 7,
        Witness::Search(_) | Witness::Large(_) => 8,
    };
    let bounds = found.parts.iter().flat_map(|part| [&part.bounds.lower, &part.bounds.upper]);
    METHODS[bounds.map(|bound| rank(&bound.witness)).max().unwrap_or(0)][usize::from(disconnected)]
}

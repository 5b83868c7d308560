//! Formulas, ranges, names with numbers to fill in, and words in a group.
#![no_main]

use graphgames_board::formula::{Formula, Kind, Span, Template, tokens};
use graphgames_board::{Board, substitute};
use graphgames_fuzz::check_error;

const NAMES: [(&str, Kind, Option<i64>); 6] = [
    ("n", Kind::Number, Some(6)),
    ("k", Kind::Number, Some(i64::MIN)),
    ("m", Kind::Number, Some(i64::MAX)),
    ("winner", Kind::Number, None),
    ("rav.winner", Kind::Number, Some(0)),
    ("bipartite", Kind::Truth, Some(1)),
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let names = NAMES.map(|(name, kind, _)| (name.to_owned(), kind));
    let value = |name: &str| NAMES.iter().find(|known| known.0 == name).unwrap().2;
    let formula = |kind| Formula::parse(text, kind, &names)?.number(|name| Ok(value(name)));
    let errors = [
        formula(Kind::Number).err(),
        formula(Kind::Truth).err(),
        Span::new(text, &names[..3]).and_then(|span| Ok(span.values(value)?.nth(3))).err(),
        Template::new(text, &names).and_then(|name| name.fill(|name| Ok(value(name)))).err(),
        Board::parse("dihedral(3)").unwrap().vertex(text).err(),
    ];
    errors.iter().flatten().for_each(check_error);
    tokens(text).count();
    substitute(text, |name| (name == "n").then(|| "(-1)".to_owned()));
});

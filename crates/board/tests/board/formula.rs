//! The FORMULA language.

use graphgames_board::formula::{Formula, Kind, Span, Template, tokens};
use graphgames_board::{Error, Scope};

const NAMES: [(&str, Kind); 5] = [
    ("n", Kind::Number),
    ("other.n", Kind::Number),
    ("yes", Kind::Truth),
    ("open", Kind::Truth),
    ("costly", Kind::Truth),
];

fn truth(text: &str) -> Result<Option<bool>, Error> {
    Formula::parse(text, Kind::Truth, &NAMES)?.truth(|name| {
        Ok(match name {
            "n" => Some(7),
            "other.n" => Some(-3),
            "yes" => Some(1),
            "open" => None,
            _ => panic!("{text} does not need {name}"),
        })
    })
}

#[test]
fn true_statements_hold_and_their_negations_do_not() {
    for text in [
        "n % 5 == 2 and other.n % 5 == 2",
        "ceil(n/2) == 4 and floor(n/2) == 3 and ceil(other.n/2) == -1 and floor(other.n/2) == -2",
        "ceil(4/2) == 2 and 1/2 + 1/3 == 5/6 and 3 < n/2 < 4 and 1/-2 < 0 and n/2*2 == n",
        "-2^2 == -4 and 2^3^2 == 512 and 7-2-1 == 4",
        "gcd(12, -18, 0) == 6 and min(n,2,5) == 2 and max(1/2, 1/3) == 1/2 and abs(other.n) == 3",
        "is_power(n+1, 2) and is_power(1, 5) and not is_power(n, 2) and not is_power(0, 2)",
        "1 <= n != 8 >= 8 and n ≥ 7 ≠ 6 ≤ 6 and not 1 < 3 < 2",
        "true or false and false",
        "not (false implies false iff false)",
        "false implies false implies false",
        "not n == 8",
        "yes == true and yes != (n < 0)",
        "n==7and(yes)  # a comment",
    ] {
        assert_eq!(truth(text).unwrap(), Some(true), "{text}");
        assert_eq!(truth(&format!("not ({text}\n)")).unwrap(), Some(false), "{text}");
    }
}

/// With one unknown operand, a connective is known exactly where both its values agree.
#[test]
fn unknown_values_never_pass_for_known_ones() {
    for (word, known) in
        ["and", "or", "implies", "iff", "=="].iter().flat_map(|w| [(w, true), (w, false)])
    {
        for pattern in [format!("_ {word} {known}"), format!("{known} {word} not _")] {
            let pattern = pattern.replace("not _", "(not _)");
            let [open, yes, no] =
                ["open", "true", "false"].map(|value| truth(&pattern.replace('_', value)).unwrap());
            assert_eq!(open, yes.filter(|_| yes == no), "{pattern}");
        }
    }
}

#[test]
fn a_value_that_is_not_needed_is_not_looked_up() {
    for text in ["yes or costly", "not (n < 0 and costly)", "n < 0 implies 1/0 == 1 and costly"] {
        assert_eq!(truth(text).unwrap(), Some(true), "{text}");
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (text, place, cause) in [
        ("yes or yess", "yess", "no name `yess`"),
        ("n = 7", "=", "no meaning"),
        ("yes && yes", "&&", "no meaning"),
        ("n + 1", "n + 1", "expected a condition"),
        ("yes + 1 == 2", "yes", "expected a number"),
        ("yes < true", "yes", "expected a number"),
        ("yes == 1", "1", "expected a condition"),
        ("2n == 14", "n", "expected an operator"),
        ("n == 3.5", "3.", "whole numbers"),
        ("ciel(n) == 7", "ciel", "no function"),
        ("gcd(n) == 7", "gcd", "2 or more arguments"),
        ("yes iff yes iff yes", "iff", "brackets"),
        ("yes and or yes", "o", "expected a number or a name"),
        ("(yes", "s", "expected `)`"),
        ("1/(n-7) == 1", "1/(n-7)", "division by zero"),
        ("n/2 % 2 == 1", "n/2 % 2", "7/2 is not a whole number"),
        ("2^62 * 2 > 0", "2^62 * 2", "too large"),
    ] {
        let error = truth(text).unwrap_err();
        assert_eq!(&error.text().unwrap()[error.span().unwrap()], place, "{text}");
        assert!(error.message().contains(cause), "{text}: {error}");
    }
    for deep in ["not ", "(", "-", "abs("] {
        assert!(truth(&deep.repeat(10_000)).unwrap_err().message().contains("nested"));
    }
    assert_eq!(truth(&("yes and ".repeat(10_000) + "yes")).unwrap(), Some(true));
}

#[test]
fn no_sequence_of_tokens_panics() {
    let pieces: Vec<_> = "n yes open ( ) , - ^ / % * == < and not iff implies gcd( ceil( abs( 0 2 \
                          9223372036854775807 . ≤ \" [ #"
        .split(' ')
        .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut text =
        || Vec::from_iter((0..random.usize(..8)).map(|_| pieces[random.usize(..pieces.len())]));
    let sound = (0..50_000).filter(|_| truth(&text().join(" ")).is_ok()).count();
    assert!(sound > 100, "only {sound} formulas were sound");
}

#[test]
fn a_variable_can_stand_for_a_board() {
    let scope = Scope::default().with_board("G", "cycle(4)").with_variable("n", 2);
    assert_eq!(scope.board("G").unwrap().name(), "cycle(4)");
    let joined = scope.board("join(G, path(n))").unwrap();
    assert_eq!((joined.name(), joined.graph().size()), ("join(cycle(4), path(2))", 13));
}

#[test]
fn tokens_keep_signs_and_dotted_names_whole() {
    let found = Vec::from_iter(tokens("rav.winner>=12 or n%2≠0 # n"));
    assert_eq!(found, ["rav.winner", ">=", "12", "or", "n", "%", "2", "≠", "0"]);
}

#[test]
fn ranges_and_templates_take_formulas() {
    let names = [("n".to_owned(), Kind::Number)];
    let numbers = |text| Span::new(text, &names)?.values(|_| Some(3)).map(Vec::from_iter);
    assert_eq!((numbers("n..3*n+1:3").unwrap(), numbers("7").unwrap()), (vec![3, 6, 9], vec![7]));
    assert!(numbers("1..5:n-3").unwrap_err().message().contains("step 0"));
    let filled = |text| Template::new(text, &names)?.fill(|_| Ok(Some(3)));
    assert_eq!(filled("({u,v},v{max(n,1)+1})").unwrap(), "({u,v},v4)");
    assert!(filled("v{n").unwrap_err().message().contains("never closed"));
}

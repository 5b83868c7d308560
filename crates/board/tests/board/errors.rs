//! Bad expressions: each error has its kind, its place, its cause and its way out.

use graphgames_board::Board;
use graphgames_board::ErrorKind::{self, Limit, Syntax, Value};
use graphgames_board::limits::confined;

use crate::common::{board, names, underlined};

/// The expression, the kind of error, the underlined text, and words of the message or the help.
const REFUSED: &[(&str, ErrorKind, &str, &str)] = &[
    ("cylce(5)", Syntax, "cylce", "did you mean `cycle`?"),
    ("join(path(2), peterson)", Syntax, "peterson", "did you mean `petersen`?"),
    ("group((1,2),(3,4))", Syntax, "group", "did you mean `Group`?"),
    ("DihedralGroup(6)", Syntax, "DihedralGroup", "of order 2n"),
    ("xyzzy", Syntax, "xyzzy", "the families are path, cycle"),
    ("", Syntax, "", "the text ends"),
    ("gp(5,2", Syntax, "2", "expected `,` or `)`"),
    ("gp(5,2))", Syntax, ")", "expected nothing more"),
    ("gp(5)", Syntax, "gp(5)", "gp takes 2 arguments, not 1"),
    ("gp(2n,3)", Syntax, "n", "`2*n`"),
    ("gp(n,3)", Syntax, "n", "has no value"),
    ("cycle(2.5)", Syntax, "2.", "whole numbers"),
    ("cycle(path(3))", Syntax, "path(3)", "expected a number"),
    ("line(7)", Syntax, "7", "expected a board"),
    ("circulant(8,3)", Syntax, "3", "square brackets"),
    ("g6(Dhc)", Syntax, "D", "quotes"),
    ("g6(\"Dh c\")", Syntax, " ", "column 3"),
    ("product(cycle(3),cyclic(2))", Syntax, "cycle(3)", "expected a group"),
    ("Group([ f1, f2 ])", Syntax, "f", "expected a permutation"),
    ("<a,b | a^2, ac>", Syntax, "c", "the generators are a, b"),
    ("<a,a | a^2>", Syntax, "a", "two generators"),
    ("line(file('Cargo.toml'))", Value, "file('Cargo.toml')", "files cannot be read from here"),
    ("cycle(2)", Value, "2", "n ≥ 3"),
    ("gp(5,5)", Value, "5", "k < n"),
    ("cycle(7/2)", Value, "7/2", "not a whole number"),
    ("cycle(7%0)", Value, "7%0", "division by zero"),
    ("circulant(4,[1,8])", Value, "[1,8]", "loop"),
    ("straight_join(path(2),path(3))", Value, "straight_join(path(2),path(3))", "2 and 3"),
    ("union(path(2),directed_cycle(3))", Value, "directed_cycle(3)", "digraph"),
    ("line(torus(2,3))", Value, "torus(2,3)", "simple(...)"),
    ("generalized_dihedral(quaternion)", Value, "quaternion", "not abelian"),
    ("Group((1,2)(2,3))", Value, "2", "point 2 repeats"),
    ("Group((0,1))", Value, "0", "from 1"),
    ("Group((1,2),())", Value, "()", "identity"),
    ("<a,b | a^2, a^3, b^5>", Value, "a", "identity"),
    ("cayley(cyclic(6),[a, a^6])", Value, "a^6", "identity"),
    ("cayley(symmetric(4),[a^2, b])", Value, "[a^2, b]", "subgroup of order 8"),
    ("cycle(2^63)", Limit, "2^63", "2^63 - 1"),
    ("cycle(99999999999999999999)", Limit, "99999999999999999999", "2^63 - 1"),
    ("Group((1,10^9))", Limit, "10^9", "16777216"),
    ("<a | (a^10000)^10000>", Limit, "(a^10000)^10000", "4194304"),
];

#[test]
fn errors_name_the_place_and_the_cause() {
    for &(expression, kind, place, words) in REFUSED {
        let error = Board::parse(expression).expect_err(expression);
        let said = format!("{error} {}", error.help().unwrap_or_default());
        assert_eq!((error.kind(), underlined(&error)), (kind, place), "{expression}: {said}");
        assert!(said.contains(words), "{expression}: {said}");
    }
}

#[test]
fn absurd_sizes_name_the_limit() {
    for (expression, limit) in [
        ("complete(10^9)", "16777216"),
        ("complete(10^5)", "67108864"),
        ("hypercube(10^18)", "16777216"),
        ("grid(2^62,2^62)", "16777216"),
        ("clique_necklace(2^62,2^62)", "16777216"),
        ("complement(path(10^5))", "67108864"),
        ("line(star(10^5))", "67108864"),
        ("join(path(10^4),path(10^4))", "67108864"),
        ("cartesian(path(10^4),path(10^4))", "16777216"),
        ("symmetric(30)", "2097152"),
        ("alternating(10^18)", "2097152"),
        ("product(symmetric(7),symmetric(7))", "2097152"),
    ] {
        let error = Board::parse(expression).expect_err(expression);
        assert!(error.kind() == Limit && error.message().contains(limit), "{expression}: {error}");
    }
}

/// These are refused only after work that grows with the limit, so the limit is a low one.
#[test]
fn groups_of_unknown_order_stop_at_the_limit() {
    for (expression, limit) in [
        ("Group((1,2),(1,2,3,4,5,6,7,8,9,10,11,12))", "1000 elements"),
        ("<a,b | a^2, b^2>", "128000 cosets"),
    ] {
        let error = confined(1000, || Board::parse(expression)).expect_err(expression);
        assert!(error.kind() == Limit && error.message().contains(limit), "{expression}: {error}");
    }
}

#[test]
fn deep_nesting_is_refused() {
    for (start, opening) in [
        ("", "line("),
        ("", "("),
        ("", "["),
        ("", "-"),
        ("", "2^"),
        ("<a|", "("),
        ("<a|", "["),
        ("", "<a|a^("),
    ] {
        let error = Board::parse(&(start.to_owned() + &opening.repeat(100_000))).unwrap_err();
        assert!(error.message().contains("the limit is 64 levels"), "{opening}: {error}");
        assert!(error.text().unwrap().len() < 400);
    }
    assert_eq!(board(&("line(".repeat(60) + "cycle(5)" + &")".repeat(60))).graph().size(), 5);
}

#[test]
fn missing_vertices() {
    for (expression, name, place, help) in [
        ("gp(5,2)", "U3", "U3", "did you mean `u3`?"),
        ("grid(3,3)", "1,2", "1,2", "the vertices are (0,0), (0,1), (0,2), ..., (2,2)"),
        ("grid(3,3)", "(1;2)", "(1;2)", "did you mean `(1,2)`?"),
        ("cycle(3)", "3", "3", "the vertices are 0, 1, 2"),
        ("cycle(3)", "01", "01", "the vertices are"),
        ("dihedral(4)", "r^2t", "t", "the generators are r, s"),
    ] {
        let error = board(expression).vertex(name).unwrap_err();
        assert_eq!(underlined(&error), place);
        assert!(error.help().unwrap().contains(help), "{name}: {error:?}");
    }
}

/// Every constructor, on every pair of awkward arguments.
#[test]
fn awkward_arguments_never_panic() {
    let arguments = [
        "-1",
        "0",
        "1",
        "2",
        "3",
        "5",
        "2^32+3",
        "2^62-1+2^62",
        "[]",
        "[2^62]",
        "g6('?')",
        "path(1)",
        "torus(2,2)",
        "directed_cycle(2)",
        "cyclic(2)",
        "<|>",
    ];
    for constructor in graphgames_board::CONSTRUCTORS {
        let pairs = arguments.iter().flat_map(|x| arguments.map(|y| format!("{x},{y}")));
        for list in pairs.chain(arguments.map(String::from)) {
            let text = format!("{}({list})", constructor.name);
            match Board::parse(&text) {
                Ok(board) => {
                    assert!(names(&board).len() >= board.graph().order(), "{text}")
                }
                Err(error) => assert!(!underlined(&error).is_empty(), "{text}"),
            }
        }
    }
}

/// Each part fits, and would take seconds and gigabytes to build.
#[test]
fn a_board_is_measured_before_any_of_it_is_built() {
    let started = std::time::Instant::now();
    for expression in [
        "union(complete(6000),complete(6000),complete(6000),complete(6000))",
        "join(path(10^7),star(9))",
        "cartesian(complete(11000),path(2))",
        "strong(grid(2000,2000),path(4))",
        "straight_join(complete(9000),complete(9000))",
        "complement(hypercube(22))",
        "complement(line(complete(160)))",
        "union(complement(empty(9000)),complement(cycle(9000)))",
        "line(complete(5000))",
        "line(star(10^7))",
        "line(union(star(10^4),star(10^4),path(10^7)))",
        "line(line(line(line(prism(10^6)))))",
        "line(join(directed_cycle(10^6),directed_cycle(2)))",
        "matched_spider(9000,simple(undirected(complete(9000))))",
        "line(ring(10^7,[(0,0,1)],hubs=[[0]]))",
        "union(g6(':~~??~~~~'),g6(':~~??~~~~'))",
        "complement(product(alternating(9),dihedral(5)))",
        "generalized_dihedral(cyclic(2^21))",
    ] {
        let error = Board::parse(expression).expect_err(expression);
        assert_eq!(error.kind(), Limit, "{expression}: {error}");
    }
    for family in ["complete(11000)", "join(cycle(n),complete(11000))"] {
        assert!(graphgames_board::ring::Family::parse(family).is_err());
    }
    assert!(started.elapsed().as_secs() < 3);
}

/// The counts that refuse a board are never too high: it fits a ceiling that its parts fit.
#[test]
fn no_board_is_taken_for_a_larger_one() {
    let operands = "star(70) wheel(9) complete(12) lollipop(6,9) torus(2,5) directed_cycle(2) \
        multipartite(2,3,9) feedback_gk(3) antimatched_spider(3,path(4)) dihedral(2) dicyclic(2) \
        symmetric(2) alternating(3) ring(9,[(0,1,2),(1,1,1)],hubs=[[0]],open=true) g6(':~?@?')";
    let operations = "line(@) line(line(@)) complement(line(@)) line(join(@,@)) \
        line(strong(@,@)) line(undirected(@)) line(line(simple(union(@,@))))";
    for operand in operands.split_whitespace() {
        for text in operations.split_whitespace().map(|outer| outer.replace('@', operand)) {
            let Ok(board) = confined(20_000, || Board::parse(&text)) else { continue };
            let (order, size) = (board.graph().order(), board.graph().size());
            let again = graphgames_board::Scope::default().board_of_size(&text, order, size);
            assert!(again.unwrap().is_ok(), "{text}");
        }
    }
}

#[test]
fn a_name_has_only_what_was_parsed() {
    for (expression, name) in [
        ("gp(9#,2).\n+1,2)", "gp(9 +1,2)"),
        ("G := gp(10,\r\u{2028}2);; # so there", "gp(10, 2)"),
        ("g6(\"\rCU\")", "g6(\" CU\")"),
        ("<a,b | a^3, b^2, abab>", "<a,b | a^3, b^2, abab>"),
        ("⟨r | r⁻¹²⟩", "⟨r | r⁻¹²⟩"),
    ] {
        assert_eq!(board(expression).name(), name);
        assert_eq!(board(name).graph(), board(expression).graph());
    }
}

#[test]
fn an_arc_and_its_reverse_are_one_undirected_edge() {
    assert_eq!(board("undirected(directed_cycle(5))").graph(), board("cycle(5)").graph());
    assert_eq!(board("undirected(directed_cycle(2))").graph(), board("path(2)").graph());
    assert_eq!(board("undirected(torus(2,3))").graph(), board("torus(2,3)").graph());
    assert!(board("undirected(cyclic(3))").group().is_some());
}

//! What is written reads back as the same board, without being told the format.

use graphgames_board::Board;
use graphgames_formats::Writer;
use graphgames_graph::Graph;

use crate::common::{board, names};
use crate::{AUTO, edges, one, random, write};

/// Pieces of names that mean something in one format or another.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "0", "1", "2", "a", "Bo", "source", "target", "graph", "node", "p", "c", "n0", "sep=", " ", ",",
    ";", ":", "#", "%", "//", "\"", "'", "\\\\", "\\n", "(", ")", "{", "}", "[", "]", "<", ">", "&",
    "&amp;", "--", "->", "=", "|", "é", "\u{a0}", "\u{2028}", "\u{feff}", "😀",
];

pub fn awkwardly_named(rng: &mut fastrand::Rng, graph: Graph) -> Board {
    let mut names = Vec::new();
    while names.len() < graph.order() {
        let name: String = (0..rng.usize(1..4)).map(|_| *rng.choice(PIECES).unwrap()).collect();
        if !names.contains(&name) && !name.trim().is_empty() {
            names.push(name);
        }
    }
    Board::with_names("random", graph, names).unwrap()
}

#[test]
fn named_formats_keep_everything() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..1500 {
        let (order, directed, multi) = (rng.u32(1..9), rng.bool(), rng.bool());
        let graph = random(&mut rng, order, directed, true, multi);
        let board =
            if rng.bool() { awkwardly_named(&mut rng, graph) } else { Board::new("", graph) };
        let listed = |board: &Board, sorted: bool| {
            let mut names: Vec<_> =
                board.graph().vertices().map(|v| board.vertex_name(v)).collect();
            if sorted {
                names[1..].sort();
            }
            (names, edges(board), board.graph().is_directed())
        };
        for format in ["edges", "dot", "graphml"] {
            let text = write(&board, format).unwrap();
            let sorted = format == "edges";
            assert_eq!(listed(&one(&text, AUTO), sorted), listed(&board, sorted), "{text}");
        }
    }
}

#[test]
fn coded_formats_keep_the_numbering() {
    let mut rng = fastrand::Rng::with_seed(2);
    // Orders 28, 36, 49 and 60 begin with `[`, `c`, `p` and `{`; from 63 the order is longer.
    // The padding rule of sparse6 is for orders 2, 4, 8 and 16.
    let orders = (0..70).chain([2, 4, 8, 16].repeat(100)).chain([28, 36, 49, 60].repeat(10));
    for order in orders.chain([1100]) {
        for (format, directed, loops, multi) in [
            ("graph6", false, false, false),
            ("sparse6", false, true, true),
            ("digraph6", true, true, false),
        ] {
            let board = Board::new("", random(&mut rng, order, directed, loops, multi));
            let back = one(&write(&board, format).unwrap(), AUTO);
            assert_eq!((names(&back), edges(&back)), (names(&board), edges(&board)), "{format}");
        }
    }
    let far = Board::new("", Graph::undirected(300_000, [(7, 299_999)]));
    assert_eq!(one(&write(&far, "sparse6").unwrap(), AUTO).graph(), far.graph());
}

#[test]
fn what_a_format_cannot_hold_is_refused_or_noted() {
    let named = |name: &str| Board::with_names("", Graph::undirected(1, []), vec![name.into()]);
    for (board, format, words) in [
        (board("torus(2,3)"), "graph6", "parallel"),
        (board("directed_cycle(3)"), "sparse6", "arcs"),
        (board("cycle(3)"), "digraph6", "undirected"),
        (board("empty(30000)"), "graph6", "limit"),
        (board("g6('?')"), "edges", "no vertices"),
        (named(" ").unwrap(), "edges", "name"),
        (named("a\\").unwrap(), "dot", "name"),
        (named("a\u{7}").unwrap(), "graphml", "name"),
        (board("cycle(3)"), "gml", "written"),
    ] {
        let error = write(&board, format).unwrap_err();
        assert!(error.message().contains(words) && error.help().is_some(), "{error}");
    }
    for (expression, format, notes) in [
        ("cycle(4)", "graph6", 0),
        ("gp(5,2)", "sparse6", 1),
        ("gp(5,2)", "dot", 0),
        ("cyclic(4)", "edges", 1),
    ] {
        let mut writer = Writer::new(format).unwrap();
        assert_eq!(writer.write(&board(expression)).unwrap().notes.len(), notes);
        assert_eq!(writer.write(&board(expression)).is_ok(), format != "edges");
    }
}

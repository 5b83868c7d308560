//! Files: each is read rightly, or refused with its line and the cause.

mod common;

use std::io::{BufReader, Read};

use common::{names, read, run_tool, underlined};
use graphgames_board::{Board, Boards, ErrorKind, Format, Graph, ReadOptions, graph6};

const AUTO: ReadOptions = ReadOptions { format: None, directed: false, keep_parallel: false };
const EDGES: ReadOptions = ReadOptions { format: Some(Format::Edges), ..AUTO };

fn one(text: &str, options: ReadOptions) -> Board {
    let board = Boards::from_reader(text.as_bytes(), "input", options).single();
    board.unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[test]
fn edge_lists() {
    for (text, vertices, size, note) in [
        ("1 2\n2 3\n3 1\n", "1 2 3", 3, ""),
        ("\u{feff}# a path\r\n\r\n  a\tb  \r\nb\tc # last\r\nlone", "a b c lone", 2, ""),
        ("a b\rb c\r", "a b c", 2, ""),
        ("alice\nbob carol\ncarol alice\n", "alice bob carol", 2, ""),
        ("% note\n0, 1\n1,2,\n,,\n", "0 1 2", 2, ""),
        ("(0, 0) (0, 1)\n(0, 1) (1, 1)\n", "(0, 0) (0, 1) (1, 1)", 2, ""),
        ("\"north gate\",\"the \"\"#1\"\"\"\n", "north gate the \"#1\"", 1, ""),
        ("0 1 {'colour': 'dark red'}\n1 2 {}\n", "0 1 2", 2, ""),
        ("x x\nx y\n", "x y", 2, ""),
        ("x x\nx y\nx x\n", "x y", 2, "1 line repeats"),
        ("a b\nb a\na b\nb c\n", "a b c", 2, "2 lines repeat an earlier edge"),
        ("Source;Target\n0;1\n1;2\n", "0 1 2", 2, "column titles"),
        ("node1 node2\n0 1\n1 2\n", "0 1 2", 2, "column titles"),
        ("node1 node2\nnode2 node3\n", "node1 node2 node3", 2, ""),
        ("My graph\nann bob\n", "My graph ann bob", 2, "component of its own"),
        ("1 2\n01 2\n", "1 2 01", 2, "`1` and `01` are different"),
        ("Bob ann\nann bob\n", "Bob ann bob", 2, "`bob` and `Bob` are different"),
        ("0 1\n1 2\n2 NaN\n", "0 1 2 NaN", 3, "most names are numbers"),
        ("0,1\n#REF!,2\n", "0 1", 1, "skipped as a comment"),
    ] {
        let board = one(text, AUTO);
        assert_eq!((&*names(&board), board.graph().size()), (vertices, size), "{text:?}");
        let notes = board.notes().join("; ");
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{text:?}: {notes}");
    }
}

#[test]
fn options_keep_parallels_and_read_arcs() {
    for (directed, keep_parallel, size) in
        [(false, false, 1), (false, true, 3), (true, false, 2), (true, true, 3)]
    {
        let board = one("a b\nb a\na b\n", ReadOptions { directed, keep_parallel, ..AUTO });
        assert_eq!((board.graph().size(), board.graph().is_directed()), (size, directed));
        assert_eq!(board.notes().is_empty(), keep_parallel);
    }
}

#[test]
fn naming_the_format_settles_doubts() {
    for (text, order, size) in
        [("0 1\n1 0\n", 2, 1), ("3 2\n2 1\n1 3\n", 3, 3), ("Dhc\n", 1, 0), ("from,to\na,b\n", 2, 1)]
    {
        let board = one(text, EDGES);
        assert_eq!((board.graph().order(), board.graph().size()), (order, size), "{text:?}");
    }
    assert_eq!("Graph6".parse::<Format>().unwrap(), Format::Graph6);
    assert!("dimacs".parse::<Format>().unwrap_err().help().unwrap().contains("edges"));
}

#[test]
fn other_formats_and_damaged_files_are_refused() {
    let cases: &[(&[u8], u64, &str)] = &[
        (b"\n  \n# nothing\n", 0, "no graph"),
        (b">>graph6<<\n", 0, "no graph"),
        (b"Gl_0IS\n", 1, "column 4"),
        (b"Dh\nDhc\n", 1, "too short"),
        (b"Dhcc\n", 1, "too long"),
        (b"Dhd\n", 1, "padding"),
        (b"~~~~~~~~\n", 1, "16777216"),
        (b":DaQi~\n", 1, "sparse6"),
        (b">>digraph6<<&E[GOA@?\n", 1, "digraph6"),
        (b"c ring\np edge 3 1\ne 1 2\n", 2, "DIMACS"),
        (b"%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1\n", 1, "Matrix Market"),
        (b"graph {\n a -- b\n}\n", 1, "DOT"),
        (b"graph [\n node [\n", 1, "GML"),
        (b"<?xml version=\"1.0\"?>\n", 1, "GraphML"),
        (b"[[0, 1], [1, 0]]\n", 1, "Python"),
        (b"*Vertices 2\n", 1, "Pajek"),
        (b"1: 2\n2: 1\n", 1, "adjacency list"),
        (b"0 1\n1 2 3\n", 2, "has more"),
        (b"0 1 1\n1 0 1\n1 1 0\n", 1, "adjacency matrix"),
        (b"0 1\n1 0\n", 1, "2 by 2"),
        (b"011\n101\n110\n", 1, "no line holds an edge"),
        (b",A,B\nA,,1\nB,1,\n", 1, "first name is missing"),
        (b"(0, 1), (1, 2)\n", 1, "list of two edges"),
        (b"4 3\n1 2\n2 3\n3 4\n", 1, "count"),
        (b"4\n0 1\n1 2\n2 3\n", 1, "count"),
        (b"4\n3\n0 1\n1 2\n2 3\n", 1, "count"),
        (b"1 ann\n2 bob\n#\n1 2\n", 1, "labels"),
        (b"Person Friend\n0 1\n1 2\n", 1, "title"),
        (b"0 1\n1 2\nEND\n", 3, "title"),
        (b"Adjacency Listing\n0,1\n1,2\n", 2, "separated differently"),
        (b"Adjacency_Listing\n0,1#0,3#\n", 2, "`#`"),
        (b"a b\n\"b c\n", 2, "never closed"),
        (b"a b\nb caf\xe9\n", 2, "UTF-8"),
        (b"\xff\xfea\0 \0b\0\n\0", 1, "UTF-16"),
        (b"\x1f\x8b\x08\0", 1, "compressed"),
        (b"# a group\nGroup([ (1,1\\\n2),\n (1,2)(2,3) ])\n", 4, "point 2 repeats"),
        (b"Group((1,2)) file(\"x\")\n", 1, "nothing more"),
    ];
    for &(bytes, line, words) in cases {
        let text = String::from_utf8_lossy(bytes);
        let [Err(error)] = &read(bytes, AUTO)[..] else { panic!("{text:?} was read") };
        assert!(error.message().contains(words), "{text:?}: {error}");
        assert_eq!((error.file(), error.line().unwrap_or(0)), (Some("input"), line), "{text:?}");
    }
}

#[test]
fn groups_in_files() {
    let gap = "# D_3\r\nG := Group( [ ( 1, 2,1\\\r\n2),\r\n  ( 1, 2) ] );;\r\n";
    assert_eq!(one(gap, AUTO).group().unwrap().order(), 6);
    assert_eq!(one("<a,b | a^4, b^2, (ab)^2>\n", AUTO).group().unwrap().order(), 8);
}

#[test]
fn graphs_before_a_bad_line_are_kept() {
    let results = read(">>graph6<<Dhc\r\n\r\n@  \n?\nKhCKM?_EG\nBg\n", AUTO);
    let [Ok(cycle), Ok(point), Ok(nothing), Err(error)] = &results[..] else {
        panic!("{results:?}")
    };
    assert_eq!([cycle, point, nothing].map(|board| board.graph().order()), [5, 1, 0]);
    assert_eq!((cycle.name(), error.line(), underlined(error)), ("Dhc", Some(5), "KhCKM?_EG"));
    let source = miette::Diagnostic::source_code(error).unwrap();
    assert_eq!(source.read_span(&(0, 1).into(), 0, 0).unwrap().line(), 4);
}

/// The same line for ever.
struct Endless(&'static [u8]);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        { self.0 }.read(buffer)
    }
}

#[test]
fn endless_input_is_streamed_or_refused() {
    let open =
        |input: Box<dyn Read + Send>| Boards::from_reader(BufReader::new(input), "pipe", AUTO);
    assert_eq!(open(Box::new(Endless(b"Dhc\n"))).take(5000).flatten().count(), 5000);
    let damaged = open(Box::new(b"Dh\n".chain(Endless(b"Dhc\n")))).single().unwrap_err();
    assert_eq!(damaged.line(), Some(1));
    assert_eq!(
        open(Box::new(std::io::repeat(b'x'))).single().unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn graph6_round_trips() {
    let mut rng = fastrand::Rng::with_seed(3);
    // Orders 28, 36, 49 and 60 begin with `[`, `c`, `p` and `{`; from 63 the order is longer.
    for order in 0..70 {
        let pairs = (0..order).flat_map(|v| (0..v).map(move |u| (u, v)));
        let graph = Graph::undirected(order as usize, pairs.filter(|_| rng.bool()));
        assert_eq!(one(&graph6::encode(&graph).unwrap(), AUTO).graph(), &graph);
    }
    assert!(graph6::encode(common::board("torus(2,3)").graph()).is_err());
}

#[test]
fn graph6_agrees_with_nauty() {
    let Some(mut codes) = run_tool("nauty-geng", &["-q", "6"], "") else { return };
    codes += &run_tool("nauty-genrang", &["-q", "-g", "-S1", "-P1/9", "70", "5"], "").unwrap();
    let listed = run_tool("nauty-listg", &["-q", "-e", "-l0"], &codes).unwrap();
    let mut numbers = listed.split_whitespace().map(|word| word.parse::<u32>().unwrap());
    for board in read(&codes, AUTO).into_iter().map(Result::unwrap) {
        let mut pair = || (numbers.next().unwrap(), numbers.next().unwrap());
        let (order, size) = pair();
        let mut edges: Vec<_> = (0..size).map(|_| pair()).collect();
        edges.sort_by_key(|&(u, v)| (v, u));
        assert_eq!(board.graph(), &Graph::undirected(order as usize, edges));
        assert_eq!(graph6::encode(board.graph()).unwrap(), board.name());
    }
    assert_eq!(numbers.next(), None);
}

#[test]
fn the_board_argument() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("board-argument");
    std::fs::create_dir_all(&folder).unwrap();
    let path = |name: &str| folder.join(name).display().to_string();
    std::fs::write(path("ring (1).txt"), "a b\nb c\nc a\na c\n").unwrap();
    std::fs::write(path("two.g6"), "Dhc\nBg\n").unwrap();
    let open = |argument: &str| Boards::open(argument, AUTO).and_then(Boards::single);

    assert_eq!(open("cycle(8/2)").unwrap().graph().order(), 4);
    assert_eq!(open(&path("ring (1).txt")).unwrap().graph().size(), 3);
    let line = open(&format!("line(file(\"{}\"))", path("ring (1).txt"))).unwrap();
    assert_eq!((&*names(&line), line.notes().len()), ("{a,b} {b,c} {c,a}", 1));
    assert_eq!(Boards::open(&path("two.g6"), AUTO).unwrap().count(), 2);
    for (argument, words) in [
        (&*format!("file('{}')", path("two.g6")), "holds more"),
        (&path("tow.g6"), "no such file did you mean `two.g6`?"),
        (&path(""), "directory"),
        ("graphs/ring", "no such file"),
        ("ring (2).txt", "no such file"),
        ("cycle(7/2)", "not a whole number"),
        ("IheA@GUAo", "g6(\"IheA@GUAo\")"),
    ] {
        let error = open(argument).unwrap_err();
        let said = format!("{error} {}", error.help().unwrap_or_default());
        assert!(said.contains(words), "{argument}: {said}");
    }
}

#[test]
fn mangled_files_never_panic() {
    let seeds = [
        "from,to\n\"a b\",c\nc,(0, 1)\nd\n",
        ">>graph6<<Dhc\nBg\n",
        "3 2\n0 1 {}\n1 2 # x\n",
        "Group([ (1,2),\n(2,3) ])",
    ];
    let signs = b"\n\r\t ,;\"#(){}:01~\xc3\xa9\0";
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..30_000 {
        let mut bytes = rng.choice(seeds).unwrap().as_bytes().to_vec();
        for _ in 0..rng.usize(1..5) {
            let at = rng.usize(..=bytes.len());
            bytes.splice(at..(at + rng.usize(..6)).min(bytes.len()), rng.choice(signs).copied());
        }
        let results = read(&bytes, if rng.bool() { AUTO } else { EDGES });
        let (last, earlier) = results.split_last().expect("there is always a result");
        assert!(earlier.iter().all(Result::is_ok));
        if let Err(error) = last {
            assert!(error.file().is_some() && underlined(error).len() <= bytes.len());
        }
    }
}

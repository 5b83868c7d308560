//! Files with many graphs, pipes, and the BOARD argument.

use std::io::{BufReader, Read};

use graphgames_board::ErrorKind;
use graphgames_formats::Boards;

use crate::common::{names, underlined};
use crate::{AUTO, read};

#[test]
fn graphs_before_a_bad_line_are_kept() {
    let results = read(">>graph6<<Dhc\r\n\r\n@  \n?\nKhCKM?_EG\nBg\n", AUTO);
    let [Ok(cycle), Ok(point), Ok(nothing), Err(error)] = &results[..] else {
        panic!("{results:?}")
    };
    assert_eq!([cycle, point, nothing].map(|board| board.graph().order()), [5, 1, 0]);
    assert_eq!((cycle.name(), error.line(), underlined(error)), ("Dhc", Some(5), "KhCKM?_EG"));
}

/// The same line for ever.
pub struct Endless(pub &'static [u8]);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        { self.0 }.read(buffer)
    }
}

#[test]
fn endless_input_is_streamed_or_refused() {
    let open =
        |input: Box<dyn Read + Send>| Boards::from_reader(BufReader::new(input), "pipe", AUTO);
    for graph in ["Dhc\n", "p tw 2 1\n1 2\n", "1: 2\n2: 1\n\n", "010\n101\n010\n\n"] {
        assert_eq!(open(Box::new(Endless(graph.as_bytes()))).take(9000).flatten().count(), 9000);
    }
    let damaged = open(Box::new(b"Dh\n".chain(Endless(b"Dhc\n")))).single().unwrap_err();
    assert_eq!(damaged.line(), Some(1));
    assert_eq!(
        open(Box::new(std::io::repeat(b'x'))).single().unwrap_err().kind(),
        ErrorKind::Limit
    );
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

/// A pipe whose writer waits for an answer.
pub struct Stalled;

impl Read for Stalled {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        panic!("the reader waited for a second line")
    }
}

#[test]
fn a_line_of_graph6_is_answered_before_the_next_comes() {
    for line in ["Dhc\n", ":DaQi~\r", "&BP_\n"] {
        let mut boards =
            Boards::from_reader(BufReader::new(line.as_bytes().chain(Stalled)), "pipe", AUTO);
        assert!(boards.next().unwrap().is_ok());
    }
}

#[test]
fn later_graphs_are_numbered_and_outlast_an_error() {
    let results = read("graph { a }\ndigraph { b }\ngraph {", AUTO);
    let [Ok(first), Ok(second), Err(error)] = &results[..] else { panic!("{results:?}") };
    assert_eq!((first.name(), second.name(), error.line()), ("input", "input, graph 2", Some(3)));
}

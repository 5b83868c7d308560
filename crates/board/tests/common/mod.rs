//! What the tests of this crate share.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::io::{ErrorKind, Write};
use std::process::{Command, Stdio};

use graphgames_board::{Board, Boards, Error, Graph, ReadOptions, Result};

pub fn board(expression: &str) -> Board {
    Board::parse(expression).unwrap_or_else(|error| panic!("{expression}: {error}"))
}

pub fn read(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Vec<Result<Board>> {
    Boards::from_reader(bytes.as_ref(), "input", options).collect()
}

/// The text that the caret points at.
pub fn underlined(error: &Error) -> &str {
    error.text().zip(error.span()).map_or("", |(text, span)| &text[span])
}

pub fn names(board: &Board) -> String {
    board.graph().vertices().map(|v| board.vertex_name(v)).collect::<Vec<_>>().join(" ")
}

/// Whether two small graphs are isomorphic, by extending a partial map in every way.
pub fn isomorphic(g: &Graph, h: &Graph) -> bool {
    fn extend(g: &Graph, h: &Graph, map: &mut Vec<graphgames_board::Vertex>) -> bool {
        let Some(v) = g.vertices().nth(map.len()) else { return true };
        let count = |graph: &Graph, u, v| graph.neighbours(u).iter().filter(|&&w| w == v).count();
        h.vertices().any(|w| {
            let fits = !map.contains(&w)
                && g.degree(v) == h.degree(w)
                && g.vertices().zip(map.iter()).all(|(u, &x)| {
                    (count(g, u, v), count(g, v, u)) == (count(h, x, w), count(h, w, x))
                });
            map.push(w);
            let found = fits && extend(g, h, map);
            map.pop();
            found
        })
    }
    (g.order(), g.size(), g.is_directed()) == (h.order(), h.size(), h.is_directed())
        && extend(g, h, &mut Vec::new())
}

/// The output of an outside program, or `None` if it is not installed, which CI does not allow.
pub fn run_tool(program: &str, arguments: &[&str], input: &str) -> Option<String> {
    let mut command = Command::new(program);
    let mut child =
        match command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn() {
            Err(error)
                if error.kind() == ErrorKind::NotFound && std::env::var_os("CI").is_none() =>
            {
                // Written past the test harness, which would hide `eprintln!`.
                let notice = format!("skipped: {program} is not installed\n");
                std::io::stderr().write_all(notice.as_bytes()).unwrap();
                return None;
            }
            child => child.unwrap_or_else(|error| panic!("cannot run {program}: {error}")),
        };
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()).unwrap());
        child.wait_with_output().unwrap()
    });
    assert!(output.status.success(), "{program} failed");
    Some(String::from_utf8(output.stdout).unwrap())
}

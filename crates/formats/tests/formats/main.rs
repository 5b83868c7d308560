//! Files: each is read rightly, or refused with its line and the cause.

#[path = "../../../board/tests/common/mod.rs"]
mod common;

mod encodings;
mod field;
mod fuzz;
mod hypergraphs;
mod oracles;
mod readings;
mod refusals;
mod round_trips;
mod samples;
mod streams;

use std::path::Path;

use graphgames_board::Board;
use graphgames_formats::{Boards, ReadOptions, Writer};
use graphgames_graph::Graph;

const AUTO: ReadOptions = ReadOptions { format: None, directed: false, keep_parallel: false };

/// Options from words: `directed`, `parallel`, or the name of a format.
fn options(words: &str) -> ReadOptions {
    words.split_whitespace().fold(AUTO, |options, word| match word {
        "directed" => ReadOptions { directed: true, ..options },
        "parallel" => ReadOptions { keep_parallel: true, ..options },
        format => ReadOptions { format: Some(format.parse().unwrap()), ..options },
    })
}

fn read(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Vec<graphgames_board::Result<Board>> {
    Boards::from_reader(bytes.as_ref(), "input", options).collect()
}

fn one(text: &str, options: ReadOptions) -> Board {
    let board = Boards::from_reader(text.as_bytes(), "input", options).single();
    board.unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn write(board: &Board, format: &str) -> graphgames_board::Result<String> {
    Writer::new(format)?.write(board).map(|written| written.text)
}

fn file(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files").join(name)).unwrap()
}

/// The named edges, sorted: `a-b` for an edge and `a>b` for an arc.
fn edges(board: &Board) -> String {
    let directed = board.graph().is_directed();
    let spelt = board.graph().edges().iter().map(|&(u, v)| {
        let mut ends = [u, v].map(|end| board.vertex_name(end));
        if !directed {
            ends.sort();
        }
        ends.join(if directed { ">" } else { "-" })
    });
    let mut spelt: Vec<_> = spelt.collect();
    spelt.sort();
    spelt.join(" ")
}

/// A graph of this order, with loops and parallel edges only if they are allowed.
fn random(rng: &mut fastrand::Rng, order: u32, directed: bool, loops: bool, multi: bool) -> Graph {
    let size = rng.u32(..=3 * order);
    let mut ends: Vec<_> = (0..size).map(|_| (rng.u32(..order), rng.u32(..order))).collect();
    let mut seen = std::collections::HashSet::new();
    let key = |u: u32, v: u32| if directed { (u, v) } else { (u.min(v), u.max(v)) };
    ends.retain(|&(u, v)| (loops || u != v) && (multi || seen.insert(key(u, v))));
    match directed {
        true => Graph::directed(order as usize, ends),
        false => Graph::undirected(order as usize, ends),
    }
}

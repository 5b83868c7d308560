//! Vertex names. A family's names are a rule, not a list, so they cost nothing until asked for.

use std::fmt::Write;
use std::hash::BuildHasher;

use graphgames_graph::Vertex;

use super::Board;
use crate::Group;

/// How the vertices of a board are named.
#[derive(Debug)]
pub(crate) enum Names {
    /// `0`, `1`, ...
    Numbers,
    /// `1`, `2`, ...
    FromOne,
    /// Runs such as `u0`, `u1`, ..., `v0`, ..., each a prefix and a length; a run of one has no index.
    Runs(Vec<(&'static str, u32)>),
    /// `(i,j)` in row-major order, with so many columns.
    Pairs(u32),
    /// The hubs `h0`, `h1`, ..., and then `(column,row)`.
    Ring { hubs: u32, rows: u32 },
    /// `(row,i)`, where row r has r + 1 places.
    Triangle,
    /// The names that the user gave.
    Listed(Vec<Box<str>>),
    /// Shortest words.
    Words(Group),
    /// Those of another board.
    Like(Board),
    /// `(g,h,...)` with a vertex of each factor, in row-major order.
    Tuples(Vec<Board>),
    /// `(v,j)` for vertex v of part j.
    Parts(Vec<Board>),
    /// `{u,v}` for each edge of another board, or `(u,v)` for each arc.
    Edges(Board),
}

impl Names {
    pub(crate) fn write(&self, v: u32, out: &mut String) {
        match self {
            Self::Numbers => number(v, out),
            Self::FromOne => number(v + 1, out),
            Self::Runs(runs) => {
                let (run, i) = locate(v, runs.iter().map(|run| run.1));
                out.push_str(runs[run].0);
                if runs[run].1 > 1 {
                    number(i, out);
                }
            }
            Self::Pairs(columns) => tuple("()", [v / columns, v % columns], out, number),
            Self::Ring { hubs, rows } => match v.checked_sub(*hubs) {
                Some(place) => Self::Pairs(*rows).write(place, out),
                None => {
                    out.push('h');
                    number(v, out);
                }
            },
            Self::Triangle => {
                let row = ((8 * v + 1).isqrt() - 1) / 2;
                tuple("()", [row, v - row * (row + 1) / 2], out, number);
            }
            Self::Listed(names) => out.push_str(&names[v as usize]),
            Self::Words(group) => group.write_name(Vertex(v), out),
            Self::Like(board) => board.names().write(v, out),
            Self::Tuples(factors) => {
                let mut stride: u32 = factors.iter().map(order).product();
                tuple("()", factors, out, |factor, out| {
                    stride /= order(factor);
                    factor.names().write(v / stride % order(factor), out);
                });
            }
            Self::Parts(parts) => {
                let (j, i) = locate(v, parts.iter().map(order));
                let entries = [(parts[j].names(), i), (&Self::Numbers, j as u32)];
                tuple("()", entries, out, |(names, v), out| names.write(v, out));
            }
            Self::Edges(board) => {
                let (from, to) = board.graph().edges()[v as usize];
                let brackets = if board.graph().is_directed() { "()" } else { "{}" };
                tuple(brackets, [from, to], out, |end, out| board.names().write(end.0, out));
            }
        }
    }

    /// Whether a line graph went into these names. Each one doubles their length.
    pub(crate) fn mention_edges(&self) -> bool {
        match self {
            Self::Edges(_) => true,
            Self::Like(board) => board.names().mention_edges(),
            Self::Tuples(boards) | Self::Parts(boards) => {
                boards.iter().any(|board| board.names().mention_edges())
            }
            _ => false,
        }
    }
}

fn order(board: &Board) -> u32 {
    board.graph().order() as u32
}

fn number(n: u32, out: &mut String) {
    write!(out, "{n}").expect("writing to a string cannot fail");
}

fn tuple<T>(
    brackets: &str,
    entries: impl IntoIterator<Item = T>,
    out: &mut String,
    mut write: impl FnMut(T, &mut String),
) {
    for (i, entry) in entries.into_iter().enumerate() {
        out.push_str(if i == 0 { &brackets[..1] } else { "," });
        write(entry, out);
    }
    out.push_str(&brackets[1..]);
}

/// The block that `v` falls in, and its place there.
fn locate(mut v: u32, lengths: impl Iterator<Item = u32>) -> (usize, u32) {
    for (block, length) in lengths.enumerate() {
        if v < length {
            return (block, v);
        }
        v -= length;
    }
    panic!("no such vertex")
}

/// The vertices sorted by a hash of their names without spaces: eight bytes for each.
#[derive(Debug)]
pub(crate) struct Index(Vec<(u32, Vertex)>);

impl Index {
    pub(crate) fn new(names: &Names, order: usize) -> Self {
        let mut name = String::new();
        let entry = |v| {
            name.clear();
            names.write(v, &mut name);
            name.retain(|c| !c.is_whitespace());
            (hash(&name), Vertex(v))
        };
        let mut entries: Vec<_> = (0..order as u32).map(entry).collect();
        entries.sort_unstable();
        Self(entries)
    }

    /// The vertices whose names may be `squeezed`, once their spaces are gone.
    pub(crate) fn candidates(&self, squeezed: &str) -> impl Iterator<Item = Vertex> {
        let key = hash(squeezed);
        let from = self.0.partition_point(|entry| entry.0 < key);
        self.0[from..].iter().take_while(move |entry| entry.0 == key).map(|entry| entry.1)
    }
}

fn hash(name: &str) -> u32 {
    foldhash::quality::FixedState::default().hash_one(name) as u32
}

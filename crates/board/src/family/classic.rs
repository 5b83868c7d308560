//! The classical families, and graphs given outright.

use graphgames_graph::Graph;

use super::{Draft, across, choose_two, pairs, ring_size};
use crate::board::Names;
use crate::expr::Arguments;
use crate::{Board, Error, Result, graph6, limits};

/// The path if it is `open`, or else the cycle, which for n = 2 is a doubled edge.
pub(crate) fn path_or_cycle(n: u128, open: bool) -> Result<Graph> {
    around(n, n - u128::from(open)).map(Draft::graph)
}

/// The first `size` edges of the cycle.
fn around(n: u128, size: u128) -> Result<Draft> {
    let mut draft = Draft::new(n, size)?;
    draft.edges((0..size as u32).map(|v| (v, (v + 1) % n as u32)));
    Ok(draft)
}

fn numbered(graph: Graph) -> Board {
    Board::untitled(graph, Names::Numbers)
}

pub(super) fn path(args: &Arguments) -> Result<Board> {
    path_or_cycle(args.at_least(0, 1)?, true).map(numbered)
}

pub(super) fn cycle(args: &Arguments) -> Result<Board> {
    path_or_cycle(args.at_least(0, 3)?, false).map(numbered)
}

pub(super) fn directed_cycle(args: &Arguments) -> Result<Board> {
    let n = args.at_least(0, 2)?;
    around(n, n)?.directed(true).named(Names::Numbers)
}

pub(super) fn complete(args: &Arguments) -> Result<Board> {
    let n = args.at_least(0, 1)?;
    let mut draft = Draft::new(n, choose_two(n))?;
    draft.edges(pairs(0..n as u32));
    draft.named(Names::Numbers)
}

pub(super) fn empty(args: &Arguments) -> Result<Board> {
    complete_multipartite(&[args.at_least(0, 1)?])
}

pub(super) fn multipartite(args: &Arguments) -> Result<Board> {
    let parts = (0..args.len()).map(|i| args.at_least(i, 1));
    complete_multipartite(&parts.collect::<Result<Vec<_>>>()?)
}

pub(super) fn star(args: &Arguments) -> Result<Board> {
    complete_multipartite(&[1, args.at_least(0, 1)?])
}

fn complete_multipartite(parts: &[u128]) -> Result<Board> {
    let order = parts.iter().sum();
    limits::check_graph(order, 0)?;
    let inside: u128 = parts.iter().copied().map(choose_two).sum();
    let mut draft = Draft::new(order, choose_two(order) - inside)?;
    let mut first = 0;
    for &part in parts {
        let next = first + part as u32;
        draft.edges(across(first..next, next..order as u32));
        first = next;
    }
    draft.named(Names::Numbers)
}

pub(super) fn hypercube(args: &Arguments) -> Result<Board> {
    let d = args.at_least(0, 0)?.min(100);
    let mut draft = Draft::new(1 << d, (d << d) / 2)?;
    for (v, bit) in across(0..1 << d, 0..d as u32).filter(|(v, bit)| v >> bit & 1 == 0) {
        draft.edge(v, v | 1 << bit);
    }
    draft.named(Names::Numbers)
}

pub(super) fn circulant(args: &Arguments) -> Result<Board> {
    let n = args.at_least(0, 1)?;
    let residues = args.integers(1)?.into_iter().map(|jump| jump.rem_euclid(n as i64) as u128);
    let mut jumps: Vec<_> = residues.map(|jump| jump.min(n - jump)).collect();
    jumps.sort_unstable();
    jumps.dedup();
    if jumps.contains(&0) {
        return Err(args.blame(1, Error::value(format!("a jump of 0 modulo {n} would be a loop"))));
    }
    let mut draft = Draft::new(n, jumps.iter().map(|&jump| ring_size(n, jump)).sum())?;
    for jump in jumps {
        draft.ring(0, n as u32, jump as u32);
    }
    draft.named(Names::Numbers)
}

pub(super) fn petersen(_: &Arguments) -> Result<Board> {
    generalized_petersen(5, 2)?.named(Names::Numbers)
}

/// Numbered as in NetworkX and SageMath: a 7-cycle around a tree.
pub(super) fn frucht(_: &Arguments) -> Result<Board> {
    let mut draft = Draft::new(12, 18)?;
    draft.ring(0, 7, 1);
    draft.edges((0..).zip([7, 7, 8, 9, 9, 10, 10, 11, 9]));
    draft.edges([(8, 11), (10, 11)]);
    draft.named(Names::Numbers)
}

pub(super) fn gp(args: &Arguments) -> Result<Board> {
    let (n, k) = (args.at_least(0, 3)?, args.at_least(1, 1)?);
    if k >= n {
        let message = format!("gp needs k < n, but k is {k} and n is {n}");
        return Err(args.blame(1, Error::value(message)));
    }
    generalized_petersen(n, k)?.named(Names::Runs(vec![("u", n as u32), ("v", n as u32)]))
}

fn generalized_petersen(n: u128, k: u128) -> Result<Draft> {
    let mut draft = Draft::new(2 * n, 2 * n + ring_size(n, k))?;
    let n = n as u32;
    draft.ring(0, n, 1);
    draft.edges((0..n).map(|i| (i, n + i)));
    draft.ring(n, n, k as u32);
    Ok(draft)
}

pub(super) fn wheel(args: &Arguments) -> Result<Board> {
    spoked(1, args.at_least(0, 4)? - 1)
}

pub(super) fn jahangir(args: &Arguments) -> Result<Board> {
    let s = args.at_least(0, 1)?;
    spoked(s, args.at_least(1, if s == 1 { 3 } else { 2 })?)
}

fn spoked(spacing: u128, spokes: u128) -> Result<Board> {
    let rim = spacing * spokes;
    let mut draft = Draft::new(rim + 1, rim + spokes)?;
    draft.edges((0..spokes as u32).map(|i| (0, 1 + i * spacing as u32)));
    draft.ring(1, rim as u32, 1);
    draft.named(Names::Runs(vec![("u", 1), ("v", rim as u32)]))
}

pub(super) fn g6(args: &Arguments) -> Result<Board> {
    let text = args.text(0)?.trim();
    graph6::decode(graph6::without_header(text)).map(numbered)
}

pub(super) fn file(args: &Arguments) -> Result<Board> {
    let Some(files) = args.scope().files.as_ref().filter(|_| limits::ceiling().is_none()) else {
        let help = "convert the file to graph6, and write g6(\"...\")";
        return Err(Error::value("files cannot be read from here").with_help(help));
    };
    let board = files.board(args.text(0)?.as_ref())?;
    board.notes().iter().for_each(|note| args.note(note.clone()));
    Ok(board)
}

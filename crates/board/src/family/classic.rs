//! The classical families, and graphs given outright.

use graphgames_graph::Graph;

use super::{Draft, across, choose_two, drawn, pairs, ring_size};
use crate::board::Names;
use crate::expr::{Arguments, Plan};
use crate::size::Size;
use crate::{Board, Error, Result, graph6, limits};

/// The path if it is `open`, or else the cycle, which for n = 2 is a doubled edge.
pub(crate) fn path_or_cycle(n: u128, open: bool) -> Result<Graph> {
    Size::around(n, open, false).map(around)
}

/// The first edges of a cycle, as many as the size has.
fn around(size: Size) -> Graph {
    let next = |v| (v, (v + 1) % size.order as u32);
    Draft::graph(size, |draft| draft.edges((0..size.edges as u32).map(next)))
}

fn numbered(graph: Graph) -> Board {
    Board::untitled(graph, Names::Numbers)
}

fn round(n: u128, open: bool, directed: bool) -> Result<Plan> {
    let size = Size::around(n, open, directed)?;
    Ok(Plan::new(size, move |_| Ok(numbered(around(size)))))
}

pub(super) fn path(args: &Arguments) -> Result<Plan> {
    round(args.at_least(0, 1)?, true, false)
}

pub(super) fn cycle(args: &Arguments) -> Result<Plan> {
    round(args.at_least(0, 3)?, false, false)
}

pub(super) fn directed_cycle(args: &Arguments) -> Result<Plan> {
    round(args.at_least(0, 2)?, false, true)
}

pub(super) fn complete(args: &Arguments) -> Result<Plan> {
    let n = args.at_least(0, 1)?;
    drawn(Size::new(n, choose_two(n))?, Names::Numbers, move |draft| {
        draft.edges(pairs(0..n as u32))
    })
}

pub(super) fn empty(args: &Arguments) -> Result<Plan> {
    complete_multipartite(vec![args.at_least(0, 1)?])
}

pub(super) fn multipartite(args: &Arguments) -> Result<Plan> {
    complete_multipartite((0..args.len()).map(|i| args.at_least(i, 1)).collect::<Result<_>>()?)
}

pub(super) fn star(args: &Arguments) -> Result<Plan> {
    complete_multipartite(vec![1, args.at_least(0, 1)?])
}

fn complete_multipartite(parts: Vec<u128>) -> Result<Plan> {
    let order = parts.iter().sum();
    limits::check_graph(order, 0)?;
    let inside: u128 = parts.iter().copied().map(choose_two).sum();
    let size = Size::new(order, choose_two(order) - inside)?;
    let size = parts.iter().fold(size, |size, &part| size.with_hubs(part, order - part));
    drawn(size, Names::Numbers, move |draft| {
        let mut first = 0;
        for part in parts {
            let next = first + part as u32;
            draft.edges(across(first..next, next..order as u32));
            first = next;
        }
    })
}

pub(super) fn hypercube(args: &Arguments) -> Result<Plan> {
    let d = args.at_least(0, 0)?.min(100);
    drawn(Size::new(1 << d, (d << d) / 2)?, Names::Numbers, move |draft| {
        for (v, bit) in across(0..1 << d, 0..d as u32).filter(|(v, bit)| v >> bit & 1 == 0) {
            draft.edge(v, v | 1 << bit);
        }
    })
}

pub(super) fn circulant(args: &Arguments) -> Result<Plan> {
    let n = args.at_least(0, 1)?;
    let residues = args.integers(1)?.into_iter().map(|jump| jump.rem_euclid(n as i64) as u128);
    let mut jumps: Vec<_> = residues.map(|jump| jump.min(n - jump)).collect();
    jumps.sort_unstable();
    jumps.dedup();
    if jumps.contains(&0) {
        return Err(args.blame(1, Error::value(format!("a jump of 0 modulo {n} would be a loop"))));
    }
    let size = Size::new(n, jumps.iter().map(|&jump| ring_size(n, jump)).sum())?;
    drawn(size, Names::Numbers, move |draft| {
        jumps.into_iter().for_each(|jump| draft.ring(0, n as u32, jump as u32));
    })
}

pub(super) fn petersen(_: &Arguments) -> Result<Plan> {
    generalized_petersen(5, 2, Names::Numbers)
}

/// Numbered as in NetworkX and SageMath: a 7-cycle around a tree.
pub(super) fn frucht(_: &Arguments) -> Result<Plan> {
    drawn(Size::new(12, 18)?, Names::Numbers, |draft| {
        draft.ring(0, 7, 1);
        draft.edges((0..).zip([7, 7, 8, 9, 9, 10, 10, 11, 9]));
        draft.edges([(8, 11), (10, 11)]);
    })
}

pub(super) fn gp(args: &Arguments) -> Result<Plan> {
    let (n, k) = (args.at_least(0, 3)?, args.at_least(1, 1)?);
    if k >= n {
        let message = format!("gp needs k < n, but k is {k} and n is {n}");
        return Err(args.blame(1, Error::value(message)));
    }
    generalized_petersen(n, k, Names::Runs(vec![("u", n as u32), ("v", n as u32)]))
}

fn generalized_petersen(n: u128, k: u128, names: Names) -> Result<Plan> {
    drawn(Size::new(2 * n, 2 * n + ring_size(n, k))?, names, move |draft| {
        let n = n as u32;
        draft.ring(0, n, 1);
        draft.edges((0..n).map(|i| (i, n + i)));
        draft.ring(n, n, k as u32);
    })
}

pub(super) fn wheel(args: &Arguments) -> Result<Plan> {
    spoked(1, args.at_least(0, 4)? - 1)
}

pub(super) fn jahangir(args: &Arguments) -> Result<Plan> {
    let s = args.at_least(0, 1)?;
    spoked(s, args.at_least(1, if s == 1 { 3 } else { 2 })?)
}

fn spoked(spacing: u128, spokes: u128) -> Result<Plan> {
    let rim = spacing * spokes;
    let size = Size::new(rim + 1, rim + spokes)?.with_hubs(1, spokes);
    drawn(size, Names::Runs(vec![("u", 1), ("v", rim as u32)]), move |draft| {
        draft.edges((0..spokes as u32).map(|i| (0, 1 + i * spacing as u32)));
        draft.ring(1, rim as u32, 1);
    })
}

pub(super) fn g6(args: &Arguments) -> Result<Plan> {
    let text = graph6::without_header(args.text(0)?.trim()).to_owned();
    // Only in sparse6 can a graph be much larger than its text.
    let order = graph6::sparse_order(&text).filter(|&order| order > 6 * text.len());
    let decode = move || graph6::decode(&text).map(numbered);
    match order {
        Some(order) => Ok(Plan::new(Size::at_least(order as u128, 0, false)?, move |_| decode())),
        None => decode().map(Plan::ready),
    }
}

pub(super) fn file(args: &Arguments) -> Result<Plan> {
    let Some(files) = args.scope().files.as_ref().filter(|_| limits::ceiling().is_none()) else {
        let help = "convert the file to graph6, and write g6(\"...\")";
        return Err(Error::value("files cannot be read from here").with_help(help));
    };
    let board = files.board(args.text(0)?.as_ref())?;
    board.notes().iter().for_each(|note| args.note(note.clone()));
    Ok(Plan::ready(board))
}

//! Families whose vertices are pairs of coordinates, numbered row by row.

use super::classic::path_or_cycle;
use super::operations::Product;
use super::{Draft, across, choose_two};
use crate::board::Names;
use crate::expr::Arguments;
use crate::{Board, Result, limits};

/// The product of a path or a cycle of `rows` with one of `columns`.
fn lattice(product: Product, [rows, columns]: [u128; 2], open: [bool; 2]) -> Result<Board> {
    limits::check_graph(rows * columns, 0)?;
    let graph = product.of(&path_or_cycle(rows, open[0])?, &path_or_cycle(columns, open[1])?)?;
    Ok(Board::untitled(graph, Names::Pairs(columns as u32)))
}

pub(super) fn stacked_prism(args: &Arguments) -> Result<Board> {
    lattice(Product::Cartesian, [args.at_least(0, 3)?, args.at_least(1, 1)?], [false, true])
}

pub(super) fn prism(args: &Arguments) -> Result<Board> {
    lattice(Product::Cartesian, [args.at_least(0, 3)?, 2], [false, true])
}

pub(super) fn grid(args: &Arguments) -> Result<Board> {
    lattice(Product::Cartesian, [args.at_least(0, 1)?, args.at_least(1, 1)?], [true; 2])
}

pub(super) fn king(args: &Arguments) -> Result<Board> {
    lattice(Product::Strong, [args.at_least(0, 1)?, args.at_least(1, 1)?], [true; 2])
}

pub(super) fn torus(args: &Arguments) -> Result<Board> {
    lattice(Product::Cartesian, [args.at_least(0, 2)?, args.at_least(1, 2)?], [false; 2])
}

/// The grid, keeping the edge below (i,j) only where i + j is even.
pub(super) fn hexgrid(args: &Arguments) -> Result<Board> {
    let (m, n) = (args.at_least(0, 1)?, args.at_least(1, 1)?);
    let mut draft = Draft::new(m * n, m * (n - 1) + ((m - 1) * n).div_ceil(2))?;
    let (m, n) = (m as u32, n as u32);
    for (i, j) in across(0..m, 0..n) {
        let v = i * n + j;
        draft.edges((j + 1 < n).then_some((v, v + 1)));
        draft.edges((i + 1 < m && (i + j) % 2 == 0).then_some((v, v + n)));
    }
    draft.named(Names::Pairs(n))
}

pub(super) fn triangular(args: &Arguments) -> Result<Board> {
    let n = args.at_least(0, 0)?;
    let mut draft = Draft::new(choose_two(n + 2), 3 * choose_two(n + 1))?;
    for row in 0..n as u32 {
        for top in (0..=row).map(|i| row * (row + 1) / 2 + i) {
            let left = top + row + 1;
            draft.edges([(top, left), (top, left + 1), (left, left + 1)]);
        }
    }
    draft.named(Names::Triangle)
}

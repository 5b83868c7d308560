//! Families whose vertices are pairs of coordinates, numbered row by row.

use super::classic::path_or_cycle;
use super::operations::Product;
use super::{across, choose_two, drawn};
use crate::board::Names;
use crate::expr::{Arguments, Plan};
use crate::size::Size;
use crate::{Board, Result, limits};

/// The product of a path or a cycle of `rows` with one of `columns`.
fn lattice(product: Product, [rows, columns]: [u128; 2], open: [bool; 2]) -> Result<Plan> {
    limits::check_graph(rows * columns, 0)?;
    let sides = [Size::around(rows, open[0], false)?, Size::around(columns, open[1], false)?];
    Ok(Plan::new(product.size(sides[0], sides[1])?, move |_| {
        let graph =
            product.of(&path_or_cycle(rows, open[0])?, &path_or_cycle(columns, open[1])?)?;
        Ok(Board::untitled(graph, Names::Pairs(columns as u32)))
    }))
}

pub(super) fn stacked_prism(args: &Arguments) -> Result<Plan> {
    lattice(Product::Cartesian, [args.at_least(0, 3)?, args.at_least(1, 1)?], [false, true])
}

pub(super) fn prism(args: &Arguments) -> Result<Plan> {
    lattice(Product::Cartesian, [args.at_least(0, 3)?, 2], [false, true])
}

pub(super) fn grid(args: &Arguments) -> Result<Plan> {
    lattice(Product::Cartesian, [args.at_least(0, 1)?, args.at_least(1, 1)?], [true; 2])
}

pub(super) fn king(args: &Arguments) -> Result<Plan> {
    lattice(Product::Strong, [args.at_least(0, 1)?, args.at_least(1, 1)?], [true; 2])
}

pub(super) fn queen(args: &Arguments) -> Result<Plan> {
    let (m, n) = (args.at_least(0, 1)?, args.at_least(1, 1)?);
    limits::check_graph(m * n, 0)?;
    let (short, long) = (m.min(n), m.max(n));
    let diagonals = 2 * choose_two(short) * (3 * long - short - 1) / 3;
    let size = Size::new(m * n, m * choose_two(n) + n * choose_two(m) + diagonals)?;
    let (m, n) = (m as u32, n as u32);
    drawn(size, Names::Pairs(n), move |draft| {
        for (i, j) in across(0..m, 0..n) {
            let v = i * n + j;
            draft.edges((1..n - j).map(|d| (v, v + d)));
            for d in 1..m - i {
                let columns = [j.checked_sub(d), Some(j), Some(j + d).filter(|&to| to < n)];
                draft.edges(columns.into_iter().flatten().map(|to| (v, (i + d) * n + to)));
            }
        }
    })
}

pub(super) fn torus(args: &Arguments) -> Result<Plan> {
    lattice(Product::Cartesian, [args.at_least(0, 2)?, args.at_least(1, 2)?], [false; 2])
}

/// The grid, keeping the edge below (i,j) only where i + j is even.
pub(super) fn hexgrid(args: &Arguments) -> Result<Plan> {
    let (m, n) = (args.at_least(0, 1)?, args.at_least(1, 1)?);
    let size = Size::new(m * n, m * (n - 1) + ((m - 1) * n).div_ceil(2))?;
    let (m, n) = (m as u32, n as u32);
    drawn(size, Names::Pairs(n), move |draft| {
        for (i, j) in across(0..m, 0..n) {
            let v = i * n + j;
            draft.edges((j + 1 < n).then_some((v, v + 1)));
            draft.edges((i + 1 < m && (i + j) % 2 == 0).then_some((v, v + n)));
        }
    })
}

pub(super) fn triangular(args: &Arguments) -> Result<Plan> {
    let n = args.at_least(0, 0)?;
    let size = Size::new(choose_two(n + 2), 3 * choose_two(n + 1))?;
    drawn(size, Names::Triangle, move |draft| {
        for row in 0..n as u32 {
            for top in (0..=row).map(|i| row * (row + 1) / 2 + i) {
                let left = top + row + 1;
                draft.edges([(top, left), (top, left + 1), (left, left + 1)]);
            }
        }
    })
}

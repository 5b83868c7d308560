//! Families whose vertices are pairs of coordinates, numbered row by row.

use graphgames_graph::Graph;

use super::classic::{cycle_graph, path_graph};
use super::operations::Product;
use super::{Draft, across, choose_two};
use crate::board::Names;
use crate::expr::Arguments;
use crate::{Board, Result, limits};

/// One direction of a lattice, with its number of places.
#[derive(Clone, Copy)]
enum Side {
    Path(u128),
    Cycle(u128),
}

impl Side {
    fn counts(self) -> (u128, u128) {
        match self {
            Self::Path(n) => (n, n - 1),
            Self::Cycle(n) => (n, n),
        }
    }

    fn graph(self) -> Result<Graph> {
        match self {
            Self::Path(n) => path_graph(n),
            Self::Cycle(n) => cycle_graph(n, false),
        }
    }
}

fn lattice(product: Product, rows: Side, columns: Side) -> Result<Board> {
    limits::check_graph(rows.counts().0 * columns.counts().0, 0)?;
    let (rows, columns) = (rows.graph()?, columns.graph()?);
    Ok(Board::untitled(product.of(&rows, &columns)?, Names::Pairs(columns.order() as u32)))
}

pub(super) fn stacked_prism(args: &Arguments) -> Result<Board> {
    lattice(Product::Cartesian, Side::Cycle(args.at_least(0, 3)?), Side::Path(args.at_least(1, 1)?))
}

pub(super) fn prism(args: &Arguments) -> Result<Board> {
    lattice(Product::Cartesian, Side::Cycle(args.at_least(0, 3)?), Side::Path(2))
}

pub(super) fn grid(args: &Arguments) -> Result<Board> {
    lattice(Product::Cartesian, Side::Path(args.at_least(0, 1)?), Side::Path(args.at_least(1, 1)?))
}

pub(super) fn king(args: &Arguments) -> Result<Board> {
    lattice(Product::Strong, Side::Path(args.at_least(0, 1)?), Side::Path(args.at_least(1, 1)?))
}

pub(super) fn torus(args: &Arguments) -> Result<Board> {
    let (m, n) = (args.at_least(0, 2)?, args.at_least(1, 2)?);
    lattice(Product::Cartesian, Side::Cycle(m), Side::Cycle(n))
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

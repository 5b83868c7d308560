//! The rule of a ring: one column of vertices, and the links that join it to the next.

use graphgames_graph::{Graph, Vertex};
use serde::{Deserialize, Serialize};

use crate::{Result, limits};

/// The most rows, and the most hubs.
pub const ROWS: usize = 256;
/// The most links.
pub const LINKS: usize = 4096;
/// The most columns that a link spans.
pub const REACH: usize = 64;

/// One end of a [`Link`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Site {
    /// A vertex outside the columns.
    Hub(u32),
    /// The vertex in this row of a column.
    Row(u32),
}

/// The columns that have a [`Link`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Columns {
    /// Each one.
    All,
    /// Column 0 alone.
    First,
    /// Columns 0, 2, ... of an open strip.
    Even,
    /// Columns 1, 3, ... of an open strip.
    Odd,
}

/// An edge or arc from a column to the one `offset` further on. At a hub the offset is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Link {
    pub from: Site,
    pub to: Site,
    pub offset: i32,
    pub columns: Columns,
}

impl Link {
    /// The link between two rows, in every column.
    pub(crate) fn rows(from: u32, to: u32, offset: i32) -> Self {
        Self { from: Site::Row(from), to: Site::Row(to), offset, columns: Columns::All }
    }

    /// The link inside a column: in each one, unless both ends are hubs.
    pub(crate) fn level(from: Site, to: Site) -> Self {
        let fixed = matches!((from, to), (Site::Hub(_), Site::Hub(_)));
        Self { from, to, offset: 0, columns: if fixed { Columns::First } else { Columns::All } }
    }

    /// The same undirected edge, written so that it does not run backwards.
    fn forwards(self) -> Self {
        let backwards = self.offset < 0 || self.offset == 0 && self.to < self.from;
        if backwards {
            Self { from: self.to, to: self.from, offset: -self.offset, ..self }
        } else {
            self
        }
    }
}

/// Columns of equal rows, and the links that join them.
///
/// In its graphs the hubs come first, and then the columns one by one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ring {
    /// The vertices in a column.
    pub rows: u32,
    /// The vertices outside the columns.
    pub hubs: u32,
    /// Whether the links are arcs.
    pub directed: bool,
    /// Past the last column, row a goes on as row `twist[a]` of the first. An open strip has none.
    pub twist: Option<Vec<u32>>,
    /// The edges of each column.
    pub links: Vec<Link>,
}

impl Ring {
    /// The undirected ring without hubs that closes straight.
    pub(crate) fn straight(rows: u32, links: impl IntoIterator<Item = Link>) -> Self {
        let (twist, links) = (Some((0..rows).collect()), links.into_iter().collect());
        Self { rows, hubs: 0, directed: false, twist, links }
    }

    /// The same ring with one of each set of parallel links.
    pub(crate) fn simple(mut self) -> Self {
        let (mut seen, directed) = (std::collections::HashSet::new(), self.directed);
        self.links.iter_mut().filter(|_| !directed).for_each(|link| *link = link.forwards());
        self.links.retain(|&link| seen.insert(link));
        self
    }

    /// The most columns that a link spans, and at least 1.
    pub fn reach(&self) -> usize {
        self.links.iter().map(|link| link.offset.unsigned_abs() as usize).fold(1, usize::max)
    }

    /// After how many columns the links repeat.
    pub fn period(&self) -> usize {
        let alternate = |link: &Link| matches!(link.columns, Columns::Even | Columns::Odd);
        1 + usize::from(self.links.iter().any(alternate))
    }

    /// The hubs, and then the rows.
    pub fn sites(&self) -> impl Iterator<Item = Site> + use<> {
        (0..self.hubs).map(Site::Hub).chain((0..self.rows).map(Site::Row))
    }

    /// The vertex at a site of any column, which is counted on round the seam. An open strip has
    /// none past its ends.
    pub fn vertex(&self, columns: usize, column: i64, site: Site) -> Option<Vertex> {
        let mut row = match site {
            Site::Hub(hub) => return Some(Vertex(hub)),
            Site::Row(row) => row,
        };
        let laps = column.div_euclid(columns as i64);
        for _ in 0..laps.abs() {
            let twist = self.twist.as_ref()?;
            row = match laps > 0 {
                true => twist[row as usize],
                false => twist.iter().position(|&image| image == row)? as u32,
            };
        }
        Some(Vertex(self.hubs + column.rem_euclid(columns as i64) as u32 * self.rows + row))
    }

    /// The column and the site of a vertex. A hub counts as in column 0.
    pub fn locate(&self, v: Vertex) -> (usize, Site) {
        match v.0.checked_sub(self.hubs) {
            None => (0, Site::Hub(v.0)),
            Some(place) => ((place / self.rows) as usize, Site::Row(place % self.rows)),
        }
    }

    /// The column below 0 and the site at which a vertex lies behind the seam, if there is a seam.
    pub fn behind(&self, columns: usize, v: Vertex) -> Option<(i64, Site)> {
        let (column, Site::Row(row)) = self.locate(v) else { return None };
        Some((column as i64 - columns as i64, Site::Row(self.twist.as_ref()?[row as usize])))
    }

    /// The edges in order, each with its *slot*: its column times the number of links, plus its link.
    pub fn edges(&self, columns: usize) -> impl Iterator<Item = (usize, Vertex, Vertex)> + '_ {
        (0..columns * self.links.len()).filter_map(move |slot| {
            let (column, link) = (slot / self.links.len(), self.links[slot % self.links.len()]);
            let present = match link.columns {
                Columns::All => true,
                Columns::First => column == 0,
                Columns::Even => column % 2 == 0,
                Columns::Odd => column % 2 == 1,
            };
            let from = self.vertex(columns, column as i64, link.from).filter(|_| present)?;
            Some((slot, from, self.vertex(columns, column as i64 + link.offset as i64, link.to)?))
        })
    }

    /// The graph with so many columns.
    pub fn graph(&self, columns: usize) -> Graph {
        let edges = self.edges(columns).map(|(_, u, v)| (u.0, v.0));
        Graph::new(self.hubs as usize + columns * self.rows as usize, edges, self.directed)
    }

    /// Refuses a ring that is past the limits.
    pub(crate) fn check_size(&self) -> Result<()> {
        limits::check(self.rows.into(), ROWS, "vertices in a column")?;
        limits::check(self.hubs.into(), ROWS, "vertices outside the columns")?;
        limits::check(self.links.len() as u128, LINKS, "edges in a column")?;
        limits::check(self.reach() as u128, REACH, "columns under one edge").map(drop)
    }
}

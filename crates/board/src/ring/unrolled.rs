//! An expression seen as a ring: the rule, the number of columns, and the names of the vertices.

use super::{Linear, Link, ROWS, Ring, Site};
use crate::{Error, Result, limits};

/// The name of a vertex in any column: some text round an index.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Template {
    pub before: String,
    pub index: Option<Linear>,
    pub after: String,
}

impl Template {
    pub(super) fn new(before: &str, index: Linear, after: &str) -> Self {
        Self { before: before.to_owned(), index: Some(index), after: after.to_owned() }
    }

    pub(super) fn text(text: impl Into<String>) -> Self {
        Self { before: text.into(), ..Self::default() }
    }

    pub(super) fn between(&self, before: &str, after: &str) -> Self {
        let (before, after) =
            (format!("{before}{}", self.before), format!("{}{after}", self.after));
        Self { before, after, ..*self }
    }

    /// The name in this column of the board for `n`.
    pub fn name(&self, n: i64, column: usize) -> String {
        let index = self.index.map(|index| index.in_column(Linear::of(column as i64)).at(n));
        format!("{}{}{}", self.before, index.map_or(String::new(), |i| i.to_string()), self.after)
    }
}

/// Where a generator of a group leads from each row: to which row, and how many columns on.
pub(super) type Steps = Vec<(u32, i32)>;

pub(super) struct Unrolled {
    pub ring: Ring,
    pub columns: Linear,
    /// Those of the hubs, and then of the rows.
    pub names: Vec<Template>,
    /// In a group, the steps of each generator.
    pub generators: Option<Vec<Steps>>,
}

impl Unrolled {
    pub fn new(ring: Ring, columns: Linear, names: impl IntoIterator<Item = Template>) -> Self {
        Self { ring, columns, names: names.into_iter().collect(), generators: None }
    }

    /// Adds a hub that is joined to these rows in every column.
    pub fn with_hub(mut self, name: Template, rows: impl IntoIterator<Item = u32>) -> Self {
        let hub = Site::Hub(self.ring.hubs);
        self.ring.links.extend(rows.into_iter().map(|row| Link::level(hub, Site::Row(row))));
        self.names.insert(self.ring.hubs as usize, name);
        self.ring.hubs += 1;
        self
    }

    /// The least n from which no two links can meet round the seam.
    pub fn least(&self) -> i64 {
        let lacking = 2 * self.ring.reach() as i64 + 1 - self.columns.constant;
        (lacking.max(0) + self.columns.n - 1) / self.columns.n
    }
}

/// A cycle of places, cut into equal arcs that are laid side by side as rows. Then a jump by a
/// fraction of the cycle is a short link, and the seam leads from each row to the next.
#[derive(Clone, Copy)]
pub(super) struct Folded {
    pub rows: u32,
    pub columns: Linear,
}

impl Folded {
    /// The cycle of this `length`, with as few rows as these jumps allow.
    pub fn new(length: Linear, jumps: &[Linear]) -> Result<Self> {
        let scale = jumps.iter().fold(length.n, |scale, jump| num_integer::gcd(scale, jump.n));
        let rows = length.n / scale;
        if length.constant % rows != 0 {
            return Err(Error::value(format!(
                "this is no ring: a jump grows with n, and is no fixed fraction of {length}"
            )));
        }
        let columns = Linear { n: scale, i: 0, constant: length.constant / rows };
        Ok(Self {
            rows: limits::check(rows as u128, ROWS, "vertices in a column")? as u32,
            columns,
        })
    }

    /// Where a jump leads from a row.
    pub fn jump(self, row: u32, jump: Linear) -> (u32, i32) {
        let arcs = jump.n / self.columns.n;
        let offset = jump.plus(-arcs, self.columns).constant.clamp(-(1 << 20), 1 << 20);
        ((i64::from(row) + arcs).rem_euclid(self.rows.into()) as u32, offset as i32)
    }

    /// The links of a jump, on the rows from `first`.
    pub fn links(self, first: u32, jump: Linear) -> impl Iterator<Item = Link> {
        (0..self.rows).map(move |row| {
            let (to, offset) = self.jump(row, jump);
            Link::rows(first + row, first + to, offset)
        })
    }

    /// The ring of so many such cycles, one after the other in each column.
    pub fn ring(self, cycles: u32, links: impl IntoIterator<Item = Link>) -> Ring {
        let next = |row| row - row % self.rows + (row + 1) % self.rows;
        let twist = Some((0..cycles * self.rows).map(next).collect());
        Ring { twist, ..Ring::straight(cycles * self.rows, links) }.simple()
    }

    /// The names of one cycle's rows.
    pub fn names(self, prefix: &str) -> impl Iterator<Item = Template> {
        let place = move |row: u32| Linear::I.plus(row.into(), self.columns);
        (0..self.rows).map(move |row| Template::new(prefix, place(row), ""))
    }
}

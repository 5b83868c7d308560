//! An edge list as it was read, before it is judged.

use graphgames_board::excerpt;

use crate::draft::Draft;

/// A line with one name, or two.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub line: u32,
    pub first: u32,
    pub second: Option<u32>,
}

impl Ends {
    pub fn vertices(self) -> impl Iterator<Item = u32> {
        std::iter::once(self.first).chain(self.second)
    }
}

#[derive(Default)]
pub(crate) struct EdgeList {
    pub draft: Draft,
    pub rows: Vec<Ends>,
    /// Whether the columns have titles.
    pub titled: bool,
    /// Whether cells beside the ends were ignored.
    pub extras: bool,
    /// Whether one of those was not a whole number.
    pub fractions: bool,
    /// The rows that begin as comments do.
    pub commented: Vec<usize>,
}

impl EdgeList {
    /// The row as a message quotes it.
    pub fn quote(&self, row: Ends) -> String {
        excerpt(&row.vertices().map(|v| self.draft.name(v)).collect::<Vec<_>>().join(" "))
    }

    /// For each vertex, whether one of these rows has it.
    pub fn mentioned<'a>(&self, rows: impl IntoIterator<Item = &'a Ends>) -> Vec<bool> {
        let mut mentioned = vec![false; self.draft.names.len()];
        rows.into_iter().flat_map(|row| row.vertices()).for_each(|v| mentioned[v as usize] = true);
        mentioned
    }

    /// Whether no later row mentions a name of the first.
    pub fn first_row_is_apart(&self) -> bool {
        let last = self.rows[0].second.unwrap_or(0);
        self.rows[1..].iter().flat_map(|row| row.vertices()).all(|v| v > last)
    }
}

pub(crate) fn number(name: &str) -> Option<usize> {
    name.parse().ok()
}

//! A list of lists as a hypergraph.

use graphgames_board::{Labels, Result};

use super::literal::{Form, Value};
use super::{Reading, Vertices};
use crate::draft::{Found, SetList};
use crate::syntax::span;

/// Whether these rows are sets, and neither edges nor a matrix, even a damaged one. A row of a matrix
/// soon repeats an entry, and its diagonal is zero.
pub(super) fn are_sets(rows: &[Value]) -> bool {
    let is_set = |row: &Value| {
        let cells = row.items().filter(|_| !row.text.starts_with('(')).unwrap_or_default();
        let mut names = Vec::from_iter(cells.iter().map(|cell| cell.text));
        names.sort_unstable();
        let is_member =
            |cell: &Value| !cell.text.starts_with('{') && !matches!(cell.form, Form::Link(..));
        !names.is_empty()
            && names.windows(2).all(|pair| pair[0] != pair[1])
            && cells.iter().all(is_member)
    };
    let is_matrix_row = |(i, row): (usize, &Value)| {
        row.items().is_some_and(|cells| cells.len() == rows.len() && cells[i].text == "0")
    };
    rows.iter().all(is_set)
        && rows.iter().any(|row| row.items().is_some_and(|cells| cells.len() != 2))
        && !rows.iter().enumerate().all(is_matrix_row)
}

impl Reading<'_> {
    /// The vertices come in order of first appearance.
    pub(super) fn sets(self, rows: &[Value]) -> Result<Found> {
        let (mut vertices, mut sets) = (Vertices::default(), SetList::default());
        for row in rows {
            let members = row.items().ok_or_else(|| self.fault(row, "is not a set"))?;
            let set = members
                .iter()
                .map(|v| self.vertex(&mut vertices, v, false))
                .collect::<Result<_>>()?;
            sets.push(set).map_err(|error| error.at(span(self.text, row.text)))?;
        }
        let names = Vec::from_iter(vertices.draft.names);
        Ok(Found::hypergraph(names.len(), Labels::Listed(names), sets, None))
    }
}

//! A row of a table, as its cells.

use std::collections::HashSet;

use graphgames_board::Result;

use crate::text::{Cell, Cells, value};

pub(crate) struct Row {
    pub line: u64,
    /// Up to the last that is not empty; there is at least one.
    pub cells: Vec<String>,
    /// With the empty ones at the end.
    pub width: usize,
    /// Whether the first cell is in quotes.
    pub quoted: bool,
}

impl Row {
    pub fn new(line: u64, cells: Cells) -> Result<Option<Self>> {
        let mut cells = cells.peekable();
        let quoted = matches!(cells.peek(), Some(Ok(cell)) if cell.quoted);
        let text = |cell: Result<Cell>| Ok(cell?.text.into_owned());
        let mut cells = cells.map(text).collect::<Result<Vec<_>>>()?;
        let width = cells.len();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        Ok((!cells.is_empty()).then_some(Self { line, cells, width, quoted }))
    }

    pub fn has_letters(&self) -> bool {
        self.cells.iter().any(|cell| is_word(cell) && cell.contains(char::is_alphabetic))
    }
}

pub(crate) fn is_word(cell: &str) -> bool {
    !cell.is_empty() && value(cell).is_none()
}

pub(crate) fn distinct<'a>(cells: impl IntoIterator<Item = &'a String>) -> bool {
    let mut seen = HashSet::new();
    cells.into_iter().all(|cell| seen.insert(cell))
}

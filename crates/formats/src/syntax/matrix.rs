//! Adjacency matrices as rows of cells, perhaps after their order, and perhaps with labels above
//! the columns, before the rows, or both. A blank line stands between two matrices.

use foldhash::fast::RandomState;
use graphgames_board::{Error, Labels, Result, excerpt};
use indexmap::IndexSet;

use crate::ReadOptions;
use crate::draft::Found;
use crate::entries::Matrix;
use crate::table::{Layout, Row, distinct, is_word};
use crate::text::{Cells, Head, Lines, Separator, is_bit, is_comment, whole};

pub(crate) fn is_printed_by_r(head: &Head) -> bool {
    head.lines().next().is_some_and(|line| line.starts_with("[,1]"))
}

/// The next row that has a cell.
fn next(lines: &mut Lines, layout: &Layout) -> Result<Option<Row>> {
    while lines.advance()? {
        let bare = layout.r_indices.then(|| lines.raw().replace(['[', ',', ']'], ""));
        let cells = match &bare {
            Some(bare) => Cells::new(bare, Separator::Space),
            None => Cells::new(lines.raw(), layout.separator),
        };
        let row = Row::new(lines.number, cells);
        if let Some(row) = row.map_err(|error| lines.blame(error))? {
            return Ok(Some(row));
        }
    }
    Ok(None)
}

/// Digits that run together, as in `0110`, are a cell each.
fn unpacked(mut row: Row) -> Row {
    if row.width == 1 && row.cells[0].bytes().all(|byte| byte.is_ascii_digit()) {
        row.cells = row.cells[0].chars().map(String::from).collect();
        row.width = row.cells.len();
    }
    row
}

/// What the column of a row may be called. R puts a letter before a column's number.
fn spellings(label: &str) -> impl Iterator<Item = String> {
    let prefixes = if whole(label).is_ok() { &["", "V", "X"][..] } else { &[""] };
    prefixes.iter().map(move |prefix| format!("{prefix}{label}"))
}

/// Where the labels are.
#[derive(Default)]
struct Shape {
    order: usize,
    labels: IndexSet<Box<str>, RandomState>,
    above: bool,
    before: bool,
}

impl Shape {
    fn of(top: &Row, second: Option<&Row>, options: ReadOptions) -> Result<Self> {
        let (corner, rest) = (&top.cells[0], &top.cells[1..]);
        let begins_with = |labels: &[String]| {
            second.is_some_and(|row| spellings(&row.cells[0]).any(|label| labels.contains(&label)))
        };
        let wider = second.is_some_and(|row| row.width == top.width + 1);
        let no_corner =
            !rest.is_empty() && wider && begins_with(&top.cells) && distinct(&top.cells);
        let titled = is_word(corner) && !rest.iter().all(|cell| is_bit(cell));
        // pandas numbers the columns. With weights allowed, these numbers could be a row.
        let counts = top.cells.iter().enumerate().all(|(i, cell)| cell.parse() == Ok(i));
        let numbered = counts && rest.len() > 1 && options.wary();
        let (labels, before) = match corner.as_str() {
            "" => (rest, true),
            _ if no_corner => (&top.cells[..], true),
            _ if titled && begins_with(rest) => (rest, true),
            _ if titled || numbered => (&top.cells[..], false),
            _ => {
                let before = is_word(corner) && !rest.is_empty();
                return Ok(Self {
                    order: top.cells.len() - usize::from(before),
                    before,
                    ..Self::default()
                });
            }
        };
        let mut shape = Self { order: labels.len(), above: true, before, ..Self::default() };
        labels.iter().try_for_each(|label| shape.add_label(label).map(drop))?;
        Ok(shape)
    }

    fn add_label(&mut self, label: &str) -> Result<usize> {
        match self.labels.insert_full(label.into()) {
            _ if label.trim().is_empty() => Err(Error::syntax("a label of the matrix is missing")),
            (index, true) => Ok(index),
            _ => Err(Error::value(format!("the label {} is given twice", excerpt(label)))),
        }
    }

    /// The vertex of a row, which is found by its label if the columns have them too.
    fn vertex(&mut self, row: &Row, count: usize) -> Result<usize> {
        let label = row.cells[0].as_str();
        match (self.before, self.above) {
            (false, _) => Ok(count),
            (true, false) => self.add_label(label),
            (true, true) => spellings(label)
                .find_map(|label| self.labels.get_index_of(&*label))
                .ok_or_else(|| {
                    Error::value(format!("the row {} has no column of that name", excerpt(label)))
                }),
        }
    }

    fn enter(&self, matrix: &mut Matrix, v: usize, row: &Row) -> Result<()> {
        let (skip, blanks) = (usize::from(self.before), self.before && self.above);
        let cells = &row.cells[skip..];
        if cells.len() > self.order
            || (if blanks { row.width - skip } else { cells.len() }) < self.order
        {
            let (found, order) = (cells.len(), self.order);
            return Err(Error::syntax(format!(
                "this row has {found} entries, and the matrix has {order} columns"
            )));
        }
        let mut entries = cells.iter().enumerate().filter(|entry| !(blanks && entry.1.is_empty()));
        entries.try_for_each(|(column, entry)| matrix.set(v, column, entry))
    }
}

/// Whether the row is the order of the matrix that `next` begins.
fn is_order(row: &Row, next: Option<&Row>) -> bool {
    let length = |row: &Row| if row.width == 1 { row.cells[0].len() } else { row.cells.len() };
    let order = whole(&row.cells[0]).ok().filter(|_| !row.cells[0].starts_with('0'));
    row.cells.len() == 1 && order.is_some() && order == next.map(|row| length(row) as u128)
}

/// Reads one matrix.
pub(crate) fn read(
    lines: &mut Lines,
    layout: &Layout,
    options: ReadOptions,
) -> Result<Option<Found>> {
    let peek = |lines: &mut Lines| Ok::<_, Error>(next(lines, layout)?.inspect(|_| lines.hold()));
    let Some(mut top) = next(lines, layout)? else { return Ok(None) };
    let mut second = peek(lines)?;
    let counted = is_order(&top, second.as_ref());
    if counted && let Some(row) = next(lines, layout)? {
        (top, second) = (row, peek(lines)?);
    }
    let top = unpacked(top);
    let first_line = top.line;
    let mut shape =
        Shape::of(&top, second.as_ref(), options).map_err(|error| error.on_line(first_line))?;
    let (order, mut waiting) = (shape.order, (!shape.above).then_some(top));
    let not_square = |rows: String| {
        Error::syntax(format!(
            "the matrix has {order} columns but {rows} rows, so it is not square"
        ))
        .with_help(
            "for an edge list with weights, put titles such as `source target weight` above it",
        )
    };
    let (mut matrix, mut seen) = (Matrix::new(order, options)?, vec![false; order]);
    for count in 0..order {
        let row = waiting.take().map_or_else(|| next(lines, layout), |top| Ok(Some(top)))?;
        let row = row.ok_or_else(|| not_square(count.to_string()).on_line(first_line))?;
        let row = if shape.above { row } else { unpacked(row) };
        let entered = shape.vertex(&row, count).and_then(|v| {
            if std::mem::replace(&mut seen[v], true) {
                return Err(Error::value(format!(
                    "the row {} is given twice",
                    excerpt(&row.cells[0])
                )));
            }
            shape.enter(&mut matrix, v, &row)
        });
        entered.map_err(|error| error.on_line(row.line))?;
    }
    if order > 1 && !counted && lines.advance_raw()? {
        let row = Row::new(0, Cells::new(lines.raw(), layout.separator));
        if !is_comment(lines.current()) && !matches!(row, Ok(None)) {
            return Err(lines.blame(not_square("more".to_owned())));
        }
    }
    let labels = shape.labels.into_iter().collect();
    let labelled = shape.above || shape.before;
    Ok(Some(matrix.finish(if labelled { Labels::Listed(labels) } else { Labels::FromZero })))
}

//! What the first rows of a table show: its separator, titles and header, and its format.

use std::collections::HashSet;

use graphgames_board::{Result, excerpt};

use super::header::{Header, is_over_bits};
use super::row::{Row, distinct, is_word};
use super::{Layout, TITLES};
use crate::Format;
use crate::text::{Cell, Cells, Head, Separator, is_bit, is_comment, value, whole};

pub(crate) struct Sample {
    separator: Separator,
    rows: Vec<Row>,
    complete: bool,
}

impl Sample {
    pub fn of(head: &Head, format: Option<Format>) -> Self {
        let comments = format != Some(Format::Csv);
        let lines = (1..).zip(head.text.lines());
        let lines: Vec<_> = lines.filter(|line| !comments || !is_comment(line.1.trim())).collect();
        let separator = separator(&lines);
        let row = |&(line, text): &(u64, _)| {
            let broken =
                |_| Some(Row { line, cells: vec![str::to_owned(text)], width: 1, quoted: false });
            Row::new(line, Cells::new(text, separator).with_comments(comments))
                .unwrap_or_else(broken)
        };
        Self { separator, rows: lines.iter().filter_map(row).collect(), complete: head.complete }
    }

    pub fn has_edge(&self) -> bool {
        self.rows.iter().any(|row| row.cells.len() >= 2)
    }

    /// Whether the name is one of exactly two on some line.
    pub fn is_on_an_edge(&self, name: &str) -> bool {
        self.rows.iter().any(|row| row.cells.len() == 2 && row.cells.iter().any(|c| c == name))
    }

    pub fn format(&self) -> Format {
        if self.header().is_some() {
            Format::Edges
        } else if self.matrix().is_some() {
            Format::Matrix
        } else if could_be_lists(&self.rows[self.prose()..]) {
            Format::Adjacency
        } else {
            Format::Edges
        }
    }

    pub fn layout(&self, format: Format, head: &Head) -> Layout {
        let colons = format == Format::Adjacency && has_colons(head);
        let header = self.header().filter(|_| matches!(format, Format::Edges | Format::Csv));
        let top = match format {
            Format::Edges | Format::Csv => header.map_or_else(|| self.prose(), |found| found.0),
            Format::Adjacency if !colons => self.prose(),
            Format::Matrix => self.matrix().unwrap_or(0),
            _ => 0,
        };
        let quote = |row: &Row| format!("line {}, {},", row.line, excerpt(&row.cells.join(" ")));
        let title = |row| format!("{} was skipped as a title", quote(row));
        let mut notes: Vec<_> = self.rows[..top].iter().map(title).collect();
        notes.extend(
            header.map(|_| format!("{} was read as column titles", quote(&self.rows[top]))),
        );
        let titles = self.rows[..top].last().map_or(0, |row| row.line);
        let header = header.map(|found| found.1);
        Layout { separator: self.separator, titles, header, colons, r_indices: false, notes }
    }

    /// The rows that the table could begin at, since those above have words that it does not use.
    fn tops(&self) -> impl Iterator<Item = usize> {
        let wordy = self.rows.iter().take(TITLES).take_while(|row| row.has_letters()).count();
        (0..self.rows.len().min(wordy + 1)).filter(|&top| {
            let (titles, table) = self.rows.split_at(top);
            let words = titles.iter().flat_map(|row| &row.cells).filter(|cell| is_word(cell));
            let words: HashSet<_> = words.collect();
            !table.iter().skip(1).flat_map(|row| &row.cells).any(|cell| words.contains(cell))
        })
    }

    fn header(&self) -> Option<(usize, Header)> {
        self.tops().find_map(|top| Some((top, Header::of(&self.rows[top], &self.rows[top + 1..])?)))
    }

    /// The first row of a matrix. A row as wide as that is no title.
    fn matrix(&self) -> Option<usize> {
        self.tops().find(|&top| {
            let (titles, table) = self.rows.split_at(top);
            let bare = table[0].cells.iter().all(|cell| value(cell).is_some());
            let numbers = |row: &Row| row.cells.iter().filter(|cell| value(cell).is_some()).count();
            let like_a_row = |row: &Row| row.cells.len() == table[0].cells.len() && bare;
            !titles.iter().any(|row| like_a_row(row) || numbers(row) > 2)
                && is_matrix(table, self.complete)
        })
    }

    /// How many rows of prose stand above a table of numbers that has no header.
    fn prose(&self) -> usize {
        let top = self.rows.iter().take(TITLES).take_while(|row| row.has_letters()).count();
        let (titles, table) = self.rows.split_at(top);
        let is_prose = |row: &Row| {
            let words = row.cells.iter().flat_map(|cell| cell.split_whitespace());
            words.filter(|word| is_word(word)).count() >= 2
                && is_word(&row.cells[0])
                && ![2, table[0].cells.len()].contains(&row.cells.len())
        };
        let numbers = !table.is_empty() && !table.iter().any(Row::has_letters);
        if numbers && titles.iter().all(is_prose) { top } else { 0 }
    }
}

/// Whether the lines are adjacency lists with colons.
pub(crate) fn has_colons(head: &Head) -> bool {
    let list = |line: &str| {
        line.split_once(':').is_some_and(|(name, rest)| {
            let spaced = rest.is_empty() || rest.starts_with(char::is_whitespace);
            spaced && !name.contains(['{', ','])
                || whole(name.trim()).is_ok() && !rest.contains(':')
        })
    };
    head.lines().next().is_some() && head.lines().take(2).all(list)
}

/// The separator that splits the most lines.
fn separator(lines: &[(u64, &str)]) -> Separator {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(char::is_alphanumeric);
    let dashed = |line: &str| {
        line.split_once('-').is_some_and(|(u, v)| is_name(u.trim()) && is_name(v.trim()))
    };
    if !lines.is_empty() && lines.iter().all(|line| dashed(line.1)) {
        return Separator::Dash;
    }
    let score = |separator| {
        let split = |text, comments| {
            Cells::new(text, separator).with_comments(comments).collect::<Result<Vec<_>>>().ok()
        };
        let mut count = 0;
        for cells in
            lines.iter().filter_map(|line| split(line.1, true).or_else(|| split(line.1, false)))
        {
            if separator == Separator::Tab && cells.iter().any(Cell::is_many_numbers) {
                return 0;
            }
            // In `a b "c, d"` the comma is inside a cell.
            let is_cut = |cell: &Cell| {
                !cell.quoted && cell.text.contains(" \"") && cell.text.matches('"').count() % 2 == 1
            };
            count += usize::from(
                !cells.iter().any(is_cut)
                    && cells.iter().filter(|cell| !cell.is_blank()).count() >= 2,
            );
        }
        count
    };
    let others = [Separator::Bar, Separator::Comma, Separator::Semicolon, Separator::Tab];
    match others.into_iter().map(|other| (score(other), other)).max_by_key(|scored| scored.0) {
        // Spaces split most lines that tabs do, and titles too, so they need a clear lead.
        Some((best, separator)) if 2 * best > score(Separator::Space) => separator,
        _ => Separator::Space,
    }
}

fn are_bits(cells: &[String]) -> bool {
    cells.iter().all(|cell| cell.is_empty() || is_bit(cell))
}

fn are_numbers(cells: &[String]) -> bool {
    !cells.iter().any(|cell| is_word(cell))
}

fn is_matrix(rows: &[Row], complete: bool) -> bool {
    let counted = rows.len() > 2 && rows[0].cells.len() == 1 && whole(&rows[0].cells[0]).is_ok();
    let rows = &rows[usize::from(counted)..];
    let (top, below) = (&rows[0], &rows[1..]);
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if width < 3 {
        let packed = rows.iter().all(|row| row.cells[0].trim_matches(['0', '1']).is_empty());
        return width == 1 && packed && !below.is_empty() && top.cells[0].len() > 1;
    }
    let square = |height: usize, width: usize| height == width || !complete && height < width;
    let all = |rows: &[Row], holds: fn(&[String]) -> bool| rows.iter().all(|row| holds(&row.cells));
    let under_labels = |row: &Row| {
        row.width >= top.cells.len()
            && top.cells.contains(&row.cells[0])
            && are_numbers(&row.cells[1..])
    };
    let labelled = !below.is_empty() && distinct(&top.cells) && below.iter().all(under_labels);
    let no_corner = below.iter().all(|row| row.width > top.width) && square(below.len(), width - 1);
    let labels_above = square(below.len(), width) && all(below, are_bits);
    let labels_before =
        square(rows.len(), width - 1) && all(rows, |row| is_word(&row[0]) && are_bits(&row[1..]));
    let weighted = square(rows.len(), width) && all(rows, are_numbers) && !could_be_lists(rows);
    let uniform = rows.iter().all(|row| row.cells.len() == width);
    all(rows, are_bits)
        || is_over_bits(top, below) && square(below.len(), top.cells.len())
        || top.cells[0].is_empty()
        || labelled && (no_corner || !are_numbers(&top.cells))
        || uniform && (labels_above || labels_before || weighted)
}

/// Whether each row could be a vertex and its neighbours, and not only an edge and its weight.
fn could_be_lists(rows: &[Row]) -> bool {
    let kind = |cell: &String| (whole(cell).is_ok(), value(cell).is_some());
    let kinds: HashSet<_> =
        rows.iter().flat_map(|row| row.cells.iter().take(2)).map(kind).collect();
    let mut further = rows.iter().flat_map(|row| row.cells.iter().skip(2)).peekable();
    let ragged = rows.iter().any(|row| ![1, rows[0].cells.len()].contains(&row.cells.len()));
    further.peek().is_some()
        && !rows.iter().flat_map(|row| &row.cells).any(String::is_empty)
        && further.all(|cell| kinds.contains(&kind(cell)))
        && distinct(rows.iter().map(|row| &row.cells[0]))
        && (ragged || rows.iter().all(|row| distinct(&row.cells)))
}

//! A sweep as a grid: a column for each value of the last variable, and a row for the others.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Result, Write};

use graphgames::study::{Case, Datum, Row, Sweep};

use super::table::{Style, Table};
use crate::console::Out;

pub struct Grid<'a> {
    sweep: &'a Sweep,
    /// By the last variable, and then by the others.
    columns: BTreeMap<i64, Cells>,
}

type Cells = BTreeMap<Vec<i64>, String>;

impl<'a> Grid<'a> {
    pub fn new(sweep: &'a Sweep) -> Self {
        Self { sweep, columns: BTreeMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    pub fn add(&mut self, case: &Case) {
        let mut others: Vec<_> = case.params.iter().map(|(_, value)| value).collect();
        let (last, cell) = (others.pop().expect("a sweep has a variable"), self.cell(&case.rows));
        self.columns.entry(last).or_default().insert(others, cell);
    }

    /// Each value that some start has, or the least and the greatest of many.
    fn cell(&self, rows: &[Row]) -> String {
        let values = rows.iter().map(|row| (self.sweep.value(&row.answer), row.answer.bounds));
        let value = |found: (Datum, Option<[u32; 2]>)| match found {
            (Datum::Number(number), _) => number.to_string(),
            (Datum::Truth(truth), _) => if truth { "yes" } else { "no" }.to_owned(),
            (_, Some([lower, upper])) if self.sweep.field() == "score" => {
                format!("{lower}..{upper}")
            }
            _ => "?".to_owned(),
        };
        let mut values: Vec<_> = BTreeSet::from_iter(values).into_iter().map(value).collect();
        if values.len() > 3 {
            values.splice(1..values.len() - 1, ["...".to_owned()]);
        }
        let fails = |row: &Row| row.holds == Some(false) || row.answer.certified == Some(false);
        match values.join("/") {
            _ if rows.is_empty() => "-".to_owned(),
            cell if rows.iter().any(fails) => cell + "*",
            cell => cell,
        }
    }

    /// Prints it in as many blocks as the width of a terminal or a page needs.
    pub fn print(&self, out: &mut Out, style: Style) -> Result<()> {
        // In widths of a digit.
        let (room, gap) = if style == Style::Latex { (58, 3) } else { (88, 1) };
        let cells = self.columns.values().flat_map(Cells::values).map(String::len);
        let width =
            cells.chain(self.columns.keys().map(|n| n.to_string().len())).max().unwrap_or(0);
        // Whole tens keep the residues of the commonest periods below one another.
        let fit = (room / (width + gap)).max(1);
        let across = if self.columns.len() <= fit || fit < 10 { fit } else { fit / 10 * 10 };
        for block in Vec::from_iter(&self.columns).chunks(across) {
            let pad = if style == Style::Text { width } else { 0 };
            let (labels, rows) = self.block(block, pad);
            Table::print(out, style, labels, &rows)?;
            writeln!(out)?;
        }
        Ok(())
    }

    /// The number of columns that label the rows, and the rows.
    fn block(&self, block: &[(&i64, &Cells)], pad: usize) -> (usize, Vec<Vec<String>>) {
        let mut top: Vec<_> = self.sweep.variables().map(str::to_owned).collect();
        let last = top.pop().expect("a sweep has a variable");
        let corner = top.pop().map_or(last.clone(), |outer| format!("{outer} \\ {last}"));
        top.push(corner);
        let labels = top.len();
        top.extend(block.iter().map(|(value, _)| format!("{value:>pad$}")));
        let row = |others: &Vec<i64>| {
            let mut row: Vec<_> = others.iter().map(i64::to_string).collect();
            row.resize(labels, self.sweep.field().to_owned());
            row.extend(
                block.iter().map(|(_, cells)| cells.get(others).cloned().unwrap_or_default()),
            );
            row
        };
        let keys = BTreeSet::from_iter(block.iter().flat_map(|(_, cells)| cells.keys()));
        (labels, [top].into_iter().chain(keys.into_iter().map(row)).collect())
    }
}

//! Edge lists: two names on each line, or one for a vertex that may have no edge.

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::fields::{self, Fields, Separator};
use super::lines::{Lines, is_comment};
use super::{ReadOptions, doubts, foreign, remarks};
use crate::error::excerpt;
use crate::names::Names;
use crate::{Board, Error, Graph, Result, graph6, limits};

/// A line with one name, or two.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub line: u64,
    pub first: u32,
    pub second: Option<u32>,
}

impl Row {
    pub fn vertices(self) -> impl Iterator<Item = u32> {
        std::iter::once(self.first).chain(self.second)
    }
}

#[derive(Default)]
pub(super) struct EdgeList {
    /// In order of first appearance.
    pub names: IndexSet<Box<str>, RandomState>,
    pub rows: Vec<Row>,
    /// For names that are small numbers, one more than the vertex. It spares large files most hashing.
    by_number: Vec<u32>,
    /// The separator of the first edge, and its line.
    separator: Option<(Separator, u64)>,
    notes: Vec<String>,
}

/// So many lone names, the last of them valid graph6, are a graph6 file with a bad first line.
const LONE_NAMES: usize = 1000;

/// Reads from the current line to the end.
pub(super) fn read(lines: &mut Lines, name: &str, options: ReadOptions) -> Result<Board> {
    let wary = options.format.is_none();
    // If no edge follows, a first line with graph6 characters was most likely meant as graph6.
    let not_graph6 = graph6::validate(lines.current()).err().map(|error| lines.blame(error));
    let not_graph6 = not_graph6.filter(|_| lines.current().contains(|c| ('?'..='~').contains(&c)));
    let (mut list, first_line) = (EdgeList::default(), lines.number);
    loop {
        let line = lines.current();
        if is_comment(line) {
            list.skip(line, lines.number);
        } else {
            let added = list.add(line, lines.number, wary);
            added.map_err(|error| lines.blame(foreign::refusal(line).unwrap_or(error)))?;
        }
        let lone = wary && list.separator.is_none() && list.rows.len() >= LONE_NAMES;
        if lone && graph6::validate(line).is_ok() || !lines.advance_raw()? {
            break;
        }
    }
    if wary && list.separator.is_none() {
        let no_edge = || Error::syntax(doubts::NO_EDGE).on_line(first_line);
        return Err(doubts::overridable(not_graph6.unwrap_or_else(no_edge)));
    }
    if list.rows.is_empty() {
        return Err(super::no_graph());
    }
    list.drop_header();
    if wary {
        doubts::check(&list)?;
    }
    list.notes.extend(remarks::on(&list));
    Ok(list.into_board(name, options))
}

impl EdgeList {
    fn add(&mut self, text: &str, line: u64, wary: bool) -> Result<()> {
        let Some(Fields { first, second }) = fields::split(text, wary)? else { return Ok(()) };
        if let Some((separator, second)) = &second {
            let (usual, since) = *self.separator.get_or_insert((*separator, line));
            // Between numbers nothing can be mistaken for a name with a space in it.
            let blank = |s| matches!(s, Separator::Space | Separator::Tab);
            let harmless = || {
                blank(usual)
                    && blank(*separator)
                    && [&first, second].iter().all(|name| doubts::number(name).is_some())
            };
            if wary && usual != *separator && !harmless() {
                let message =
                    format!("the names are separated differently here and on line {since}");
                return Err(doubts::overridable(Error::syntax(message)));
            }
        }
        let first = self.vertex(&first);
        let second = second.map(|(_, name)| self.vertex(&name));
        self.rows.push(Row { line, first, second });
        limits::check_graph(self.names.len() as u128, self.rows.len() as u128).map(drop)
    }

    /// A spreadsheet does not quote a cell such as `#3` or `#REF!`, so its row reads as a comment.
    fn skip(&mut self, comment: &str, line: u64) {
        let cells = comment.starts_with('#') && comment.contains([',', ';']);
        if cells && !comment.contains(' ') && self.notes.is_empty() {
            self.notes.push(format!("line {line}, {}, was skipped as a comment", excerpt(comment)));
        }
    }

    fn vertex(&mut self, name: &str) -> u32 {
        let small =
            |&number: &usize| number <= 8 * self.rows.len() && !name.starts_with(['0', '+']);
        let number = name.parse().ok().filter(small);
        if let Some(v) = number.and_then(|number| self.by_number.get(number)?.checked_sub(1)) {
            return v;
        }
        let known = self.names.get_index_of(name);
        let v = known.unwrap_or_else(|| self.names.insert_full(name.into()).0) as u32;
        if let Some(number) = number {
            self.by_number.resize(self.by_number.len().max(number + 1), 0);
            self.by_number[number] = v + 1;
        }
        v
    }

    pub fn name(&self, v: u32) -> &str {
        &self.names[v as usize]
    }

    /// Whether no later row mentions a name of the first.
    pub fn first_row_is_apart(&self) -> bool {
        let last = self.rows[0].second.unwrap_or(0);
        self.rows[1..].iter().flat_map(|row| row.vertices()).all(|v| v > last)
    }

    /// Drops a first row such as `source,target`.
    fn drop_header(&mut self) {
        let header = self.rows[0];
        if self.rows.len() > 1 && doubts::is_header(self, header) && self.first_row_is_apart() {
            let titles: Vec<_> = self.names.drain(..2).map(|title| excerpt(&title)).collect();
            self.notes.push(format!(
                "line {} was read as the column titles {}",
                header.line,
                titles.join(" and ")
            ));
            self.rows.remove(0);
            for row in &mut self.rows {
                (row.first, row.second) = (row.first - 2, row.second.map(|v| v - 2));
            }
        }
    }

    fn into_board(mut self, name: &str, options: ReadOptions) -> Board {
        let edges = std::mem::take(&mut self.rows)
            .into_iter()
            .filter_map(|row| Some((row.first, row.second?)));
        let mut graph = Graph::new(self.names.len(), edges, options.directed);
        let repeats =
            if options.keep_parallel { 0 } else { graph.size() - graph.without_repeats().count() };
        if repeats > 0 {
            graph = Graph::new(graph.order(), graph.without_repeats(), options.directed);
            let (what, how) =
                if options.directed { ("arc", "") } else { ("edge", " (either way round)") };
            let lines = if repeats == 1 {
                "1 line repeats".to_owned()
            } else {
                format!("{repeats} lines repeat")
            };
            self.notes.push(format!("{lines} an earlier {what}{how}; each {what} counts once, unless --keep-parallel is given"));
        }
        let names = Names::Listed(self.names.into_iter().collect());
        Board::assemble(name.to_owned(), graph, names, self.notes)
    }
}

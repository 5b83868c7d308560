//! The column titles of an edge list.

use super::row::Row;
use crate::text::{is_bit, value, whole};

const SOURCES: &[&str] = &["source", "src", "origin", "from", "tail"];
const TARGETS: &[&str] = &["target", "tgt", "dst", "dest", "destination", "to", "head"];
const WEIGHTS: &[&str] = &["weight", "value", "cost", "length", "distance", "capacity"];
const TYPES: &[&str] = &["type", "tipo", "typ"];
/// What titles such as `node1` and `source_id` are made with.
const NOUNS: &[&str] = &["id", "name", "label", "node", "vertex"];

#[derive(Clone, Copy)]
pub(crate) struct Header {
    pub line: u64,
    /// The columns of the first and the second end.
    pub ends: [usize; 2],
    pub width: usize,
    pub weight: Option<usize>,
    /// The column where Gephi writes `Directed` or `Undirected`.
    pub kind: Option<usize>,
}

fn plain(title: &str) -> String {
    title.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase()
}

fn is_among(titles: &[&str], plain: &str) -> bool {
    let stem = NOUNS.iter().fold(plain, |stem, noun| stem.strip_suffix(noun).unwrap_or(stem));
    titles.contains(&stem)
}

pub(crate) fn is_title(name: &str) -> bool {
    let title = |plain: String| is_among(SOURCES, &plain) || is_among(TARGETS, &plain);
    name.starts_with(char::is_alphabetic) && title(plain(name))
}

impl Header {
    /// The header that `row` is, if the rows below it do not use its titles as names.
    pub fn of(row: &Row, below: &[Row]) -> Option<Self> {
        let titles: Vec<_> = row.cells.iter().map(|cell| plain(cell)).collect();
        // Beside `source`, a column `source label` only describes the end.
        let describes = |&i: &usize| titles[i].ends_with("label") || titles[i].ends_with("name");
        let find = |known: &[&str]| {
            (0..titles.len()).filter(|&i| is_among(known, &titles[i])).min_by_key(describes)
        };
        // pandas and R write an untitled column of row numbers first.
        let first = usize::from(row.cells[0].is_empty());
        // Unnamed, its other columns are numbered. Two rows below them would be a matrix.
        if titles == ["", "0", "1"] && below.len() > 2 {
            return Some(Self { line: row.line, ends: [1, 2], width: 3, weight: None, kind: None });
        }
        let pair = || {
            Some([first, first + 1])
                .filter(|_| is_pair(&titles[first..], first, below) && !is_over_bits(row, below))
        };
        let ends = find(SOURCES).zip(find(TARGETS)).map(<[_; 2]>::from).or_else(pair)?;
        let uses_a_title = |other: &Row| {
            other.cells != row.cells
                && ends.iter().any(|&end| other.cells.contains(&row.cells[end]))
        };
        let (weight, kind) = (find(&WEIGHTS[..2]), find(TYPES));
        // R's write.table puts quoted numbers before the rows, and no title above them.
        let is_numbered = |other: &Row| {
            other.quoted && other.width == row.width + 1 && whole(&other.cells[0]).is_ok()
        };
        let shift = usize::from(row.quoted && !below.is_empty() && below.iter().all(is_numbered));
        let [weight, kind] = [weight, kind].map(|column| Some(column? + shift));
        let (ends_below, width) = (ends.map(|end| end + shift), titles.len() + shift);
        let header = Self { line: row.line, ends: ends_below, width, weight, kind };
        (!below.iter().any(uses_a_title)).then_some(header)
    }
}

/// Whether the row has three or more labels, and each row below has a 0 or 1 for each of them.
pub(super) fn is_over_bits(row: &Row, below: &[Row]) -> bool {
    let order = row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let bits = |row: &Row| {
        (order..=order + 1).contains(&row.cells.len())
            && row.cells.iter().rev().take(order).all(|cell| is_bit(cell))
    };
    order > 2
        && (1..=order).contains(&below.len())
        && below.iter().all(bits)
        && (below.len() > 2 || order > 4)
}

/// Whether the first two titles, which stand from column `first`, are those of the ends.
fn is_pair(titles: &[String], first: usize, below: &[Row]) -> bool {
    let [u, v, rest @ ..] = titles else { return false };
    let names = || below.iter().flat_map(|row| row.cells.iter().skip(first).take(2));
    // `node1 node2` could be an edge, but then other vertices would be named likewise.
    let numbered = |stem: &&str| {
        matches!(u.strip_prefix(stem).zip(v.strip_prefix(stem)), Some(("1", "2") | ("a", "b")))
            && !names().any(|name| plain(name).starts_with(stem))
    };
    let letters = matches!((&**u, &**v), ("u", "v") | ("i", "j") | ("v1", "v2"));
    let unlike_titles = |name: &String| {
        name.len() != u.len() && !plain(name).starts_with(u.as_str()) || value(name).is_some()
    };
    let has_number = |row: &Row| row.cells.get(first + 2).is_some_and(|cell| value(cell).is_some());
    let weighted = rest.first().is_some_and(|third| WEIGHTS.contains(&third.as_str()));
    !below.is_empty()
        && (NOUNS.iter().chain(&["v"]).any(numbered)
            || letters && names().all(unlike_titles)
            || weighted && has_number(&below[0]))
}

//! Files made of rows of cells: edge lists, adjacency lists without colons, and matrices. They have
//! no syntax of their own, so a [`Sample`] of the first rows says which it is and how it is laid out.

mod doubts;
pub(super) mod edges;
pub(super) mod fields;
mod header;
pub(super) mod matrix;
pub(super) mod neighbours;
mod remarks;
mod sample;

use fields::Separator;
use header::Header;
pub(super) use sample::Sample;

use super::head::Head;
use super::{Format, ReadOptions};
use crate::Error;

#[derive(Default)]
pub(super) struct Layout {
    pub separator: Separator,
    /// How many lines at the top are titles.
    pub titles: u64,
    header: Option<Header>,
    /// Whether adjacency lists have colons.
    pub colons: bool,
    /// What was skipped.
    pub notes: Vec<String>,
}

pub(super) fn overridable(error: Error) -> Error {
    error.with_help("if the file is an edge list just as it stands, say so with --format edges")
}

/// The comment that opens an edge list that we wrote. It says what the options otherwise would.
pub(crate) fn declaration(directed: bool, parallel: bool) -> String {
    let (multi, di) = (if parallel { "multi" } else { "" }, if directed { "di" } else { "" });
    format!("# edge list of a {multi}{di}graph, written by graphgames")
}

/// The options for a file that opens with a [`declaration`].
pub(super) fn declared(head: &Head, options: ReadOptions) -> Option<ReadOptions> {
    let first = head.text.lines().find(|line| !line.trim().is_empty())?.trim();
    let mut kinds = [(false, false), (false, true), (true, false), (true, true)].into_iter();
    let (directed, parallel) = kinds.find(|kind| declaration(kind.0, kind.1) == first)?;
    matches!(options.format, None | Some(Format::Edges)).then_some(ReadOptions {
        format: Some(Format::Edges),
        directed: directed || options.directed,
        keep_parallel: parallel || options.keep_parallel,
    })
}

//! The guessing about files made of rows of cells: edge lists, adjacency lists and matrices. They
//! have no syntax of their own, so a sample of the first rows says which it is and how it is laid out.

pub(crate) mod ambiguity;
mod edge_list;
mod header;
pub(crate) mod remarks;
mod row;
mod sample;

use graphgames_board::Error;

use crate::text::Separator;
pub(crate) use edge_list::{EdgeList, Ends};
use header::Header;
pub(crate) use header::is_title;
pub(crate) use row::{Row, distinct, is_word};
pub(crate) use sample::{Sample, has_colons};

/// The most lines of titles that are looked for.
pub(crate) const TITLES: usize = 8;

#[derive(Default)]
pub(crate) struct Layout {
    pub separator: Separator,
    /// How many lines at the top are titles.
    pub titles: u64,
    pub header: Option<Header>,
    /// Whether adjacency lists have colons.
    pub colons: bool,
    /// Whether the labels of a matrix are `[,1]` and `[1,]`, as R prints them.
    pub r_indices: bool,
    /// What was skipped.
    pub notes: Vec<String>,
}

pub(crate) fn overridable(error: Error) -> Error {
    error.with_help("if the file is an edge list just as it stands, say so with --format edges")
}

//! What the user says about a file.

use crate::Format;
use crate::draft::Repeats;

/// How files are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The format, if it is not to be told from the content (`--format`).
    pub format: Option<Format>,
    /// Whether pairs are arcs, in a format that does not say (`--directed`).
    pub directed: bool,
    /// Whether a repeated edge is a parallel edge, in a format that does not say (`--keep-parallel`).
    pub keep_parallel: bool,
}

impl ReadOptions {
    /// Whether the format was guessed, so that any sign of another is a reason to refuse.
    pub(crate) fn wary(self) -> bool {
        self.format.is_none()
    }

    /// What becomes of repeated edges, in a format whose custom is `usual`.
    pub(crate) fn repeats(self, usual: Repeats) -> Repeats {
        if self.keep_parallel { Repeats::Keep } else { usual }
    }
}

//! From bytes to text, and from text to lines, cells and tokens.

mod cells;
mod decode;
mod head;
mod lines;
mod numbers;
mod scanner;
mod source;

pub(crate) use cells::{Cell, Cells, MIXED, Separator, UNCLOSED};
pub(crate) use decode::CHUNK;
pub use decode::decode;
pub(crate) use head::Head;
pub(crate) use lines::{Lines, body, is_comment, is_fence};
pub(crate) use numbers::{is_bit, numbered, value, whole};
pub(crate) use scanner::{Comments, Scanner};
pub(crate) use source::Source;

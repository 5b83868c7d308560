//! From bytes to text, and from text to lines, cells and tokens.

pub(crate) mod cells;
pub(crate) mod decode;
pub(crate) mod head;
pub(crate) mod lines;
pub(crate) mod numbers;
pub(crate) mod scanner;
pub(crate) mod source;

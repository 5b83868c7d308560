//! Boards from files and standard input, and boards as text for other programs.
//!
//! This crate knows nothing of games. It is internal: programs use the `graphgames` crate.

mod argument;
mod boards;
mod draft;
mod entries;
mod foreign;
mod format;
mod options;
mod signatures;
mod syntax;
mod table;
mod text;
mod titles;
mod writer;

pub use boards::Boards;
pub use format::Format;
pub use options::ReadOptions;
pub use syntax::dot::dot_label;
pub use text::decode;
pub use writer::{Writer, Written};

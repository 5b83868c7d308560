//! Boards: named graphs, families, rings, groups, and the languages of expressions and formulas.
//!
//! This crate knows nothing of games, and opens no file. It is internal: programs use the
//! `graphgames` crate.

mod board;
mod column;
mod error;
mod expr;
mod family;
pub mod formula;
pub mod graph6;
mod group;
mod language;
pub mod limits;
mod linear;
pub mod ring;
mod scope;
mod size;
mod syntax;

pub use board::{Board, Labels, Origin, Puzzle};
pub use error::{Error, ErrorKind, Result, excerpt, suggest};
pub use expr::{Category, Constructor};
pub use family::CONSTRUCTORS;
pub use group::{Group, Letter};
pub use scope::{Files, Scope};
pub use syntax::tokens::{numeral, substitute};

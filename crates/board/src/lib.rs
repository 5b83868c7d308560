//! Boards: graphs, families, groups, the expression language and file formats.
//!
//! This crate knows nothing of games. It is internal: programs use the `graphgames` crate.
//!
//! ```
//! use graphgames_board::Board;
//!
//! let board = Board::parse("gp(2*5, 3)")?;
//! let (u0, v0) = (board.vertex("u0")?, board.vertex("v0")?);
//! assert!(board.graph().has_edge(u0, v0));
//! # Ok::<(), graphgames_board::Error>(())
//! ```

mod board;
pub mod decomposition;
mod error;
mod expr;
mod family;
mod graph;
pub mod graph6;
mod group;
pub mod limits;
mod names;
mod properties;
mod read;
pub mod ring;
pub mod symmetry;
mod write;

pub use board::{Board, Origin};
pub use error::{Error, ErrorKind, Result, excerpt, suggest};
pub use expr::{Scope, formula};
pub use family::{CONSTRUCTORS, Category, Constructor};
pub use graph::{Edge, Graph, Vertex};
pub use group::{Group, Letter};
pub use properties::Components;
pub use read::{Boards, Format, ReadOptions};
pub use write::{Writer, Written};

//! Boards: graphs, families, groups, the expression language and file formats.
//!
//! This crate knows nothing of games. It is internal: programs use the `graphgames` crate.

mod graph;
pub mod symmetry;

pub use graph::{Edge, Graph, Vertex};

//! Graphs with numbered vertices and edges, their symmetry and their decomposition.
//!
//! This crate knows nothing of names, errors or games. It is internal: programs use the
//! `graphgames` crate.

pub mod decomposition;
mod graph;
mod properties;
pub mod symmetry;

pub use graph::{Edge, Graph, Vertex};
pub use properties::Components;

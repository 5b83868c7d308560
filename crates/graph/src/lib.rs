//! Graphs and hypergraphs with numbered vertices, their symmetry and their decomposition.
//!
//! This crate knows nothing of names, errors or games. It is internal: programs use the
//! `graphgames` crate.

pub mod decomposition;
mod graph;
mod hypergraph;
mod properties;
pub mod symmetry;

pub use graph::{Edge, Graph, Vertex};
pub use hypergraph::Hypergraph;
pub use properties::Components;

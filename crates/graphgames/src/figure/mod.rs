//! Pictures of boards.

mod geometry;

pub use geometry::{Edge, Generator, Geometry, Vertex};

/// The most vertices whose names are shown by default.
const LABELLED: usize = 150;

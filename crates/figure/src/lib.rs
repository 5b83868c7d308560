//! Pictures of boards.
//!
//! A *layout* places the vertices, routing turns the edges into curves that avoid them, and the
//! result is a [`Scene`]. Its user marks it, and a writer puts it into SVG, TikZ or DOT.
//!
//! This crate knows nothing of games. It is internal: programs use the `graphgames` crate.

mod bend;
mod curve;
mod label;
mod layout;
mod limits;
mod plane;
mod route;
mod scene;
mod style;
pub mod write;

pub use curve::Path;
pub use label::scripted;
pub use limits::{MAX_EDGES, MAX_VERTICES, check_size};
pub use plane::{Bounds, Point};
pub use scene::{Key, Labels, Link, Node, Scene, Swatch};
pub use style::{Dash, Ink, Look, Pen};

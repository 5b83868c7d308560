//! The literal rules of each game, and one plain exhaustive referee over them.
//!
//! Nothing here is clever: every shortcut of the solver is tested against this crate.
//! It is internal: programs use the `graphgames` crate.

pub mod colouring;
mod measure;
pub mod referee;
pub mod token;

pub use measure::{Measure, Podium};

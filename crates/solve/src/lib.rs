//! The search engines, and the theorems that replace search.
//!
//! This crate knows nothing of files or terminals. It is internal: programs use the `graphgames` crate.

mod budget;
pub mod colouring;
pub mod general;
pub mod kernel;
pub mod matching;
pub mod ring;
pub mod theorems;
pub mod tiny;
pub mod token;

use budget::Halt;
pub use budget::{Budget, Monitor, Stop, TooLarge};

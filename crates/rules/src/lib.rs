//! The catalogue of games, the literal rules of each, and one plain exhaustive referee over them.
//!
//! Nothing here is clever: every shortcut of the solver is tested against this crate.
//! It is internal: programs use the `graphgames` crate.

pub mod colouring;
mod entry;
mod games;
mod measure;
pub mod referee;
mod state;
pub mod token;

pub use entry::{Entry, Position, Rules, Scale};
pub use games::GAMES;
pub use measure::Measure;
pub use state::{Key, Player, State};

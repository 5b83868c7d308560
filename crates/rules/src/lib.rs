//! The catalogue of games, the literal rules of each, and one plain exhaustive referee over them.
//!
//! The referee uses nothing but the rules, and every shortcut is tested against it. That includes the
//! hints that a [`State`] gives the general engine. The crate is internal: programs use the `graphgames` crate.

pub mod colouring;
mod entry;
mod games;
mod key;
mod measure;
pub mod referee;
mod state;
pub mod token;
mod turns;

pub use entry::{Boards, Entry, Position, Rules};
pub use games::{GAMES, MAX_ORDER, OWN};
pub use key::Key;
pub use measure::{Measure, Scale};
pub use state::{Player, State};
pub use turns::Turns;

//! The rules, apart from any search.

mod colouring;
mod keys;
mod move_trees;

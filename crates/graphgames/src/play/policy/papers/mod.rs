//! The strategies in the papers' proofs, each fitted to a board before play begins.

mod catalogue;
mod chart;
mod cycle;
mod feedback;
mod lcs;
mod relator;

use graphgames_graph::Vertex;
use graphgames_rules::token;

use super::fitted::{Brief, Choice, Fitted, Unready, require, unfit};
use super::walk::Recall;

/// A move that wins Make-A-Cycle at once.
fn closing_move(position: &token::Position) -> Choice {
    position.moves().into_iter().find(|to| position.line().contains(to))
}

/// Where the last move came from, and where it went.
fn last_move(position: &token::Position) -> Option<[Vertex; 2]> {
    position.line().last_chunk().copied()
}

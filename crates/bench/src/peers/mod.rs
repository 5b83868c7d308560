//! What graphgames is raced against. Each peer says whether Player 1 wins from the first vertex, or
//! gives `None` when it is cut.

pub mod alpha_beta;
pub mod depqbf;
pub mod kayles;
mod nimbers;
mod plain;
mod reduced;

use std::time::Duration;

use graphgames_graph::Graph;
use graphgames_rules::token::Game;

use self::reduced::Reduced;
use crate::clock::Alarm;

/// A table stops growing here, at a few gigabytes.
const MOST_ENTRIES: usize = 55_000_000;

#[derive(Clone, Copy)]
pub enum Peer {
    /// Depth-first search: by the literal rules for `mac`, with a table for `feedback`.
    Plain,
    /// The igs crate on the reduced game.
    Igs,
}

impl Peer {
    pub fn solve(self, game: Game, graph: &Graph, cut: Duration) -> Option<bool> {
        let alarm = Alarm::new(cut);
        let cells = if game.uses_up_edges() { graph.size() } else { graph.order() };
        let wins = match (self, game, cells.div_ceil(64)) {
            (Self::Plain, Game::Mac, _) => plain::mac(graph, &alarm),
            (_, _, ..=2) => self.solve_reduced(&Reduced::<2>::new(game, graph, &alarm)),
            (_, _, ..=4) => self.solve_reduced(&Reduced::<4>::new(game, graph, &alarm)),
            _ => self.solve_reduced(&Reduced::<8>::new(game, graph, &alarm)),
        };
        (!alarm.has_rung()).then_some(wins)
    }

    fn solve_reduced<const W: usize>(self, game: &Reduced<W>) -> bool {
        match self {
            Self::Plain => plain::with_table(game),
            Self::Igs => nimbers::solve(game),
        }
    }
}

#[cfg(test)]
mod tests {
    use graphgames_graph::Vertex;
    use graphgames_rules::token::Position;
    use graphgames_rules::{Measure, referee};

    use super::*;

    #[test]
    fn the_peers_play_the_same_games() {
        for seed in 0..200 {
            let board = crate::boards::sparse(3, 12, seed);
            for game in [Game::Mac, Game::Feedback] {
                let wins = referee::value(
                    &mut Position::new(game, board.graph(), Vertex(0)),
                    Measure::Outcome,
                ) == 1;
                for peer in [Peer::Plain, Peer::Igs] {
                    assert_eq!(
                        peer.solve(game, board.graph(), Duration::MAX),
                        Some(wins),
                        "seed {seed}"
                    );
                }
            }
        }
    }
}

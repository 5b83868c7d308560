//! Nimbers and lengths, found with a clock and from all options.

use std::time::{Duration, Instant};

use graphgames_graph::Vertex;
use graphgames_rules::Measure::{Length, Nimber};
use graphgames_rules::token::{Game, Position};
use graphgames_solve::Budget;
use graphgames_solve::token::{Solver, Techniques};

use crate::boards::named;
use crate::clock::timed;
use crate::race::{OWN_CUT, time};
use crate::table::{heading, row};

pub fn run(cut: Duration) {
    heading("Nimbers and lengths", &["Question", "Value", "With a counter (s)", "Every move (s)"]);
    for (game, measure, board) in [
        (Game::Mac, Nimber, "dihedral(79)"),
        (Game::Mac, Nimber, "dicyclic(7)"),
        (Game::Mac, Nimber, "dicyclic(15)"),
        (Game::Mac, Length, "dihedral(199)"),
        (Game::Mac, Length, "dicyclic(40)"),
        (Game::Mac, Length, "alternating(5)"),
        (Game::Mac, Length, "gp(40,4)"),
        (Game::Feedback, Length, "torus(4,6)"),
    ] {
        let board = named(board);
        let position = Position::new(game, board.graph(), Vertex(0));
        let [(value, clocked), (plain, all)] =
            [(true, OWN_CUT), (false, cut)].map(|(clocks, cut)| {
                timed(|| {
                    let solver = Solver::new(game, board.graph(), measure).ok()?;
                    let mut solver = solver.with(Techniques { clocks, ..Techniques::default() });
                    let deadline = Some(Instant::now() + cut);
                    let budget = Budget { deadline, threads: 1, ..Budget::default() };
                    Some(solver.evaluate(&position, &budget).ok()?.value)
                })
            });
        assert!(value.zip(plain).is_none_or(|(a, b)| a == b), "two values for {}", board.name());
        row(&[
            format!("{measure:?} of {game:?} on {}", board.name()).to_lowercase(),
            value.map_or("unknown".to_owned(), |value| value.to_string()),
            time(value, clocked),
            time(plain, all),
        ]);
    }
}

//! The general engine against the referee, on the rules of every game.

use graphgames_board::Board;
use graphgames_graph::Vertex;
use graphgames_rules::{GAMES, Measure, referee};
use graphgames_solve::Budget;
use graphgames_solve::general::Solver;

use crate::common::all_graphs;

#[test]
fn every_game_on_all_small_graphs_and_with_a_table_that_overflows() {
    let larger = Board::parse("wheel(7)").unwrap().graph().clone();
    let seats = Measure::Seat { players: 3, reverse: true };
    for graph in all_graphs(4).into_iter().filter(|graph| graph.order() > 1).chain([larger]) {
        for game in GAMES {
            for measure in [Measure::Outcome, Measure::Nimber, Measure::Length, seats] {
                let state = &mut *game.rules.begin(&graph, Vertex(0));
                let (key, budget) = (state.key(), Budget { memory: 8 << 10, ..Budget::default() });
                let value = Solver::new(measure).value(state, &budget);
                assert_eq!(value, Ok(referee::value(state, measure)), "{} on {graph:?}", game.name);
                assert_eq!(state.key(), key);
            }
        }
    }
}

//! Depth-first search, as a researcher would first write it.

use graphgames_graph::{Graph, Vertex};
use rustc_hash::FxHashMap;

use super::MOST_ENTRIES;
use super::reduced::{Reduced, State};
use crate::clock::Alarm;

/// Make-A-Cycle by its literal rules and with no table, the method of Gates, Hayes, Kelvey, Lillis
/// and Phan.
pub fn mac(graph: &Graph, alarm: &Alarm) -> bool {
    fn wins(
        graph: &Graph,
        from: Vertex,
        head: Vertex,
        visited: &mut [bool],
        alarm: &Alarm,
    ) -> bool {
        let mut moves = graph.neighbours(head).iter().filter(|&&to| to != from);
        if moves.clone().any(|to| visited[to.index()]) {
            return true;
        }
        visited[head.index()] = true;
        let won = !alarm.has_rung() && moves.any(|&to| !wins(graph, head, to, visited, alarm));
        visited[head.index()] = false;
        won
    }
    wins(graph, Vertex(0), Vertex(0), &mut vec![false; graph.order()], alarm)
}

/// The reduced game, with a table of the positions solved.
pub fn with_table<const W: usize>(game: &Reduced<W>) -> bool {
    fn wins<const W: usize>(
        game: &Reduced<W>,
        state: State<W>,
        table: &mut FxHashMap<State<W>, bool>,
    ) -> bool {
        if let Some(&known) = table.get(&state) {
            return known;
        }
        let won = game.options(&state).into_iter().any(|option| !wins(game, option, table));
        if table.len() < MOST_ENTRIES {
            table.insert(state, won);
        }
        won
    }
    wins(game, game.start(), &mut FxHashMap::default())
}

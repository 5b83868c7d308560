//! Dominated vertices and move order in the games that are about components.

use graphgames_rules::colouring::Player;

use super::Choice;
use crate::colouring::MAX_ORDER;
use crate::colouring::board::Board;
use crate::colouring::fact::State;
use crate::colouring::set::{Set, Word};

/// Lists the `free` vertices for a builder who has `built`. A vertex u dominates v if it reaches,
/// directly or through `built`, every neighbour of v that the builder has or may get.
pub fn choices<W: Word>(
    board: &Board<W>,
    built: Set<W>,
    free: Set<W>,
    choices: &mut Vec<Choice<W>>,
) {
    let open = built | free;
    let mut reach = [Set::empty(); MAX_ORDER];
    for v in free.iter() {
        reach[v] = board.neighbours(v) | Set::of(v);
    }
    for (component, near) in board.components(built) {
        for v in (component | (near & free)).iter() {
            reach[v] |= near;
        }
    }
    choices.extend(free.iter().map(|vertex| {
        let contacts = (board.neighbours(vertex) & open).iter();
        let dominators = contacts.fold(free - Set::of(vertex), |all, w| all & reach[w]);
        let near = reach[vertex] & open;
        let next = (board.closed(near) & open) - near;
        let promise = 4 * (near & built).len() + 3 * (near & free).len() + 2 * next.len();
        Choice { vertex, dominators, promise: promise as i32 }
    }));
}

/// What the domination of [`choices`] rests on, with Alice as the builder.
pub fn support<W: Word>(
    board: &Board<W>,
    state: State<W>,
    winner: Player,
    better: usize,
    worse: usize,
) -> Set<W> {
    let contacts = board.neighbours(worse);
    let reach = board.reach(Set::of(better), state.red);
    if winner == Player::Bob {
        return (contacts & state.blue) - reach;
    }
    let shared = board.reach(contacts & state.red, state.red) & state.red;
    let suffices = (contacts & state.free).within(board.closed(shared | Set::of(better)));
    if suffices { shared } else { reach & state.red }
}

/// The `free` vertices adjacent to all other neighbours of `v`, whatever their colours.
pub fn covering<W: Word>(board: &Board<W>, free: Set<W>, v: usize) -> Set<W> {
    let contacts = board.neighbours(v).iter();
    contacts.fold(free - Set::of(v), |all, w| all & (board.neighbours(w) | Set::of(w)))
}

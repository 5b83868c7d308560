//! Dominated vertices and move order in the games that are about components.

use graphgames_rules::colouring::Player;

use super::Move;
use crate::colouring::fact::BitPosition;
use crate::colouring::graph::BitGraph;
use crate::colouring::set::{Set, Word};

/// For each vertex, what it is next to, directly or through `built`.
pub fn reaches<W: Word>(board: &BitGraph<W>, built: Set<W>, free: Set<W>) -> Vec<Set<W>> {
    let mut reach =
        Vec::from_iter((0..board.all.len() as usize).map(|v| board.neighbours(v) | Set::of(v)));
    for (component, near) in board.components(built) {
        for v in (component | (near & free)).iter() {
            reach[v] |= near;
        }
    }
    reach
}

/// Lists the `free` vertices for a builder who has `built`. A vertex u dominates v if it reaches,
/// directly or through `built`, every neighbour of v that the builder has or may get.
pub fn options<W: Word>(
    board: &BitGraph<W>,
    built: Set<W>,
    free: Set<W>,
    options: &mut Vec<Move<W>>,
) {
    let (open, reach) = (built | free, reaches(board, built, free));
    options.extend(free.iter().map(|vertex| {
        let contacts = (board.neighbours(vertex) & open).iter();
        let dominators = contacts.fold(free - Set::of(vertex), |all, w| all & reach[w]);
        let near = reach[vertex] & open;
        let next = (board.closed(near) & open) - near;
        let priority = 4 * (near & built).len() + 3 * (near & free).len() + 2 * next.len();
        Move { vertex, dominators, priority: priority as i32 }
    }));
}

/// What the domination of [`options`] rests on, with Alice as the builder.
pub fn support<W: Word>(
    board: &BitGraph<W>,
    pos: BitPosition<W>,
    winner: Player,
    better: usize,
    worse: usize,
) -> Set<W> {
    let contacts = board.neighbours(worse);
    let reach = board.reach(Set::of(better), pos.red);
    if winner == Player::Bob {
        return (contacts & pos.blue) - reach;
    }
    let shared = board.reach(contacts & pos.red, pos.red) & pos.red;
    let suffices = (contacts & pos.free).within(board.closed(shared | Set::of(better)));
    if suffices { shared } else { reach & pos.red }
}

/// The `free` vertices adjacent to all other neighbours of `v`, whatever their colours.
pub fn covering<W: Word>(board: &BitGraph<W>, free: Set<W>, v: usize) -> Set<W> {
    let contacts = board.neighbours(v).iter();
    contacts.fold(free - Set::of(v), |all, w| all & (board.neighbours(w) | Set::of(w)))
}

//! `mac` as a game of chordless paths, and `feedback` as edge geography after the opening. A
//! position keeps only what the token can still reach, so that a table finds more repeats.

use graphgames_graph::{Graph, Vertex};
use graphgames_rules::token::Game;

use crate::clock::Alarm;

/// The token, and the vertices (`mac`) or edges (`feedback`) that are left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State<const W: usize> {
    head: u32,
    left: [u64; W],
}

pub struct Reduced<'a, const W: usize> {
    alarm: &'a Alarm,
    on_edges: bool,
    /// For each vertex, where its moves lead and the cell that each needs.
    exits: Vec<Vec<(u32, u32)>>,
    /// For each vertex, the cells of its moves.
    around: Vec<[u64; W]>,
    /// For each cell, the cells that can follow it.
    next: Vec<[u64; W]>,
}

impl<'a, const W: usize> Reduced<'a, W> {
    pub fn new(game: Game, graph: &Graph, alarm: &'a Alarm) -> Self {
        let on_edges = game.uses_up_edges();
        let exits = |v| {
            graph.exits(v).map(|(to, edge)| (to.0, if on_edges { edge.0 } else { to.0 })).collect()
        };
        let exits: Vec<Vec<_>> = graph.vertices().map(exits).collect();
        let around: Vec<_> = exits
            .iter()
            .map(|exits| exits.iter().fold([0; W], |set, exit| with(set, exit.1)))
            .collect();
        let ends =
            |&(u, v): &(Vertex, Vertex)| zip(around[u.index()], around[v.index()], |a, b| a | b);
        let next = if on_edges { graph.edges().iter().map(ends).collect() } else { around.clone() };
        Self { alarm, on_edges, exits, around, next }
    }

    pub fn start(&self) -> State<W> {
        let cells = u32::from(!self.on_edges)..self.next.len() as u32;
        State { head: 0, left: cells.fold([0; W], with) }
    }

    pub fn count_moves(&self, state: &State<W>) -> usize {
        self.moves(state).count()
    }

    /// The options of `state`. Once the alarm has rung there are none, which unwinds the search.
    pub fn options(&self, state: &State<W>) -> Vec<State<W>> {
        if self.alarm.has_rung() {
            return Vec::new();
        }
        let mut options: Vec<_> =
            self.moves(state).map(|(to, cell)| self.play(state, to, cell)).collect();
        options.sort_by_key(|option| self.count_moves(option));
        options
    }

    fn moves(&self, state: &State<W>) -> impl Iterator<Item = (u32, u32)> {
        let is_left =
            |&(_, cell): &(u32, u32)| state.left[cell as usize / 64] >> (cell % 64) & 1 == 1;
        self.exits[state.head as usize].iter().copied().filter(is_left)
    }

    fn play(&self, state: &State<W>, to: u32, cell: u32) -> State<W> {
        let gone = match (self.on_edges, state.head) {
            (false, head) => self.around[head as usize],
            (true, 0) => {
                let others = self.exits[0].iter().filter(|exit| exit.0 != to);
                others.fold(self.around[0], |gone, exit| {
                    zip(gone, self.around[exit.0 as usize], |a, b| a | b)
                })
            }
            (true, _) => with([0; W], cell),
        };
        let mut unseen = zip(state.left, gone, |a, b| a & !b);
        let mut left = [0; W];
        let mut fringe = zip(self.around[to as usize], unseen, |a, b| a & b);
        while fringe != [0; W] {
            left = zip(left, fringe, |a, b| a | b);
            unseen = zip(unseen, fringe, |a, b| a & !b);
            let mut beyond = [0; W];
            for (index, mut word) in fringe.into_iter().enumerate() {
                while word != 0 {
                    beyond = zip(
                        beyond,
                        self.next[64 * index + word.trailing_zeros() as usize],
                        |a, b| a | b,
                    );
                    word &= word - 1;
                }
            }
            fringe = zip(beyond, unseen, |a, b| a & b);
        }
        State { head: to, left }
    }
}

fn with<const W: usize>(mut set: [u64; W], cell: u32) -> [u64; W] {
    set[cell as usize / 64] |= 1 << (cell % 64);
    set
}

#[inline(always)]
fn zip<const W: usize>(
    mut a: [u64; W],
    b: [u64; W],
    combine: impl Fn(u64, u64) -> u64,
) -> [u64; W] {
    for i in 0..W {
        a[i] = combine(a[i], b[i]);
    }
    a
}

//! Make-A-Cycle on a board that fits in one word.
//!
//! A census meets millions of such boards, and on each the token engine would spend longer on
//! setting up than on searching. This search allocates and remembers nothing.
//!
//! A step next to an earlier vertex lets the opponent close a cycle, so good play keeps the path
//! chordless, and whoever cannot extend it loses.

use graphgames_graph::Graph;

/// A set of vertices, with vertex `v` as bit `v`.
pub type Set = u32;

/// A simple graph of at most 32 vertices. Its chordless paths from one vertex are so few, about
/// 3^(32/3) at most, that the search needs no budget.
pub struct Tiny([Set; Set::BITS as usize]);

impl Tiny {
    /// The graph, if it is undirected, simple and small enough.
    pub fn new(graph: &Graph) -> Option<Self> {
        if graph.is_directed() || graph.order() > Set::BITS as usize {
            return None;
        }
        let mut rows = [0; Set::BITS as usize];
        for &(u, v) in graph.edges() {
            rows[u.index()] |= 1 << v.0;
            rows[v.index()] |= 1 << u.0;
        }
        // A loop or a parallel edge sets fewer than two new bits.
        let bits: u32 = rows[..graph.order()].iter().map(|row: &Set| row.count_ones()).sum();
        (bits as usize == 2 * graph.size()).then_some(Self(rows))
    }

    /// Whether Player 1 wins `mac` from the vertex with this number.
    pub fn wins_mac(&self, start: usize) -> bool {
        self.wins(start, !(1 << start))
    }

    /// `open` holds the vertices that are off the path, and next to none of it but its head.
    fn wins(&self, head: usize, open: Set) -> bool {
        let (mut moves, open) = (self.0[head] & open, open & !self.0[head]);
        while moves != 0 {
            let to = moves.trailing_zeros() as usize;
            if self.0[to] & open == 0 || !self.wins(to, open) {
                return true;
            }
            moves &= moves - 1;
        }
        false
    }
}

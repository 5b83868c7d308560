//! A red path between two terminals.

use graphgames_rules::colouring::Player;

use super::{Choice, Goal, Pairing, contact};
use crate::colouring::MAX_ORDER;
use crate::colouring::board::Board;
use crate::colouring::fact::{State, Zone};
use crate::colouring::growth::Growth;
use crate::colouring::pieces::Cutter;
use crate::colouring::set::{Set, Word};

pub struct Hex<'b, W> {
    pub board: &'b Board<W>,
    pub terminals: [usize; 2],
}

impl<W: Word> Hex<'_, W> {
    /// For each vertex, the uncoloured vertices that a shortest path from `terminal` passes first.
    fn distances(&self, state: State<W>, terminal: usize) -> [u8; MAX_ORDER] {
        let mut distances = [MAX_ORDER as u8; MAX_ORDER];
        let mut seen = Set::of(terminal);
        for distance in 0.. {
            let layer = (self.board.reach(seen, state.red) & state.free) - seen;
            if layer.is_empty() {
                break;
            }
            layer.iter().for_each(|v| distances[v] = distance);
            seen |= layer;
        }
        distances
    }
}

impl<W: Word> Goal<W> for Hex<'_, W> {
    fn pair(
        &self,
        state: State<W>,
        player: Player,
        effort: u32,
        pairing: &mut Pairing<W>,
    ) -> Option<Zone<W>> {
        let board = self.board;
        let both: Set<W> = self.terminals.into_iter().collect();
        if player == Player::Bob {
            let fits = |piece, _| !both.within(piece);
            return Cutter { board, fits, effort, pairing }.find(state.red, state.free);
        }
        self.terminals.into_iter().find_map(|terminal| {
            let enough = |near, own, _| both.within(near & own);
            let (sources, wanted) = (Set::of(terminal), state.red | state.free);
            Growth { board, sources, wanted, spreads: true, enough }.find(state, pairing)
        })
    }

    fn choices(&self, state: State<W>, choices: &mut Vec<Choice<W>>) {
        contact::choices(self.board, state.red, state.free, choices);
        let [from, to] = self.terminals.map(|terminal| self.distances(state, terminal));
        for choice in choices {
            choice.promise -= 4 * (i32::from(from[choice.vertex]) + i32::from(to[choice.vertex]));
        }
    }

    fn support(&self, state: State<W>, winner: Player, better: usize, worse: usize) -> Set<W> {
        contact::support(self.board, state, winner, better, worse)
    }
}

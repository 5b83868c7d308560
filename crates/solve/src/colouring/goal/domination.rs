//! A red dominating set, connected or not.

use graphgames_rules::colouring::Player;

use super::{Choice, Goal, Pairing, contact};
use crate::colouring::board::Board;
use crate::colouring::fact::{State, Zone};
use crate::colouring::growth::{Growth, best_pair, trim};
use crate::colouring::pieces::Cutter;
use crate::colouring::set::{Set, Word};

pub struct Domination<'b, W> {
    pub board: &'b Board<W>,
}

pub struct ConnectedDomination<'b, W> {
    pub board: &'b Board<W>,
}

fn ball<W: Word>(board: &Board<W>, v: usize) -> Set<W> {
    board.neighbours(v) | Set::of(v)
}

/// The undominated vertices next to `v`, each weighted by how close Bob is to surrounding it (the
/// potential of Erdős and Selfridge).
fn urgency<W: Word>(board: &Board<W>, state: State<W>, undominated: Set<W>, v: usize) -> i32 {
    let danger = |w| 256 >> (ball(board, w) & state.free).len().min(8);
    (ball(board, v) & undominated).iter().map(danger).sum()
}

impl<W: Word> Domination<'_, W> {
    /// Covers the undominated vertices with pairs, the one with the fewest candidates first.
    fn cover(&self, state: State<W>, pairs: &mut Vec<(usize, usize)>) -> Option<Zone<W>> {
        let board = self.board;
        let common = |(u, v)| ball(board, u) & ball(board, v);
        let (mut left, mut unpaired) = (board.all - board.closed(state.red), state.free);
        while let Some(candidates) =
            left.iter().map(|w| ball(board, w) & unpaired).min_by_key(|set| set.len())
        {
            let (u, v) =
                best_pair(candidates, |v| ball(board, v) & left, |common, _| common.len() as i32)?;
            left -= common((u, v));
            unpaired -= Set::of(u) | Set::of(v);
            pairs.push((u, v));
        }
        Some(trim(state.red, pairs, |own, pairs| {
            pairs.iter().fold(board.closed(own), |all, &pair| all | common(pair)) == board.all
        }))
    }
}

impl<W: Word> Goal<W> for Domination<'_, W> {
    fn pair(
        &self,
        state: State<W>,
        player: Player,
        _effort: u32,
        pairing: &mut Pairing<W>,
    ) -> Option<Zone<W>> {
        if player == Player::Alice {
            return self.cover(state, &mut pairing.pairs);
        }
        let surrounded = (self.board.all - self.board.closed(state.red | state.free)).first()?;
        Some(Zone { own: ball(self.board, surrounded), carrier: Set::empty() })
    }

    fn choices(&self, state: State<W>, choices: &mut Vec<Choice<W>>) {
        let board = self.board;
        let undominated = board.all - board.closed(state.red);
        choices.extend(state.free.iter().map(|vertex| {
            let duties = (ball(board, vertex) & undominated).iter();
            let dominators =
                duties.fold(state.free - Set::of(vertex), |all, w| all & ball(board, w));
            Choice { vertex, dominators, promise: urgency(board, state, undominated, vertex) }
        }));
    }

    fn support(&self, state: State<W>, winner: Player, better: usize, worse: usize) -> Set<W> {
        match winner {
            Player::Alice => {
                self.board.closed(ball(self.board, worse) - ball(self.board, better)) & state.red
            }
            Player::Bob => Set::empty(),
        }
    }
}

impl<W: Word> Goal<W> for ConnectedDomination<'_, W> {
    fn pair(
        &self,
        state: State<W>,
        player: Player,
        effort: u32,
        pairing: &mut Pairing<W>,
    ) -> Option<Zone<W>> {
        let board = self.board;
        if player == Player::Bob {
            let fits = |piece, _| board.closed(piece) != board.all;
            return Cutter { board, fits, effort, pairing }.find(state.red, state.free);
        }
        board.components(state.red).find_map(|(core, _)| {
            let sources = core - core.rest();
            let enough = |near, own, _| near == board.all && sources.within(own);
            Growth { board, sources, wanted: board.all, spreads: true, enough }.find(state, pairing)
        })
    }

    fn choices(&self, state: State<W>, choices: &mut Vec<Choice<W>>) {
        contact::choices(self.board, state.red, state.free, choices);
        let undominated = self.board.all - self.board.closed(state.red);
        for choice in choices {
            choice.dominators = contact::covering(self.board, state.free, choice.vertex);
            choice.promise += urgency(self.board, state, undominated, choice.vertex) / 4;
        }
    }
}

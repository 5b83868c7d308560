//! A red dominating set, connected or not.

use graphgames_rules::colouring::Player;

use super::sets::packing;
use super::{Goal, Move, Pairing, contact};
use crate::colouring::fact::{BitPosition, Zone};
use crate::colouring::graph::BitGraph;
use crate::colouring::pairing::growth::{Growth, best_pair, trim};
use crate::colouring::pairing::pieces::CutSearch;
use crate::colouring::set::{Set, Word};

pub struct Domination<'b, W> {
    pub board: &'b BitGraph<W>,
}

pub struct ConnectedDomination<'b, W> {
    pub board: &'b BitGraph<W>,
}

fn ball<W: Word>(board: &BitGraph<W>, v: usize) -> Set<W> {
    board.neighbours(v) | Set::of(v)
}

/// The undominated vertices next to `v`, each weighted by how close Bob is to surrounding it (the
/// potential of Erdős and Selfridge).
fn urgency<W: Word>(
    board: &BitGraph<W>,
    pos: BitPosition<W>,
    undominated: Set<W>,
    v: usize,
) -> i32 {
    let danger = |w| 256 >> (ball(board, w) & pos.free).len().min(8);
    (ball(board, v) & undominated).iter().map(danger).sum()
}

/// A number of vertices that it takes to dominate the rest.
fn needs<W: Word>(board: &BitGraph<W>, pos: BitPosition<W>) -> u32 {
    let undominated = board.all - board.closed(pos.red);
    let most = pos.free.iter().map(|v| (ball(board, v) & undominated).len()).max().unwrap_or(0);
    packing(undominated.iter().map(|w| ball(board, w) & pos.free))
        .max(undominated.len().div_ceil(most.max(1)))
}

impl<W: Word> Domination<'_, W> {
    /// Covers the undominated vertices with pairs, the one with the fewest candidates first.
    fn cover(&self, pos: BitPosition<W>, pairs: &mut Vec<(usize, usize)>) -> Option<Zone<W>> {
        let board = self.board;
        let common = |(u, v)| ball(board, u) & ball(board, v);
        let (mut left, mut unpaired) = (board.all - board.closed(pos.red), pos.free);
        while let Some(candidates) =
            left.iter().map(|w| ball(board, w) & unpaired).min_by_key(|set| set.len())
        {
            let (u, v) =
                best_pair(candidates, |v| ball(board, v) & left, |common, _| common.len() as i32)?;
            left -= common((u, v));
            unpaired -= Set::of(u) | Set::of(v);
            pairs.push((u, v));
        }
        Some(trim(pos.red, pairs, |own, pairs| {
            pairs.iter().fold(board.closed(own), |all, &pair| all | common(pair)) == board.all
        }))
    }
}

impl<W: Word> Goal<W> for Domination<'_, W> {
    fn pair(&self, pos: BitPosition<W>, pairing: &mut Pairing<W>) -> Option<Zone<W>> {
        if pairing.player == Player::Alice {
            return self.cover(pos, &mut pairing.pairs);
        }
        let surrounded = (self.board.all - self.board.closed(pos.red | pos.free)).first()?;
        Some(Zone { own: ball(self.board, surrounded), carrier: Set::empty() })
    }

    fn needs(&self, pos: BitPosition<W>) -> u32 {
        needs(self.board, pos)
    }

    fn options(&self, pos: BitPosition<W>, options: &mut Vec<Move<W>>) {
        let board = self.board;
        let undominated = board.all - board.closed(pos.red);
        options.extend(pos.free.iter().map(|vertex| {
            let dominated = (ball(board, vertex) & undominated).iter();
            let dominators =
                dominated.fold(pos.free - Set::of(vertex), |all, w| all & ball(board, w));
            Move { vertex, dominators, priority: urgency(board, pos, undominated, vertex) }
        }));
    }

    fn support(&self, pos: BitPosition<W>, winner: Player, better: usize, worse: usize) -> Set<W> {
        match winner {
            Player::Alice => {
                self.board.closed(ball(self.board, worse) - ball(self.board, better)) & pos.red
            }
            Player::Bob => Set::empty(),
        }
    }
}

impl<W: Word> Goal<W> for ConnectedDomination<'_, W> {
    fn pair(&self, pos: BitPosition<W>, pairing: &mut Pairing<W>) -> Option<Zone<W>> {
        let board = self.board;
        if pairing.player == Player::Bob {
            let fits = |piece, _| board.closed(piece) != board.all;
            return CutSearch { board, fits, pairing }.find(pos.red, pos.free);
        }
        board.components(pos.red).find_map(|(core, _)| {
            let sources = core - core.rest();
            let enough = |near, own, _| near == board.all && sources.within(own);
            Growth { board, sources, wanted: board.all, spreads: true, enough }.find(pos, pairing)
        })
    }

    fn needs(&self, pos: BitPosition<W>) -> u32 {
        needs(self.board, pos)
    }

    fn options(&self, pos: BitPosition<W>, options: &mut Vec<Move<W>>) {
        contact::options(self.board, pos.red, pos.free, options);
        let undominated = self.board.all - self.board.closed(pos.red);
        for option in options {
            option.dominators = contact::covering(self.board, pos.free, option.vertex);
            option.priority += urgency(self.board, pos, undominated, option.vertex) / 4;
        }
    }
}

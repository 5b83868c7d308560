//! A red component of a given order: `lcs`, with or without anchors, and `lcs-connected`.

use graphgames_rules::colouring::Player;

use super::{Goal, Move, Pairing, contact};
use crate::colouring::fact::{BitPosition, Zone};
use crate::colouring::graph::BitGraph;
use crate::colouring::pairing::growth::Growth;
use crate::colouring::pairing::pieces::{CutSearch, weight};
use crate::colouring::set::{Set, Word};

pub struct Size<'b, W> {
    pub board: &'b BitGraph<W>,
    pub score: u32,
    /// A clique that the component must meet.
    pub anchors: Option<Set<W>>,
    /// Whether Alice must colour next to the component.
    pub connected: bool,
}

impl<W: Word> Goal<W> for Size<'_, W> {
    fn pair(&self, pos: BitPosition<W>, pairing: &mut Pairing<W>) -> Option<Zone<W>> {
        let board = self.board;
        if pairing.player == Player::Bob {
            let counted = self.anchors.unwrap_or(board.all);
            let fits = |piece, heavy| weight(piece, heavy) < self.score || !counted.meets(piece);
            return CutSearch { board, fits, pairing }.find(pos.red, pos.free);
        }
        let mut grow = |sources| {
            let enough = |near: Set<W>, own, pairs| (near & own).len() + pairs >= self.score;
            // Bob might play in a far pair first, where a connected Alice could not answer.
            let (wanted, spreads) = (pos.red | pos.free, !self.connected);
            Growth { board, sources, wanted, spreads, enough }.find(pos, pairing)
        };
        match self.anchors {
            Some(anchors) => grow(anchors),
            None => board.components(pos.red).find_map(|(core, _)| grow(core - core.rest())),
        }
    }

    fn options(&self, pos: BitPosition<W>, options: &mut Vec<Move<W>>) {
        contact::options(self.board, pos.red, pos.free, options);
        let Some(anchors) = self.anchors else { return };
        let near = anchors | self.board.reach(anchors & pos.red, pos.red);
        if self.connected && pos.mover == Player::Alice {
            options.retain(|option| near.has(option.vertex));
        }
        for option in options {
            option.priority += if near.has(option.vertex) { 8 } else { 0 };
            if self.connected {
                option.dominators = Set::empty();
            } else if anchors.has(option.vertex) {
                option.dominators &= anchors;
            }
        }
    }

    fn support(&self, pos: BitPosition<W>, winner: Player, better: usize, worse: usize) -> Set<W> {
        contact::support(self.board, pos, winner, better, worse)
    }

    fn side(&self, pos: BitPosition<W>) -> Option<Set<W>> {
        if pos.mover == Player::Bob || self.anchors.is_some() {
            return None;
        }
        let components = self.board.components(pos.red | pos.free).map(|(component, _)| component);
        let mut large = components.filter(|&component| weight(component, pos.red) >= self.score);
        let (first, second) = large.next().zip(large.next())?;
        // Alice is likeliest to win where she has played.
        large.chain([second, first]).max_by_key(|&component| (component & pos.red).len())
    }

    fn wall(&self, _: BitPosition<W>, side: Set<W>) -> Set<W> {
        self.board.closed(side) - side
    }

    fn confinement(&self, pos: BitPosition<W>) -> Zone<W> {
        match pos.mover {
            _ if !self.connected => Zone::default(),
            // Alice's zones stay connected, so the one vertex that she lacks of one is a legal move.
            Player::Bob => Zone { own: pos.red, carrier: Set::empty() },
            Player::Alice => {
                let near = self.board.closed(pos.red);
                Zone { own: near & pos.blue, carrier: near & pos.free }
            }
        }
    }
}

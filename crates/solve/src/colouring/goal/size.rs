//! A red component of a given order: `lcs`, with or without anchors, and `lcs-connected`.

use graphgames_rules::colouring::Player;

use super::{Choice, Goal, Pairing, contact};
use crate::colouring::board::Board;
use crate::colouring::fact::{State, Zone};
use crate::colouring::growth::Growth;
use crate::colouring::pieces::{Cutter, weight};
use crate::colouring::set::{Set, Word};

pub struct Size<'b, W> {
    pub board: &'b Board<W>,
    pub score: u32,
    /// A clique that the component must meet.
    pub anchors: Option<Set<W>>,
    /// Whether Alice must colour next to the component.
    pub connected: bool,
}

impl<W: Word> Goal<W> for Size<'_, W> {
    fn pair(
        &self,
        state: State<W>,
        player: Player,
        effort: u32,
        pairing: &mut Pairing<W>,
    ) -> Option<Zone<W>> {
        let board = self.board;
        if player == Player::Bob {
            let counted = self.anchors.unwrap_or(board.all);
            let fits = |piece, heavy| weight(piece, heavy) < self.score || !counted.meets(piece);
            return Cutter { board, fits, effort, pairing }.find(state.red, state.free);
        }
        let mut grow = |sources| {
            let enough = |near: Set<W>, own, pairs| (near & own).len() + pairs >= self.score;
            // Bob might play in a far pair first, where a connected Alice could not answer.
            let (wanted, spreads) = (state.red | state.free, !self.connected);
            Growth { board, sources, wanted, spreads, enough }.find(state, pairing)
        };
        match self.anchors {
            Some(anchors) => grow(anchors),
            None => board.components(state.red).find_map(|(core, _)| grow(core - core.rest())),
        }
    }

    fn choices(&self, state: State<W>, choices: &mut Vec<Choice<W>>) {
        contact::choices(self.board, state.red, state.free, choices);
        let Some(anchors) = self.anchors else { return };
        let near = anchors | self.board.reach(anchors & state.red, state.red);
        if self.connected && state.mover == Player::Alice {
            choices.retain(|choice| near.has(choice.vertex));
        }
        for choice in choices {
            choice.promise += if near.has(choice.vertex) { 8 } else { 0 };
            if self.connected {
                choice.dominators = Set::empty();
            } else if anchors.has(choice.vertex) {
                choice.dominators &= anchors;
            }
        }
    }

    fn support(&self, state: State<W>, winner: Player, better: usize, worse: usize) -> Set<W> {
        contact::support(self.board, state, winner, better, worse)
    }

    fn side(&self, state: State<W>) -> Option<Set<W>> {
        if state.mover == Player::Bob || self.anchors.is_some() {
            return None;
        }
        let components =
            self.board.components(state.red | state.free).map(|(component, _)| component);
        let mut large = components.filter(|&component| weight(component, state.red) >= self.score);
        let (first, second) = large.next().zip(large.next())?;
        // Alice is likeliest to win where she has played.
        large.chain([second, first]).max_by_key(|&component| (component & state.red).len())
    }

    fn confinement(&self, state: State<W>) -> Zone<W> {
        match state.mover {
            _ if !self.connected => Zone::default(),
            // Alice's zones stay connected, so the one vertex that she lacks of one is a legal move.
            Player::Bob => Zone { own: state.red, carrier: Set::empty() },
            Player::Alice => {
                let near = self.board.closed(state.red);
                Zone { own: near & state.blue, carrier: near & state.free }
            }
        }
    }
}

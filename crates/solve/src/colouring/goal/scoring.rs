//! A red component larger than every blue one, or as large: `lcs-scoring`.
//!
//! Red gains only what blue loses, so this too is a Maker-Breaker game.

use graphgames_rules::colouring::Player;

use super::{Goal, Move, Pairing, contact};
use crate::colouring::fact::{BitPosition, Zone};
use crate::colouring::graph::BitGraph;
use crate::colouring::pairing::pieces::{CutSearch, weight};
use crate::colouring::set::{Set, Word};

pub struct Scoring<'b, W> {
    pub board: &'b BitGraph<W>,
    /// Whether a draw counts for Alice, and not for Bob.
    pub draw_suffices: bool,
}

impl<W: Word> Goal<W> for Scoring<'_, W> {
    /// The player cuts the opponent's room into pieces, and inside each pairs first the vertices
    /// next to their own best component.
    fn pair(&self, pos: BitPosition<W>, pairing: &mut Pairing<W>) -> Option<Zone<W>> {
        let (board, player, free) = (self.board, pairing.player, pos.free);
        let theirs = pos.of(player.other());
        let margin = u32::from(self.draw_suffices != (player == Player::Alice));
        let estimate = |&(core, near): &(Set<W>, Set<W>)| core.len() + (near & free).len() / 2;
        let best = board.components(pos.of(player)).max_by_key(estimate).unwrap_or_default();
        let (core, near) = best;
        let within = |limit| move |piece, heavy| weight(piece, heavy) <= limit;

        let fits = within(estimate(&best).checked_sub(margin)?);
        let heavy = CutSearch { board, fits, pairing }.cut(theirs, free)?;
        let Pairing { pairs, pieces, .. } = pairing;
        let needed = pieces.iter().map(|&piece| weight(piece, heavy)).max().unwrap_or(0) + margin;
        for &piece in pieces.iter() {
            let mut spare = (near & (piece - heavy)).iter();
            pairs.extend(std::iter::from_fn(|| spare.next().zip(spare.next())));
        }
        pairs.truncate(needed.saturating_sub(core.len()) as usize);
        let sure = core.len() + pairs.len() as u32;
        let kept = core | pairs.iter().flat_map(|&(u, v)| [u, v]).collect();
        let search = CutSearch { board, fits: within(sure.checked_sub(margin)?), pairing };
        (sure >= needed).then(|| search.give_away(theirs, free, heavy, kept))
    }

    fn options(&self, pos: BitPosition<W>, options: &mut Vec<Move<W>>) {
        contact::options(self.board, pos.red, pos.free, options);
        let count = options.len();
        contact::options(self.board, pos.blue, pos.free, options);
        for index in 0..count {
            options[index].priority += options[count + index].priority;
            options[index].dominators =
                contact::covering(self.board, pos.free, options[index].vertex);
        }
        options.truncate(count);
    }
}

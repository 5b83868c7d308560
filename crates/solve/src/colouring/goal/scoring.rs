//! A red component larger than every blue one, or as large: `lcs-scoring`.
//!
//! Red gains only what blue loses, so this too is a Maker-Breaker game.

use graphgames_rules::colouring::Player;

use super::{Choice, Goal, Pairing, contact};
use crate::colouring::board::Board;
use crate::colouring::fact::{State, Zone};
use crate::colouring::pieces::{Cutter, weight};
use crate::colouring::set::{Set, Word};

pub struct Scoring<'b, W> {
    pub board: &'b Board<W>,
    /// Whether a draw counts for Alice, and not for Bob.
    pub draw_suffices: bool,
}

impl<W: Word> Goal<W> for Scoring<'_, W> {
    /// The player cuts the opponent's room into pieces, and inside each pairs first the vertices
    /// next to their own best component.
    fn pair(
        &self,
        state: State<W>,
        player: Player,
        effort: u32,
        pairing: &mut Pairing<W>,
    ) -> Option<Zone<W>> {
        let (board, theirs, free) = (self.board, state.of(player.other()), state.free);
        let margin = u32::from(self.draw_suffices != (player == Player::Alice));
        let hope = |&(core, near): &(Set<W>, Set<W>)| core.len() + (near & free).len() / 2;
        let best = board.components(state.of(player)).max_by_key(hope).unwrap_or_default();
        let (core, near) = best;
        let within = |limit| move |piece, heavy| weight(piece, heavy) <= limit;

        let fits = within(hope(&best).checked_sub(margin)?);
        let heavy = Cutter { board, fits, effort, pairing }.cut(theirs, free)?;
        let Pairing { pairs, pieces, .. } = pairing;
        let needed = pieces.iter().map(|&piece| weight(piece, heavy)).max().unwrap_or(0) + margin;
        for &piece in pieces.iter() {
            let mut spare = (near & (piece - heavy)).iter();
            pairs.extend(std::iter::from_fn(|| spare.next().zip(spare.next())));
        }
        pairs.truncate(needed.saturating_sub(core.len()) as usize);
        let sure = core.len() + pairs.len() as u32;
        let kept = core | pairs.iter().flat_map(|&(u, v)| [u, v]).collect();
        let cutter = Cutter { board, fits: within(sure.checked_sub(margin)?), effort, pairing };
        (sure >= needed).then(|| cutter.give_away(theirs, free, heavy, kept))
    }

    fn choices(&self, state: State<W>, choices: &mut Vec<Choice<W>>) {
        contact::choices(self.board, state.red, state.free, choices);
        let count = choices.len();
        contact::choices(self.board, state.blue, state.free, choices);
        for index in 0..count {
            choices[index].promise += choices[count + index].promise;
            choices[index].dominators =
                contact::covering(self.board, state.free, choices[index].vertex);
        }
        choices.truncate(count);
    }
}

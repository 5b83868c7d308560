//! The first guess at the proof numbers of a position.
//!
//! The exponents were fitted to the effort on seeded random regular graphs, tori and generalized
//! Petersen graphs, and then rounded. They change how long a search takes, never its result.

use super::arena::{Arena, CellPosition};
use super::tree::ProofNumbers;

/// Most positions are wins for the mover.
const BIAS: f32 = 0.7;
/// A failed search for a cycle kernel that lasts this long says nothing about who wins.
const USUAL_KERNEL_EFFORT: f32 = 80.0;

/// The numbers of an unsettled `pos`, where a cycle kernel was sought with `kernel_effort`.
#[inline]
pub(super) fn estimate<const W: usize>(
    arena: &Arena<W>,
    pos: &CellPosition<W>,
    kernel_effort: Option<u64>,
) -> ProofNumbers {
    let (mut moves, mut fewest_replies) = (0u32, u32::MAX);
    arena.moves(pos).for_each(|step| {
        moves += 1;
        fewest_replies = fewest_replies.min(arena.replies(pos, step));
    });
    // The mover looks lost with few moves, none of them forcing, and a kernel that nearly closed.
    let mobility_ratio = (fewest_replies as f32 + 0.5) / moves as f32;
    let ratio = BIAS
        * kernel_effort.map_or(mobility_ratio, |effort| {
            (mobility_ratio * effort as f32 / USUAL_KERNEL_EFFORT).sqrt()
        });
    let size = (pos.open.len() as f32).powi(3);
    ProofNumbers { proof: size * ratio, disproof: size / ratio }
}

//! The moves of `lcs-connected` that come before red has its root.

use graphgames_rules::colouring::Player;

use super::arena::Arena;
use super::position::{BLUE, Colouring, FREE};
use super::set::{Set, image};
use crate::Checked;

/// Checks that `winner` wins where `mover` has to make one of these `moves`, up to these `symmetries`.
/// `check` is given the position after each.
pub(super) fn check<T>(
    at: &Colouring,
    [mover, winner]: [Player; 2],
    aim: u32,
    (moves, symmetries): (&[(u32, T)], &[Vec<u32>]),
    check: impl Fn(&T, &Colouring) -> Checked,
) -> Checked {
    ensure!(at.root.is_none(), "the first move has been made");
    ensure!(at.mover == mover, "it is the other player's turn");
    let (arena, mut covered) = (Arena::new(at, winner, aim)?, Set::ZERO);
    for (v, proof) in moves {
        covered |= arena.vertex(*v)?;
        ensure!(at.colours[*v as usize] == FREE, "vertex {v} is not free");
        let root = (mover == Player::Alice).then_some(*v);
        let mut next = Colouring { mover: mover.other(), root, ..at.clone() };
        next.colours[*v as usize] = Some(mover);
        check(proof, &next).map_err(|flaw| format!("after vertex {v}: {flaw}"))?;
    }
    for symmetry in symmetries {
        arena.check_symmetry(symmetry)?;
        ensure!(image(at.having(BLUE), symmetry) == at.having(BLUE), "a symmetry moves blue");
    }
    let mut fresh = covered;
    while fresh != 0 {
        let images = symmetries.iter().map(|symmetry| image(fresh, symmetry));
        fresh = images.fold(Set::ZERO, |all, set| all | set) & !covered;
        covered |= fresh;
    }
    let open = at.having(FREE) & !covered;
    ensure!(covered != 0, "Alice's first move is due");
    ensure!(
        winner == mover || open == 0,
        "the move to vertex {} has no reply",
        open.trailing_zeros()
    );
    Ok(())
}

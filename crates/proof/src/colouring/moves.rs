//! Moves that are spelt out: one of the player who enforces a bound, or all of the other's.

use graphgames_rules::colouring::{Game, Player};

use super::position::{Colouring, FREE};
use crate::Checked;
use crate::board::vertex;

/// Checks that `winner` wins where the mover has to make one of these `moves`, up to these
/// `symmetries`. `check` is given the position after each.
pub(super) fn check<T>(
    at: &Colouring,
    winner: Player,
    (moves, symmetries): (&[(u32, T)], &[Vec<u32>]),
    check: impl Fn(&T, &Colouring) -> Checked,
) -> Checked {
    // Once red has its root there, not every free vertex is a move.
    ensure!(*at.game != Game::LcsConnected || at.root.is_none(), "the first move has been made");
    ensure!(!moves.is_empty(), "a first move is due");
    for (v, proof) in moves {
        let index = vertex(at.graph, *v)?.index();
        ensure!(at.colours[index] == FREE, "vertex {v} is not free");
        let root = (at.mover == Player::Alice).then_some(*v);
        let mut next = Colouring { mover: at.mover.other(), root, ..at.clone() };
        next.colours[index] = Some(at.mover);
        check(proof, &next).map_err(|flaw| format!("after vertex {v}: {flaw}"))?;
    }
    symmetries.iter().try_for_each(|symmetry| check_symmetry(at, symmetry))?;
    let mut covered = Vec::from_iter(at.colours.iter().map(|&colour| colour != FREE));
    let mut fresh = Vec::from_iter(moves.iter().map(|&(v, _)| v as usize));
    while let Some(v) = fresh.pop() {
        if !std::mem::replace(&mut covered[v], true) {
            fresh.extend(symmetries.iter().map(|symmetry| symmetry[v] as usize));
        }
    }
    match covered.iter().position(|&covered| !covered) {
        Some(v) if winner != at.mover => Err(format!("the move to vertex {v} has no reply")),
        _ => Ok(()),
    }
}

/// Checks that `symmetry` keeps the position, in a game whose rules name only the graph.
fn check_symmetry(at: &Colouring, symmetry: &[u32]) -> Checked {
    use Game::{Domination, Lcs, LcsConnected, TotalDomination};
    ensure!(
        matches!(at.game, Lcs | LcsConnected | Domination | TotalDomination),
        "this game takes no symmetry here"
    );
    let images = symmetry.iter().map(|&v| vertex(at.graph, v)).collect::<Checked<Vec<_>>>()?;
    let mut sorted = images.clone();
    sorted.sort_unstable();
    ensure!(sorted.into_iter().eq(at.graph.vertices()), "a symmetry is no permutation");
    let mut edges = at.graph.edges().iter();
    ensure!(
        edges.all(|(u, v)| at.graph.has_edge(images[u.index()], images[v.index()]))
            && images.iter().zip(&at.colours).all(|(v, &colour)| at.colours[v.index()] == colour),
        "a symmetry is no automorphism of the game"
    );
    Ok(())
}

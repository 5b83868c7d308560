//! Lemmas 16 to 19, about `lcs` on a board of any order. Each gives the score that it proves.

use std::collections::BTreeSet;

use graphgames_graph::Vertex;
use graphgames_rules::colouring::Player;

use super::position::{Colouring, FREE, RED};
use super::{ComponentBound, Threat, Witness};
use crate::Checked;
use crate::board::vertex;

/// The most threats of one witness, each of which may cost a pass over the graph.
const MAX_THREATS: u32 = 1 << 16;

/// Lemma 16.
pub fn components(at: &Colouring, player: Player, parts: &[ComponentBound]) -> Checked<u32> {
    let found = at.graph.components();
    let home = |v: &Vertex| found.of[v.index()] as usize;
    let mut order = Vec::from_iter(at.graph.vertices());
    order.sort_by_key(home);
    let mut unlisted = Vec::from_iter(order.chunk_by(|u, v| home(u) == home(v)));
    let (mut alice_starts, mut bob_starts) = (Vec::new(), Vec::new());
    for ComponentBound { vertex: v, bob_starts: is_bob, bound } in parts {
        let vertices = std::mem::take(&mut unlisted[home(&vertex(at.graph, *v)?)]);
        ensure!(
            !vertices.is_empty() && !matches!(bound.witness, Witness::Components(_)),
            "the component of vertex {v} is listed twice"
        );
        let (graph, colours) = at.restrict(vertices, 0);
        let mover = if *is_bob { Player::Bob } else { Player::Alice };
        let checked = bound.check(player, &Colouring { graph: &graph, colours, mover, ..*at });
        checked.map_err(|flaw| format!("the component of vertex {v}: {flaw}"))?;
        if *is_bob { &mut bob_starts } else { &mut alice_starts }.push(bound.score);
    }
    let turns = usize::from(at.mover == Player::Bob);
    if player == Player::Alice {
        alice_starts.sort_unstable();
        let left_to_her = alice_starts.into_iter().nth_back(turns);
        return Ok(bob_starts.into_iter().chain(left_to_her).max().unwrap_or(0));
    }
    ensure!(bob_starts.len() <= turns, "Bob cannot start in so many components");
    let others = unlisted.iter().map(|vertices| at.share(vertices, Player::Alice));
    Ok(others.chain(alice_starts).chain(bob_starts).max().unwrap_or(0))
}

/// The colouring in which `v` is red: at once, or by Alice's move.
fn with_red<'a>(at: &Colouring<'a>, v: u32) -> Checked<Colouring<'a>> {
    let mut next = at.clone();
    let colour = &mut next.colours[vertex(at.graph, v)?.index()];
    if *colour != RED {
        ensure!(*colour == FREE && at.mover == Player::Alice, "Alice cannot take vertex {v}");
        (*colour, next.mover) = (RED, Player::Bob);
    }
    Ok(next)
}

/// Lemma 17.
pub fn star(at: &Colouring, centre: u32) -> Checked<u32> {
    let at = with_red(at, centre)?;
    Ok(1 + at.share(at.graph.neighbours(vertex(at.graph, centre)?), at.mover))
}

/// Lemma 18.
pub fn degrees(at: &Colouring, root: u32) -> Checked<u32> {
    let at = with_red(at, root)?;
    let far = at.far().ok_or("red is not connected")?;
    let needed = far.len() as u32 + u32::from(at.mover == Player::Bob);
    for v in far {
        let free = at.count(at.graph.neighbours(v), FREE);
        ensure!(free >= needed, "vertex {} has too few free neighbours", v.0);
    }
    Ok(at.ceiling())
}

/// Lemma 19.
pub fn dominating_set(at: &Colouring, threats: &[Threat]) -> Checked<u32> {
    named(&mut at.clone(), at.mover, threats, &mut 0)?;
    Ok(at.ceiling())
}

/// Checks `threats` with `mover` to move, and gives the vertices that they name.
fn named(
    at: &mut Colouring,
    mover: Player,
    threats: &[Threat],
    seen: &mut u32,
) -> Checked<BTreeSet<u32>> {
    let done = || at.far().is_some_and(|far| far.is_empty());
    ensure!(!threats.is_empty() || done(), "a line ends without a connected dominating set");
    let (mut all, mut common) = (BTreeSet::new(), None);
    for Threat { vertex: v, next } in threats {
        *seen += 1;
        ensure!(*seen <= MAX_THREATS, "there are more than {MAX_THREATS} threats");
        let index = vertex(at.graph, *v)?.index();
        ensure!(at.colours[index] == FREE, "Alice cannot take vertex {v}");
        at.colours[index] = RED;
        let mut zone = named(at, Player::Bob, next, seen)?;
        at.colours[index] = FREE;
        zone.insert(*v);
        common.get_or_insert_with(|| zone.clone()).retain(|w| zone.contains(w));
        all.extend(zone);
    }
    match common.into_iter().flatten().next() {
        Some(v) if mover == Player::Bob => Err(format!("the move to vertex {v} has no reply")),
        _ => Ok(all),
    }
}

//! The boards of `hex` on which Bob, too, wants to join two sides.

use super::set::{Set, members, set_of};

/// Lemma 29: if the triangles of a graph form a disc with both terminals on its rim, the graph in which
/// each terminal is joined to one of the rim's two arcs instead. Both graphs are given as each vertex's
/// closed neighbourhood.
pub fn crosswise(balls: &[Set], terminals: [usize; 2]) -> Option<Vec<Set>> {
    let around = |v: usize| balls[v] & !set_of([v]);
    let component = |start: Set, inside: Set| {
        let grown = |&set: &Set| {
            Some(members(set).fold(set, |set, v| set | balls[v] & inside))
                .filter(|&more| more != set)
        };
        std::iter::successors(Some(start), grown).last().unwrap_or(start)
    };
    let is_connected = |set: Set| set != 0 && component(set_of(members(set).take(1)), set) == set;
    let triangles = |u: usize, v: usize| (around(u) & around(v)).count_ones() as usize;
    let arcs = || (0..balls.len()).flat_map(|u| members(around(u)).map(move |v| (u, v)));
    // Round each vertex the triangles form one fan or one wheel, and Euler's formula gives the rest.
    let is_disc = is_connected(set_of(0..balls.len()))
        && (0..balls.len()).all(|v| is_connected(around(v)))
        && arcs().all(|(u, v)| (1..=2).contains(&triangles(u, v)))
        && balls.len() + arcs().map(|(u, v)| triangles(u, v)).sum::<usize>() / 6
            == arcs().count() / 2 + 1;
    let rim = |u: usize| set_of(members(around(u)).filter(|&v| triangles(u, v) == 1));
    let (both, [s, t]) = (set_of(terminals), terminals);
    if !is_disc || rim(s) == 0 || rim(t) == 0 || around(s) & both != 0 {
        return None;
    }
    let mut crossed = Vec::from_iter(balls.iter().map(|ball| ball & !both));
    for (terminal, start) in terminals.into_iter().zip(members(rim(s))) {
        let grown = |&bank: &Set| {
            Some(members(bank).fold(bank, |bank, v| bank | rim(v) & !both))
                .filter(|&more| more != bank)
        };
        let bank = std::iter::successors(Some(set_of([start])), grown).last()?;
        crossed[terminal] = bank | set_of([terminal]);
        members(bank).for_each(|v| crossed[v] |= set_of([terminal]));
    }
    Some(crossed)
}

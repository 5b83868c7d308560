//! A class of vertex geography on a graph, by one maximum matching that repeats.

use graphgames_board::ring::Site;
use graphgames_graph::{Graph, Vertex};
use graphgames_proof::family::{CheckedFacts, Class, Opening, Part, Reason};
use graphgames_proof::token::Loss;

use super::attempt::{Attempt, AttemptResult, Proof};
use super::cells::{Cells, OPEN, SHUT};
use super::{FamilyGame, export};
use crate::matching::{self, Decomposition};
use crate::{Budget, Stop};

/// Matches one long board of the class, and looks for a block over which the matching repeats.
pub(super) fn prove(
    attempt: Attempt,
    family: &FamilyGame,
    budget: &Budget,
) -> Result<AttemptResult, Stop> {
    let (ring, mut shape, start) = (family.ring, attempt.shape(family), family.start);
    let graph = &ring.graph(shape.columns);
    let first = Decomposition::new(graph, &[], budget)?.winning_move(start);
    let (head, left) = (first.unwrap_or(start), Vec::from_iter(first.map(|_| start)));
    let rest = Decomposition::new(graph, &left, budget)?;
    let Loss::Matching { pairs, .. } = &rest.witness(head).lines[0].loss else {
        unreachable!("it is by matching")
    };
    let mut mates = vec![None; graph.order()];
    pairs.iter().for_each(|&(u, v)| {
        (mates[u as usize], mates[v as usize]) = (Some(Vertex(v)), Some(Vertex(u)))
    });
    let members = members(family, graph, &rest, &mates, head);

    let mut zone = Cells::unknown(graph.order());
    left.iter().for_each(|v| zone.add(v.0, SHUT));
    members.iter().filter(|(v, _)| *v != head.0).for_each(|&(v, _)| zone.add(v, OPEN));
    let is_used = |u: Vertex, v: Vertex| {
        mates[u.index()] == Some(v) && (zone.is(u.0, OPEN) || zone.is(v.0, OPEN))
    };
    let pairs =
        ring.edges(shape.columns).filter(|&(_, u, v)| is_used(u, v)).map(|(slot, ..)| slot as u32);
    let by = Reason::Matching { pairs: pairs.collect(), members };
    let cited = Opening::Facts(vec![0]);
    let opening = first.map_or(cited.clone(), |to| Opening::Move(to.0, Box::new(cited)));

    let middle = shape.blocks[0].at;
    let mut places = Vec::from_iter(1..shape.columns - shape.blocks[0].length);
    places.sort_by_key(|at| at.abs_diff(middle));
    for at in places {
        budget.spend(1)?;
        shape.blocks[0].at = at;
        let (winner, opening) = (if first.is_some() { 1 } else { 2 }, opening.clone());
        let class =
            Class { from: attempt.from, step: attempt.step, at: at as u32, winner, opening };
        let facts = vec![export::fact(family, &shape, head.0, &zone, by.clone())];
        let checked = CheckedFacts::check(family.game, ring, &facts);
        if checked.and_then(|facts| facts.class(&class, family.columns, start)).is_ok() {
            return Ok(AttemptResult::Proved(Proof { class, facts }));
        }
    }
    Ok(AttemptResult::Refuted { folded: false })
}

/// The vertices where the loser may have to move: the components of the part D that the matching
/// leads into, each named after its base.
fn members(
    family: &FamilyGame,
    graph: &Graph,
    rest: &Decomposition,
    mates: &[Option<Vertex>],
    head: Vertex,
) -> Vec<(u32, Part)> {
    let (ring, columns) = (family.ring, family.ring.locate(Vertex(graph.order() as u32)).0);
    let present = || graph.vertices().filter(|&v| rest.part(v).is_some());
    if present().all(|v| v == head || mates[v.index()].is_some()) {
        return present().map(|v| (v.0, Part::Numbered(0))).collect();
    }
    let (mut members, mut bases, mut seen) = (Vec::new(), vec![head], vec![false; graph.order()]);
    while let Some(base) = bases.pop() {
        let mut component =
            Vec::from_iter((!std::mem::replace(&mut seen[base.index()], true)).then_some(base));
        let mut done = 0;
        while let Some(&v) = component.get(done) {
            for &w in graph.neighbours(v) {
                match rest.part(w) {
                    Some(matching::Part::D) if !std::mem::replace(&mut seen[w.index()], true) => {
                        component.push(w)
                    }
                    Some(matching::Part::A) => bases.extend(mates[w.index()]),
                    _ => {}
                }
            }
            done += 1;
        }
        let offset = |v: Vertex| ring.locate(base).0 as i32 - ring.locate(v).0 as i32;
        let is_short = component
            .iter()
            .all(|&v| v.0 >= ring.hubs && 4 * offset(v).unsigned_abs() as usize <= columns);
        members.extend(component.iter().map(|&v| match ring.locate(base).1 {
            Site::Row(row) if is_short => (v.0, Part::Based(offset(v), row)),
            _ => (v.0, Part::Numbered(base.0)),
        }));
    }
    members.sort_unstable_by_key(|member| member.0);
    members
}

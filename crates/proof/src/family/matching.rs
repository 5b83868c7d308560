//! A matching that wins vertex geography for a local reason (lemma 24).

use std::collections::{HashMap, HashSet};

use graphgames_board::ring::Site;
use graphgames_graph::Vertex;
use graphgames_rules::token::Game;

use super::Part;
use super::pattern::{Instance, OPEN, SHUT};
use super::ring::{RingBoard, RingGame};
use crate::Checked;

pub(super) fn check(
    RingGame { game, ring }: RingGame,
    instance: &Instance,
    board: &RingBoard,
    cells: &[u8],
    head: Vertex,
    pairs: &[u32],
    members: &[(u32, Part)],
) -> Checked {
    let applies = matches!(game, Game::Aac | Game::VertexGeography) && !ring.directed;
    ensure!(applies, "a matching proves nothing in this game");
    let (graph, pairs) = (&board.graph, HashSet::<u32>::from_iter(pairs.iter().copied()));
    let mut mates = vec![None; graph.order()];
    for (&(u, v), &slot) in graph.edges().iter().zip(&board.slots) {
        if pairs.contains(&(instance.written(slot, (0, ring.links.len())) as u32)) {
            let free =
                mates[u.index()].replace(v).is_none() && mates[v.index()].replace(u).is_none();
            ensure!(free, "the pair {}, {} does not fit the matching", u.0, v.0);
        }
    }

    // Here a based part has the column of its base, not the distance to it.
    let members = HashMap::<u32, Part>::from_iter(members.iter().copied());
    let part = |v: Vertex| {
        members.get(&instance.original(v).0).map(|&part| match part {
            Part::Based(offset, row) => {
                Part::Based(offset.wrapping_add(ring.locate(v).0 as i32), row)
            }
            Part::Numbered(_) => part,
        })
    };
    let paired_with_member = |v: Vertex| mates[v.index()].and_then(part).is_some();
    ensure!(
        part(head).is_some() && mates[head.index()].is_none(),
        "the token is no unmatched member"
    );
    let mut numbered = HashSet::new();
    for (v, own) in graph.vertices().filter_map(|v| Some((v, part(v)?))) {
        ensure!(
            mates[v.index()].is_none() || cells[v.index()] == OPEN,
            "the matched member {} is not open",
            v.0
        );
        let is_only_base = match own {
            _ if paired_with_member(v) => true,
            Part::Based(column, row) => ring.locate(v) == (column as usize, Site::Row(row)),
            Part::Numbered(number) => numbered.insert(number),
        };
        ensure!(is_only_base, "member {} is not the only base of its part", v.0);
        for &w in graph.neighbours(v).iter().filter(|&&w| w != head && cells[w.index()] != SHUT) {
            let answered = part(w).map_or_else(|| paired_with_member(w), |other| other == own);
            ensure!(answered, "the move from {} to {} has no reply", v.0, w.0);
        }
    }
    Ok(())
}

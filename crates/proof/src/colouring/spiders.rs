//! Lemmas 20 and 21, about `lcs` on spiders (S, K, R). Each gives the score that it proves.

use graphgames_graph::{Graph, Vertex};
use graphgames_rules::colouring::{Game, Player};

use super::Bound;
use super::position::{BLUE, Colouring, FREE, RED};
use crate::Checked;
use crate::board::vertex;

/// S, K and the other vertices, if no vertex is listed twice.
fn split(graph: &Graph, s: &[u32], k: &[u32]) -> Checked<[Vec<Vertex>; 3]> {
    let mut listed = vec![false; graph.order()];
    let mut list = |&number: &u32| {
        let v = vertex(graph, number)?;
        ensure!(!std::mem::replace(&mut listed[v.index()], true), "vertex {number} comes twice");
        Ok(v)
    };
    let s = s.iter().map(&mut list).collect::<Checked<_>>()?;
    let k = k.iter().map(&mut list).collect::<Checked<_>>()?;
    Ok([s, k, graph.vertices().filter(|v| !listed[v.index()]).collect()])
}

/// Lemma 20.
pub fn matched(at: &Colouring, player: Player, legs: &[(u32, u32)]) -> Checked<u32> {
    let (graph, (s, k)): (_, (Vec<_>, Vec<_>)) = (at.graph, legs.iter().copied().unzip());
    let [s, k, mut counted] = split(graph, &s, &k)?;
    let legs = || s.iter().zip(&k);
    // A vertex of K sees no other leg, so this degree means that it sees everything else.
    let fits =
        |(&leg, &v)| graph.neighbours(leg) == [v] && graph.degree(v) == graph.order() - s.len();
    ensure!(legs().all(fits), "the graph is not that matched spider");
    let mut end = at.clone();
    for colour in [RED, FREE, BLUE] {
        for (leg, v) in legs() {
            if (at.colours[leg.index()], at.colours[v.index()]) == (colour, FREE) {
                (end.colours[v.index()], end.mover) = (Some(end.mover), end.mover.other());
            }
        }
    }
    counted.extend(legs().filter(|(_, v)| end.colours[v.index()] == RED).map(|(leg, _)| leg));
    let trunk = end.count(&k, RED) + end.share(&counted, end.mover);
    ensure!(player == Player::Bob || end.count(&k, RED) > 0, "Alice gets no vertex of K");
    Ok(trunk.max(1))
}

/// Lemma 21.
pub fn pseudo(
    at: &Colouring,
    player: Player,
    s: &[u32],
    k: &[u32],
    anchored: &Bound,
) -> Checked<u32> {
    let [s, k, head] = split(at.graph, s, k)?;
    let sees = |vertices: &[Vertex], count| {
        let in_head = |w: &&Vertex| head.binary_search(w).is_ok();
        vertices.iter().all(|&v| at.graph.neighbours(v).iter().filter(in_head).count() == count)
    };
    ensure!(sees(&s, 0) && sees(&k, head.len()), "the graph is not that pseudo-spider");

    let mut body = [s.as_slice(), k.as_slice()].concat();
    body.sort_unstable();
    let (graph, colours) = at.restrict(&body, at.count(&head, FREE) as usize % 2);
    let anchors = k.iter().map(|v| Vertex(body.partition_point(|w| w < v) as u32));
    let game = Game::AnchoredLcs(anchors.chain(graph.vertices().skip(body.len())).collect());
    let small = Colouring { game: &game, graph: &graph, colours, ..*at };
    anchored.check(player, &small).map_err(|flaw| format!("the anchored game: {flaw}"))?;

    let paired = at.share(&head, Player::Bob);
    let trunk = paired.saturating_add(anchored.score);
    if player == Player::Alice {
        ensure!(paired > 0 && at.share(&k, at.mover) > 0, "Alice may miss K or the head");
        return Ok(trunk);
    }
    let turns = small.ceiling() - at.count(&body, RED);
    Ok(trunk.max(at.count(&s, RED) + turns.min(at.count(&s, FREE))))
}

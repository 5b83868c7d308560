//! Theorem 5.1 for matched spiders and pseudo-spiders (S, K, R).
//!
//! Both count the *trunk*: the red vertices of the components that meet K or R. Bob holds every
//! component to the trunk's order, but for those inside S. The trunk is one component once K has a
//! red vertex and, in a pseudo-spider, R has one too.

use std::cmp::Reverse;

use graphgames_graph::{Graph, Vertex};
use graphgames_rules::colouring::{Game, Player};

use super::colouring::{BLUE, Colouring, FREE, RED, induced, turns};
use super::{Analyser, Bound, Bounds, Witness};
use crate::{Budget, Stop};

/// The matched spider whose vertices are listed as S, K and R.
///
/// A free vertex of K adds 2 to the trunk if its leg is red, 1 or 2 if the leg is free, and 1 if it is
/// blue; any other vertex adds at most 1. So both players take K in that order, and then the vertices
/// next to red. From the empty board this gives the formula of the paper.
pub(super) fn matched(bounds: &mut Bounds, colouring: &Colouring, order: &[Vertex], legs: usize) {
    let (k, head) = (&order[legs..2 * legs], &order[2 * legs..]);
    let pairs: Vec<_> = order.iter().copied().zip(k.iter().copied()).collect();
    let mut open: Vec<_> = pairs.iter().filter(|&&(_, v)| colouring.colour(v) == FREE).collect();
    open.sort_by_key(|&&(leg, _)| {
        Reverse([BLUE, FREE, RED].iter().position(|&colour| colour == colouring.colour(leg)))
    });
    let mut end = colouring.clone();
    for (_, v) in &open {
        end.colours[v.index()] = Some(end.mover);
        end.mover = end.mover.other();
    }
    let held = pairs.iter().filter(|&&(_, v)| end.colour(v) == RED);
    let next_to_red: Vec<_> = held.map(|&(leg, _)| leg).chain(head.iter().copied()).collect();
    let in_k = end.among(k, RED).count() as u32;
    let score = in_k + end.share(&next_to_red, end.mover);
    let best = open.first().map(|&&(_, v)| v).or_else(|| end.among(&next_to_red, FREE).next());
    let best = best.or_else(|| colouring.hub());
    let bound = Bound { score, best, witness: Witness::MatchedSpider(pairs) };
    if in_k > 0 {
        bounds.raise(bound.clone());
    }
    bounds.cap(Bound { score: score.max(1), ..bound });
}

/// The pseudo-spider with these parts S, K and R.
///
/// Either player can pair up the free vertices of R and so get half of them. An odd one out stays in
/// the game on S and K as an isolated anchor: to colour it is the skipped turn of the paper.
pub(super) fn pseudo(
    bounds: &mut Bounds,
    colouring: &Colouring,
    [s, k, head]: [&[Vertex]; 3],
    analyser: &mut Analyser,
    budget: &Budget,
) -> Result<(), Stop> {
    let mut spare = colouring.among(head, FREE);
    let odd = spare.next().filter(|_| spare.count().is_multiple_of(2));
    let (game, best) = anchored_game(colouring, s, k, odd, analyser, budget)?;
    let anchored = game.lower.score;
    let paired = colouring.share(head, Player::Bob);
    let witness = Witness::PseudoSpider { s: s.to_vec(), k: k.to_vec(), anchored: Box::new(game) };
    let bound = Bound { score: paired + anchored, best: best.or_else(|| colouring.hub()), witness };
    if paired > 0 && colouring.share(k, colouring.mover) > 0 {
        // A score of 1 might be the odd vertex alone, and then only a vertex of K will do.
        let needed = anchored == 1 && colouring.among(k, RED).next().is_none();
        let link = colouring.among(k, FREE).next().filter(|_| needed);
        bounds.raise(Bound { best: link.or(bound.best), ..bound.clone() });
    }
    let count = |vertices, colour| colouring.among(vertices, colour).count();
    let moves =
        turns(count(s, FREE) + count(k, FREE) + usize::from(odd.is_some()), colouring.mover);
    let inside_s = count(s, RED) as u32 + moves.min(count(s, FREE) as u32);
    bounds.cap(Bound { score: bound.score.max(inside_s), ..bound });
    Ok(())
}

/// The score of the game on S, K and `odd` that is anchored at the last two, and a best move in it.
fn anchored_game(
    colouring: &Colouring,
    s: &[Vertex],
    k: &[Vertex],
    odd: Option<Vertex>,
    analyser: &mut Analyser,
    budget: &Budget,
) -> Result<(Bounds, Option<Vertex>), Stop> {
    let mut vertices = [s, k].concat();
    vertices.sort_unstable();
    let body = induced(colouring.graph, &vertices);
    vertices.extend(odd);
    let graph = Graph::undirected(vertices.len(), body.edges().iter().map(|(u, v)| (u.0, v.0)));
    let anchors = graph.vertices().filter(|v| !s.contains(&vertices[v.index()]));
    let game = Game::AnchoredLcs(anchors.collect());
    let colours = vertices.iter().map(|&v| colouring.colour(v)).collect();
    let small = Colouring { graph: &graph, colours, mover: colouring.mover };
    let mut found = analyser.analyse(&small.position(&game), 0..=u32::MAX, budget);
    let best = found.best.map(|v| vertices[v.index()]);
    found.stop.map_or(Ok((found.parts.remove(0).bounds, best)), Err)
}

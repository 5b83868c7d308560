//! A maximum matching that misses the token is a loss for the mover in vertex geography (lemma 6).

use graphgames_rules::token::{Game, Position};

use crate::Checked;
use crate::board::vertex;

pub(super) fn check(position: &Position, pairs: &[(u32, u32)], barrier: &[u32]) -> Checked {
    let graph = position.graph();
    let applies =
        matches!(position.game(), Game::Aac | Game::VertexGeography) && !graph.is_directed();
    ensure!(applies, "a matching proves nothing in this game");
    let mut present = vec![true; graph.order()];
    position.line()[..position.trail().len()].iter().for_each(|v| present[v.index()] = false);

    let mut unmatched = present.clone();
    for &(u, v) in pairs {
        let (u, v) = (vertex(graph, u)?, vertex(graph, v)?);
        let free =
            std::mem::take(&mut unmatched[u.index()]) && std::mem::take(&mut unmatched[v.index()]);
        ensure!(
            free && graph.has_edge(u, v),
            "the pair {}, {} does not fit the matching",
            u.0,
            v.0
        );
    }
    ensure!(unmatched[position.head().index()], "the matching covers the token");

    for &v in barrier {
        ensure!(
            std::mem::take(&mut present[vertex(graph, v)?.index()]),
            "vertex {v} cannot be in the barrier"
        );
    }
    let mut odd_components = 0;
    for root in graph.vertices() {
        let mut stack = Vec::from_iter(std::mem::take(&mut present[root.index()]).then_some(root));
        let mut order = 0;
        while let Some(v) = stack.pop() {
            order += 1;
            stack.extend(
                graph.neighbours(v).iter().filter(|w| std::mem::take(&mut present[w.index()])),
            );
        }
        odd_components += order % 2;
    }
    let missed = unmatched.iter().filter(|&&missed| missed).count();
    ensure!(
        missed + barrier.len() == odd_components,
        "the barrier does not show that the matching is maximum"
    );
    Ok(())
}

//! Constructions from Bensmail et al., *The Maker-Breaker Largest Connected Subgraph Game* (LCS),
//! and Matsumoto and Nagao, *Feedback game on Eulerian graphs*.

use super::{Draft, across, choose_two, drawn, pairs};
use crate::board::Names;
use crate::expr::{Arguments, Plan};
use crate::size::Size;
use crate::{Board, Error, Result};

pub(super) fn matched_spider(args: &Arguments) -> Result<Plan> {
    spider(args, true)
}

pub(super) fn antimatched_spider(args: &Arguments) -> Result<Plan> {
    spider(args, false)
}

/// The spider (S, K, R) of LCS, with the bijection s_i ↦ k_i.
fn spider(args: &Arguments, matched: bool) -> Result<Plan> {
    let k = args.at_least(0, 2)?;
    let head = if args.len() > 1 { args.operand(1)? } else { Size::new(0, 0)? };
    if head.directed {
        return Err(args.blame(1, Error::value("the head of a spider must be undirected")));
    }
    let body = Size::new(2 * k, if matched { k } else { k * (k - 1) } + choose_two(k))?;
    let with_head = move |head: Size| body.beside(head, k * head.order);
    Ok(Plan::new(with_head(head)?.with_hubs(k, k + head.order), move |operands| {
        let head = operands.first().map(Board::graph);
        let size = head.map_or(Ok(body), |head| with_head(Size::of_graph(head)))?;
        let (k, r) = (k as u32, (size.order - 2 * k) as u32);
        let graph = Draft::graph(size, |draft| {
            draft.edges(across(0..k, k..2 * k).filter(|&(s, body)| (s + k == body) == matched));
            draft.edges(pairs(k..2 * k));
            draft.edges(across(k..2 * k, 2 * k..2 * k + r));
            head.into_iter().for_each(|head| draft.copy(head, 2 * k));
        });
        let names = Names::Runs(vec![("s", k), ("k", k), (if r == 1 { "r0" } else { "r" }, r)]);
        Ok(Board::untitled(graph, names))
    }))
}

/// The graph G_k of Proposition 8 in the feedback paper.
pub(super) fn feedback_gk(args: &Arguments) -> Result<Plan> {
    let k = args.at_least(0, 2)?;
    let size = Size::new(6 * k + 1, 14 * k)?.with_hubs(1, 4 * k);
    let k = k as u32;
    drawn(size, Names::Runs(vec![("s", 1), ("u", 2 * k), ("v", 4 * k)]), move |draft| {
        let (u, v) = (1, 1 + 2 * k);
        draft.ring(u, 2 * k, 1);
        draft.ring(v, 4 * k, 1);
        draft.edges((0..4 * k).flat_map(|j| [(u + j / 2, v + j), (0, v + j)]));
    })
}

/// The graph that shows Theorem 4.2 of LCS to be sharp.
pub(super) fn barbell(args: &Arguments) -> Result<Plan> {
    let d = args.at_least(0, 1)?;
    let size = Size::new(2 * d, choose_two(d).saturating_mul(2).saturating_add(1))?;
    let d = d as u32;
    drawn(size, Names::Numbers, move |draft| {
        draft.edges(pairs(0..d).chain([(d - 1, d)]).chain(pairs(d..2 * d)));
    })
}

/// With a tail of 2, the graph that shows Theorem 4.3 of LCS to be sharp.
pub(super) fn lollipop(args: &Arguments) -> Result<Plan> {
    let (n, k) = (args.at_least(0, 1)?, args.at_least(1, 0)?);
    let size = Size::new(n + k, choose_two(n).saturating_add(k))?.with_hubs(n, n - 1);
    let (n, k) = (n as u32, k as u32);
    drawn(size, Names::Numbers, move |draft| {
        draft.edges(pairs(0..n).chain((n..n + k).map(|v| (v - 1, v))));
    })
}

/// Lemma 4.4 of LCS, with u_i = (i,0) and v_i = (i,1).
pub(super) fn clique_necklace(args: &Arguments) -> Result<Plan> {
    ring_of_cliques(args.at_least(0, 3)?, args.at_least(1, 2)?, 1)
}

/// Lemma 4.5 of LCS, with its u^i_j and v^i_j as (i,j-1).
pub(super) fn a_perfect_regular(args: &Arguments) -> Result<Plan> {
    let (d, blocks) = (args.at_least(0, 4)?, args.at_least(1, 3)?);
    if d > 4 {
        return ring_of_cliques(d, blocks, 2);
    }
    let size = Size::new(2 * blocks, 4 * blocks)?;
    let order = 2 * blocks as u32;
    drawn(size, Names::Pairs(2), move |draft| {
        for first in (0..order).step_by(2) {
            let next = (first + 2) % order;
            draft.edges(across(first..first + 2, next..next + 2));
        }
    })
}

/// Copies of K_(d+1) in a ring. In each, the first `width` vertices are entries and the next
/// `width` are exits, and the exits are joined to the next copy's entries instead of their own.
fn ring_of_cliques(d: u128, blocks: u128, width: u32) -> Result<Plan> {
    let size = Size::new(blocks * (d + 1), blocks.saturating_mul(choose_two(d + 1)))?;
    let (block, order) = (d as u32 + 1, size.order as u32);
    drawn(size, Names::Pairs(block), move |draft| {
        for first in (0..order).step_by(block as usize) {
            for (u, v) in pairs(0..block) {
                let rerouted = u < width && (width..2 * width).contains(&v);
                draft.edge(
                    if rerouted { (first + block + u) % order } else { first + u },
                    first + v,
                );
            }
        }
    })
}

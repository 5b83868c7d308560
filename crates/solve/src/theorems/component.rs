//! The order in which the theorems are tried on a connected graph.

use std::ops::RangeInclusive;

use graphgames_graph::decomposition::{Decomposition, Shape};
use graphgames_rules::colouring::Game;

use super::colouring::Colouring;
use super::{Analyser, Bounds, Witness, dense, spiders};
use crate::{Budget, Pace, Stop};

/// Narrows `bounds` until they settle `window`.
pub(super) fn tighten(
    bounds: &mut Bounds,
    colouring: &Colouring,
    window: &RangeInclusive<u32>,
    analyser: &mut Analyser,
    budget: &Budget,
) -> Result<(), Stop> {
    if !bounds.is_open(window) {
        return Ok(());
    }
    // Each theorem takes a few passes over the board.
    let (mut pace, pass) = (Pace::default(), colouring.graph.order() + colouring.graph.size());
    pace.step(pass, budget)?;
    // Theorem 5.1 never needs the score of a head or of a side of a join, so the root is enough.
    let Decomposition { order, pieces } = Decomposition::to_depth(colouring.graph, 0);
    pace.step(pass, budget)?;
    let shape = pieces[0].shape;
    let reason = match shape {
        Shape::Join => Witness::Join,
        Shape::Spider { matched: false, .. } => Witness::AntimatchedSpider,
        _ => Witness::Degrees,
    };
    if let Some(bound) = dense::growth(colouring, reason) {
        bounds.raise(bound);
        return Ok(());
    }
    if let Shape::Spider { legs, matched: true } = shape {
        spiders::matched(bounds, colouring, &order, legs);
    }
    // With a small head, the game on S and K is nearly as long as the whole one.
    if let Shape::PseudoSpider { s, k } = shape
        && 2 * order.len() >= 3 * (s + k)
    {
        let parts = [&order[..s], &order[s..s + k], &order[s + k..]];
        spiders::pseudo(bounds, colouring, parts, analyser, budget)?;
    }
    if bounds.is_open(window)
        && let Some(bound) = dense::domination(colouring, budget)?
    {
        bounds.raise(bound);
    }
    if bounds.is_open(window) {
        analyser.narrow(bounds, &colouring.position(&Game::Lcs), window, budget)?;
    }
    Ok(())
}

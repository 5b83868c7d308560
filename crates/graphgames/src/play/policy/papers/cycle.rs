//! Gates, Hayes, Kelvey, Lillis and Phan, *Cycle games on graphs*.

use graphgames_solve::matching::Decomposition;

use super::chart::Chart;
use super::{Brief, Fitted, Unready, closing_move, last_move, require};

/// Theorem 2.8. One matching is fixed before the first move.
pub(super) fn matching(brief: &Brief) -> Result<Fitted, Unready> {
    let (graph, start) = (brief.board.graph(), brief.start);
    require(!graph.is_directed(), "it is a digraph")?;
    let whole = Decomposition::new(graph, &[], brief.budget)?;
    let (player, matching) = match whole.winning_move(start) {
        Some(_) => (1, whole),
        None => (2, Decomposition::new(graph, &[start], brief.budget)?),
    };
    let mates: Vec<_> = graph.vertices().map(|v| matching.mate(v)).collect();
    Ok(Fitted::token(player, move |position| mates[position.head().index()]))
}

/// Theorem 5.2 and Remark 5.3. On two rings it is the odd case of the relator paper's Theorem 3.2.
pub(super) fn straight_ahead(brief: &Brief) -> Result<Fitted, Unready> {
    let chart = Chart::of_family(brief.board, "sp")?;
    require(chart.rows % 2 == 1, format!("its rings have even length, {}", chart.rows))?;
    Ok(Fitted::token(1, move |position| {
        closing_move(position).or_else(|| chart.shift(position.head(), (1, 0)))
    }))
}

/// Theorem 5.4 and Remark 5.5.
pub(super) fn mirror(brief: &Brief) -> Result<Fitted, Unready> {
    let chart = Chart::of_family(brief.board, "sp")?;
    let (n, m, ring) = (chart.rows, chart.columns, chart.place(brief.start).1);
    require(n % 2 == 0, format!("its rings have odd length, {n}"))?;
    require(m % 2 == 1, format!("it has an even number of rings, {m}"))?;
    require(ring % 2 == 0, format!("the start is on an odd ring, {ring}"))?;
    Ok(Fitted::token(2, move |position| {
        chart.shift(position.head(), chart.step(last_move(position)?))
    }))
}

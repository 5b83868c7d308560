//! Matsumoto and Nagao, *Feedback game on Eulerian graphs*.

use super::chart::Chart;
use super::{Brief, Fitted, Recall, Unready, last_move, require, unfit};

/// Lemma 7. One kernel is fixed before the first move.
pub(super) fn even_kernel(brief: &Brief) -> Result<Fitted, Unready> {
    let graph = brief.board.graph();
    require(!graph.is_directed(), "it is a digraph")?;
    let kernel = graphgames_solve::kernel::find(graph, brief.start, brief.budget)?;
    let start = brief.board.vertex_name(brief.start);
    let kernel = kernel.ok_or_else(|| unfit(format!("it has no even kernel through {start}")))?;
    Ok(Fitted::token(2, move |position| position.moves().into_iter().find(|&v| kernel.contains(v))))
}

/// The chart of Q(m,n), for n coprime to the prime m.
fn thin_torus(brief: &Brief, m: i64) -> Result<Chart, Unready> {
    let chart = Chart::of_family(brief.board, "torus")?;
    let chart = if chart.rows == m { chart } else { chart.transposed() };
    require(chart.rows == m, format!("neither of its sides is {m}"))?;
    require(chart.columns % m != 0, format!("{m} divides its other side, {}", chart.columns))?;
    Ok(chart)
}

/// Theorem 16.
pub(super) fn torus_two(brief: &Brief) -> Result<Fitted, Unready> {
    let chart = thin_torus(brief, 2)?;
    let home = chart.place(brief.start).0;
    Ok(Fitted::token(1, move |position| {
        let head = position.head();
        chart.shift(head, if chart.place(head).0 == home { (0, 1) } else { (1, 0) })
    }))
}

/// Theorem 17.
pub(super) fn torus_three(brief: &Brief) -> Result<Fitted, Unready> {
    let (chart, start) = (thin_torus(brief, 3)?, brief.start);
    require(chart.columns >= 4, "the proof leaves Q(3,2) to torus-2")?;
    let fitted = Fitted::token(1, move |position| {
        let Some(last) = last_move(position) else { return chart.shift(start, (1, 0)) };
        if position.check(start).is_ok() {
            return Some(start);
        }
        // "By symmetry", Bob's first move is in the direction in which j grows.
        let ahead = chart.step(*position.line()[1..].first_chunk()?).1;
        let last_column = chart.step([position.head(), start]).1 == ahead;
        let step = match chart.step(last) == (0, ahead) {
            true if last_column => (0, ahead),
            // Rule (iii).
            true => (1, 0),
            // Rules (i) and (ii), and the retreat to the start that follows them.
            false => (0, -ahead),
        };
        chart.shift(position.head(), step)
    });
    Ok(fitted.recalling(Recall::Line))
}

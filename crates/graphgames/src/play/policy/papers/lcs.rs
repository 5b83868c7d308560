//! Bensmail, Fioravantes, Mc Inerney, Nisse and Oijid, *The Maker-Breaker Largest Connected
//! Subgraph Game*.

use graphgames_graph::{Graph, Vertex};
use graphgames_rules::colouring::{Player, Position};

use super::chart::{Chart, Place};
use super::{Brief, Choice, Fitted, Recall, Unready, require, unfit};

/// The first of `places` that is on the board and has no colour.
fn free(chart: &Chart, position: &Position, places: impl IntoIterator<Item = Place>) -> Choice {
    places.into_iter().filter_map(|place| chart.at(place)).find(|&v| position.colour(v).is_none())
}

/// The rule that answers the opponent's last vertex with the first free one of its `replies`.
fn answering(chart: Chart, replies: impl Fn(Place) -> Vec<Place>) -> impl Fn(&Position) -> Choice {
    move |position| free(&chart, position, replies(chart.place((*position.line().last()?)?)))
}

fn half(graph: &Graph) -> usize {
    graph.order().div_ceil(2)
}

/// Theorem 4.2. The degree condition makes the graph connected.
pub(super) fn degree_sum(brief: &Brief) -> Result<Fitted, Unready> {
    let graph = brief.board.graph();
    let simple = graph.find_loop().is_none() && graph.find_parallel().is_none();
    require(simple, "it has loops or parallel edges, which simple(...) removes")?;
    let hub = graph.vertices().rev().max_by_key(|&v| graph.degree(v));
    let hub = hub.ok_or_else(|| unfit("it has no vertices"))?;
    let (most, n) = (graph.degree(hub), graph.order());
    let least = graph.degrees().into_iter().fold(most, usize::min);
    let shortfall = format!("its extreme degrees give {most} + {least} < {n}, its order");
    require(most + least >= n, shortfall)?;
    Ok(Fitted::alice(half(graph), move |position| {
        let graph = position.graph();
        let is_free = |v: Vertex| position.colour(v).is_none();
        let is_red = |&v: &Vertex| position.colour(v) == Some(Player::Alice);
        let dominated = |v| graph.neighbours(v).iter().any(is_red);
        if position.line().is_empty() {
            return Some(hub);
        }
        let v = graph.vertices().find(|&v| is_free(v) && !dominated(v))?;
        graph.neighbours(v).iter().copied().find(|&w| is_free(w) && dominated(w))
    }))
}

/// The chart and the degree d of a board that is `family(d, N)`, with a block in each row.
fn ring_of_blocks(brief: &Brief, family: &str) -> Result<(Chart, usize), Unready> {
    let (chart, graph) = (Chart::of(brief.board)?, brief.board.graph());
    let d = graph.degree(Vertex(0));
    require(graph.vertices().all(|v| graph.degree(v) == d), "it is not regular")?;
    let fits = chart.shows(brief.board, &format!("{family}({d},{})", chart.rows));
    require(fits, format!("its edges are not those of any {family}(d,N)"))?;
    Ok((chart, d))
}

/// Lemma 4.4, where u_i is (i,0) and v_i is (i,1).
pub(super) fn necklace(brief: &Brief) -> Result<Fitted, Unready> {
    let (chart, d) = ring_of_blocks(brief, "clique_necklace")?;
    let (blocks, width) = (chart.rows, chart.columns);
    let rule = answering(chart, move |(i, j)| match j {
        0 => vec![((i + blocks - 1) % blocks, 1)],
        1 => vec![((i + 1) % blocks, 0)],
        _ => (2..width).map(|j| (i, j)).collect(),
    });
    Ok(Fitted::bob((d + 3).div_ceil(2), rule))
}

/// Lemma 4.5. For d = 4 a block is just one pair.
pub(super) fn regular(brief: &Brief) -> Result<Fitted, Unready> {
    let (chart, _) = ring_of_blocks(brief, "a_perfect_regular")?;
    let width = chart.columns;
    let rule = answering(chart, move |(i, j)| match j {
        0..4 => vec![(i, j ^ 1)],
        _ => (4..width).map(|j| (i, j)).collect(),
    });
    Ok(Fitted::alice(half(brief.board.graph()), rule))
}

fn two_rows(brief: &Brief) -> Result<Chart, Unready> {
    let chart = Chart::of_family(brief.board, "king")?;
    let chart = if chart.rows == 2 { chart } else { chart.transposed() };
    require(chart.rows == 2, "neither of its sides is 2")?;
    Ok(chart)
}

/// Lemma 6.1, for c_g.
pub(super) fn king_pairing(brief: &Brief) -> Result<Fitted, Unready> {
    let chart = two_rows(brief)?;
    Ok(Fitted::alice(chart.columns as usize, answering(chart, |(i, j)| vec![(1 - i, j)])))
}

/// Lemma 6.1, for c_g^c. The walls leave Alice seven columns, which makes its constant 14.
pub(super) fn king_walls(brief: &Brief) -> Result<Fitted, Unready> {
    let chart = two_rows(brief)?;
    let fitted = Fitted::bob(14, move |position| {
        let (_, j) = chart.place((*position.line().first()?)?);
        free(&chart, position, [(0, j - 4), (1, j - 4), (0, j + 4), (1, j + 4)])
    });
    Ok(fitted.recalling(Recall::Opening))
}

/// The other end of the upright edge at a vertex of the endless brick wall.
fn upright((i, j): Place) -> Place {
    (if (i + j) % 2 == 0 { i + 1 } else { i - 1 }, j)
}

/// Proposition 6.2. The 6-cycles are the bricks that span the columns 3k to 3k + 2.
pub(super) fn hexagons(brief: &Brief) -> Result<Fitted, Unready> {
    let chart = Chart::of(brief.board)?;
    for &(u, v) in brief.board.graph().edges() {
        let (from @ (i, j), to) = (chart.place(u), chart.place(v));
        if ![(i, j - 1), (i, j + 1), upright(from)].contains(&to) {
            let [u, v] = [u, v].map(|v| brief.board.vertex_name(v));
            return Err(unfit(format!("no hexgrid(m,n) joins {u} to {v}")));
        }
    }
    let rule = answering(chart, |(i, j)| match j % 3 {
        0 => vec![(i, j - 1)],
        1 => vec![upright((i, j))],
        _ => vec![(i, j + 1)],
    });
    Ok(Fitted::bob(6, rule))
}

/// Proposition 6.3.
pub(super) fn grid_rows(brief: &Brief) -> Result<Fitted, Unready> {
    let chart = Chart::of_family(brief.board, "grid")?;
    let chart = if chart.rows <= chart.columns { chart } else { chart.transposed() };
    let bound = 2 * chart.rows as usize;
    Ok(Fitted::bob(bound, answering(chart, |(i, j)| vec![(i, j + 1), (i, j - 1)])))
}

//! Every graph of a small order, once up to isomorphism, by Read's orderly method.
//!
//! A graph's code lists for each vertex its edges to the earlier ones, the first being the highest
//! bit. A graph is canonical if no numbering gives it a greater code. Then it stays canonical without
//! its last vertex, so extending canonical graphs in every way meets each class exactly once.

use graphgames_graph::Graph;

/// This order has 12 million graphs.
pub(super) const MAX_ORDER: usize = 10;

/// The neighbours of each vertex, with vertex `v` as bit `v`.
type Rows = Vec<u16>;

pub(super) fn of_order(order: usize) -> impl Iterator<Item = Graph> {
    let mut pending = vec![Rows::new()];
    std::iter::from_fn(move || {
        loop {
            let rows = pending.pop()?;
            if rows.len() == order {
                let pairs = (0..order as u32).flat_map(|v| (0..v).map(move |u| (u, v)));
                let edges = pairs.filter(|&(u, v)| rows[v as usize] >> u & 1 == 1);
                return Some(Graph::undirected(order, edges));
            }
            let extended = (0..1 << rows.len()).rev().map(|last| extend(&rows, last));
            pending.extend(extended.filter(|rows| !is_beaten(rows, &mut Vec::new())));
        }
    })
}

fn extend(rows: &[u16], last: u16) -> Rows {
    let earlier = rows.iter().enumerate().map(|(v, row)| row | (last >> v & 1) << rows.len());
    earlier.chain([last]).collect()
}

/// Whether a numbering that begins with `chosen`, whose code is equal so far, has a greater code.
fn is_beaten(rows: &[u16], chosen: &mut Vec<usize>) -> bool {
    let place = chosen.len();
    let Some(row) = rows.get(place) else { return false };
    let own = (0..place).fold(0, |code, u| code << 1 | row >> u & 1);
    (0..rows.len()).any(|v| {
        if chosen.contains(&v) {
            return false;
        }
        let code = chosen.iter().fold(0, |code, u| code << 1 | rows[v] >> u & 1);
        // Twins are interchangeable, so only the first that is free need be tried.
        let twin = |u: usize| (rows[u] ^ rows[v]) & !(1 << u | 1 << v) == 0;
        if code != own || (0..v).any(|u| twin(u) && !chosen.contains(&u)) {
            return code > own;
        }
        chosen.push(v);
        let beaten = is_beaten(rows, chosen);
        chosen.pop();
        beaten
    })
}

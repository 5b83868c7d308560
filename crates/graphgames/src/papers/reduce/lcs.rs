//! To `lcs`: Bensmail, Fioravantes, Mc Inerney, Nisse and Oijid, *The Maker-Breaker Largest
//! Connected Subgraph Game*, section 3.

use graphgames_board::Board;
use graphgames_rules::token::Unfit;

use super::dimacs::Formula;
use super::draft::Draft;
use crate::ask::refuse_board;
use crate::{Error, Game};

/// The most vertices and edges of a Hex board.
const HEX_SIZE: usize = 100_000;

/// The variables, made even in number and at least two, and two vertices for each clause. Alice
/// must connect all her vertices, also among the `extra` ones that are yet to be added.
fn incidence(formula: &Formula, extra: u32) -> (Draft, u32) {
    let (mut draft, n) = (Draft::default(), formula.variables.next_multiple_of(2).max(2));
    let variables: Vec<_> = (1..=n).map(|x| draft.vertex(format!("x{x}"))).collect();
    for (clause, j) in formula.clauses.iter().zip(1..) {
        for copy in 1..=2 {
            let c = draft.vertex(format!("clause{j}_{copy}"));
            draft.edges.extend(clause.iter().map(|&x| (variables[x as usize - 1], c)));
        }
    }
    draft.at_least = Some((draft.order() + extra) / 2);
    (draft, n)
}

/// Theorem 3.1.
pub(super) fn bipartite(formula: &Formula) -> Draft {
    let (mut draft, n) = incidence(formula, 2);
    for u in ["u1", "u2"].map(|name| draft.vertex(name)) {
        draft.edges.extend((0..n).map(|v| (v, u)));
    }
    draft
}

/// Corollary 3.2.
pub(super) fn split(formula: &Formula) -> Draft {
    let (mut draft, n) = incidence(formula, 0);
    draft.edges.extend((0..n).flat_map(|v| (0..v).map(move |u| (u, v))));
    draft
}

/// Theorem 3.3. The input's names go into the legend, since not every name suits an edge list.
pub(super) fn planar(board: &Board, s: &str, t: &str) -> Result<Draft, Error> {
    let graph = board.graph();
    if graph.is_directed() {
        return Err(refuse_board(board, Game::Hex, Unfit::Directed));
    }
    let size = graph.order() + graph.size();
    if size > HEX_SIZE {
        let cause = format!("too large: {} has {size} vertices and edges", board.name());
        return Err(Error::refusal(cause, format!("the limit is {HEX_SIZE}")));
    }
    let (s, t) = (board.vertex(s).map_err(Error)?, board.vertex(t).map_err(Error)?);
    if s == t {
        let cause = format!("both terminals are {}", board.vertex_name(s));
        return Err(Error::refusal(cause, "name the two vertices that Alice must join"));
    }
    let mut draft = Draft::default();
    for v in graph.vertices() {
        let terminal = [(s, "s"), (t, "t")].into_iter().find(|&(terminal, _)| terminal == v);
        let name = terminal.map_or_else(|| format!("h{}", v.0), |(_, name)| name.to_owned());
        draft.legend.push(format!("{name} stands for {:?}", board.vertex_name(v)));
        draft.vertex(name);
    }
    if draft.order() % 2 == 1 {
        draft.leaf(s.0, "spare");
    }
    let n = draft.order();
    for (terminal, name) in [(s, "s"), (t, "t")] {
        for i in 1..=3 {
            let hub = draft.leaf(terminal.0, format!("{name}{i}"));
            for leaf in 1..=n + 4 {
                draft.leaf(hub, format!("{name}{i}_{leaf}"));
            }
        }
    }
    for u in graph.vertices() {
        let parallel = graph.neighbours(u).chunk_by(|v, w| v == w);
        draft.edges.extend(parallel.filter(|v| u < v[0]).map(|v| (u.0, v[0].0)));
    }
    draft.at_least = Some(n + 5);
    Ok(draft)
}

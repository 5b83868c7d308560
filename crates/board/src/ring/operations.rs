//! A ring combined with fixed graphs. `derive` gives the ring of the operand that has one.

use super::unrolled::{Template, Unrolled};
use super::{LINKS, Link, ROWS, Ring, Site};
use crate::expr::{Arguments, Rule};
use crate::family::Product;
use crate::{Board, Error, Result, limits};

/// The operands without n, each with its place.
type Fixed = Vec<(usize, Board)>;

/// The one operand that is a ring, its place, and the others.
fn operands(args: &Arguments, derive: Rule<Unrolled>) -> Result<(Unrolled, usize, Fixed)> {
    let at = args.only_growing()?;
    let (unrolled, mut others) = (args.unrolled(at, derive)?, Vec::new());
    if unrolled.generators.is_some() {
        let error = Error::value(format!("a group is not followed through {}", args.name()));
        return Err(args.blame(at, error.with_help("groups multiply by product(G,H)")));
    }
    for i in (0..args.len()).filter(|&i| i != at) {
        let board = args.fixed_board(i)?;
        if board.graph().is_directed() != unrolled.ring.directed {
            return Err(args.blame(i, Error::value("a graph and a digraph cannot be combined")));
        }
        others.push((i, board));
    }
    Ok((unrolled, at, others))
}

pub(super) fn product(args: &Arguments, derive: Rule<Unrolled>, kind: Product) -> Result<Unrolled> {
    let (mut unrolled, at, others) = operands(args, derive)?;
    let (before, after) = others.split_at(at);
    for (i, factor) in before.iter().rev().chain(after) {
        unrolled = times(unrolled, factor, kind, at < *i)?;
    }
    Ok(bracketed(unrolled))
}

pub(super) fn bracketed(unrolled: Unrolled) -> Unrolled {
    let names = unrolled.names.iter().map(|name| name.between("(", ")")).collect();
    Unrolled { names, ..unrolled }
}

/// The product with a fixed graph, whose names come `after` the ring's or before them.
pub(super) fn times(left: Unrolled, right: &Board, kind: Product, after: bool) -> Result<Unrolled> {
    let (ring, graph) = (&left.ring, right.graph());
    let most = u128::from(ring.rows.max(ring.hubs)) * graph.order() as u128;
    limits::check(most, ROWS, "vertices in a column")?;
    limits::check(graph.size() as u128, LINKS, "edges in a column")?;
    let order = graph.order() as u32;
    let at = |site, x: u32| match site {
        Site::Hub(hub) => Site::Hub(hub * order + x),
        Site::Row(row) => Site::Row(row * order + x),
    };
    let edges = || graph.edges().iter().map(|(x, y)| (x.0, y.0));
    let mut steps = Vec::from_iter((0..order).map(|x| (x, x)));
    if kind == Product::Strong {
        steps.extend(edges().chain(edges().filter(|_| !ring.directed).map(|(x, y)| (y, x))));
    }
    limits::check((steps.len() * ring.links.len()) as u128, LINKS, "edges in a column")?;
    let lift = |link: Link, (x, y)| Link { from: at(link.from, x), to: at(link.to, y), ..link };
    let along = ring.links.iter().flat_map(|&link| steps.iter().map(move |&step| lift(link, step)));
    let across =
        ring.sites().flat_map(|s| edges().map(move |(x, y)| Link::level(at(s, x), at(s, y))));
    let rows = |&row: &u32| row * order..(row + 1) * order;
    let ring = Ring {
        rows: ring.rows * order,
        hubs: ring.hubs * order,
        directed: ring.directed,
        twist: ring.twist.as_ref().map(|twist| twist.iter().flat_map(rows).collect()),
        links: along.chain(across).collect(),
    };
    let name = |own: &Template, other: String| match after {
        true => own.between("", &format!(",{other}")),
        false => own.between(&format!("{other},"), ""),
    };
    let names = |own| graph.vertices().map(move |x| name(own, right.vertex_name(x)));
    Ok(Unrolled::new(ring, left.columns, left.names.iter().flat_map(names)))
}

/// A union or a join. The fixed operands become hubs.
pub(super) fn beside(args: &Arguments, derive: Rule<Unrolled>, joined: bool) -> Result<Unrolled> {
    let (mut unrolled, at, others) = operands(args, derive)?;
    unrolled.names.iter_mut().for_each(|name| *name = name.between("(", &format!(",{at})")));
    for (i, board) in others {
        let (graph, first) = (board.graph(), unrolled.ring.hubs);
        let hubs = u128::from(first) + graph.order() as u128;
        limits::check(hubs, ROWS, "vertices outside the columns")?;
        let (earlier, hub) = (unrolled.ring.sites(), |v: u32| Site::Hub(first + v));
        let mut links = Vec::from_iter(graph.edges().iter().map(|(u, v)| (hub(u.0), hub(v.0))));
        for site in earlier.filter(|_| joined) {
            links.extend(graph.vertices().map(|v| (hub(v.0), site)));
            links
                .extend(graph.vertices().filter(|_| graph.is_directed()).map(|v| (site, hub(v.0))));
        }
        for v in graph.vertices() {
            unrolled =
                unrolled.with_hub(Template::text(format!("({},{i})", board.vertex_name(v))), []);
        }
        unrolled.ring.links.extend(links.into_iter().map(|(u, v)| Link::level(u, v)));
    }
    Ok(unrolled)
}

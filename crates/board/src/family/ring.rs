//! `ring(n, [(a,b,offset), ...], ...)`: the user's own ring.

use crate::board::Names;
use crate::column::{Link, REACH, ROWS, Ring, Site};
use crate::expr::{Arguments, Plan};
use crate::size::Size;
use crate::{Board, Error, Result, limits};

const OPTIONS: [&str; 5] = ["twist", "hubs", "open", "directed", "parallel"];

pub(super) fn ring(args: &Arguments) -> Result<Plan> {
    let (ring, parallel) = user_ring(args)?;
    // With fewer columns an edge could lead round the seam to its own vertex.
    let longest = ring.links.iter().map(|link| link.offset.unsigned_abs()).max();
    let n = args.at_least(0, 1 + longest.filter(|_| ring.twist.is_some()).unwrap_or(0))?;
    let (order, links) = (u128::from(ring.hubs) + n * u128::from(ring.rows), ring.links.len());
    limits::check_graph(order, n * links as u128)?;
    // In a ring of few columns links may coincide, and a strip loses some at its ends.
    let whole = n.saturating_sub(2 * ring.reach() as u128);
    let size = Size::at_least(order, whole * links as u128, ring.directed)?;
    let hubs = ring.links.iter().any(|link| matches!(link.from, Site::Hub(_)));
    Ok(Plan::new(size.with_hubs(hubs.into(), n), move |_| {
        let graph = ring.graph(n as usize);
        let graph = if parallel { graph } else { graph.simple().into_owned() };
        Ok(Board::untitled(graph, Names::Ring { hubs: ring.hubs, rows: ring.rows }))
    }))
}

/// The ring that the arguments after the first describe, and whether it keeps parallel edges.
pub(crate) fn user_ring(args: &Arguments) -> Result<(Ring, bool)> {
    let [twist, hubs, open, directed, parallel] = args.options(2, OPTIONS)?;
    let switch = |i: Option<usize>| i.map_or(Ok(false), |i| args.truth(i));
    let (open, directed, parallel) = (switch(open)?, switch(directed)?, switch(parallel)?);
    let mut rows = 0;
    let mut row = |row: i64| {
        if !(0..ROWS as i64).contains(&row) {
            return Err(Error::value(format!("the rows are 0 to {}, so not {row}", ROWS - 1)));
        }
        rows = rows.max(row as u32 + 1);
        Ok(row as u32)
    };
    let mut links = args.lists(1, |edge| match *edge {
        [a, b, 0] if a == b => Err(Error::value("this edge would be a loop")),
        [_, _, offset] if offset.unsigned_abs() > REACH as u64 => {
            Err(Error::limit(format!("too large: the limit for an offset is {REACH}")))
        }
        // An edge that runs backwards is the same edge forwards, also across a twisted seam.
        [a, b, offset] if offset < 0 && !directed => {
            Ok(Link::rows(row(b)?, row(a)?, -offset as i32))
        }
        [a, b, offset] => Ok(Link::rows(row(a)?, row(b)?, offset as i32)),
        _ => Err(Error::syntax("an edge is (a,b,offset): two rows, and the columns between them")),
    })?;
    let spokes = |rows: &[i64]| rows.iter().map(|&a| row(a)).collect::<Result<Vec<_>>>();
    let hubs = hubs.map(|i| args.lists(i, spokes)).transpose()?.unwrap_or_default();
    for (spokes, hub) in hubs.iter().zip((0..).map(Site::Hub)) {
        for &row in spokes {
            links.push(Link::level(hub, Site::Row(row)));
            links.extend(directed.then_some(Link::level(Site::Row(row), hub)));
        }
    }
    if rows == 0 {
        return Err(args.blame(1, Error::value("a ring needs an edge")));
    }
    let twist = match twist {
        Some(i) if open => {
            return Err(args.blame(i, Error::value("an open strip has no seam to twist")));
        }
        Some(i) => Some(permutation(args, i, rows)?),
        None => (!open).then(|| (0..rows).collect()),
    };
    let ring = Ring { rows, hubs: hubs.len() as u32, directed, twist, links };
    ring.check_size()?;
    Ok((if parallel { ring } else { ring.simple() }, parallel))
}

fn permutation(args: &Arguments, i: usize, rows: u32) -> Result<Vec<u32>> {
    let images = args.integers(i)?;
    let mut sorted = images.clone();
    sorted.sort_unstable();
    if !sorted.into_iter().eq(0..rows.into()) {
        let cause = format!("the twist must list each of the rows 0 to {} once", rows - 1);
        return Err(args.blame(i, Error::value(cause)));
    }
    Ok(images.into_iter().map(|row| row as u32).collect())
}

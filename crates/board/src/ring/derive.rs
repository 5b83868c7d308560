//! The ring of each family, from the same arguments that build its boards.
//!
//! Certificates list the ring of their family, so its rows and links never change their order.

use super::unrolled::{Folded, Template, Unrolled};
use super::{Columns, Linear, Link, ROWS, Ring, SCALE, SHIFT, Site, groups, operations};
use crate::expr::Arguments;
use crate::family::{Product, path_or_cycle, user_ring};
use crate::{Board, Error, Result, limits};

const ONE: Linear = Linear { n: 0, i: 0, constant: 1 };

/// The ring of a whole expression, with the names of a group's elements.
pub(super) fn named(args: &Arguments) -> Result<Unrolled> {
    let mut unrolled = call(args)?;
    if let Some(generators) = &unrolled.generators {
        let board = args.whole_at(unrolled.least())?;
        let group = board.group().expect("only a group has generators");
        unrolled.names = groups::names(&unrolled, generators, group)?;
    }
    Ok(unrolled)
}

/// The ring of a call that mentions n.
fn call(args: &Arguments) -> Result<Unrolled> {
    let grows = |i| args.mentions_variable(i);
    let unrolled = match args.name() {
        "path" => line(args.growing(0)?, true),
        "cycle" => line(args.growing(0)?, false),
        "directed_cycle" => {
            let cycle = line(args.growing(0)?, false);
            Unrolled { ring: Ring { directed: true, ..cycle.ring }, ..cycle }
        }
        "empty" => multipartite(&[args.growing(0)?])?,
        "star" => multipartite(&[ONE, args.growing(0)?])?,
        "multipartite" => {
            let at = args.only_growing()?;
            let part = |i| if i == at { args.growing(i) } else { fixed(args, i, 1).map(linear) };
            multipartite(&(0..args.len()).map(part).collect::<Result<Vec<_>>>()?)?
        }
        "circulant" => {
            let jumps = args.linears(1)?;
            let cycle = Folded::new(args.growing(0)?, &jumps)?;
            let ring = cycle.ring(1, jumps.iter().flat_map(|&jump| cycle.links(0, jump)));
            Unrolled::new(ring, cycle.columns, cycle.names(""))
        }
        "gp" => petersen(args.growing(0)?, args.linear(1)?)?,
        "wheel" => spoked(1, args.growing(0)?.plus(-1, ONE)),
        "jahangir" if args.only_growing()? == 1 => spoked(fixed(args, 0, 1)?, args.growing(1)?),
        "jahangir" => long_arcs(args.growing(0)?, fixed(args, 1, 2)?),
        "prism" => lattice(Product::Cartesian, line(args.growing(0)?, false), 2, true, 0)?,
        name @ ("sp" | "grid" | "king" | "torus") => {
            let at = args.only_growing()?;
            let open = |side| name != "torus" && (name != "sp" || side == 1);
            let product = if name == "king" { Product::Strong } else { Product::Cartesian };
            let width = fixed(args, 1 - at, if open(1 - at) { 1 } else { 2 })?;
            lattice(product, line(args.growing(at)?, open(at)), width, open(1 - at), at)?
        }
        "hexgrid" => {
            let at = args.only_growing()?;
            brick_wall(args.growing(at)?, fixed(args, 1 - at, 1)?, at)
        }
        "feedback_gk" => feedback(args.growing(0)?),
        "lollipop" if !grows(0) => lollipop(fixed(args, 0, 1)?, args.growing(1)?),
        "clique_necklace" if !grows(0) => cliques(fixed(args, 0, 3)?, args.growing(1)?, 1),
        "a_perfect_regular" if !grows(0) => match fixed(args, 0, 4)? {
            4 => {
                let links = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(a, b)| Link::rows(a, b, 1));
                in_pairs(Ring::straight(2, links), args.growing(1)?)
            }
            d => cliques(d, args.growing(1)?, 2),
        },
        "ring" if args.only_growing()? == 0 => {
            let (ring, _) = user_ring(args)?;
            let hubs = Vec::from_iter((0..ring.hubs).map(|hub| Template::text(format!("h{hub}"))));
            let mut unrolled = in_pairs(ring, args.growing(0)?);
            unrolled.names.splice(..0, hubs);
            unrolled
        }
        "cartesian" => operations::product(args, call, Product::Cartesian)?,
        "strong" => operations::product(args, call, Product::Strong)?,
        "union" => operations::beside(args, call, false)?,
        "join" => operations::beside(args, call, true)?,
        "simple" => {
            let operand = args.unrolled(0, call)?;
            Unrolled { ring: operand.ring.simple(), ..operand }
        }
        "line" | "undirected" | "straight_join" | "Group" => {
            return Err(Error::value(format!("a ring is not followed through {}", args.name())));
        }
        _ => groups::call(args, call)?,
    };
    unrolled.ring.check_size()?;
    limits::check(unrolled.columns.n as u128, SCALE, "columns for each step of n")?;
    limits::check(unrolled.columns.constant.unsigned_abs().into(), SHIFT, "columns at n = 0")?;
    Ok(unrolled)
}

/// An argument without n, which says how many rows there are.
fn fixed(args: &Arguments, i: usize, least: u32) -> Result<u32> {
    let rows = limits::check(args.at_least(i, least)?, ROWS, "vertices in a column");
    rows.map(|rows| rows as u32).map_err(|error| args.blame(i, error))
}

fn linear(constant: u32) -> Linear {
    Linear::of(constant.into())
}

/// A path or a cycle.
fn line(length: Linear, open: bool) -> Unrolled {
    let mut ring = Ring::straight(1, [Link::rows(0, 0, 1)]);
    ring.twist.take_if(|_| open);
    Unrolled::new(ring, length, [Template::new("", Linear::I, "")])
}

/// The ring with the names `(column,row)`.
fn in_pairs(ring: Ring, columns: Linear) -> Unrolled {
    let names = (0..ring.rows).map(|row| Template::new("(", Linear::I, &format!(",{row})")));
    Unrolled::new(ring, columns, names)
}

/// The product of a `line`, whose coordinate is at place `at`, with a fixed path or cycle.
fn lattice(kind: Product, line: Unrolled, width: u32, open: bool, at: usize) -> Result<Unrolled> {
    let across = Board::new("", path_or_cycle(width.into(), open)?);
    let product = operations::times(line, &across, kind, at == 0)?;
    Ok(operations::bracketed(product))
}

fn multipartite(parts: &[Linear]) -> Result<Unrolled> {
    let (mut sites, mut names, mut first) = (Vec::new(), Vec::new(), Linear::default());
    let (mut row, mut columns) = (Template::default(), first);
    for (number, &part) in parts.iter().enumerate() {
        if part.fixed().is_none() {
            sites.push((Site::Row(0), number));
            (row, columns) = (Template::new("", first.plus(1, Linear::I), ""), part);
        }
        for place in 0..part.fixed().unwrap_or(0) {
            sites.push((Site::Hub(names.len() as u32), number));
            names.push(Template::new("", first.plus(place, ONE), ""));
        }
        limits::check(names.len() as u128, ROWS, "vertices outside the columns")?;
        first = first.plus(1, part);
    }
    let pairs = sites.iter().flat_map(|u| sites.iter().map(move |v| (u, v)));
    let links = pairs.filter(|(u, v)| u.1 < v.1).map(|(u, v)| Link::level(u.0, v.0));
    let ring = Ring { hubs: names.len() as u32, ..Ring::straight(1, links) };
    Ok(Unrolled::new(ring, columns, names.into_iter().chain([row])))
}

fn petersen(length: Linear, jump: Linear) -> Result<Unrolled> {
    let cycle = Folded::new(length, &[jump])?;
    let spokes = (0..cycle.rows).map(|row| Link::rows(row, cycle.rows + row, 0));
    let links = cycle.links(0, ONE).chain(spokes).chain(cycle.links(cycle.rows, jump));
    let names = cycle.names("u").chain(cycle.names("v"));
    Ok(Unrolled::new(cycle.ring(2, links), cycle.columns, names))
}

/// The links of a cycle that runs through `count` rows of each column, from row `first`.
fn winding(first: u32, count: u32) -> impl Iterator<Item = Link> {
    let next =
        move |row| Link::rows(first + row, first + (row + 1) % count, (row + 1 == count).into());
    (0..count).map(next)
}

/// The names of such a cycle.
fn winding_names(prefix: &str, count: u32) -> impl Iterator<Item = Template> {
    (0..count).map(move |row| Template::new(prefix, linear(row).plus(count.into(), Linear::I), ""))
}

/// A rim with a column for each spoke.
fn spoked(spacing: u32, spokes: Linear) -> Unrolled {
    let rim = Ring::straight(spacing, winding(0, spacing));
    Unrolled::new(rim, spokes, winding_names("v", spacing)).with_hub(Template::text("u"), [0])
}

/// A rim with a row for each spoke.
fn long_arcs(spacing: Linear, spokes: u32) -> Unrolled {
    let rim = Folded { rows: spokes, columns: spacing };
    let rim = Unrolled::new(rim.ring(1, rim.links(0, ONE)), spacing, rim.names("v"));
    let mut wheel = rim.with_hub(Template::text("u"), 0..spokes);
    wheel.ring.links[spokes as usize..].iter_mut().for_each(|link| link.columns = Columns::First);
    wheel
}

/// The hexagonal grid, whose coordinate at place `at` is the column.
fn brick_wall(length: Linear, width: u32, at: usize) -> Unrolled {
    let alternating = |link: Link, row: u32| Link {
        columns: if row.is_multiple_of(2) { Columns::Even } else { Columns::Odd },
        ..link
    };
    let some = |side, link, row| if side == at { alternating(link, row) } else { link };
    let along = (0..width).map(|row| some(0, Link::rows(row, row, 1), row));
    let across = (0..width - 1).map(|row| some(1, Link::rows(row, row + 1, 0), row));
    let ring = Ring { twist: None, ..Ring::straight(width, along.chain(across)) };
    let name = |row| Template::new(&format!("({row},"), Linear::I, ")");
    if at == 0 { in_pairs(ring, length) } else { Unrolled::new(ring, length, (0..width).map(name)) }
}

fn feedback(k: Linear) -> Unrolled {
    let links = winding(0, 1).chain(winding(1, 2)).chain([1, 2].map(|v| Link::rows(0, v, 0)));
    let names = winding_names("u", 1).chain(winding_names("v", 2));
    Unrolled::new(Ring::straight(3, links), k.plus(1, k), names)
        .with_hub(Template::text("s"), [1, 2])
}

fn lollipop(clique: u32, tail: Linear) -> Unrolled {
    let mut ring = Ring { hubs: clique, ..line(tail, true).ring };
    let pairs = (0..clique).flat_map(|v| (0..v).map(move |u| (u, v)));
    ring.links.extend(pairs.map(|(u, v)| Link::level(Site::Hub(u), Site::Hub(v))));
    let neck = Link::level(Site::Hub(clique - 1), Site::Row(0));
    ring.links.push(Link { columns: Columns::First, ..neck });
    let hubs = (0..clique).map(|v| Template::text(v.to_string()));
    Unrolled::new(
        ring,
        tail,
        hubs.chain([Template::new("", linear(clique).plus(1, Linear::I), "")]),
    )
}

/// Cliques, whose second `width` rows are joined to the first `width` of the next, not their own.
fn cliques(degree: u32, blocks: Linear, width: u32) -> Unrolled {
    let link = |u, v| match u < width && (width..2 * width).contains(&v) {
        true => Link::rows(v, u, 1),
        false => Link::rows(u, v, 0),
    };
    let links = (0..=degree).flat_map(|v| (0..v).map(move |u| link(u, v)));
    in_pairs(Ring::straight(degree + 1, links), blocks)
}

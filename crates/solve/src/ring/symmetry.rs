//! The automorphisms that a ring has at every length.

use graphgames_board::ring::{Ring, Site};
use graphgames_graph::symmetry::{self, Permutation};
use graphgames_graph::{Graph, Vertex};
use graphgames_proof::family::Symmetry;

/// How many parallel edges mark the way along each row, which every symmetry must keep.
const MARKS: usize = 4;
/// The most generators that are looked at. Leaving some out costs cases, but no correctness.
const GENERATORS: usize = 64;

/// A vertex, by its site and its column, counted from the seam either way.
pub(super) type Place = (i64, Site);

/// The place of a vertex on a ring of so many columns, counted the shorter way round.
pub(super) fn place(ring: &Ring, columns: usize, v: Vertex) -> Place {
    let (column, site) = ring.locate(v);
    ring.behind(columns, v).filter(|_| 2 * column > columns).unwrap_or((column as i64, site))
}

/// Generators of the symmetries that fix these places.
pub(super) fn fixing(ring: &Ring, fixed: &[Place]) -> Vec<Symmetry> {
    let extent = fixed.iter().map(|place| place.0.unsigned_abs() as usize).max().unwrap_or(0);
    let columns = 4 * (ring.reach() + extent) + 7;
    let vertices = |columns| {
        Vec::from_iter(fixed.iter().filter_map(|&(i, site)| ring.vertex(columns, i, site)))
    };
    let graphs = [columns, columns + 1].map(|columns| (columns, ring.graph(columns)));
    let holds = |symmetry: &Symmetry| {
        graphs.iter().all(|(columns, graph)| {
            symmetry.images(ring, *columns).is_some_and(|images| {
                vertices(*columns).iter().all(|v| images[v.index()] == v.0)
                    && Permutation::from_images(&images)
                        .is_some_and(|map| map.is_automorphism(graph))
            })
        })
    };
    let generators = symmetry::generators(&marked(ring, columns), &vertices(columns));
    let found = generators.iter().take(GENERATORS).filter_map(|map| regular(ring, columns, map));
    let mut symmetries =
        Vec::from_iter([Symmetry::turn(ring)].into_iter().chain(found).filter(holds));
    symmetries.dedup();
    symmetries
}

/// The ring's graph with its rows marked, and on an open strip its first column too.
fn marked(ring: &Ring, columns: usize) -> Graph {
    let mut edges = Vec::from_iter(ring.edges(columns).map(|(_, u, v)| (u.0, v.0)));
    for (column, row) in (0..columns as i64).flat_map(|i| (0..ring.rows).map(move |row| (i, row))) {
        let [u, v] = [column, column + 1].map(|i| ring.vertex(columns, i, Site::Row(row)));
        let marks = if column == 0 && ring.twist.is_none() { 2 * MARKS } else { MARKS };
        if let Some((u, v)) = u.zip(v) {
            edges.extend([(u.0, v.0), (v.0, u.0)].into_iter().cycle().take(marks));
        }
    }
    let build = if ring.directed { Graph::directed } else { Graph::undirected };
    build(ring.hubs as usize + columns * ring.rows as usize, edges)
}

/// The symmetry that agrees with a permutation on the hubs and the first column.
fn regular(ring: &Ring, columns: usize, map: &Permutation) -> Option<Symmetry> {
    let image = |column, row| {
        Some(place(ring, columns, map.image(ring.vertex(columns, column, Site::Row(row))?)))
    };
    let row = |row| match image(0, row)? {
        (shift, Site::Row(row)) => Some((row, shift as i16)),
        (_, Site::Hub(_)) => None,
    };
    Some(Symmetry {
        reflects: (image(0, 0)?.0 - image(1, 0)?.0).rem_euclid(columns as i64) == 1,
        hubs: (0..ring.hubs).map(|hub| map.image(Vertex(hub)).0).collect(),
        rows: (0..ring.rows).map(row).collect::<Option<_>>()?,
    })
}

/// One of `vertices` from each of their orbits under these maps: the first.
pub(super) fn representatives(vertices: &[Vertex], maps: &[Vec<u32>]) -> Vec<Vertex> {
    let mut seen = foldhash::HashSet::default();
    let mut first = vertices.to_vec();
    first.retain(|v| {
        let mut pending = Vec::from_iter(seen.insert(v.0).then_some(v.0));
        let is_first = !pending.is_empty();
        while let Some(v) = pending.pop() {
            pending
                .extend(maps.iter().map(|map| map[v as usize]).filter(|&image| seen.insert(image)));
        }
        is_first
    });
    first
}

/// The hubs and the vertices of column 0, one of each orbit. The flag says whether turning the ring
/// is a symmetry, so that these orbits are all.
pub fn starts(ring: &Ring) -> (Vec<Site>, bool) {
    let (symmetries, columns) = (fixing(ring, &[]), 4 * ring.reach() + 7);
    let maps =
        Vec::from_iter(symmetries.iter().filter_map(|symmetry| symmetry.images(ring, columns)));
    let first = representatives(&Vec::from_iter((0..ring.hubs + ring.rows).map(Vertex)), &maps);
    let turns = symmetries.contains(&Symmetry::turn(ring));
    (first.into_iter().map(|v| ring.locate(v).1).collect(), turns)
}

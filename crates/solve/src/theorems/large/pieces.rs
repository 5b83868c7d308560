//! Bob's pieces on a board of any order: a matching whose edges cut it into light pieces.
//!
//! Pieces grow one at a time, outwards from a centre. Each edge that leaves the piece is cut if it can
//! be, and otherwise its far end joins. A piece that cannot be finished sends the search back to the
//! latest piece that it touched (conflict-directed backjumping), not to the one before it in time.

use std::collections::BTreeSet;

use graphgames_graph::Vertex;
use graphgames_proof::colouring::Witness;

use crate::theorems::colouring::{BLUE, Colouring, FREE};
use crate::{Budget, Pace, Stop};

/// The steps allowed at the outset, and for each further edge that the search gets to.
const FIRST_STEPS: usize = 1 << 16;
const STEPS_PER_EDGE: usize = 16;

/// How far the search is.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The number of the piece under way, from 1.
    piece: usize,
    /// Twice its weight: a vertex counts half if it is free and has no cut edge.
    load: u32,
    /// The next edge to decide, as a place in `members` and one among that vertex's neighbours.
    member: usize,
    exit: usize,
    /// The edges passed so far.
    edges: usize,
    /// Where to look for the next piece's first vertex: among the cuts, and else among all vertices.
    next_cut: usize,
    next_vertex: u32,
}

/// An edge that was cut, with all that is needed to let its far end join instead.
struct Cut {
    far: Vertex,
    cursor: Cursor,
    members: usize,
}

struct Cutter<'a> {
    at: &'a Colouring<'a>,
    most_load: u32,
    cursor: Cursor,
    /// The piece of each vertex, or 0.
    homes: Vec<usize>,
    /// The other end of each vertex's cut edge.
    mates: Vec<Option<Vertex>>,
    /// The vertices of all pieces, one piece after another.
    members: Vec<Vertex>,
    cuts: Vec<Cut>,
    /// For each piece, the earlier ones that its failures so far may be due to.
    culprits: Vec<BTreeSet<usize>>,
}

/// Pieces of at most this `weight`, with the greatest that one has, if they are found.
pub fn find(
    at: &Colouring,
    centre: Vertex,
    weight: u32,
    budget: &Budget,
) -> Result<Option<(u32, Witness)>, Stop> {
    let (order, mut pace) = (at.graph.order(), Pace::default());
    pace.step(order, budget)?;
    let (homes, mates, most_load) = (vec![0; order], vec![None; order], 2 * weight);
    let (cursor, members, cuts, culprits) = Default::default();
    let mut cutter = Cutter { at, most_load, cursor, homes, mates, members, cuts, culprits };
    let (mut steps, mut furthest) = (0, 0);
    while let Some(mut fits) = cutter.advance(centre) {
        while !fits {
            let Some(far) = cutter.backtrack() else { return Ok(None) };
            fits = cutter.join(far);
        }
        pace.step(16, budget)?;
        (steps, furthest) = (steps + 1, furthest.max(cutter.cursor.edges));
        if steps > FIRST_STEPS + STEPS_PER_EDGE * furthest {
            return Ok(None);
        }
    }
    let pieces =
        || cutter.members.chunk_by(|u, v| cutter.homes[u.index()] == cutter.homes[v.index()]);
    let loads = pieces().map(|piece| piece.iter().map(|&v| cutter.load(v)).sum::<u32>());
    let numbered = pieces().map(|piece| piece.iter().map(|v| v.0).collect());
    Ok(Some((loads.max().unwrap_or(0).div_ceil(2), Witness::Pieces(numbered.collect()))))
}

impl Cutter<'_> {
    fn is_light(&self, v: Vertex) -> bool {
        self.at.colour(v) == FREE && self.mates[v.index()].is_none()
    }

    fn load(&self, v: Vertex) -> u32 {
        if self.is_light(v) { 1 } else { 2 }
    }

    fn is_homeless(&self, v: Vertex) -> bool {
        self.homes[v.index()] == 0 && self.at.colour(v) != BLUE
    }

    /// Decides one edge or begins a piece, and says whether the piece still fits. At the end there is
    /// nothing to say.
    fn advance(&mut self, centre: Vertex) -> Option<bool> {
        let Some(&near) = self.members.get(self.cursor.member) else {
            let first = Some(centre).filter(|&v| self.is_homeless(v)).or_else(|| self.seed())?;
            (self.cursor.piece, self.cursor.load) = (self.cursor.piece + 1, 0);
            self.culprits.resize(self.cursor.piece, BTreeSet::new());
            self.culprits.push(BTreeSet::new());
            return Some(self.join(first));
        };
        self.cursor.edges += 1;
        let Some(&far) = self.at.graph.neighbours(near).get(self.cursor.exit) else {
            (self.cursor.member, self.cursor.exit) = (self.cursor.member + 1, 0);
            return Some(true);
        };
        self.cursor.exit += 1;
        if !self.is_homeless(far) {
            return Some(true);
        }
        if !self.is_light(near) || !self.is_light(far) {
            return Some(self.join(far));
        }
        self.cuts.push(Cut { far, cursor: self.cursor, members: self.members.len() });
        (self.mates[near.index()], self.mates[far.index()]) = (Some(far), Some(near));
        self.cursor.load += 1;
        Some(self.cursor.load <= self.most_load)
    }

    /// The far end of the earliest cut that is in no piece, or else any such vertex.
    fn seed(&mut self) -> Option<Vertex> {
        while let Some(&Cut { far, .. }) = self.cuts.get(self.cursor.next_cut) {
            self.cursor.next_cut += 1;
            if self.is_homeless(far) {
                return Some(far);
            }
        }
        let mut rest = (self.cursor.next_vertex..self.homes.len() as u32).map(Vertex);
        let first = rest.find(|&v| self.is_homeless(v))?;
        self.cursor.next_vertex = first.0;
        Some(first)
    }

    /// Adds `v` to the piece, and says whether that fits.
    fn join(&mut self, v: Vertex) -> bool {
        let piece = self.cursor.piece;
        match self.mates[v.index()].map(|mate| self.homes[mate.index()]) {
            Some(home) if home == piece => return false,
            home => self.culprits[piece].extend(home),
        }
        self.homes[v.index()] = piece;
        self.members.push(v);
        self.cursor.load += self.load(v);
        self.cursor.load <= self.most_load
    }

    /// Takes back the latest cut that the failure may be due to, and gives its far end.
    fn backtrack(&mut self) -> Option<Vertex> {
        let mut piece = self.cursor.piece;
        loop {
            let Cut { far, cursor, members } = self.cuts.pop()?;
            let near = self.mates[far.index()].take().expect("a cut has two ends");
            self.mates[near.index()] = None;
            while cursor.piece < piece {
                let mut culprits = std::mem::take(&mut self.culprits[piece]);
                piece = culprits.pop_last()?;
                self.culprits[piece].extend(culprits);
            }
            if cursor.piece == piece {
                self.members.drain(members..).for_each(|v| self.homes[v.index()] = 0);
                self.cursor = cursor;
                return Some(far);
            }
        }
    }
}

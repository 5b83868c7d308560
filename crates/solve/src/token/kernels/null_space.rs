//! The null space of an adjacency matrix over GF(2), kept up to date as edges come and go.
//!
//! The matrix A is held as its principal pivot transform B on a maximal nonsingular set P of
//! vertices (Tucker's transform: where y = Ax, B takes y on P and x off P to x on P and y off P).
//! B is symmetric with a zero diagonal, and zero between vertices off P, which are called *free*.
//! Each free vertex with its row is then a null vector, and together they are a basis. Changing an
//! edge adds a matrix of rank 2, which takes one pass over the rows in place of an elimination.

use multiversion::multiversion;

use crate::token::bits::Bits;

pub(super) struct NullSpace<const V: usize> {
    rows: Vec<Bits<V>>,
    free: Bits<V>,
    all: Bits<V>,
    saved: Vec<(u32, Bits<V>)>,
}

impl<const V: usize> NullSpace<V> {
    /// That of the graph with no edges.
    pub fn new(order: usize) -> Self {
        let all = (0..order as u32).collect();
        Self { rows: vec![Bits::EMPTY; order], free: all, all, saved: Vec::new() }
    }

    /// Adds the edge `ab`, or removes it.
    pub fn toggle(&mut self, a: u32, b: u32) {
        self.toggle_rows(a, b, self.all);
    }

    /// Appends to `basis` the null vectors of the free vertices among `wanted`.
    #[inline]
    pub fn basis(&self, wanted: Bits<V>, basis: &mut Vec<Bits<V>>) {
        for v in (self.free & wanted).iter() {
            let mut vector = self.rows[v as usize];
            vector.insert(v);
            basis.push(vector);
        }
    }

    /// [`Self::basis`] as it would be after toggling `ab`, where `wanted` holds every vertex that has
    /// an edge now. Only the rows of `a`, `b` and the free vertices have a part in that. Returns
    /// the row of `a`. If no null vector holds `a`, that is odd at `a` and even everywhere else.
    #[inline]
    pub fn basis_after(
        &mut self,
        a: u32,
        b: u32,
        wanted: Bits<V>,
        basis: &mut Vec<Bits<V>>,
    ) -> Bits<V> {
        let free = self.free;
        let mut rows = free & wanted;
        rows.insert(a);
        rows.insert(b);
        self.saved.extend(rows.iter().map(|v| (v, self.rows[v as usize])));
        self.toggle_rows(a, b, rows);
        self.basis(rows, basis);
        let row = self.rows[a as usize];
        self.saved.drain(..).for_each(|(v, row)| self.rows[v as usize] = row);
        self.free = free;
        row
    }

    #[inline]
    fn toggle_rows(&mut self, a: u32, b: u32, rows: Bits<V>) {
        if !self.free.has(a) && !self.free.has(b) && self.rows[a as usize].has(b) {
            self.pivot(a, b, rows);
        }
        let form = |v| if self.free.has(v) { Bits::of(v) } else { self.rows[v as usize] };
        let (u, w) = (form(a), form(b));
        self.add([u & rows, w & rows], [w, u], rows == self.all);
        for c in ((u | w) & self.free).iter() {
            if self.free.has(c)
                && let Some(d) = (self.rows[c as usize] & self.free).first()
            {
                self.pivot(c, d, rows);
            }
        }
    }

    /// Moves `a` and `b`, whose entry is 1, together into P or out of it.
    #[inline]
    fn pivot(&mut self, a: u32, b: u32, rows: Bits<V>) {
        let pair = Bits::of(a) | Bits::of(b);
        let (u, w) = (self.rows[a as usize], self.rows[b as usize]);
        self.add([(u - pair) & rows, (w - pair) & rows], [w | pair, u | pair], rows == self.all);
        self.rows[a as usize] = w ^ pair;
        self.rows[b as usize] = u ^ pair;
        self.free ^= pair;
    }

    /// Adds each of the `vectors` to its `rows`.
    #[inline]
    fn add(&mut self, rows: [Bits<V>; 2], vectors: [Bits<V>; 2], are_many: bool) {
        if V <= 2 && are_many {
            return add_without_branches(&mut self.rows, rows, vectors);
        }
        for (rows, vector) in rows.iter().zip(vectors) {
            rows.iter().for_each(|v| self.rows[v as usize] ^= vector);
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn add_without_branches<const V: usize>(
    matrix: &mut [Bits<V>],
    rows: [Bits<V>; 2],
    vectors: [Bits<V>; 2],
) {
    for (word, block) in matrix.chunks_mut(64).enumerate() {
        let chosen = [rows[0].0[word], rows[1].0[word]];
        for (bit, row) in block.iter_mut().enumerate() {
            let masks = chosen.map(|chosen| (chosen >> bit & 1).wrapping_neg());
            for i in 0..V {
                row.0[i] ^= masks[0] & vectors[0].0[i] ^ masks[1] & vectors[1].0[i];
            }
        }
    }
}

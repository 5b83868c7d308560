//! Sets of vertices in a few words.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use graphgames_graph::Vertex;

/// `|`, `&` and `-` are union, intersection and difference. As an iterator it gives up its members in
/// ascending order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<const W: usize>(pub [u64; W]);

impl<const W: usize> Set<W> {
    pub const EMPTY: Self = Self([0; W]);

    pub fn of(v: usize) -> Self {
        Self(from_fn(|i| u64::from(W == 1 || v / 64 == i) << (v % 64)))
    }

    pub fn has(&self, v: usize) -> bool {
        self.0[v / 64 % W] >> (v % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn collect_vertices(self) -> Vec<Vertex> {
        let mut vertices = Vec::with_capacity(self.len());
        vertices.extend(self.map(|v| Vertex(v as u32)));
        vertices
    }
}

impl<const W: usize> Iterator for Set<W> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let (i, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let v = 64 * i + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(v)
    }
}

impl<const W: usize> FromIterator<usize> for Set<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(vertices: I) -> Self {
        let mut set = Self::EMPTY;
        vertices.into_iter().for_each(|v| set.0[v / 64 % W] |= 1 << (v % 64));
        set
    }
}

macro_rules! operator {
    ($name:ident $method:ident |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $name for Set<W> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                let word = |$a: u64, $b: u64| $word;
                Self(from_fn(|i| word(self.0[i], other.0[i])))
            }
        }
    };
}
operator!(BitOr bitor |a, b| a | b);
operator!(BitAnd bitand |a, b| a & b);
operator!(Sub sub |a, b| a.bitand(!b));

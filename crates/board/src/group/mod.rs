//! Finite groups with chosen generators.
//!
//! However it was given, a group is kept as the table of right multiplication by its generators
//! and their inverses. Elements are numbered in the shortlex order of their least words, for the
//! letters a, a^-1, b, b^-1, ..., so the identity is vertex 0 and a prefix comes before its word.

mod action;
mod cosets;
mod permutations;
mod relators;
mod spelling;
mod word;

use std::sync::{Arc, OnceLock};

use graphgames_graph::{Graph, Vertex};

use crate::Result;
pub(crate) use action::Action;
pub(crate) use cosets::enumerate_cosets;
pub(crate) use permutations::{cycle, regular_action};
pub(crate) use spelling::{alphabet, fresh_letter};
pub use word::Letter;
pub(crate) use word::Word;

/// A finite group whose elements are the vertices of its Cayley graph. Clones share their contents.
#[derive(Clone, Debug)]
pub struct Group(Arc<Table>);

#[derive(Debug)]
struct Table {
    generators: Vec<String>,
    /// A row for each element and a column for each letter.
    products: Vec<Vertex>,
    /// The last letter of each element's least word; the identity's entry means nothing.
    last: Vec<Letter>,
    suffixes: OnceLock<Vec<spelling::Suffixes>>,
}

impl Group {
    /// The identity element.
    pub const IDENTITY: Vertex = Vertex(0);

    /// The group that acts regularly on the orbit of point 0.
    pub(crate) fn new(generators: Vec<String>, action: &Action) -> Self {
        let inverse = action.inverse();
        let mut element = vec![None; action.degree()];
        element[0] = Some(Self::IDENTITY);
        let (mut points, mut last) = (vec![0], vec![Letter::of(0)]);
        let mut products = Vec::with_capacity(action.degree() * 2 * generators.len());
        let mut done = 0;
        while let Some(&point) = points.get(done) {
            for letter in Letter::all(generators.len()) {
                let by = if letter.is_inverse() { &inverse } else { action };
                let image = by.image(point, letter.generator());
                products.push(*element[image as usize].get_or_insert_with(|| {
                    points.push(image);
                    last.push(letter);
                    Vertex(points.len() as u32 - 1)
                }));
            }
            done += 1;
        }
        Self(Arc::new(Table { generators, products, last, suffixes: OnceLock::new() }))
    }

    /// The Cayley graph, which is simple: each pair {g, gs} is one edge.
    pub(crate) fn cayley_graph(&self) -> Graph {
        let moves = self.moves();
        let mut edges = Vec::with_capacity(self.order() * moves.len() / 2);
        for g in (0..self.order() as u32).map(Vertex) {
            let neighbours = moves.iter().map(|&letter| self.follow(g, letter));
            edges.extend(neighbours.filter(|&h| g < h).map(|h| (g.0, h.0)));
        }
        Graph::undirected(self.order(), edges)
    }

    /// The number of elements.
    pub fn order(&self) -> usize {
        self.0.last.len()
    }

    /// The names of the generators.
    pub fn generators(&self) -> &[String] {
        &self.0.generators
    }

    /// One letter for each edge at a vertex: the generators and their inverses, without repeats.
    pub fn moves(&self) -> Vec<Letter> {
        let first = |&letter: &Letter| {
            self.letter(Self::IDENTITY, self.follow(Self::IDENTITY, letter)) == Some(letter)
        };
        Letter::all(self.generators().len()).filter(first).collect()
    }

    /// The element `from` times the letter.
    #[inline]
    pub fn follow(&self, from: Vertex, letter: Letter) -> Vertex {
        self.0.products[from.index() * 2 * self.generators().len() + letter.index()]
    }

    /// The letter of the step between two vertices, if they are neighbours.
    pub fn letter(&self, from: Vertex, to: Vertex) -> Option<Letter> {
        Letter::all(self.generators().len()).find(|&letter| self.follow(from, letter) == to)
    }

    /// The element that a word such as `a^2 (ab)^-1` stands for.
    pub fn element(&self, word: &str) -> Result<Vertex> {
        Ok(self.value(&Word::parse(word, self.generators())?))
    }

    /// The letters of a word, one for each step, with powers written out and nothing cancelled.
    pub fn steps(&self, word: &str) -> Result<Vec<Letter>> {
        let letters = Word::parse(word, self.generators())?.letters();
        letters.map_err(|error| error.with_span(word, 0..word.len()))
    }

    /// The automorphism h ↦ gh of the Cayley graph, as the image of each vertex.
    pub fn left_translation(&self, g: Vertex) -> Vec<Vertex> {
        let mut images = vec![g; self.order()];
        for h in 1..self.order() {
            let (prefix, letter) = self.split_last(Vertex(h as u32));
            images[h] = self.follow(images[prefix.index()], letter);
        }
        images
    }

    /// The least word of an element other than the identity, as its prefix and last letter.
    fn split_last(&self, g: Vertex) -> (Vertex, Letter) {
        let letter = self.0.last[g.index()];
        (self.follow(g, letter.inverse()), letter)
    }

    /// The letters of the least word of `g`, from the last to the first.
    fn backwards(&self, mut g: Vertex) -> impl Iterator<Item = Letter> {
        std::iter::from_fn(move || {
            let letter;
            (g, letter) = (g != Self::IDENTITY).then(|| self.split_last(g))?;
            Some(letter)
        })
    }

    /// The quotient g h^-1.
    fn divide(&self, g: Vertex, h: Vertex) -> Vertex {
        self.backwards(h).fold(g, |g, letter| self.follow(g, letter.inverse()))
    }

    fn inverse(&self, g: Vertex) -> Vertex {
        self.divide(Self::IDENTITY, g)
    }

    fn multiply(&self, g: Vertex, h: Vertex) -> Vertex {
        self.divide(g, self.inverse(h))
    }

    pub(crate) fn value(&self, word: &Word) -> Vertex {
        let product = |g, h| self.multiply(g, h);
        match word {
            Word::Letter(letter) => self.follow(Self::IDENTITY, *letter),
            Word::Product(factors) => {
                factors.iter().map(|factor| self.value(factor)).fold(Self::IDENTITY, product)
            }
            Word::Power(base, exponent) => {
                // By Lagrange's theorem only the exponent modulo the order matters.
                let (base, exponent) = (self.value(base), exponent % self.order() as i64);
                let base = if exponent < 0 { self.inverse(base) } else { base };
                let exponent = exponent.unsigned_abs();
                (0..u64::BITS - exponent.leading_zeros()).rev().fold(Self::IDENTITY, |g, bit| {
                    let square = product(g, g);
                    if exponent >> bit & 1 == 1 { product(square, base) } else { square }
                })
            }
            Word::Commutator(pair) => {
                let (x, y) = (self.value(&pair[0]), self.value(&pair[1]));
                product(self.inverse(product(y, x)), product(x, y))
            }
        }
    }

    pub(crate) fn is_abelian(&self) -> bool {
        let letters = || Letter::all(self.generators().len());
        let product = |x, y| self.follow(self.follow(Self::IDENTITY, x), y);
        letters().all(|x| letters().all(|y| product(x, y) == product(y, x)))
    }
}

//! An expression in n, with its ring.

use graphgames_graph::Vertex;

use super::derive::named;
use super::unrolled::{Template, Unrolled};
use super::{Linear, Ring, SHIFT, Site};
use crate::expr::{VARIABLE, unroll};
use crate::family::constructor;
use crate::{Board, Error, Result, Scope, excerpt};

/// A board expression in the variable n that is a ring.
///
/// From [`Self::least`] on, the board for n is the ring's graph with [`Self::columns`] columns.
pub struct Family {
    expression: String,
    unrolled: Unrolled,
}

impl Family {
    /// The family of an expression, or why it is no ring. The expression reads no file.
    pub fn parse(expression: &str) -> Result<Self> {
        let (expression, unrolled) = unroll(expression, constructor, named)?;
        let family = Self { expression, unrolled };
        // The ring comes from the syntax. That the builders of boards agree with it is tested at
        // length, and confirmed here, since a theorem about another graph must never be stated.
        for n in family.least()..family.least() + 2 {
            family.embedding(n)?;
        }
        Ok(family)
    }

    /// The expression, on one line.
    pub fn expression(&self) -> &str {
        &self.expression
    }

    /// The ring.
    pub fn ring(&self) -> &Ring {
        &self.unrolled.ring
    }

    /// The number of columns, as a form in n.
    pub fn columns(&self) -> Linear {
        self.unrolled.columns
    }

    /// The least n whose board is sure to be the ring's graph. Below it, links may coincide.
    pub fn least(&self) -> i64 {
        self.unrolled.least()
    }

    /// Whether its boards are groups.
    pub fn is_group(&self) -> bool {
        self.unrolled.generators.is_some()
    }

    /// The board for `n`.
    pub fn board(&self, n: i64) -> Result<Board> {
        Scope::default().with_variable(VARIABLE, n).board(&self.expression)
    }

    /// How the vertices at a site are named.
    pub fn template(&self, site: Site) -> &Template {
        &self.unrolled.names[match site {
            Site::Hub(hub) => hub,
            Site::Row(row) => self.ring().hubs + row,
        } as usize]
    }

    /// The board for an `n` from [`Self::least`] on, and its vertex for each of the ring's graph.
    pub fn embedding(&self, n: i64) -> Result<(Board, Vec<Vertex>)> {
        let (board, graph) = (self.board(n)?, self.ring().graph(self.columns().at(n) as usize));
        let image = |v| {
            let (column, site) = self.ring().locate(v);
            board.vertex(&self.template(site).name(n, column))
        };
        let images = graph.vertices().map(image).collect::<Result<Vec<_>>>()?;
        let mut sorted = images.clone();
        sorted.sort_unstable();
        let same_neighbours = |v: Vertex| {
            let mut mapped = Vec::from_iter(graph.neighbours(v).iter().map(|w| images[w.index()]));
            mapped.sort_unstable();
            mapped == board.graph().neighbours(images[v.index()])
        };
        let alike = board.graph().is_directed() == graph.is_directed()
            && sorted.into_iter().eq(board.graph().vertices())
            && graph.vertices().all(same_neighbours);
        match alike {
            true => Ok((board, images)),
            false => Err(Error::value(format!("{} is not a ring like the others", board.name()))),
        }
    }

    /// The column and the site that have this name for every n with more columns than that. In a
    /// group that is the identity.
    pub fn place(&self, name: &str) -> Result<(usize, Site)> {
        let n = self.least() + SHIFT as i64;
        let squeezed = |name: &str| name.replace(char::is_whitespace, "");
        let places = (0..SHIFT).flat_map(|column| self.ring().sites().map(move |s| (column, s)));
        let mut named = places.filter(|&(column, site)| {
            let (template, name) = (self.template(site), squeezed(name));
            [n, n + 1].iter().all(|&n| squeezed(&template.name(n, column)) == name)
        });
        let board = self.board(self.least())?;
        if self.is_group() && name == board.vertex_name(Vertex(0)) {
            return Ok((0, Site::Row(0)));
        }
        named.next().filter(|_| !self.is_group()).ok_or_else(|| {
            let first =
                Vec::from_iter(board.graph().vertices().take(1).map(|v| board.vertex_name(v)));
            let cause = format!(
                "{} has no vertex {} near its first column",
                self.expression,
                excerpt(name)
            );
            Error::value(cause)
                .with_help(format!("name a vertex that every board has, such as {}", first[0]))
        })
    }
}

//! A position on a part of the board, where either player may have had extra turns.

use std::borrow::Cow;
use std::cmp::Reverse;

use graphgames_graph::{Graph, Vertex};
use graphgames_rules::colouring::{Game, Player, Position};

use super::{Bound, Bounds, Witness};

pub(super) const RED: Option<Player> = Some(Player::Alice);
pub(super) const BLUE: Option<Player> = Some(Player::Bob);
pub(super) const FREE: Option<Player> = None;

/// How many of `free` vertices Alice gets if both players take them in turn.
pub(super) fn turns(free: usize, mover: Player) -> u32 {
    (free as u32 + u32::from(mover == Player::Alice)) / 2
}

/// The subgraph on these sorted vertices, numbered by their places.
pub(super) fn induced<'g>(graph: &'g Graph, vertices: &[Vertex]) -> Cow<'g, Graph> {
    if vertices.len() == graph.order() {
        return Cow::Borrowed(graph);
    }
    let edges = vertices.iter().zip(0..).flat_map(|(&v, place)| {
        let later = graph.neighbours(v).iter().filter(move |&&w| w > v);
        later.filter_map(move |w| Some((place, vertices.binary_search(w).ok()? as u32)))
    });
    Cow::Owned(Graph::undirected(vertices.len(), edges))
}

/// A partly coloured simple graph.
#[derive(Clone)]
pub(super) struct Colouring<'g> {
    pub graph: &'g Graph,
    pub colours: Vec<Option<Player>>,
    pub mover: Player,
}

impl<'g> Colouring<'g> {
    pub fn colour(&self, v: Vertex) -> Option<Player> {
        self.colours[v.index()]
    }

    /// The colouring after the mover takes `v`.
    pub fn after(&self, v: Vertex) -> Self {
        let mut next = Self { mover: self.mover.other(), ..self.clone() };
        next.colours[v.index()] = Some(self.mover);
        next
    }

    /// The vertices that have this colour.
    pub fn all(&self, colour: Option<Player>) -> impl Iterator<Item = Vertex> {
        self.graph.vertices().filter(move |&v| self.colour(v) == colour)
    }

    /// Those of `vertices` that have this colour.
    pub fn among(
        &self,
        vertices: &[Vertex],
        colour: Option<Player>,
    ) -> impl Iterator<Item = Vertex> {
        vertices.iter().copied().filter(move |&v| self.colour(v) == colour)
    }

    /// How many of `vertices` end up red if both players turn to them at once.
    pub fn share(&self, vertices: &[Vertex], mover: Player) -> u32 {
        self.among(vertices, RED).count() as u32 + turns(self.among(vertices, FREE).count(), mover)
    }

    /// How many vertices end up red.
    pub fn ceiling(&self) -> u32 {
        self.all(RED).count() as u32 + turns(self.all(FREE).count(), self.mover)
    }

    /// The first free vertex of the largest degree.
    pub fn hub(&self) -> Option<Vertex> {
        self.all(FREE).min_by_key(|&v| Reverse(self.graph.degree(v)))
    }

    /// Which vertices are red or next to red, and whether red is connected and not empty.
    pub fn reach(&self) -> (Vec<bool>, bool) {
        let (mut reached, mut components) = (vec![false; self.graph.order()], 0);
        for root in self.all(RED) {
            if std::mem::replace(&mut reached[root.index()], true) {
                continue;
            }
            components += 1;
            let mut stack = vec![root];
            while let Some(v) = stack.pop() {
                for &w in self.graph.neighbours(v) {
                    if !std::mem::replace(&mut reached[w.index()], true) && self.colour(w) == RED {
                        stack.push(w);
                    }
                }
            }
        }
        (reached, components == 1)
    }

    /// Lemma 4.1. The graph must have a vertex.
    pub fn degree_bounds(&self) -> Bounds {
        let star = |v: Vertex| match (self.colour(v), self.mover) {
            (RED, mover) => 1 + self.share(self.graph.neighbours(v), mover),
            (FREE, Player::Alice) => 1 + self.share(self.graph.neighbours(v), Player::Bob),
            _ => 0,
        };
        let stars = self.graph.vertices().rev().map(|v| (star(v), v));
        let (score, centre) = stars.max_by_key(|&(score, _)| score).expect("there is a vertex");
        let near = [&[centre], self.graph.neighbours(centre)].concat();
        let best = self.among(&near, FREE).next().or_else(|| self.hub());
        Bounds {
            lower: Bound { score, best, witness: Witness::Star(centre) },
            upper: Bound { score: self.ceiling(), best: self.hub(), witness: Witness::Count },
        }
    }

    /// This colouring as a position of a game that allows every free vertex.
    pub fn position<'a>(&self, game: &'a Game) -> Position<'a>
    where
        'g: 'a,
    {
        let mut position = Position::new(game, self.graph);
        let turn_to = |position: &mut Position, player| {
            if position.mover() != player {
                position.skip();
            }
        };
        for v in self.graph.vertices() {
            if let Some(player) = self.colour(v) {
                turn_to(&mut position, player);
                position.play(v).expect("each vertex is coloured once");
            }
        }
        turn_to(&mut position, self.mover);
        position
    }
}

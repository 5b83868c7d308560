//! A position on the board, or on a part of it.

use graphgames_graph::{Graph, Vertex};
use graphgames_rules::colouring::{Game, Player};

use super::set::{Set, set_of};

pub const RED: Option<Player> = Some(Player::Alice);
pub const BLUE: Option<Player> = Some(Player::Bob);
pub const FREE: Option<Player> = None;

/// A partly coloured simple graph, on which either player may have had extra turns.
#[derive(Clone)]
pub struct Colouring<'a> {
    pub game: &'a Game,
    pub graph: &'a Graph,
    pub colours: Vec<Option<Player>>,
    pub mover: Player,
    /// Alice's first move, which only `lcs-connected` cares about.
    pub root: Option<u32>,
}

impl Colouring<'_> {
    /// The vertices with this colour, on a board that is small enough for facts.
    pub fn having(&self, colour: Option<Player>) -> Set {
        set_of((0..self.colours.len()).filter(|&v| self.colours[v] == colour))
    }

    /// How many of `vertices` have this colour.
    pub fn count(&self, vertices: &[Vertex], colour: Option<Player>) -> u32 {
        vertices.iter().filter(|v| self.colours[v.index()] == colour).count() as u32
    }

    /// How many of `vertices` end up red if both players keep to them, and `first` starts.
    pub fn share(&self, vertices: &[Vertex], first: Player) -> u32 {
        let turns = self.count(vertices, FREE) + u32::from(first == Player::Alice);
        self.count(vertices, RED) + turns / 2
    }

    /// How many vertices are red once all are coloured.
    pub fn ceiling(&self) -> u32 {
        self.share(&Vec::from_iter(self.graph.vertices()), self.mover)
    }

    /// The vertices that are neither blue nor next to red, if red is connected and not empty.
    pub fn far(&self) -> Option<Vec<Vertex>> {
        let colour = |v: &Vertex| self.colours[v.index()];
        let mut near = vec![false; self.graph.order()];
        let mut pending = vec![self.graph.vertices().find(|v| colour(v) == RED)?];
        while let Some(v) = pending.pop() {
            if !std::mem::replace(&mut near[v.index()], true) && colour(&v) == RED {
                pending.extend(self.graph.neighbours(v).iter().filter(|w| !near[w.index()]));
            }
        }
        let far = self.graph.vertices().filter(|v| !near[v.index()] && colour(v) != BLUE);
        Some(Vec::from_iter(far)).filter(|far| self.count(far, RED) == 0)
    }

    /// The subgraph on these sorted vertices and `spare` isolated free ones, with its colours.
    pub fn restrict(&self, vertices: &[Vertex], spare: usize) -> (Graph, Vec<Option<Player>>) {
        let mut edges = Vec::new();
        for (place, &v) in vertices.iter().enumerate() {
            let earlier = self.graph.neighbours(v).iter();
            let earlier = earlier.filter_map(|w| vertices[..place].binary_search(w).ok());
            edges.extend(earlier.map(|other| (other as u32, place as u32)));
        }
        let colours = vertices.iter().map(|v| self.colours[v.index()]).chain(vec![FREE; spare]);
        (Graph::undirected(vertices.len() + spare, edges), colours.collect())
    }
}

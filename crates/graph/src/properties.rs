//! Plain facts about a graph: degrees, components, bipartition and Euler tours.

use crate::{Graph, Vertex};

/// The connected components of a graph; of a digraph, the weak ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Components {
    /// The component of each vertex, numbered in the order of their first vertices.
    pub of: Vec<u32>,
    /// The order of each component.
    pub sizes: Vec<usize>,
}

impl Graph {
    /// The degree of each vertex, a loop counting twice; in a digraph, the out-degree.
    pub fn degrees(&self) -> Vec<usize> {
        self.vertices().map(|v| self.degree(v)).collect()
    }

    /// The in-degree of each vertex; in an undirected graph, the degree.
    pub fn in_degrees(&self) -> Vec<usize> {
        let mut degrees = vec![0; self.order()];
        for &w in self.vertices().flat_map(|v| self.neighbours(v)) {
            degrees[w.index()] += 1;
        }
        degrees
    }

    /// The components, ignoring the directions of arcs.
    pub fn components(&self) -> Components {
        self.two_colour().0
    }

    /// A side for each vertex such that every edge joins the two, if there is one. The first vertex
    /// of each component is on the side `false`.
    pub fn bipartition(&self) -> Option<Vec<bool>> {
        let side = self.two_colour().1;
        self.edges().iter().all(|(u, v)| side[u.index()] != side[v.index()]).then_some(side)
    }

    /// Whether a closed trail uses every edge or arc. Isolated vertices do not matter.
    pub fn is_eulerian(&self) -> bool {
        let balanced = match self.is_directed() {
            true => self.degrees() == self.in_degrees(),
            false => self.vertices().all(|v| self.degree(v).is_multiple_of(2)),
        };
        balanced && {
            let of = self.components().of;
            self.edges().windows(2).all(|pair| of[pair[0].0.index()] == of[pair[1].0.index()])
        }
    }

    /// The components, and the parity of each vertex's depth in a spanning forest.
    fn two_colour(&self) -> (Components, Vec<bool>) {
        if self.is_directed() {
            let edges = self.edges().iter().map(|(u, v)| (u.0, v.0));
            return Self::undirected(self.order(), edges).two_colour();
        }
        const UNSEEN: u32 = u32::MAX;
        let (mut of, mut side) = (vec![UNSEEN; self.order()], vec![false; self.order()]);
        let (mut sizes, mut stack) = (Vec::new(), Vec::<Vertex>::new());
        for root in self.vertices() {
            if of[root.index()] != UNSEEN {
                continue;
            }
            let mut size = 0;
            of[root.index()] = sizes.len() as u32;
            stack.push(root);
            while let Some(v) = stack.pop() {
                size += 1;
                for &w in self.neighbours(v) {
                    if of[w.index()] == UNSEEN {
                        (of[w.index()], side[w.index()]) = (of[v.index()], !side[v.index()]);
                        stack.push(w);
                    }
                }
            }
            sizes.push(size);
        }
        (Components { of, sizes }, side)
    }
}

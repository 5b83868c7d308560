//! The orbits of a permutation group, each with a Schreier tree.

use super::Permutation;
use crate::Vertex;

/// The orbits of the vertices under some generators.
#[derive(Clone, Debug)]
pub struct Orbits {
    representatives: Vec<Vertex>,
    parents: Vec<Option<(Vertex, usize)>>,
}

/// The orbits of `order` vertices under the group that `generators` generate.
pub fn orbits(order: usize, generators: &[Permutation]) -> Orbits {
    let mut representatives: Vec<_> = (0..order as u32).map(Vertex).collect();
    let mut parents = vec![None; order];
    let mut queue = std::collections::VecDeque::new();
    for least in (0..order as u32).map(Vertex) {
        if parents[least.index()].is_none() {
            queue.push_back(least);
        }
        while let Some(v) = queue.pop_front() {
            for (index, generator) in generators.iter().enumerate() {
                let w = generator.image(v);
                if w != least && parents[w.index()].is_none() {
                    representatives[w.index()] = least;
                    parents[w.index()] = Some((v, index));
                    queue.push_back(w);
                }
            }
        }
    }
    Orbits { representatives, parents }
}

impl Orbits {
    /// The least vertex in the orbit of `v`.
    pub fn representative(&self, v: Vertex) -> Vertex {
        self.representatives[v.index()]
    }

    /// A vertex one step nearer to the representative, and the index of the generator that maps it
    /// to `v`. A representative has none.
    pub fn parent(&self, v: Vertex) -> Option<(Vertex, usize)> {
        self.parents[v.index()]
    }

    /// The number of orbits.
    pub fn count(&self) -> usize {
        self.parents.iter().filter(|parent| parent.is_none()).count()
    }
}

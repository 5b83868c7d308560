//! A simple graph with neighbourhoods as sets, and the sets of a game that has them.

use std::iter::successors;
use std::sync::{Arc, OnceLock};

use graphgames_graph::symmetry::{self, Permutation};
use graphgames_graph::{Graph, Hypergraph, Vertex};
use graphgames_proof::colouring::{crosswise, members};

use super::set::{Set, Word};

pub struct BitGraph<W> {
    pub all: Set<W>,
    pub sets: Vec<Set<W>>,
    /// In `hex`, the graph in which Bob wants to join the terminals, if there is one.
    pub crosswise: Option<Box<Self>>,
    hypergraph: Option<Arc<Hypergraph>>,
    neighbours: Vec<Set<W>>,
    /// For each run of eight vertices, the neighbours of each of its subsets.
    tables: Vec<[Set<W>; 256]>,
    centrality: Vec<u32>,
    /// The vertices that the game's rules name, which no symmetry may move.
    named: Set<W>,
    generators: OnceLock<Vec<Permutation>>,
}

impl<W: Word> BitGraph<W> {
    /// `graph` without its loops, and with every edge inside `clique`.
    pub fn new(graph: &Graph, clique: Set<W>, named: Set<W>) -> Self {
        let row = |v: Vertex| {
            let row: Set<W> = graph.neighbours(v).iter().map(|w| w.index()).collect();
            (if clique.has(v.index()) { row | clique } else { row }) - Set::of(v.index())
        };
        let neighbours: Vec<_> = graph.vertices().map(row).collect();
        let table = |run: &[Set<W>]| {
            let mut table = [Set::empty(); 256];
            for subset in 1..1usize << run.len() {
                table[subset] =
                    table[subset & (subset - 1)] | run[subset.trailing_zeros() as usize];
            }
            table
        };
        let mut tables: Vec<_> = neighbours.chunks(8).map(table).collect();
        // A fixed number of tables lets the compiler unroll the look-ups.
        tables.resize(size_of::<W>(), [Set::empty(); 256]);
        let all: Set<W> = (0..graph.order()).collect();
        let (sets, crosswise, hypergraph, centrality, generators) = Default::default();
        let board = Self {
            all,
            sets,
            crosswise,
            hypergraph,
            neighbours,
            tables,
            centrality,
            named,
            generators,
        };
        let centrality = |v| {
            let balls = successors(Some(Set::of(v)), |&ball| Some(board.closed(ball)));
            balls.take(7).skip(3).map(Set::len).sum()
        };
        Self { centrality: all.iter().map(centrality).collect(), ..board }
    }

    /// A board of `hex`.
    pub fn between(graph: &Graph, terminals: [usize; 2]) -> Self {
        let build = |graph: &Graph| Self::new(graph, Set::empty(), terminals.into_iter().collect());
        let board = build(graph);
        let balls = Vec::from_iter(board.all.iter().map(|v| board.closed(Set::of(v)).bits()));
        let crosswise = crosswise(&balls, terminals).map(|balls| {
            let edges = balls
                .iter()
                .zip(0..)
                .flat_map(|(&ball, u)| members(ball).map(move |v| (u, v as u32)));
            Box::new(build(&Graph::undirected(balls.len(), edges)))
        });
        Self { crosswise, ..board }
    }

    /// A board on which only these sets matter.
    pub fn of_sets(hypergraph: Arc<Hypergraph>) -> Self {
        let sets =
            hypergraph.sets().iter().map(|set| set.iter().map(|v| v.index()).collect()).collect();
        let bare =
            Self::new(&Graph::undirected(hypergraph.order(), []), Set::empty(), Set::empty());
        Self { sets, hypergraph: Some(hypergraph), ..bare }
    }

    /// How much room there is around `v`: the orders of its balls of radius 3 to 6, added up.
    pub fn centrality(&self, v: usize) -> u32 {
        self.centrality[v]
    }

    pub fn neighbours(&self, v: usize) -> Set<W> {
        self.neighbours[v]
    }

    /// N[set]: the set and its neighbours.
    pub fn closed(&self, set: Set<W>) -> Set<W> {
        let runs = self.tables[..size_of::<W>()].iter().enumerate();
        runs.fold(set, |union, (place, table)| union | table[usize::from(set.byte(place))])
    }

    /// N[K], where K is `seed` with all that it reaches through `through`.
    pub fn reach(&self, mut seed: Set<W>, through: Set<W>) -> Set<W> {
        loop {
            let near = self.closed(seed);
            if (near & through).within(seed) {
                return near;
            }
            seed |= near & through;
        }
    }

    /// The components of the subgraph on `set`, each with its closed neighbourhood.
    pub fn components(&self, mut set: Set<W>) -> impl Iterator<Item = (Set<W>, Set<W>)> {
        std::iter::from_fn(move || {
            let near = self.reach(Set::of(set.first()?), set);
            let component = near & set;
            set -= component;
            Some((component, near))
        })
    }

    /// Automorphisms that fix the named vertices. They are found on first use, which easy boards
    /// never come to.
    pub fn generators(&self) -> &[Permutation] {
        self.generators.get_or_init(|| {
            if let Some(hypergraph) = &self.hypergraph {
                return hypergraph.generators(&[]);
            }
            let edges = self.all.iter().flat_map(|u| {
                let later = self.neighbours(u).iter().filter(move |&v| u < v);
                later.map(move |v| (u as u32, v as u32))
            });
            let fixed: Vec<_> = self.named.iter().map(|v| Vertex(v as u32)).collect();
            symmetry::generators(&Graph::undirected(self.neighbours.len(), edges), &fixed)
        })
    }
}

//! Automorphisms of graphs, digraphs and multigraphs.
//!
//! Twins are found by hashing, and the rest by individualisation and refinement (McKay,
//! *Practical graph isomorphism*). Hashes only propose: every permutation is checked against the
//! graph before it is returned. The work is capped by a count of steps, so that runs agree, and a
//! search that meets the cap or is called off returns generators of a subgroup.

mod orbits;
mod partition;
mod permutation;
mod search;
mod twins;

use crate::{Graph, Vertex};
pub use orbits::{Orbits, orbits};
pub use permutation::Permutation;

/// Generators of the automorphisms of `graph` that fix each vertex in `fixed`, or of a subgroup of
/// them if that takes too long. None is the identity.
pub fn generators(graph: &Graph, fixed: &[Vertex]) -> Vec<Permutation> {
    generators_while(graph, fixed, &mut |_, _| true)
}

/// [`generators`], of a subgroup once `go_on` refuses. That is told the steps since its last call,
/// and the bytes of the generators so far.
pub fn generators_while(graph: &Graph, fixed: &[Vertex], go_on: &mut GoOn) -> Vec<Permutation> {
    find(graph, fixed, go_on).generators
}

/// Up to `most` elements of the group that `generators` generate, the identity first.
pub fn elements(order: usize, generators: &[Permutation], most: usize) -> Vec<Permutation> {
    let (mut found, mut done) = (vec![Permutation::identity(order)], 0);
    while done < found.len() && found.len() < most {
        for generator in generators {
            let product = found[done].compose(generator);
            if found.len() < most && !found.contains(&product) {
                found.push(product);
            }
        }
        done += 1;
    }
    found
}

type GoOn<'a> = dyn FnMut(usize, usize) -> bool + 'a;

/// The orbits of the whole automorphism group, unless finding it takes too long.
pub fn exact_orbits(graph: &Graph) -> Option<Orbits> {
    let go_on = &mut |_, _| true;
    let found = find(graph, &[], go_on);
    (found.steps_left > 0).then(|| orbits(graph.order(), &found.generators))
}

fn find<'g>(graph: &'g Graph, fixed: &[Vertex], go_on: &'g mut GoOn<'g>) -> Found<'g> {
    let mut found = Found::new(graph, go_on);
    let mut colours = twins::permute_and_rank(&mut found, fixed);
    for (&v, colour) in fixed.iter().zip(graph.order() as u64..) {
        colours[v.index()] = colour;
    }
    if found.steps_left > 0 {
        search::run(&mut found, &colours);
    }
    found.generators.retain(|generator| fixed.iter().all(|&v| generator.image(v) == v));
    found
}

/// The steps allowed on any graph: a few tenths of a second.
const BASE_STEPS: usize = 40_000_000;
/// The further steps allowed for each vertex and edge.
const STEPS_PER_ITEM: usize = 40;
/// What one vertex of a stored generator costs, so that the cap bounds memory too.
const STEPS_PER_IMAGE: usize = 4;

/// The verified generators so far, and the work still allowed.
struct Found<'g> {
    graph: &'g Graph,
    generators: Vec<Permutation>,
    steps_left: usize,
    go_on: &'g mut GoOn<'g>,
}

impl<'g> Found<'g> {
    fn new(graph: &'g Graph, go_on: &'g mut GoOn<'g>) -> Self {
        let steps_left = BASE_STEPS + STEPS_PER_ITEM * (graph.order() + graph.size());
        Self { graph, generators: Vec::new(), steps_left, go_on }
    }

    /// Counts `steps`, and says whether work may go on.
    fn spend(&mut self, steps: usize) -> bool {
        let bytes = self.generators.len() * self.graph.order() * size_of::<Vertex>();
        let may = self.steps_left > 0 && (self.go_on)(steps, bytes);
        self.steps_left = if may { self.steps_left.saturating_sub(steps) } else { 0 };
        self.steps_left > 0
    }

    /// Keeps `candidate` if it is an automorphism.
    fn offer(&mut self, candidate: Permutation) -> bool {
        self.spend(STEPS_PER_IMAGE * self.graph.order() + self.graph.size());
        let sound = candidate.is_automorphism(self.graph);
        if sound {
            self.generators.push(candidate);
        }
        sound
    }
}

/// Scatters the bits of `x` (the finaliser of SplitMix64).
fn mix(x: u64) -> u64 {
    let x = x.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

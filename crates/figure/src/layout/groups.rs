//! Cayley graphs, laid out from the group's table, however the group was given.

use std::iter::successors;

use graphgames_board::{Group, Letter};
use graphgames_graph::{Graph, Vertex};

use super::lattice::{Side, hypercube, lattice};
use super::{Layout, edges, general, neatest, orbits, thread};

/// The largest order at which many rings are not compared with the general layout.
const RINGED: usize = 23;

/// A torus where the graph is a product of the generators' cycles. Otherwise a ring for each coset of
/// a cyclic subgroup: multiplying on the left by its generator then turns the picture.
pub(super) fn of(group: &Group, graph: &Graph) -> Option<Layout> {
    if thread(graph).is_some() {
        return None;
    }
    let letters = Vec::from_iter(group.moves().into_iter().filter(|letter| !letter.is_inverse()));
    torus(group, graph, &letters).or_else(|| {
        let mut words = Vec::from_iter(letters.iter().map(|&s| vec![s]));
        words.sort_by_cached_key(|word| {
            std::cmp::Reverse(powers(group, Group::IDENTITY, word).count())
        });
        let rings = |word: &Vec<Letter>| {
            orbits::layouts(graph, &group.left_translation(times(group, Group::IDENTITY, word)), 0)
        };
        // Dihedral and dicyclic groups have two rings, and those are the pictures that are known.
        if 2 * powers(group, Group::IDENTITY, &words[0]).count() >= group.order() {
            return neatest(graph, rings(&words[0]));
        }
        let few = &letters[..letters.len().min(4)];
        for (i, &s) in few.iter().enumerate() {
            words.extend(few[..i].iter().flat_map(|&t| [vec![t, s], vec![t, s.inverse()]]));
        }
        words.insert(1, few.to_vec());
        let rings = words.iter().take(16).flat_map(rings);
        let large = (group.order() > RINGED).then(|| general::of(graph));
        neatest(graph, large.into_iter().chain(rings))
    })
}

fn times(group: &Group, g: Vertex, word: &[Letter]) -> Vertex {
    word.iter().fold(g, |g, &letter| group.follow(g, letter))
}

/// The elements g, gw, gw^2, ..., once each.
fn powers(group: &Group, g: Vertex, word: &[Letter]) -> impl Iterator<Item = Vertex> {
    successors(Some(g), move |&h| Some(times(group, h, word)).filter(|&next| next != g))
}

/// The lattice of the words a^i b^j c^k, if they name each element once and each edge changes one
/// exponent by 1. So it is for products of cyclic and dihedral groups, and generalized dihedral ones.
fn torus(group: &Group, graph: &Graph, letters: &[Letter]) -> Option<Layout> {
    let orders =
        Vec::from_iter(letters.iter().map(|&s| powers(group, Group::IDENTITY, &[s]).count()));
    let size = orders.iter().try_fold(1_usize, |size, &order| size.checked_mul(order));
    // A cycle times an edge is a prism.
    if size != Some(group.order()) || orders.len() == 2 && orders.contains(&2) {
        return None;
    }
    let mut elements = vec![Group::IDENTITY];
    for &s in letters {
        elements = elements.iter().flat_map(|&g| Vec::from_iter(powers(group, g, &[s]))).collect();
    }
    // The exponents of each element, as the digits of a number.
    let mut numbers = vec![None; group.order()];
    elements.iter().enumerate().for_each(|(number, g)| numbers[g.index()] = Some(number));
    let numbers: Vec<_> = numbers.into_iter().collect::<Option<_>>()?;
    let digit =
        |v: usize, i: usize| numbers[v] / orders[i + 1..].iter().product::<usize>() % orders[i];
    let apart = |(u, v), i| {
        let difference = usize::abs_diff(digit(u, i), digit(v, i));
        difference.min(orders[i] - difference)
    };
    if edges(graph).any(|edge| (0..orders.len()).map(|i| apart(edge, i)).sum::<usize>() != 1) {
        return None;
    }
    if orders.iter().all(|&order| order == 2) {
        return Some(hypercube(graph, |v| numbers[v]));
    }
    let sides = Vec::from_iter(orders.iter().map(|&length| Side { length, cyclic: true }));
    (sides.len() <= 3).then(|| lattice(graph, &sides, digit))
}

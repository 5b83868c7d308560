//! Symmetry: a fact that was hard to prove is stored with its images under the automorphisms.

use std::sync::Arc;

use foldhash::HashSet;
use graphgames_graph::symmetry::Permutation;

use super::fact::{Fact, Zone};
use super::set::{Set, Word};
use super::witness::Reason;

/// The orbit of `fact` under `generators`, itself first, cut off at about `limit` facts.
pub fn orbit<W: Word>(
    fact: Fact<W>,
    generators: &[Arc<Permutation>],
    limit: usize,
) -> Vec<Fact<W>> {
    let mut seen = HashSet::from_iter([fact.zone]);
    let mut orbit = vec![fact];
    let mut done = 0;
    while done < orbit.len() && orbit.len() < limit {
        let Fact { winner, zone, witness } = orbit[done].clone();
        for generator in generators {
            let map = |set: Set<W>| set.iter().map(|v| generator.images()[v].index()).collect();
            let image = Zone { own: map(zone.own), carrier: map(zone.carrier) };
            if seen.insert(image) {
                let reason =
                    witness.clone().map(|of| Reason::Image { automorphism: generator.clone(), of });
                orbit.push(Fact::new(winner, image, reason));
            }
        }
        done += 1;
    }
    orbit
}

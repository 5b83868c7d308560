//! Witnesses in the form of a certificate.

use std::sync::Arc;

use ethnum::U256;
use foldhash::HashMap;
use graphgames_graph::Vertex;
use graphgames_graph::symmetry::Permutation;
use graphgames_proof::colouring::{self as proof, Bits, Fact, Facts};
use graphgames_rules::Player;

use super::witness::{Reason, Witness};

/// Why Alice reaches a score from a position, or why she does not. Clones are cheap.
#[derive(Clone, Debug)]
pub enum Evidence {
    /// A fact answers the position.
    Fact(Arc<Witness>),
    /// Before the first move of `lcs-connected`: Alice's winning move, or every move up to these
    /// symmetries, each with the fact that answers it.
    Openings(Vec<(Vertex, Arc<Witness>)>, Vec<Permutation>),
    /// The same for Bob, where he begins.
    Preludes(Vec<(Vertex, Evidence)>, Vec<Permutation>),
}

impl Evidence {
    /// Whom it shows to win.
    pub(super) fn winner(&self) -> Option<Player> {
        match self {
            Self::Fact(witness) => Some(witness.winner),
            Self::Openings(moves, _) => Some(moves.first()?.1.winner),
            Self::Preludes(moves, _) => moves.first()?.1.winner(),
        }
    }

    /// Lists the facts that it rests on, each once.
    pub fn export(&self) -> proof::Witness {
        match self {
            Self::Fact(witness) => proof::Witness::Facts(list(witness)),
            Self::Openings(moves, symmetries) => proof::Witness::Openings {
                moves: moves.iter().map(|(v, witness)| (v.0, list(witness))).collect(),
                symmetries: symmetries.iter().map(images).collect(),
            },
            Self::Preludes(moves, symmetries) => proof::Witness::Moves {
                moves: moves.iter().map(|(v, evidence)| (v.0, evidence.export())).collect(),
                symmetries: symmetries.iter().map(images).collect(),
            },
        }
    }
}

fn images(symmetry: &Permutation) -> Vec<u32> {
    symmetry.images().iter().map(|v| v.0).collect()
}

fn list(root: &Witness) -> Facts {
    let mut listing = Listing::default();
    let last = listing.number(root);
    // The root may have the zone of a fact that it rests on, and that one must then come last.
    listing.facts.truncate(last as usize + 1);
    Facts { symmetries: listing.symmetries.into_iter().map(images).collect(), facts: listing.facts }
}

#[derive(Default)]
struct Listing<'a> {
    facts: Vec<Fact>,
    symmetries: Vec<&'a Permutation>,
    /// By zone, so that a fact which was proved twice is listed once.
    numbers: HashMap<(U256, U256), u32>,
}

impl<'a> Listing<'a> {
    fn number(&mut self, witness: &'a Witness) -> u32 {
        let zone @ (own, carrier) = (witness.own, witness.carrier);
        if let Some(&number) = self.numbers.get(&zone) {
            return number;
        }
        let by = self.step(&witness.reason);
        *self.numbers.entry(zone).or_insert_with(|| {
            self.facts.push(Fact { own: Bits(own), carrier: Bits(carrier), by });
            self.facts.len() as u32 - 1
        })
    }

    fn step(&mut self, reason: &'a Reason) -> proof::Reason {
        let numbers = |pairs: &[(Vertex, Vertex)]| pairs.iter().map(|(u, v)| (u.0, v.0)).collect();
        match reason {
            Reason::Pairing { pairs, pieces, .. } => proof::Reason::Pairing {
                pairs: numbers(pairs),
                pieces: pieces.iter().copied().map(Bits).collect(),
            },
            Reason::Links { links, .. } => proof::Reason::Links(links.clone()),
            Reason::Threats { threats, dominated } => proof::Reason::Threats {
                facts: threats.iter().map(|threat| self.number(threat)).collect(),
                dominated: numbers(dominated),
            },
            Reason::Twins { needed, twin, rest } => {
                proof::Reason::Twins { fact: self.number(rest), needed: needed.0, twin: twin.0 }
            }
            Reason::Sides { side, inside, outside } => proof::Reason::Sides {
                side: Bits(*side),
                inside: self.number(inside),
                outside: self.number(outside),
            },
            Reason::Image { automorphism, of } => {
                let known = self.symmetries.iter().position(|&known| known == &**automorphism);
                let symmetry = known.unwrap_or(self.symmetries.len());
                self.symmetries.extend(known.is_none().then_some(&**automorphism));
                proof::Reason::Image(self.number(of), symmetry as u32)
            }
        }
    }
}

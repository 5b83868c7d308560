//! Why a fact is true. `docs/proofs.md` proves the lemma behind each reason.
//!
//! In a set of vertices, bit v stands for vertex v.

use std::sync::Arc;

use graphgames_graph::Vertex;
use graphgames_graph::symmetry::Permutation;
use graphgames_rules::colouring::Player;

/// A proof that `winner` wins, moving second, the position in which they have `own`, `carrier` is
/// uncoloured, and the loser has all the rest.
///
/// Witnesses share their parts and form no cycle. A walk should visit each address once.
#[derive(Debug)]
pub struct Witness {
    /// Alice if she reaches the score in question, and Bob if he holds her below it.
    pub winner: Player,
    pub own: u128,
    pub carrier: u128,
    pub reason: Reason,
}

/// A [step of a certificate](graphgames_proof::colouring::Reason), with the witnesses that it cites
/// in place of their numbers. An automorphism fixes the terminals, anchors or first move.
#[derive(Debug)]
pub enum Reason {
    Pairing { pairs: Vec<(Vertex, Vertex)>, pieces: Vec<u128> },
    Threats { threats: Vec<Arc<Witness>>, dominated: Vec<(Vertex, Vertex)> },
    Twins { needed: Vertex, twin: Vertex, rest: Arc<Witness> },
    Sides { side: u128, inside: Arc<Witness>, outside: Arc<Witness> },
    Image { automorphism: Arc<Permutation>, of: Arc<Witness> },
}

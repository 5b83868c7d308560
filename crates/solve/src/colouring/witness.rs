//! Why a fact is true. `docs/proofs.md` proves the lemma behind each reason.
//!
//! In a set of vertices, bit v stands for vertex v.

use std::sync::Arc;

use graphgames_board::Vertex;
use graphgames_board::symmetry::Permutation;
use graphgames_rules::colouring::Player;

/// A proof that `winner` wins, moving second, the position in which they have `own`, `carrier` is
/// uncoloured, and the loser has all the rest.
///
/// Witnesses share their parts and form no cycle. A walk should visit each address once.
#[derive(Debug)]
pub struct Witness {
    /// Alice if she reaches the score in question, and Bob if he holds her below it.
    pub winner: Player,
    /// The vertices in the winner's colour.
    pub own: u128,
    /// The uncoloured vertices.
    pub carrier: u128,
    /// The last step of the proof.
    pub reason: Reason,
}

/// One step of a proof.
#[derive(Debug)]
pub enum Reason {
    /// The winner answers each move inside its pair.
    Pairing {
        /// Pairs that build the winner's component or dominating set, in the order of its growth.
        pairs: Vec<(Vertex, Vertex)>,
        /// A partition of all but `own` into pieces that are no use to the loser. The edges between
        /// pieces are a matching on uncoloured vertices, and the winner pairs their ends.
        pieces: Vec<u128>,
    },
    /// Each move of the loser leaves one of the threats, or is dominated by a move that does.
    Threats {
        /// Each holds after at most one move by the winner.
        threats: Vec<Arc<Witness>>,
        /// The moves that spoil every threat, each with a vertex that dominates it.
        dominated: Vec<(Vertex, Vertex)>,
    },
    /// The winner pairs a vertex that `rest` needs with one outside it that is as good.
    Twins {
        /// The vertex that `rest` needs in the winner's colour.
        needed: Vertex,
        /// A vertex that dominates it.
        twin: Vertex,
        /// The proof once the winner has one of the two.
        rest: Arc<Witness>,
    },
    /// In `lcs`, Bob answers each move on the side of a blue wall where it was made.
    Sides {
        /// One side. The wall is its neighbours, which are all in `own`.
        side: u128,
        /// A proof whose zone agrees with this one on `side`.
        inside: Arc<Witness>,
        /// A proof whose zone agrees with this one beyond the wall.
        outside: Arc<Witness>,
    },
    /// The image of another witness under an automorphism.
    Image {
        /// It fixes the terminals, anchors or first move, and keeps the edges among the anchors.
        automorphism: Arc<Permutation>,
        /// What it is applied to.
        of: Arc<Witness>,
    },
}

//! What is known about a position.

use graphgames_board::Vertex;
use graphgames_board::symmetry::Permutation;
use graphgames_proof::token::Witness;
use graphgames_solve::Stop;

/// What is known about a position. Each value is for the player to move there.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub value: Option<u32>,
    /// Whether that player wins, if that was found apart from a nimber or a length.
    pub wins: Option<bool>,
    pub best: Option<Vertex>,
    /// The legal moves, each with the value that it leaves to the next player.
    pub options: Option<Vec<(Vertex, Option<u32>)>>,
    /// Why some value that was asked for is missing.
    pub stop: Option<Stop>,
    pub method: &'static str,
    pub nodes: u64,
    /// The witness for the winner, if a proof was asked for.
    pub witness: Option<Witness>,
}

impl Finding {
    /// Nothing yet.
    pub fn new(method: &'static str) -> Self {
        Self {
            value: None,
            wins: None,
            best: None,
            options: None,
            stop: None,
            method,
            nodes: 0,
            witness: None,
        }
    }

    /// The finding for the image of the position under an automorphism, which costs no search.
    pub fn mapped(&self, automorphism: &Permutation) -> Self {
        let mut image = Self { nodes: 0, witness: None, ..self.clone() };
        let options = image.options.iter_mut().flatten().map(|(to, _)| to);
        for to in options.chain(&mut image.best) {
            *to = automorphism.image(*to);
        }
        image
    }
}

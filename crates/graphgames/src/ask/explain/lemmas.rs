//! What an argument takes for granted: the rules, and the general lemmas that it uses.

use super::document::{Block, Case};
use super::text::{Text, say};
use crate::Game;

/// The rules of a game.
pub(super) fn rules(game: Game) -> Block {
    let (name, rules) = (game.entry().title, game.entry().summary);
    Block::Argument(Text::of(&format!("{name} ({game}).")), Case::leaf(Text::of(rules)))
}

/// Each is stated once, before the theorems, if some proof uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lemma {
    Closing,
    Returning,
    CycleKernel,
    EvenKernel,
    Matching,
    Blocks,
    Induction,
    ExtraMoves,
    Pieces,
    Weights,
    Links,
    Banks,
}

impl Lemma {
    /// The one that every proof in this game uses.
    pub fn of(game: Game) -> Option<Self> {
        match game {
            Game::Mac | Game::Rel => Some(Self::Closing),
            Game::Feedback => Some(Self::Returning),
            _ => game.is_colouring().then_some(Self::ExtraMoves),
        }
    }

    pub fn block(self) -> Block {
        let (title, text) = match self {
            Self::Closing => (
                "Moves that lose at once.",
                "Call a vertex shut if the token has been on it, or has left one of its neighbours. Whoever \
                 moves to a shut vertex lets the other player close a cycle, and after a move to an open vertex \
                 nobody can. So only moves to open vertices are listed, and whoever has none loses.",
            ),
            Self::Returning => (
                "Moves that lose at once.",
                "Call an edge shut if it is used, or if, after the first move, it ends at a vertex that still \
                 has an edge to the start. Whoever moves to such a vertex lets the other player return. So only \
                 moves along open edges are listed, and whoever has none loses.",
            ),
            Self::CycleKernel => (
                "Kernels.",
                "A kernel is an independent set of open vertices and the token's, such that each open neighbour \
                 of the set has exactly two neighbours in it. The player who must move from it loses: each move \
                 leads to such a neighbour, and the reply goes on to its other member, which is still open. To \
                 follow a kernel is to reply in this way.",
            ),
            Self::EvenKernel => (
                "Even kernels.",
                "An even kernel is a set of vertices with the token's, such that each other vertex has an even \
                 number of open edges to the set, and so have any two members between them. The player who must \
                 move from it loses: each move leaves an odd number of edges back, and the reply takes one. To \
                 follow a kernel is to reply in this way.",
            ),
            Self::Matching => (
                "Matchings.",
                "Take a matching of unvisited vertices, such that no path from the token to another unmatched \
                 vertex has every second edge in it. Then the player to move loses: each move reaches a matched \
                 vertex, and the reply goes to its partner. To follow a matching is to reply in this way.",
            ),
            Self::Blocks => (
                "Patterns.",
                "A figure shows the ring cut open, column by column. A marked block stands for any number of \
                 copies of itself, none included. The conditions on a kernel or a matching are local, so it is \
                 enough to check them with no copy, and with one, two and so on until every neighbourhood has \
                 appeared.",
            ),
            Self::Induction => (
                "Lemmas.",
                "Each lemma is about all positions that agree with its figure. A lemma may cite any other, and \
                 itself, but only after a move. Every game ends, so all of them hold by induction on the moves \
                 that are left.",
            ),
            Self::ExtraMoves => (
                "Extra moves.",
                "An extra vertex never hurts its owner, so a player whose \
                 strategy asks for no move, or for a vertex that they have, makes any move. To follow a pairing \
                 is to answer each move inside its pair.",
            ),
            Self::Pieces => (
                "Pieces.",
                "Split the vertices that a player does not have into pieces, so that the edges between pieces \
                 form a matching on free vertices. The player pairs the two ends of each such edge, and the other \
                 free vertices within each piece. Then no component of the opponent leaves its piece, and the \
                 opponent gets at most half of the piece's other free vertices, rounded up.",
            ),
            Self::Links => (
                "Links (Anshelevich).",
                "A player links two vertices within a set if, given both, they can join them by playing in that \
                 set, even moving second. Neighbours are linked within the empty set, and links within disjoint \
                 sets can be chained at the player's own vertices. Chained at a free vertex, they take one move. \
                 Several such chains with no vertex common to all are a link again. Each link that is listed \
                 arises in this way from those before it.",
            ),
            Self::Banks => (
                "Banks.",
                "The triangles of this board form a disc, whose rim the terminals cut into two banks. Bob wins by \
                 joining the banks. In his links, each terminal stands for one of them.",
            ),
            Self::Weights => (
                "Weights (Erdős and Selfridge).",
                "Give a set that has k of some free vertices the weight one half to the power k. If the sets \
                 weigh less than a half together, a player gets one of those vertices in each, even moving second, \
                 by always taking the vertex whose open sets weigh most. The total then never reaches 1, which \
                 is the weight of a set that the opponent has completed.",
            ),
        };
        Block::Argument(Text::of(title), Case::leaf(say!("{text}")))
    }
}

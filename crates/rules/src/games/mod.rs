//! The catalogue: a row for each game. A game with no engine of its own has its file in this folder.

mod node_kayles;

use graphgames_graph::Vertex;

use crate::Rules::{Colouring, General, Token};
use crate::{Entry, Scale, colouring, token};

/// Hands the rows to another macro, so that the public enum of games is made from them too.
///
/// A row has that enum's variant, and then the fields of an [`Entry`]. Programs may rely on the
/// variants' numbers, so a new row goes last.
#[macro_export]
macro_rules! catalogue {
    ($take:ident) => {
        $take! {
            Mac "mac" "Make-A-Cycle"
                "Move the token to a neighbour, but never straight back. Whoever reaches a \
visited vertex wins."
                { on_groups: false, rules: Token(token::Game::Mac) }
            Aac "aac" "Avoid-A-Cycle"
                "Move the token to an unvisited neighbour. Whoever would have to close a \
cycle, or cannot move, loses."
                { on_groups: false, rules: Token(token::Game::Aac) }
            Rel "rel" "Relator achievement"
                "Add a letter to the word, but not the inverse of the last. Whoever completes \
a relator wins."
                { on_groups: true, rules: Token(token::Game::Mac) }
            Rav "rav" "Relator avoidance"
                "Add a letter to the word, but not the inverse of the last. Whoever would \
have to complete a relator loses."
                { on_groups: true, rules: Token(token::Game::Aac) }
            Feedback "feedback" "Feedback"
                "Move the token along an unused edge. Whoever returns to the start wins, and \
whoever cannot move loses."
                { on_groups: false, rules: Token(token::Game::Feedback) }
            EdgeGeography "edge-geography" "Edge geography"
                "Move the token along an unused edge or arc. Whoever cannot move loses."
                { on_groups: false, rules: Token(token::Game::EdgeGeography) }
            VertexGeography "vertex-geography" "Vertex geography"
                "Move the token to an unvisited neighbour. Whoever cannot move loses."
                { on_groups: false, rules: Token(token::Game::VertexGeography) }
            Lcs "lcs" "Largest connected subgraph"
                "Alice colours a vertex red, then Bob one blue. She wants a large red \
component, and he wants to keep it small."
                { on_groups: false, rules: Colouring(colouring::Game::Lcs) }
            LcsConnected "lcs-connected" "Largest subgraph, connected"
                "Alice colours a vertex red, then Bob one blue. She must keep red connected, \
and scores its order."
                { on_groups: false, rules: Colouring(colouring::Game::LcsConnected) }
            LcsScoring "lcs-scoring" "Largest subgraph, scoring"
                "Alice colours a vertex red, then Bob one blue. The larger largest component \
wins."
                { on_groups: false, rules: Colouring(colouring::Game::LcsScoring) }
            Domination "domination" "Domination"
                "Alice colours a vertex red, then Bob one blue. She wins if every vertex is \
red or next to red."
                { on_groups: false, rules: Colouring(colouring::Game::Domination) }
            ConnectedDomination "connected-domination" "Connected domination"
                "Alice colours a vertex red, then Bob one blue. She wins if one red component \
dominates the board."
                { on_groups: false, rules: Colouring(colouring::Game::ConnectedDomination) }
            Hex "hex" "Hex"
                "Alice colours a vertex red, then Bob one blue. She wins if a red path joins \
the two terminals."
                { on_groups: false, rules: Colouring(colouring::Game::Hex(Vertex(0), Vertex(1))) }
            NodeKayles "node-kayles" "Node Kayles"
                "Delete a vertex together with its neighbours. Whoever cannot move loses."
                { on_groups: false, rules: General(Scale::LastMove, node_kayles::begin) }
        }
    };
}

macro_rules! entries {
    ($($variant:ident $name:literal $title:literal $summary:literal { $($rest:tt)* })*) => {
        /// Every game.
        pub static GAMES: &[Entry] =
            &[$(Entry { name: $name, title: $title, summary: $summary, $($rest)* }),*];
    };
}

catalogue!(entries);

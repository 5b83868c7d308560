//! The catalogue: a row for each game. A game with no engine of its own has its file in this folder.

mod arc_kayles;
mod deletion;
mod generation;
mod maker_maker;
mod node_kayles;

use graphgames_graph::Vertex;

use crate::Boards::{Any, Graphs, Groups, Sets};
use crate::Rules::{Colouring, General, Own, Token};
use crate::{Entry, Scale, colouring, token};

/// The most vertices for a game that has its file here.
pub const MAX_ORDER: usize = 1 << 12;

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
visited vertex wins, and whoever cannot move loses."
                { on: Graphs, rules: Token(token::Game::Mac) }
            Aac "aac" "Avoid-A-Cycle"
                "Move the token to an unvisited neighbour. Whoever would have to close a \
cycle, or cannot move, loses."
                { on: Graphs, rules: Token(token::Game::Aac) }
            Rel "rel" "Relator achievement"
                "Add a letter to the word, but not the inverse of the last. Whoever completes \
a relator wins, and whoever cannot move loses."
                { on: Groups, rules: Token(token::Game::Mac) }
            Rav "rav" "Relator avoidance"
                "Add a letter to the word, but not the inverse of the last. Whoever would \
have to complete a relator, or cannot move, loses."
                { on: Groups, rules: Token(token::Game::Aac) }
            Feedback "feedback" "Feedback"
                "Move the token along an unused edge. Whoever returns to the start wins, and \
whoever cannot move loses."
                { on: Graphs, rules: Token(token::Game::Feedback) }
            EdgeGeography "edge-geography" "Edge geography"
                "Move the token along an unused edge or arc. Whoever cannot move loses."
                { on: Graphs, rules: Token(token::Game::EdgeGeography) }
            VertexGeography "vertex-geography" "Vertex geography"
                "Move the token to an unvisited neighbour. Whoever cannot move loses."
                { on: Graphs, rules: Token(token::Game::VertexGeography) }
            Lcs "lcs" "Largest connected subgraph"
                "Alice colours a vertex red, then Bob one blue. She wants a large red \
component, and he wants to keep it small."
                { on: Graphs, rules: Colouring(colouring::Game::Lcs) }
            LcsConnected "lcs-connected" "Largest subgraph, connected"
                "Alice colours a vertex red, then Bob one blue. She must keep red connected, \
and scores its order."
                { on: Graphs, rules: Colouring(colouring::Game::LcsConnected) }
            LcsScoring "lcs-scoring" "Largest subgraph, scoring"
                "Alice colours a vertex red, then Bob one blue. The larger largest component \
wins."
                { on: Graphs, rules: Colouring(colouring::Game::LcsScoring) }
            Domination "domination" "Domination"
                "Alice colours a vertex red, then Bob one blue. She wins if every vertex is \
red or next to red."
                { on: Graphs, rules: Colouring(colouring::Game::Domination) }
            ConnectedDomination "connected-domination" "Connected domination"
                "Alice colours a vertex red, then Bob one blue. She wins if one red component \
dominates the board."
                { on: Graphs, rules: Colouring(colouring::Game::ConnectedDomination) }
            Hex "hex" "Hex"
                "Alice colours a vertex red, then Bob one blue. She wins if a red path joins \
the two terminals, which are red from the start."
                { on: Graphs, rules: Colouring(colouring::Game::Hex(Vertex(0), Vertex(1))) }
            NodeKayles "node-kayles" "Node Kayles"
                "Delete a vertex together with its neighbours. Whoever cannot move loses."
                { on: Graphs, rules: General(Scale::LastMove, node_kayles::begin) }
            ArcKayles "arc-kayles" "Arc Kayles"
                "Delete the two ends of an edge. Whoever cannot move loses."
                { on: Graphs, rules: General(Scale::LastMove, arc_kayles::begin) }
            Gen "gen" "Generate"
                "Pick a new element of the group. Whoever makes the picked elements generate it \
wins."
                { on: Groups, rules: General(Scale::LastMove, generation::achieve) }
            Dng "dng" "Do not generate"
                "Pick a new element of the group, such that the picked elements do not generate \
it. Whoever cannot move loses."
                { on: Groups, rules: General(Scale::LastMove, generation::avoid) }
            MakerBreaker "maker-breaker" "Maker-Breaker"
                "Alice colours a vertex red, then Bob one blue. She wins if one of the board's \
sets is all red."
                { on: Sets, rules: Colouring(colouring::Game::MakerBreaker(None)) }
            MakerMaker "maker-maker" "Maker-Maker"
                "Alice colours a vertex red, then Bob one blue. The first to colour all of one of \
the board's sets wins, and if neither does, it is a draw."
                { on: Sets, rules: General(Scale::Lead, maker_maker::begin) }
            TotalDomination "total-domination" "Total domination"
                "Alice colours a vertex red, then Bob one blue. She wins if every vertex has a \
red neighbour."
                { on: Graphs, rules: Colouring(colouring::Game::TotalDomination) }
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

/// The kinds of game that a user can define.
pub static OWN: [Entry; 3] =
    [own("impartial", Scale::LastMove), own("partisan", Scale::Lead), own("scoring", Scale::Score)];

const fn own(name: &'static str, scale: Scale) -> Entry {
    Entry {
        name,
        title: "Your own game",
        summary: "The rules are your own.",
        on: Any,
        rules: Own(scale),
    }
}

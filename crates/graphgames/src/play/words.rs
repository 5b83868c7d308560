//! The wording that the terminal and the browser share.

use crate::Game;

/// What the papers call a player: Alice and Bob in the colouring games, and otherwise `Player 1` and
/// so on.
pub fn player_name(game: Game, player: u32) -> String {
    match (game.is_colouring(), player) {
        (true, 1) => "Alice".to_owned(),
        (true, 2) => "Bob".to_owned(),
        _ => format!("Player {player}"),
    }
}

/// A game's full name, and its rules in a few sentences.
pub fn rules(game: Game) -> (&'static str, &'static str) {
    match game {
        Game::Mac => (
            "Make-A-Cycle",
            "Move the token to a neighbour, but never straight back. Whoever reaches a visited \
             vertex wins.",
        ),
        Game::Aac => (
            "Avoid-A-Cycle",
            "Move the token to an unvisited neighbour. Whoever would have to close a cycle, or \
             cannot move, loses.",
        ),
        Game::Rel => (
            "Relator achievement",
            "Add a letter to the word, but not the inverse of the last. Whoever completes a relator \
             wins.",
        ),
        Game::Rav => (
            "Relator avoidance",
            "Add a letter to the word, but not the inverse of the last. Whoever would have to \
             complete a relator loses.",
        ),
        Game::Feedback => (
            "Feedback",
            "Move the token along an unused edge. Whoever returns to the start wins, and whoever \
             cannot move loses.",
        ),
        Game::EdgeGeography => (
            "Edge geography",
            "Move the token along an unused edge or arc. Whoever cannot move loses.",
        ),
        Game::VertexGeography => (
            "Vertex geography",
            "Move the token to an unvisited neighbour. Whoever cannot move loses.",
        ),
        Game::Lcs => (
            "Largest connected subgraph",
            "Alice colours a vertex red, then Bob one blue. She wants a large red component, and he \
             wants to keep it small.",
        ),
        Game::LcsConnected => (
            "Largest subgraph, connected",
            "Alice colours a vertex red, then Bob one blue. She must keep red connected, and scores \
             its order.",
        ),
        Game::LcsScoring => (
            "Largest subgraph, scoring",
            "Alice colours a vertex red, then Bob one blue. The larger largest component wins.",
        ),
        Game::Domination => (
            "Domination",
            "Alice colours a vertex red, then Bob one blue. She wins if every vertex is red or next \
             to red.",
        ),
        Game::ConnectedDomination => (
            "Connected domination",
            "Alice colours a vertex red, then Bob one blue. She wins if one red component dominates \
             the board.",
        ),
        Game::Hex => (
            "Hex",
            "Alice colours a vertex red, then Bob one blue. She wins if a red path joins the two \
             terminals.",
        ),
    }
}

pub(super) fn outcome(game: Game, winner: u32) -> String {
    match winner {
        0 => "The game is a draw".to_owned(),
        _ => format!("{} wins", player_name(game, winner)),
    }
}

pub(crate) fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// `a, b or c`.
pub(super) fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

//! The wording that the terminal and the browser share.

use graphgames_rules::Scale;

use crate::Game;

/// What the papers call a player: Alice and Bob in the games with a score, and otherwise `Player 1`
/// and so on.
pub fn player_name(game: Game, player: u32) -> String {
    match (game.scale(), player) {
        (Scale::LastMove, _) | (_, 0 | 3..) => format!("Player {player}"),
        (_, 1) => "Alice".to_owned(),
        (_, 2) => "Bob".to_owned(),
    }
}

/// A game's full name, and its rules in a few sentences.
pub fn rules(game: Game) -> (&'static str, &'static str) {
    (game.entry().title, game.entry().summary)
}

pub(super) fn outcome(game: Game, winner: u32) -> String {
    match winner {
        0 => "The game is a draw".to_owned(),
        _ => format!("{} wins", player_name(game, winner)),
    }
}

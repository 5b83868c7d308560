//! The wording that the terminal and the browser share.

use graphgames_rules::Scale;

use super::Position;
use crate::ask::words::{counted, listed};
use crate::{Game, Podium};

/// The most members of all the sets that a sentence lists.
const LISTED_MEMBERS: usize = 60;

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

impl Position {
    /// The game's [`rules`], and what this position's options add to them.
    #[doc(hidden)]
    pub fn rules(&self) -> String {
        let question = &self.request.question;
        let anchor = question.anchor.as_ref().filter(|names| !names.is_empty()).map(|names| {
            let names = listed(names, "or");
            format!("Here she scores all the red components that meet the anchor: {names}.")
        });
        let target = question.at_least.map(|k| format!("She wins if she scores at least {k}."));
        let podium = (self.players > 2).then(|| {
            let side = if question.podium == Podium::Reverse { "after" } else { "before" };
            format!(
                "The {} players take turns, and the last to move wins. The player {side} the \
                 winner is second, and so on.",
                self.players
            )
        });
        let misere = question
            .misere
            .then(|| "But this is misère play: whoever cannot move wins.".to_owned());
        let turns = question.order_of_turns().ok().filter(|turns| *turns != Default::default());
        let turns = turns.map(|turns| match turns.alternate() {
            true => "Here Bob begins.".to_owned(),
            false => format!("Here the moves are {turns}, with A for Alice and B for Bob, and the brackets repeat."),
        });
        let moves = |puzzle: &graphgames_board::Puzzle| {
            String::from_iter(puzzle.turns.iter().map(|&hers| if hers { 'A' } else { 'B' }))
        };
        let timed =
            self.board.0.puzzle().map(|puzzle| {
                format!("Here the moves are {}, and then the game ends.", moves(puzzle))
            });
        let additions = [anchor, target, podium, misere, turns, timed, sets(&self.board.0)]
            .into_iter()
            .flatten();
        additions.fold(rules(self.game).1.to_owned(), |text, sentence| text + " " + &sentence)
    }
}

/// The sets of a hypergraph, if they are few enough to list.
pub(crate) fn sets(board: &graphgames_board::Board) -> Option<String> {
    let sets = board.sets()?.sets();
    let set = |set: &Vec<_>| {
        format!("{{{}}}", Vec::from_iter(set.iter().map(|&v| board.vertex_name(v))).join(", "))
    };
    Some(match sets.iter().map(Vec::len).sum() {
        1..=LISTED_MEMBERS => {
            format!("The sets are {}.", listed(&Vec::from_iter(sets.iter().map(set)), "and"))
        }
        _ => format!("The board has {}.", counted(sets.len(), "set", "sets")),
    })
}

pub(super) fn outcome(game: Game, winner: u32) -> String {
    match winner {
        0 => "The game is a draw".to_owned(),
        _ => format!("{} wins", player_name(game, winner)),
    }
}

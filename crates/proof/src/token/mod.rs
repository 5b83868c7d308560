//! Checks the winner of a token game: the first moves by the literal rules, the rest by lemmas.

mod arena;
mod facts;
mod format;
mod matching;
mod zone;

use fixedbitset::FixedBitSet;
use graphgames_board::Board;
use graphgames_rules::token::{Game, Position};

pub(crate) use self::arena::Arena;
use self::facts::CheckedFacts;
pub use self::format::{Claim, Fact, Line, Loss, Witness};
use crate::Checked;
use crate::board::vertex;

impl Claim {
    /// Verifies it of `board`. An error names the first flaw.
    pub fn check(&self, board: &Board) -> Result<(), String> {
        let (graph, game) = (board.graph(), rules(&self.game, board.group().is_some())?);
        ensure!(game.fits(graph).is_ok(), "{} is not played on this board", self.game);
        ensure!(matches!(self.winner, 1 | 2), "there is no Player {}", self.winner);
        let mut position = Position::new(game, graph, vertex(graph, self.start)?);
        play(&mut position, &self.after)?;

        let lines = &self.witness.lines;
        let lengths_are = |length| lines.iter().all(|line| line.moves.len() == length);
        if self.after.len() % 2 + 1 == self.winner as usize {
            ensure!(
                lines.len() == 1 && lengths_are(1),
                "the winner is to move, so one line of one move is due"
            );
        } else if !(lines.len() == 1 && lengths_are(0)) {
            let answered = lines.iter().flat_map(|line| line.moves.first().copied());
            let complete = lengths_are(2) && answered.eq(position.moves().iter().map(|to| to.0));
            ensure!(complete, "the lines do not reply to each legal move in order");
        }

        let facts = CheckedFacts::check(game, graph, &self.witness)?;
        for (index, Line { moves, loss }) in lines.iter().enumerate() {
            let lost = play(&mut position, moves).and_then(|()| is_lost(&position, loss, &facts));
            lost.map_err(|flaw| format!("line {index} of play: {flaw}"))?;
            moves.iter().for_each(|_| position.undo());
        }
        Ok(())
    }
}

/// The shut cells of a position, unless the game is over or the mover wins at once (lemmas 1 and 2).
pub fn shut_cells(position: &Position) -> Option<FixedBitSet> {
    Arena { game: position.game(), graph: position.graph() }.shut_in(position).ok()
}

/// The rules of the token game with this name.
pub(crate) fn rules(game: &str, on_group: bool) -> Checked<Game> {
    Ok(match game {
        "mac" => Game::Mac,
        "aac" => Game::Aac,
        "rel" if on_group => Game::Mac,
        "rav" if on_group => Game::Aac,
        "feedback" => Game::Feedback,
        "edge-geography" => Game::EdgeGeography,
        "vertex-geography" => Game::VertexGeography,
        other => return Err(format!("`{other}` is no token game on this board")),
    })
}

fn play(position: &mut Position, moves: &[u32]) -> Checked {
    for &to in moves {
        ensure!(
            position.play(vertex(position.graph(), to)?).is_ok(),
            "the move to vertex {to} is illegal"
        );
    }
    Ok(())
}

fn is_lost(position: &Position, loss: &Loss, facts: &CheckedFacts) -> Checked {
    match loss {
        Loss::Stuck => {
            ensure!(position.moves().is_empty(), "the loser still has a move");
            Ok(())
        }
        Loss::Fact(fact, symmetry) => facts.cover(position, *fact, *symmetry),
        Loss::Matching { pairs, barrier } => matching::check(position, pairs, barrier),
    }
}

//! The certificate of an answer.

use graphgames_proof::colouring::Claim;
use graphgames_rules::colouring::{Game as Rules, Player, Position};
use graphgames_solve::theorems::Analysis;

use super::Question;
use crate::{Game, Move};

/// What `found` proves: the winner where one is asked for, and otherwise both bounds, even if they
/// do not meet. There is nothing to claim while a winner is open.
pub(super) fn claim(
    game: Game,
    question: &Question,
    position: &Position,
    found: &Analysis,
) -> Option<Claim> {
    let Move { winner, score, bounds, .. } = question.values([found.lower, found.upper]);
    let has_score = question.at_least.is_none() && (score.is_some() || bounds.is_some());
    let bound = |player, loss| (winner != Some(loss)).then(|| found.certify(position, player));
    (has_score || winner.is_some()).then(|| Claim {
        game: game.name().to_owned(),
        anchor: match &question.rules {
            Rules::AnchoredLcs(anchor) => Some(anchor.iter().map(|v| v.0).collect()),
            _ => None,
        },
        terminals: match question.rules {
            Rules::Hex(s, t) => Some([s.0, t.0]),
            _ => None,
        },
        after: position.line().iter().flatten().map(|v| v.0).collect(),
        at_least: question.at_least,
        winner,
        lower: bound(Player::Alice, 2),
        upper: bound(Player::Bob, 1),
    })
}

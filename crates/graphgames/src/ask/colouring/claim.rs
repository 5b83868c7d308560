//! The certificate of an answer.

use graphgames_proof::colouring::Claim;
use graphgames_rules::colouring::{Player, Position};
use graphgames_solve::theorems::Analysis;

use crate::Move;
use crate::ask::Setting;

/// What `found` proves: the winner where one is asked for, and otherwise both bounds, even if they
/// do not meet. There is nothing to claim while a winner is open.
pub(super) fn claim(setting: &Setting, position: &Position, found: &Analysis) -> Option<Claim> {
    let Move { winner, score, bounds, .. } = setting.scores([found.lower, found.upper]);
    let has_score = setting.at_least.is_none() && (score.is_some() || bounds.is_some());
    let bound = |player, loss| (winner != Some(loss)).then(|| found.certify(position, player));
    let (anchor, terminals) = setting.marked();
    (has_score || winner.is_some()).then(|| Claim {
        game: setting.question.game.name().to_owned(),
        anchor: anchor.map(|anchor| anchor.iter().map(|v| v.0).collect()),
        terminals: terminals.map(|ends| ends.map(|v| v.0)),
        first: setting.first(),
        after: position.line().iter().flatten().map(|v| v.0).collect(),
        at_least: setting.at_least,
        winner,
        lower: bound(Player::Alice, 2),
        upper: bound(Player::Bob, 1),
    })
}

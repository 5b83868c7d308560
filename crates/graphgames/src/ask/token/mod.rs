//! Answers from the token engine, or from a matching.
//!
//! Either makes a [`Finding`], in vertex numbers and the mover's values, which is then put into the
//! board's names and the players' numbers.

mod finding;
mod matching;
mod search;
mod starts;

use std::time::Instant;

use graphgames_rules::token::Position;

use super::Setting;
use crate::{Answer, Error};
use finding::Finding;
use matching::Matcher;
use search::Searcher;
pub(super) use starts::solve_starts;

pub(super) fn solve(
    setting: &Setting,
    position: &mut Position,
    began: Instant,
) -> Result<Answer, Error> {
    let budget = setting.budget(began);
    let mut finding = if Matcher::suits(setting) {
        let left = &position.line()[..position.trail().len()];
        Matcher::new(setting, left, &budget).find(position.head(), &budget)
    } else {
        Searcher::new(setting, position.game())?.find(position, &budget)
    };
    Ok(finding.answer(setting, position.line(), began))
}

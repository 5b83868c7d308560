//! Answers from a game's rules alone: by the general engine, or by the referee.

use std::time::Instant;

use graphgames_rules::referee::Referee;
use graphgames_rules::{Measure, Rules, State};
use graphgames_solve::Stop;
use graphgames_solve::general::Solver;

use super::{Line, Setting};
use crate::{Answer, Board, Error, Move, Request};

pub(super) fn solve(line: &mut Line, began: Instant) -> Answer {
    let (mut solver, budget) = (Solver::new(line.setting.measure), line.setting.budget(began));
    let answer = by_options(line, "search", began, |state| solver.value(state, &budget));
    Answer { nodes: solver.nodes() + 1, ..answer }
}

/// The answer with no shortcut, for claims that test the shortcuts. The referee has no budget, so it
/// takes only boards that cost a moment.
pub(crate) fn referee(board: &Board, request: &Request) -> Result<Option<Answer>, Error> {
    let (began, graph, setting) =
        (Instant::now(), board.0.graph(), Setting::new(&board.0, request)?);
    let (mut line, mut referee) = (Line::new(&setting)?, Referee::new(setting.measure));
    let is_small = match setting.rules {
        Rules::Token(rules) => graph.size() <= if rules.uses_up_edges() { 16 } else { 21 },
        Rules::Colouring(_) | Rules::General(..) => graph.order() <= 13,
    };
    Ok(is_small.then(|| by_options(&mut line, "referee", began, |state| Ok(referee.value(state)))))
}

/// The answer from the `value` of each option, or of as many as decide it.
fn by_options(
    line: &mut Line,
    method: &'static str,
    began: Instant,
    mut value: impl FnMut(&mut dyn State) -> Result<u32, Stop>,
) -> Answer {
    let Setting { measure, question, .. } = *line.setting;
    let (options, plies, mut values, mut stop) = (line.options(), line.moves.len(), vec![], None);
    let (state, mut is_decided) = (&mut *line.position, false);
    for &v in &options {
        state.make(v);
        let found = value(state);
        state.undo();
        values.extend(found.inspect_err(|&why| stop = Some(why)));
        is_decided |= found.is_ok_and(|option| Solver::is_decisive(measure, state, option));
        if stop.is_some() || is_decided && !question.moves {
            break;
        }
    }
    let own = (is_decided || stop.is_none()).then(|| state.combine(measure, &values));
    let keeps = |&&option: &&u32| match measure {
        Measure::Nimber => option == 0 || own == Some(0),
        _ => Some(state.combine(measure, &[option])) == own,
    };
    let best = own.and(options.iter().zip(&values).find(|(_, option)| keeps(option)));
    let valued = |(i, &v)| Move {
        name: line.name(v),
        ..line.setting.values(plies + 1, values.get::<usize>(i).copied())
    };
    let own = line.setting.values(plies, own);
    Answer {
        best: best.map(|(&v, _)| line.name(v)),
        moves: question.moves.then(|| options.iter().enumerate().map(valued).collect()),
        ..line.setting.answer((line.start, &line.moves), own, (method, stop), began)
    }
}

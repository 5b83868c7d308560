//! How fast Alice wins: the fewest turns of hers that the game can be cut to, such that she still does.

use super::Setting;
use crate::{Answer, Error, Status, Stop};

/// Finds the winner of a setting.
pub(super) type Engine<'a> = &'a dyn Fn(&Setting) -> Result<Answer, Error>;

/// Adds the rounds to an answer that has the winners, and makes its best move the fastest or the slowest.
pub(super) fn add(setting: &Setting, mut answer: Answer, engine: Engine) -> Result<Answer, Error> {
    let mut hurry = Hurry { setting, engine, nodes: answer.nodes, stopped: answer.stopped };
    if answer.winner == Some(1) {
        let (rounds, best) = hurry.least(&answer.after)?.unzip();
        (answer.rounds, answer.best) = (rounds, best.and_then(|best| best.or(answer.best)));
    }
    for option in answer.moves.iter_mut().flatten().filter(|option| option.winner == Some(1)) {
        let line = [&answer.after[..], std::slice::from_ref(&option.name)].concat();
        option.rounds = hurry.least(&line)?.map(|(rounds, _)| rounds);
    }
    let Hurry { nodes, stopped, .. } = hurry;
    Ok(Answer {
        nodes,
        stopped,
        status: stopped.map_or(Status::Solved, |_| Status::Unknown),
        ..answer
    })
}

struct Hurry<'a> {
    setting: &'a Setting<'a>,
    engine: Engine<'a>,
    nodes: u64,
    stopped: Option<Stop>,
}

impl Hurry<'_> {
    /// The rounds after a line that Alice wins, unless a limit comes first, and the best move if it matters.
    fn least(&mut self, line: &[String]) -> Result<Option<(u32, Option<String>)>, Error> {
        let Setting { board, request, turns, .. } = self.setting;
        let (mut rounds, mut delaying) = (0, None);
        while self.stopped.is_none() {
            let cut = turns.within(rounds, board.graph().order());
            let mut request = request.plain().after(line);
            request.question.after.truncate(cut.limit().unwrap_or(line.len()));
            let mut setting = Setting::new(board, &request)?;
            setting.turns = cut;
            let found = (self.engine)(&setting)?;
            (self.nodes, self.stopped) = (self.nodes + found.nodes, found.stopped);
            if found.winner == Some(1) && self.stopped.is_none() {
                let is_hers = turns.player(line.len()) == graphgames_rules::Player::Alice;
                return Ok(Some((rounds, if is_hers { found.best } else { delaying })));
            }
            (rounds, delaying) = (rounds + 1, found.best);
        }
        Ok(None)
    }
}

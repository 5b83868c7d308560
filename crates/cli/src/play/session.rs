//! The dialogue of `graphgames play`.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use graphgames::play::{Opponent, Position, player_name};

use super::view;
use crate::console::{Console, Out};
use crate::text::visible;
use crate::{Exit, Failure};

/// The time for the lengths of a hint, once its winners are known.
const LENGTHS: Duration = Duration::from_secs(1);

const HELP: &str = "Type a move, or:
  hint   the value of every move
  why    a short reason for the winner, if there is one
  go     let the computer make this move
  undo   take back your last move
  redo   play it again
  board  every vertex with its neighbours
  rules  the rules of the game
  quit   leave
Where a move has the name of a command, put / before the command.";

pub struct Session<'a> {
    position: Position,
    /// The moves that were taken back, the next one last.
    undone: Vec<String>,
    opponent: Opponent,
    people: Vec<u32>,
    console: &'a Console,
}

/// What a line of input did.
enum Effect {
    Moved,
    Stayed,
    Quit,
}

impl<'a> Session<'a> {
    pub fn new(
        position: Position,
        opponent: Opponent,
        people: Vec<u32>,
        console: &'a Console,
    ) -> Self {
        Self { position, undone: Vec::new(), opponent, people, console }
    }

    /// Plays until the input ends. At a terminal a finished game can still be taken back.
    pub fn run(mut self, hints: bool) -> Result<Exit, Failure> {
        self.say(|out| view::opening(out, &self.position))?;
        loop {
            while self.position.ending.is_none() && !self.is_typed(self.position.mover) {
                self.reply()?;
                if self.console.monitor.is_cancelled() {
                    return self.leave(Exit::Unfinished);
                }
            }
            self.say(|out| view::position(out, &self.position))?;
            if self.people.is_empty() {
                return Ok(Exit::Done);
            }
            if hints && self.position.ending.is_none() {
                self.hint()?;
            }
            match self.listen()? {
                Effect::Quit if self.console.monitor.is_cancelled() => {
                    return self.leave(Exit::Unfinished);
                }
                Effect::Quit => return self.leave(Exit::Done),
                Effect::Moved | Effect::Stayed => {}
            }
        }
    }

    fn is_typed(&self, player: u32) -> bool {
        self.people.contains(&player)
    }

    /// Obeys lines until one changes the position. A mistake costs nothing.
    fn listen(&mut self) -> Result<Effect, Failure> {
        while let Some(line) = self.prompt()? {
            match self.obey(line.trim()) {
                Ok(Effect::Stayed) => {}
                Err(mistake @ (Failure::Input(_) | Failure::Usage(_))) => drop(mistake.report()),
                other => return other,
            }
        }
        Ok(Effect::Quit)
    }

    /// The next line, unless the input has ended or Ctrl-C was pressed.
    fn prompt(&self) -> io::Result<Option<String>> {
        if self.console.monitor.is_cancelled() {
            return Ok(None);
        }
        let mut line = Vec::new();
        self.say(|out| if io::stdin().is_terminal() { write!(out, "> ") } else { Ok(()) })?;
        let read = self
            .console
            .read(|| io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut line));
        Ok((read? > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
    }

    fn obey(&mut self, line: &str) -> Result<Effect, Failure> {
        let is_move = self.position.legal.iter().any(|step| step.name == line);
        match if is_move { line } else { line.strip_prefix('/').unwrap_or(line) } {
            _ if is_move => return self.advance(line),
            "" => {}
            "help" | "?" => self.say(|out| writeln!(out, "{HELP}"))?,
            "hint" | "hints" | "why" if self.position.ending.is_some() => {
                return Err(Failure::Usage("the game is over: type undo or quit"));
            }
            "hint" | "hints" => self.hint()?,
            "why" => self.why()?,
            "board" => self.say(|out| view::board(out, &self.position))?,
            "rules" => self.say(|out| view::opening(out, &self.position))?,
            "go" => return self.search(),
            "undo" => return self.undo(),
            "redo" => return self.redo(),
            "quit" | "exit" => return Ok(Effect::Quit),
            _ => return self.advance(line),
        }
        Ok(Effect::Stayed)
    }

    fn advance(&mut self, name: &str) -> Result<Effect, Failure> {
        self.position = self.position.play(name)?;
        self.undone.clear();
        Ok(Effect::Moved)
    }

    /// The computer's move for one of its own seats. A policy has only one.
    fn reply(&mut self) -> Result<Effect, Failure> {
        match self.opponent {
            Opponent::Policy(strategy)
                if self.position.policy_player(strategy)? == self.position.mover =>
            {
                self.choose(self.opponent)
            }
            _ => self.search(),
        }
    }

    fn search(&mut self) -> Result<Effect, Failure> {
        self.choose(Opponent::Perfect)
    }

    fn choose(&mut self, opponent: Opponent) -> Result<Effect, Failure> {
        let reply = self.position.reply(opponent)?;
        let mover = player_name(self.position.game, self.position.mover);
        let note = reply.note.as_ref().map(|note| format!(" {note}")).unwrap_or_default();
        self.say(|out| writeln!(out, "{mover} plays {}.{note}", visible(&reply.step.name)))?;
        self.advance(&reply.step.name)
    }

    fn undo(&mut self) -> Result<Effect, Failure> {
        let mut moves: Vec<_> = self.position.after.iter().map(|step| step.name.clone()).collect();
        let typed = |&ply: &usize| self.is_typed(ply as u32 % self.position.players + 1);
        let ply =
            (0..moves.len()).rfind(typed).ok_or(Failure::Usage("you have made no move yet"))?;
        self.undone.extend(moves.drain(ply..).rev());
        let request = self.position.request().clone().after(moves);
        self.position = Position::new(self.position.board(), &request)?;
        Ok(Effect::Moved)
    }

    fn redo(&mut self) -> Result<Effect, Failure> {
        if self.undone.is_empty() {
            return Err(Failure::Usage("no move has been taken back"));
        }
        while let Some(name) = self.undone.pop() {
            self.position = self.position.play(&name)?;
            if self.is_typed(self.position.mover) {
                break;
            }
        }
        Ok(Effect::Moved)
    }

    fn hint(&self) -> Result<(), Failure> {
        let hints = self.position.hints()?;
        let hints = self.position.lengthen(&hints, LENGTHS).unwrap_or(hints);
        Ok(self.say(|out| view::hints(out, &hints))?)
    }

    fn why(&self) -> Result<(), Failure> {
        let reasons = self.position.reasons()?;
        Ok(self.say(|out| view::reasons(out, &self.position, &reasons))?)
    }

    /// Says how to take an unfinished game up again.
    fn leave(&self, exit: Exit) -> Result<Exit, Failure> {
        if self.position.ending.is_none() && !self.position.after.is_empty() {
            let quoted = |name: &str| format!(" '{}'", name.replace('\'', r"'\''"));
            let moves: String = self.position.after.iter().map(|step| quoted(&step.name)).collect();
            self.console.note(&format!("to resume this game, use --after{moves}"));
        }
        Ok(exit)
    }

    /// Writes at once, so that nothing waits behind a prompt or an error.
    fn say(&self, write: impl FnOnce(&mut Out) -> io::Result<()>) -> io::Result<()> {
        self.console.print(|out| write(out).and_then(|()| out.flush()))
    }
}

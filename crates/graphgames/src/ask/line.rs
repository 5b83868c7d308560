//! A game of any kind in progress, under its literal rules and in the board's names.

use graphgames_graph::Vertex;
use graphgames_rules::Position;

use super::Setting;
use crate::{Error, Move};

/// How many legal moves an error lists.
const LISTED: usize = 12;

pub(crate) struct Line<'a> {
    pub setting: &'a Setting<'a>,
    /// Where the token started, if there is one.
    pub start: Option<Vertex>,
    /// The moves made.
    pub moves: Vec<Vertex>,
    pub position: Position<'a>,
}

impl<'a> Line<'a> {
    /// The game after the question's moves.
    pub fn new(setting: &'a Setting<'a>) -> Result<Self, Error> {
        let Setting { board, question, .. } = *setting;
        let start = question.start.as_ref().map_or(Ok(Vertex(0)), |name| board.vertex(name));
        let start = start.map_err(Error)?;
        let position = setting.rules.begin(board.graph(), start);
        let start = question.game.token().and(Some(start));
        let (mut line, mut offset) = (Self { setting, start, moves: Vec::new(), position }, 0);
        for typed in &question.after {
            for v in line.read(typed).map_err(Error)? {
                line.play(v).map_err(|reason| {
                    let place = offset..offset + typed.len();
                    line.refusal(v, &reason).at(&question.after.join(" "), place)
                })?;
            }
            offset += typed.len() + 1;
        }
        Ok(line)
    }

    /// The moves that a name stands for: one, unless it is a word in a relator game.
    pub fn read(&self, name: &str) -> graphgames_board::Result<Vec<Vertex>> {
        let Some((group, mut head)) = self.setting.letters.zip(self.head()) else {
            return Ok(vec![self.setting.board.vertex(name)?]);
        };
        let follow = |letter| {
            head = group.follow(head, letter);
            head
        };
        Ok(group.steps(name)?.into_iter().map(follow).collect())
    }

    /// Makes a move, or says why it is none.
    pub fn play(&mut self, v: Vertex) -> Result<(), String> {
        self.position.objection(v, &|v| self.setting.board.vertex_name(v)).map_or(Ok(()), Err)?;
        self.position.make(v);
        self.moves.push(v);
        Ok(())
    }

    /// Takes moves back until `plies` are left.
    pub fn rewind(&mut self, plies: usize) {
        self.moves.drain(plies..).for_each(|_| self.position.undo());
    }

    /// Where the token stands.
    pub fn head(&self) -> Option<Vertex> {
        self.start.map(|start| self.moves.last().copied().unwrap_or(start))
    }

    /// Whose turn it is, from 1.
    pub fn mover(&self) -> u32 {
        let in_turn = self.moves.len() as u32 % self.setting.question.players;
        self.position.turn().map_or(in_turn, |player| player as u32) + 1
    }

    /// The mover's options, in the order in which they are shown.
    pub fn options(&self) -> Vec<Vertex> {
        let mut options = self.position.moves();
        options.sort_by_cached_key(|&to| self.setting.move_order(self.head(), to));
        options
    }

    /// What the user calls the move to `v` from here.
    pub fn name(&self, v: Vertex) -> String {
        self.setting.move_name(self.head(), v)
    }

    /// The moves so far, by name.
    pub fn names(&self) -> Vec<String> {
        self.setting.move_names(self.start, &self.moves)
    }

    /// The winner and the score of a finished game.
    pub fn result(&self) -> Move {
        let value = self.position.combine(self.setting.measure, &[]);
        self.setting.values(self.moves.len(), Some(value))
    }

    fn refusal(&self, v: Vertex, reason: &str) -> Error {
        let options = self.options();
        let mut listed: Vec<_> = options.iter().take(LISTED).map(|&v| self.name(v)).collect();
        listed.extend((options.len() > LISTED).then(|| "...".to_owned()));
        let help = if self.moves.is_empty() && self.start == Some(v) {
            "list only the moves, without the start".to_owned()
        } else if options.is_empty() {
            "no move is left, so end the list before this one".to_owned()
        } else {
            format!("the legal moves there are {}", listed.join(", "))
        };
        Error::refusal(format!("move {} is not allowed: {reason}", self.moves.len() + 1), help)
    }
}

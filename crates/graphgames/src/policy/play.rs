//! A game of either kind in progress, under its literal rules.

use graphgames_board::{Board, Vertex};
use graphgames_rules::{colouring, token};

use super::Outcome;
use crate::{Error, Game, Request};

/// A request that has been checked against its board.
pub(super) struct Setting<'a> {
    pub board: &'a Board,
    pub request: &'a Request,
    question: Question<'a>,
}

enum Question<'a> {
    Token(crate::token::Question<'a>),
    Colouring(crate::colouring::Question<'a>),
}

impl<'a> Setting<'a> {
    pub fn new(board: &'a Board, request: &'a Request) -> Result<Self, Error> {
        if request.players != 2 {
            let cause = format!("policies are for two players, not {}", request.players);
            return Err(Error::refusal(cause, "leave the number of players out"));
        }
        let question = match request.game.is_colouring() {
            true => Question::Colouring(crate::colouring::Question::new(board, request)?),
            false => Question::Token(crate::token::Question::new(board, request)?),
        };
        Ok(Self { board, request, question })
    }

    /// The score that makes Alice the winner.
    pub fn target(&self) -> Option<u32> {
        match &self.question {
            Question::Token(_) => None,
            Question::Colouring(question) => question.at_least,
        }
    }

    pub fn lacks_target(&self) -> bool {
        matches!(self.request.game, Game::Lcs | Game::LcsConnected) && self.target().is_none()
    }

    /// Sets the target, unless the request has its own.
    pub fn aim(&mut self, target: Option<u32>) {
        if let Question::Colouring(question) = &mut self.question {
            question.at_least = question.at_least.or(target);
        }
    }

    /// The position after the request's moves.
    pub fn play(&self) -> Result<Play<'_>, Error> {
        let position = match &self.question {
            Question::Token(question) => Position::Token(crate::token::play(question)?),
            Question::Colouring(question) => {
                Position::Colouring(question.play(&self.request.after)?)
            }
        };
        Ok(Play { setting: self, position })
    }
}

pub(super) struct Play<'a> {
    pub setting: &'a Setting<'a>,
    pub position: Position<'a>,
}

pub(super) enum Position<'a> {
    Token(token::Position<'a>),
    Colouring(colouring::Position<'a>),
}

impl Play<'_> {
    /// How many moves have been made.
    pub fn plies(&self) -> usize {
        match &self.position {
            Position::Token(position) => position.trail().len(),
            Position::Colouring(position) => position.line().len(),
        }
    }

    pub fn mover(&self) -> u32 {
        1 + (self.plies() % 2) as u32
    }

    /// The vertices that the token has stood on; none in a colouring game.
    pub fn visits(&self) -> &[Vertex] {
        match &self.position {
            Position::Token(position) => position.line(),
            Position::Colouring(_) => &[],
        }
    }

    /// The mover's options, in vertex order.
    pub fn legal(&self) -> Vec<Vertex> {
        match &self.position {
            Position::Token(position) => position.moves(),
            Position::Colouring(position) => position.moves(),
        }
    }

    /// Makes a move, or says why it is none.
    pub fn make(&mut self, v: Vertex) -> Result<(), &'static str> {
        const OVER: &str = "the game is over";
        match &mut self.position {
            Position::Token(position) => position.play(v).map_err(|why| match why {
                token::Illegal::Finished => OVER,
                token::Illegal::NotAdjacent => "no edge leads there",
                token::Illegal::Backtrack => "it goes straight back",
                token::Illegal::Visited => "that vertex has been visited",
                token::Illegal::EdgeUsed => "every edge that led there has been used",
            }),
            Position::Colouring(position) => position.play(v).map_err(|why| match why {
                colouring::Illegal::Finished => OVER,
                colouring::Illegal::Coloured => "that vertex has a colour",
                colouring::Illegal::NotNextToRed => "that vertex has no red neighbour",
            }),
        }
    }

    /// Takes moves back until `plies` are left.
    pub fn rewind(&mut self, plies: usize) {
        for _ in plies..self.plies() {
            match &mut self.position {
                Position::Token(position) => position.undo(),
                Position::Colouring(position) => position.undo(),
            }
        }
    }

    /// The winner of a finished game, 0 for a draw, and its score if it has one.
    pub fn result(&self) -> (u32, Option<u32>) {
        match (&self.setting.question, &self.position) {
            (Question::Colouring(question), Position::Colouring(position)) => {
                let values = question.values([position.score(); 2]);
                (values.winner.expect("the target is set"), values.score)
            }
            _ => (3 - self.mover(), None),
        }
    }

    /// What the user calls the move to `v` from here.
    pub fn name(&self, v: Vertex) -> String {
        self.name_from(self.visits().last(), v)
    }

    fn name_from(&self, from: Option<&Vertex>, to: Vertex) -> String {
        match (&self.setting.question, from) {
            (Question::Token(question), Some(&from)) => question.move_name(from, to),
            _ => self.setting.board.vertex_name(to),
        }
    }

    /// The moves so far, by name.
    pub fn line(&self) -> Vec<String> {
        match &self.position {
            Position::Token(position) => {
                position.line().windows(2).map(|s| self.name_from(s.first(), s[1])).collect()
            }
            Position::Colouring(position) => {
                position.line().iter().flatten().map(|&v| self.name(v)).collect()
            }
        }
    }

    /// The vertex that a move with this name reaches.
    pub fn parse(&self, name: &str) -> Result<Vertex, Outcome> {
        let refuse = |reason: &str| self.illegal(name.to_owned(), reason);
        let letters = match &self.setting.question {
            Question::Token(question) => question.letters.zip(self.visits().last()),
            Question::Colouring(_) => None,
        };
        let Some((group, &head)) = letters else {
            return self.setting.board.vertex(name).map_err(|error| refuse(error.message()));
        };
        match group.steps(name).map_err(|error| refuse(error.message()))?[..] {
            [letter] => Ok(group.follow(head, letter)),
            _ => Err(refuse("a move is one letter")),
        }
    }

    /// Makes a policy's move, or says how the policy has failed.
    pub fn obey(&mut self, choice: Option<Vertex>) -> Result<(), Outcome> {
        let v = choice.ok_or_else(|| Outcome::Silent { line: self.line() })?;
        self.make(v).map_err(|reason| self.illegal(self.name(v), reason))
    }

    fn illegal(&self, attempt: String, reason: &str) -> Outcome {
        Outcome::Illegal { line: self.line(), attempt, reason: reason.to_owned() }
    }
}

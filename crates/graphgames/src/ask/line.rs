//! A game of any kind in progress, under its literal rules and in the board's names.

use graphgames_graph::Vertex;
use graphgames_rules::Position;

use super::Setting;
use crate::{Board, Error, Move};

/// How many legal moves an error lists.
const LISTED: usize = 12;

pub(crate) struct Line<'a> {
    pub setting: &'a Setting<'a>,
    /// Where the token started, if there is one.
    pub start: Option<Vertex>,
    /// The moves made.
    pub moves: Vec<Vertex>,
    /// Who made each, from 1.
    pub movers: Vec<u32>,
    pub position: Position<'a>,
}

impl<'a> Line<'a> {
    /// The game after the question's moves.
    pub fn new(setting: &'a Setting<'a>) -> Result<Self, Error> {
        let Setting { board, question, .. } = *setting;
        let start = question.start.as_ref().map_or(Ok(Vertex(0)), |name| board.vertex(name));
        let start = start.map_err(Error)?;
        let position = match &question.rules {
            Some(own) => Position::General(own.begin(Board(board.clone()), &setting.fault)?),
            None => setting.rules.begin(board, start, &setting.turns),
        };
        let start = question.game.token().and(Some(start));
        let (mut line, mut offset) =
            (Self { setting, start, moves: Vec::new(), movers: Vec::new(), position }, 0);
        for typed in &question.after {
            for v in setting.trusted(line.read(typed))?.map_err(Error)? {
                setting.trusted(line.play(v))?.map_err(|reason| {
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
            return Ok(vec![self.read_move(name)?]);
        };
        let follow = |letter| {
            head = group.follow(head, letter);
            head
        };
        Ok(group.steps(name)?.into_iter().map(follow).collect())
    }

    /// The vertex with this name, or else the edge or the other move among the legal ones.
    fn read_move(&self, name: &str) -> graphgames_board::Result<Vertex> {
        let board = self.setting.board;
        let Position::General(state) = &self.position else { return board.vertex(name) };
        let (mut others, ends) = (state.moves(), ends(board, name));
        let are_vertices =
            !others.is_empty() && others.iter().all(|v| v.index() < board.graph().order());
        others.retain(|v| v.index() >= board.graph().order());
        let named = others.iter().find(|&&v| self.name(v) == name);
        let squeezed = |name: &str| name.replace(char::is_whitespace, "");
        let is_meant = |&&v: &&Vertex| match state.ends(v) {
            Some(edge) => Some(edge) == ends,
            None => squeezed(&self.name(v)) == squeezed(name),
        };
        named
            .or_else(|| others.iter().find(is_meant))
            .map_or_else(|| board.vertex(name), |&v| Ok(v))
            .map_err(|error| {
                let reason = format!("{} cannot be played here", graphgames_board::excerpt(name));
                if are_vertices { error } else { self.refusal(Vertex(u32::MAX), &reason).0 }
            })
    }

    /// Makes a move, or says why it is none.
    pub fn play(&mut self, v: Vertex) -> Result<(), String> {
        self.position.objection(v, &|v| self.setting.board.vertex_name(v)).map_or(Ok(()), Err)?;
        self.movers.push(self.mover());
        self.position.make(v);
        self.moves.push(v);
        Ok(())
    }

    /// Takes moves back until `plies` are left.
    pub fn rewind(&mut self, plies: usize) {
        self.movers.truncate(plies);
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
        let Some(ends) = self.position.ends(v) else {
            return self
                .position
                .label(v)
                .unwrap_or_else(|| self.setting.move_name(self.head(), v));
        };
        format!("{{{}}}", ends.map(|end| self.setting.board.vertex_name(end)).join(","))
    }

    /// The moves so far, by name.
    pub fn names(&self) -> Vec<String> {
        match self.start {
            Some(_) => self.setting.move_names(self.start, &self.moves),
            None => self.moves.iter().map(|&v| self.name(v)).collect(),
        }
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

/// The two vertices, in order, of a name such as `{u,v}`, `(u,v)` or `u-v`.
fn ends(board: &graphgames_board::Board, name: &str) -> Option<[Vertex; 2]> {
    let inside =
        name.trim().strip_prefix(['{', '(']).and_then(|rest| rest.strip_suffix(['}', ')']));
    let split = |text: &str| {
        text.match_indices([',', '-']).take(LISTED).find_map(|(at, _)| {
            let (u, v) = (board.vertex(&text[..at]).ok()?, board.vertex(&text[at + 1..]).ok()?);
            Some([u.min(v), u.max(v)])
        })
    };
    inside.and_then(split).or_else(|| split(name))
}

//! A game played move by move, under its literal rules.
//!
//! A [`Position`] says whose turn it is, which moves are legal and how the game ended. It finds a
//! [`Reply`] for the player to move, [`Hints`] about every move, and short [`Reasons`]. Vertices and
//! edges are numbered from 0, as in [`Board::vertices`] and [`Board::edges`]. Sentences are for
//! people, and their wording may change.
//!
//! ```
//! use graphgames::play::{Opponent, Position};
//! use graphgames::{Board, Game, Request};
//!
//! let mut position = Position::new(&Board::parse("dihedral(3)")?, &Request::new(Game::Rel))?;
//! position = position.play("r")?.play("r")?;
//! position = position.play(&position.reply(Opponent::Perfect)?.step.name)?;
//! let ending = position.ending.unwrap();
//! assert_eq!((ending.winner, ending.relator.as_deref()), (Some(1), Some("r^3")));
//! # Ok::<(), graphgames::Error>(())
//! ```

mod colouring;
pub(crate) mod figure;
mod hints;
pub(crate) mod policy;
mod reasons;
mod reply;
mod token;
mod words;

use graphgames_graph::Vertex;
use graphgames_rules::Position as Literal;
use serde::Serialize;

use crate::ask::{Line, Setting};
use crate::{Board, Error, Game, Move, Podium, Request};
pub use hints::{Hint, Hints, Verdict};
pub use reasons::{Reason, Reasons};
pub use reply::{Basis, Opponent, Reply};
pub use words::{player_name, rules};

/// A position of any game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Position {
    /// The game.
    pub game: Game,
    /// The number of players.
    pub players: u32,
    /// The vertex on which the token started.
    pub start: Option<usize>,
    /// The terminals of [`Game::Hex`], which are red from the start.
    pub terminals: Vec<usize>,
    /// What each player has from the start, where the board's file says so.
    pub owned: [Vec<usize>; 2],
    /// The vertices that anchor the score.
    pub anchor: Vec<usize>,
    /// The moves made, in order.
    pub after: Vec<Step>,
    /// The player whose turn it is, from 1.
    pub mover: u32,
    /// That player's moves. There are none exactly when the game is over.
    pub legal: Vec<Step>,
    /// In a relator game, the word that the moves spell.
    pub word: Option<String>,
    /// The vertices that are dead to enter, since the next player then wins at once. In `mac` and `rel`
    /// they are the unvisited neighbours of the vertices that the token has left. In `feedback` they
    /// keep an edge to the start.
    pub dead: Vec<usize>,
    /// In a colouring game, the vertices of the components that count so far.
    pub counted: Vec<usize>,
    /// In a colouring game, a sentence on what has been achieved so far.
    pub standing: Option<String>,
    /// How the game ended, if it is over.
    pub ending: Option<Ending>,
    #[serde(skip)]
    board: Board,
    #[serde(skip)]
    request: Request,
}

/// A move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// Its name, as in [`Request::after`]: a vertex, or in a relator game a letter.
    #[serde(rename = "move")]
    pub name: String,
    /// Who makes it, from 1.
    pub player: u32,
    /// The vertex that it reaches, colours or deletes. For a move of your own game that is no vertex,
    /// it is a number past the vertices.
    pub vertex: usize,
    /// The number of the edge that the token follows, or whose ends it deletes.
    pub edge: Option<usize>,
    /// How good it looks without a search, for where a search tells nothing.
    #[serde(skip)]
    appeal: i64,
}

/// The end of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ending {
    /// As [`Answer::winner`](crate::Answer::winner).
    pub winner: Option<u32>,
    /// The score, in a game that has one.
    pub score: Option<u32>,
    /// With more than two players, all of them from the first to the last.
    pub podium: Vec<u32>,
    /// How many of the last moves form the cycle, or the closed trail, that won.
    pub cycle: Option<usize>,
    /// The relator that ended a relator game: in `rel` the one completed, and in `rav` a shortest one
    /// that the loser would have to complete.
    pub relator: Option<String>,
    /// The result in a few words, such as `Player 1 wins`.
    pub result: String,
    /// How it came about, in a sentence.
    pub how: String,
}

impl Position {
    /// The position after the request's moves. The request's limits apply to each search from it, and
    /// from the positions that follow.
    ///
    /// # Errors
    /// As for [`solve`](crate::solve).
    pub fn new(board: &Board, request: &Request) -> Result<Self, Error> {
        let setting = Setting::new(&board.0, request)?;
        let (mut line, (anchor, terminals)) = (Line::new(&setting)?, setting.marked());
        let step = |((name, v), player): ((String, Vertex), u32)| {
            let ends = line.position.ends(v);
            let edge = ends.and_then(|[u, w]| board.0.graph().edges_between(u, w).next());
            Step {
                name,
                player,
                vertex: ends.map_or(v, |[u, _]| u).index(),
                edge: edge.map(|edge| edge.index()),
                appeal: 0,
            }
        };
        let owned = board.0.puzzle().map(|puzzle| puzzle.owned.clone()).unwrap_or_default();
        let mut position = Self {
            game: setting.question.game,
            players: setting.question.players,
            start: line.start.map(Vertex::index),
            terminals: terminals.into_iter().flatten().map(Vertex::index).collect(),
            owned: owned.map(|vertices| vertices.into_iter().map(Vertex::index).collect()),
            anchor: anchor.into_iter().flatten().map(Vertex::index).collect(),
            after: line
                .names()
                .into_iter()
                .zip(line.moves.clone())
                .zip(line.movers.clone())
                .map(step)
                .collect(),
            mover: line.mover(),
            legal: line
                .options()
                .into_iter()
                .map(|v| step(((line.name(v), v), line.mover())))
                .collect(),
            word: None,
            dead: Vec::new(),
            counted: Vec::new(),
            standing: None,
            ending: None,
            board: board.clone(),
            request: request.plain().after(line.names()),
        };
        position.request.question.at_least = setting.at_least;
        position.ending = position.legal.is_empty().then(|| position.end(line.result()));
        match &mut line.position {
            Literal::Token(game) => token::describe(&mut position, &setting, game),
            Literal::Colouring(game) => colouring::describe(&mut position, game),
            Literal::General(_) if position.game.has_turns() => {
                colouring::describe_race(&mut position)
            }
            Literal::General(_) => {}
        }
        setting.trusted(position)
    }

    /// What every game's end has.
    fn end(&self, Move { winner, score, .. }: Move) -> Ending {
        let mut podium: Vec<_> = (1..=self.players).filter(|_| self.players > 2).collect();
        podium.sort_by_key(|&player| winner.map(|winner| self.place(player, winner)));
        let result = match winner {
            Some(winner) => words::outcome(self.game, winner),
            None => format!("Alice scores {}", score.unwrap_or_default()),
        };
        let how = format!("{} has no move.", self.name(self.mover));
        Ending { winner, score, podium, cycle: None, relator: None, result, how }
    }

    /// Who makes each move of the longest game, if the players do not simply take turns from Player 1.
    #[doc(hidden)]
    pub fn turns(&self) -> Option<Vec<u32>> {
        let turns = Setting::new(&self.board.0, &self.request).ok()?.turns;
        let plies = 0..=self.board.vertices().len();
        (turns != Default::default())
            .then(|| plies.map(|ply| turns.player(ply) as u32 + 1).collect())
    }

    /// The vertices in a player's colour, in a game without a token: those of their moves, and those
    /// that they had from the start.
    #[doc(hidden)]
    pub fn taken(&self, player: u32) -> Vec<usize> {
        let terminals = self.terminals.iter().filter(|_| player == 1);
        let own = self.after.iter().filter(|step| step.player == player);
        let played = own.flat_map(|step| self.covered(step));
        terminals.chain(&self.owned[player as usize - 1]).copied().chain(played).collect()
    }

    /// The vertex of a move, or both ends of one that is an edge.
    fn covered(&self, step: &Step) -> Vec<usize> {
        let edge = step
            .edge
            .filter(|_| self.start.is_none())
            .map(|edge| self.board.0.graph().edges()[edge]);
        edge.map_or(vec![step.vertex], |(u, v)| vec![u.index(), v.index()])
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The request that leads here.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// The position after one more move.
    ///
    /// # Errors
    /// If that is not one legal move.
    pub fn play(&self, name: &str) -> Result<Self, Error> {
        let mut request = self.request.clone();
        request.question.after.push(name.to_owned());
        let next = Self::new(&self.board, &request)?;
        if next.after.len() != self.after.len() + 1 {
            let help = "a move is a generator or its inverse";
            return Err(Error::refusal("that word is not one letter", help).at(name, 0..name.len()));
        }
        Ok(next)
    }

    /// The place on the podium, from 1, that `player` takes if `winner` wins.
    fn place(&self, player: u32, winner: u32) -> u32 {
        let behind = match self.request.question.podium {
            Podium::Standard => self.players + winner - player,
            Podium::Reverse => self.players + player - winner,
        };
        behind % self.players + 1
    }

    fn name(&self, player: u32) -> String {
        player_name(self.game, player)
    }
}

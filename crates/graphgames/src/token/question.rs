//! A request that has been checked against its board.

use graphgames_board::{Board, Group, Vertex};
use graphgames_rules::Measure;
use graphgames_rules::token::{self as rules, Unfit};

use crate::{Error, Game, Podium, Request, Value};

/// The most players.
const PLAYERS: u32 = 1000;

#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    pub board: &'a Board,
    pub request: &'a Request,
    pub rules: rules::Game,
    pub measure: Measure,
    /// The group whose letters name the moves, in a relator game.
    pub letters: Option<&'a Group>,
}

impl<'a> Question<'a> {
    pub fn new(board: &'a Board, request: &'a Request) -> Result<Self, Error> {
        let (game, name) = (request.game, board.name());
        let (rules, letters) = match game {
            Game::Mac => (rules::Game::Mac, None),
            Game::Aac => (rules::Game::Aac, None),
            Game::Rel => (rules::Game::Mac, Some(group(board, game, Game::Mac)?)),
            Game::Rav => (rules::Game::Aac, Some(group(board, game, Game::Aac)?)),
            Game::Feedback => (rules::Game::Feedback, None),
            Game::EdgeGeography => (rules::Game::EdgeGeography, None),
            Game::VertexGeography => (rules::Game::VertexGeography, None),
            _ => {
                let help = "leave that option out: it is for the token games";
                return Err(Error::refusal(format!("{game} has no start"), help));
            }
        };
        request.check_options()?;
        let measure = measure(request)?;
        rules.fits(board.graph()).map_err(|unfit| refuse_board(board, game, unfit))?;
        if board.graph().order() == 0 {
            let cause = format!("{name} has no vertices");
            return Err(Error::refusal(cause, "the token needs a vertex to start on"));
        }
        Ok(Self { board, request, rules, measure, letters })
    }

    /// Whether maximum matchings answer it.
    pub fn is_matching(&self) -> bool {
        matches!(self.rules, rules::Game::Aac | rules::Game::VertexGeography)
            && self.measure == Measure::Outcome
            && !self.board.graph().is_directed()
    }

    /// The key that puts the moves from a vertex in order: by letter, or else by vertex.
    pub fn move_order(&self, from: Vertex, to: Vertex) -> impl Ord + use<> {
        (self.letters.map(|group| group.letter(from, to)), to)
    }

    /// What the user calls the move between two neighbours.
    pub fn move_name(&self, from: Vertex, to: Vertex) -> String {
        let letter = self.letters.and_then(|g| Some(g.letter_name(g.letter(from, to)?)));
        letter.unwrap_or_else(|| self.board.vertex_name(to))
    }
}

fn group(board: &Board, game: Game, on_graphs: Game) -> Result<&Group, Error> {
    board.group().ok_or_else(|| {
        Error::refusal(
            format!("{game} is played on a group, and {} is a graph", board.name()),
            format!("give a group such as dihedral(5), or play {on_graphs}: it has the same rules"),
        )
    })
}

fn measure(request: &Request) -> Result<Measure, Error> {
    let players = request.players;
    let podium = match request.podium {
        Podium::Standard => graphgames_rules::Podium::Standard,
        Podium::Reverse => graphgames_rules::Podium::Reverse,
    };
    match (players, request.value) {
        (2, Value::Winner | Value::APerfect) => Ok(Measure::Outcome),
        (2, Value::Nimber) => Ok(Measure::Nimber),
        (2, Value::Length) => Ok(Measure::Length),
        _ if !(2..=PLAYERS).contains(&players) => Err(Error::refusal(
            format!("the number of players cannot be {players}"),
            format!("give a number from 2 to {PLAYERS}"),
        )),
        (_, Value::Winner | Value::APerfect) => Ok(Measure::Seat { players, podium }),
        (_, Value::Nimber | Value::Length) => Err(Error::refusal(
            format!("nimbers and lengths are defined for two players, not {players}"),
            "ask for the winner alone, or for two players",
        )),
    }
}

pub(crate) fn refuse_board(board: &Board, game: Game, unfit: Unfit) -> Error {
    let (name, vertex) = (board.name(), |v| board.vertex_name(v));
    let (banned, fault) = match unfit {
        Unfit::Directed => {
            let arc = board.graph().edges().first();
            let arc = arc.map(|&(u, v)| format!(", with the arc {} -> {}", vertex(u), vertex(v)));
            let arc = arc.unwrap_or_default();
            return Error::refusal(
                format!("{game} is not played on digraphs, and {name} is one{arc}"),
                "give an undirected board, or play edge-geography or vertex-geography",
            );
        }
        Unfit::Loop(v) => ("loops", format!("has a loop at {}", vertex(v))),
        Unfit::Parallel(u, v) => {
            ("parallel edges", format!("joins {} to {} more than once", vertex(u), vertex(v)))
        }
    };
    let simple = if name.ends_with(')') { name } else { "file(\"...\")" };
    Error::refusal(
        format!("{game} is not played with {banned}, and {name} {fault}"),
        format!("simple({simple}) is the board without loops and with parallel edges merged"),
    )
}

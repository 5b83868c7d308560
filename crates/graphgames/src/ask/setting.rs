//! A request that has been checked against its board, and how its values are reported.

use std::time::Instant;

use graphgames_board::{Board, Group};
use graphgames_graph::Vertex;
use graphgames_rules::colouring::Game as Colouring;
use graphgames_rules::token::Unfit;
use graphgames_rules::{Measure, Rules, Scale};
use graphgames_solve::Budget;
use graphgames_solve::colouring::MAX_ORDER;

use super::Question;
use crate::{Answer, Error, Game, Move, Podium, Request, Status, Stop, Value};

/// The most players.
const PLAYERS: u32 = 1000;

pub(crate) struct Setting<'a> {
    pub board: &'a Board,
    pub request: &'a Request,
    pub question: &'a Question,
    /// With the question's anchor or terminals.
    pub rules: Rules,
    pub measure: Measure,
    /// The group whose letters name the moves, in a relator game.
    pub letters: Option<&'a Group>,
    /// The score that makes Alice the winner, if only that is asked.
    pub at_least: Option<u32>,
}

impl<'a> Setting<'a> {
    pub fn new(board: &'a Board, request: &'a Request) -> Result<Self, Error> {
        let question = &request.question;
        question.check()?;
        let game = question.game;
        let letters = game.entry().on_groups.then(|| group(board, game)).transpose()?;
        let (measure, rules) = (measure(question)?, rules(board, question)?);
        let mut setting =
            Self { board, request, question, rules, measure, letters, at_least: question.at_least };
        if question.value == Value::APerfect {
            let half = setting.half();
            if setting.at_least.replace(half).is_some() || question.anchor.is_some() {
                return Err(Error::refusal(
                    "A-perfect has its own score to reach, and no anchor",
                    format!("ask either that, or for a score of at least {half}"),
                ));
            }
        }
        Ok(setting)
    }

    pub fn budget(&self, now: Instant) -> Budget {
        self.request.limits.budget(now)
    }

    /// How many vertices Alice colours.
    pub fn half(&self) -> u32 {
        self.board.graph().order().div_ceil(2) as u32
    }

    /// The anchor and the terminals.
    pub fn marked(&self) -> (Option<Vec<Vertex>>, Option<[Vertex; 2]>) {
        match &self.rules {
            Rules::Colouring(Colouring::AnchoredLcs(anchor)) => (Some(anchor.clone()), None),
            &Rules::Colouring(Colouring::Hex(s, t)) => (None, Some([s, t])),
            _ => (None, None),
        }
    }

    /// The key that puts the moves of a token on `head` in order: by letter, or else by vertex.
    pub fn move_order(&self, head: Option<Vertex>, to: Vertex) -> impl Ord + use<> {
        (self.letters.zip(head).map(|(group, from)| group.letter(from, to)), to)
    }

    /// What the user calls a move.
    pub fn move_name(&self, head: Option<Vertex>, to: Vertex) -> String {
        let letter = self.letters.and_then(|g| Some(g.letter_name(g.letter(head?, to)?)));
        letter.unwrap_or_else(|| self.board.vertex_name(to))
    }

    /// What the user calls each move of a line.
    pub fn move_names(&self, start: Option<Vertex>, moves: &[Vertex]) -> Vec<String> {
        let heads = start.into_iter().chain(moves.iter().copied()).map(Some);
        let heads = heads.chain(std::iter::repeat(None));
        moves.iter().zip(heads).map(|(&to, head)| self.move_name(head, to)).collect()
    }

    /// What a value of the position after so many moves says, as a move without a name.
    pub fn values(&self, plies: usize, value: Option<u32>) -> Move {
        let (measure, plies) = (self.measure, plies as u32);
        match (self.rules.scale(), value) {
            (_, None) => Move::blank(),
            (Scale::LastMove, Some(value)) => Move {
                winner: Some((plies + measure.winning_seat(value)) % measure.players() + 1),
                nimber: (measure == Measure::Nimber).then_some(value),
                length: (measure == Measure::Length).then_some(plies + value),
                ..Move::blank()
            },
            (_, Some(score)) => self.scores([score; 2]),
        }
    }

    /// What these bounds on the score say, as a move without a name.
    pub fn scores(&self, bounds @ [lower, upper]: [u32; 2]) -> Move {
        let winner = |k| reaches(bounds, k).map(|reached| if reached { 1 } else { 2 });
        let score = (lower == upper).then_some(lower);
        match self.rules.scale() {
            Scale::Score => {
                let (winner, bounds) = (self.at_least.and_then(winner), Some(bounds));
                Move { winner, score, bounds: bounds.filter(|_| score.is_none()), ..Move::blank() }
            }
            Scale::Lead => Move { winner: score.map(|s| [2, 0, 1][s as usize]), ..Move::blank() },
            Scale::Goal | Scale::LastMove => Move { winner: winner(1), ..Move::blank() },
        }
    }

    /// The answer with these `values` for the position after these moves.
    pub fn answer(
        &self,
        (start, moves): (Option<Vertex>, &[Vertex]),
        values: Move,
        (method, stop): (&'static str, Option<graphgames_solve::Stop>),
        began: Instant,
    ) -> Answer {
        let Question { game, players, podium, .. } = *self.question;
        let Move { winner, score, bounds, nimber, length, .. } = values;
        let (name, (anchor, terminals)) = (|v| self.board.vertex_name(v), self.marked());
        // Being A-perfect belongs to the board itself.
        let is_whole = Value::APerfect.suits(game) && anchor.is_none() && moves.is_empty();
        let known = score.map(|score| [score; 2]).or(bounds).filter(|_| is_whole);
        Answer {
            game,
            board: self.board.name().to_owned(),
            start: start.map(name),
            anchor: anchor.map(|anchor| anchor.into_iter().map(name).collect()),
            terminals: terminals.map(|ends| ends.map(name)),
            at_least: self.at_least,
            after: self.move_names(start, moves),
            position: start.and(moves.last().copied()).map(name),
            players,
            podium: (players > 2).then_some(podium),
            status: if stop.is_some() { Status::Unknown } else { Status::Solved },
            stopped: stop.map(Stop::of),
            memory_needed: None,
            winner,
            score,
            bounds,
            a_perfect: known.and_then(|bounds| reaches(bounds, self.half())),
            nimber,
            length,
            best: None,
            safe: None,
            moves: None,
            certified: None,
            method,
            symmetric_to: None,
            nodes: 0,
            seconds: began.elapsed().as_secs_f64(),
            proof: None,
        }
    }
}

/// Whether a score within these bounds is at least `k`, if they tell.
fn reaches([lower, upper]: [u32; 2], k: u32) -> Option<bool> {
    (lower >= k || upper < k).then_some(lower >= k)
}

fn group(board: &Board, game: Game) -> Result<&Group, Error> {
    board.group().ok_or_else(|| {
        let cause = format!("{game} is played on a group, and {} is a graph", board.name());
        let twin = game.on_graphs().map(|twin| format!(", or play {twin}: it has the same rules"));
        Error::refusal(
            cause,
            format!("give a group such as dihedral(5){}", twin.unwrap_or_default()),
        )
    })
}

fn measure(&Question { players, podium, value, .. }: &Question) -> Result<Measure, Error> {
    match (players, value) {
        (2, Value::Winner | Value::APerfect) => Ok(Measure::Outcome),
        (2, Value::Nimber) => Ok(Measure::Nimber),
        (2, Value::Length) => Ok(Measure::Length),
        _ if !(2..=PLAYERS).contains(&players) => Err(Error::refusal(
            format!("the number of players cannot be {players}"),
            format!("give a number from 2 to {PLAYERS}"),
        )),
        (_, Value::Winner | Value::APerfect) => {
            Ok(Measure::Seat { players, reverse: podium == Podium::Reverse })
        }
        (_, Value::Nimber | Value::Length) => Err(Error::refusal(
            format!("nimbers and lengths are defined for two players, not {players}"),
            "ask for the winner alone, or for two players",
        )),
    }
}

/// The game's rules with the question's vertices, if the board fits them.
fn rules(board: &Board, question: &Question) -> Result<Rules, Error> {
    let (game, name, graph) = (question.game, board.name(), board.graph());
    let vertex = |name: &String| board.vertex(name).map_err(Error);
    let fits = match game.token() {
        Some(rules) => rules.fits(graph),
        None if graph.is_directed() => Err(Unfit::Directed),
        None => Ok(()),
    };
    fits.map_err(|unfit| refuse_board(board, game, unfit))?;
    let colouring = match (&game.entry().rules, &question.anchor, &question.terminals) {
        (Rules::Token(_), ..) if graph.order() == 0 => {
            let help = "the token needs a vertex to start on";
            return Err(Error::refusal(format!("{name} has no vertices"), help));
        }
        (rules @ (Rules::Token(_) | Rules::General(..)), ..) => return Ok(rules.clone()),
        (_, Some(names), _) => {
            let mut anchor = names.iter().map(vertex).collect::<Result<Vec<_>, _>>()?;
            anchor.sort_unstable();
            anchor.dedup();
            Colouring::AnchoredLcs(anchor)
        }
        (_, _, Some([s, t])) if vertex(s)? != vertex(t)? => Colouring::Hex(vertex(s)?, vertex(t)?),
        (Rules::Colouring(Colouring::Hex(..)), ..) => {
            let help = "name the two vertices that Alice must join, as in --terminals s,t";
            return Err(Error::refusal(format!("{game} needs two different terminals"), help));
        }
        (Rules::Colouring(rules), ..) => rules.clone(),
    };
    if colouring != Colouring::Lcs && graph.order() > MAX_ORDER {
        return Err(Error::limit(
            format!(
                "too large: {name} has {} vertices, and search takes {MAX_ORDER}",
                graph.order()
            ),
            "only lcs without an anchor has theorems that settle larger boards",
        ));
    }
    Ok(Rules::Colouring(colouring))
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

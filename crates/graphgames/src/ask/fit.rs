//! Whether a question fits a board, and the rules that the two make together.

use graphgames_board::{Board, Group};
use graphgames_rules::colouring::Game as Colouring;
use graphgames_rules::token::Unfit;
use graphgames_rules::{Boards, Measure, Rules, Turns};
use graphgames_solve::colouring::MAX_ORDER;
use graphgames_solve::theorems::has_large_bounds;

use super::Question;
use crate::{Error, Game, Podium, Value};

/// The most players.
const PLAYERS: u32 = 1000;

pub(super) fn group(board: &Board, game: Game) -> Result<&Group, Error> {
    board.group().ok_or_else(|| {
        let cause = format!("{game} is played on a group, and {} is a graph", board.name());
        let twin = game.on_graphs().map(|twin| format!(", or play {twin}: it has the same rules"));
        Error::refusal(
            cause,
            format!("give a group such as dihedral(5){}", twin.unwrap_or_default()),
        )
    })
}

pub(super) fn measure(
    &Question { players, podium, value, misere, .. }: &Question,
) -> Result<Measure, Error> {
    match (players, value) {
        _ if misere => Ok(Measure::Misere),
        (2, Value::Winner | Value::APerfect | Value::Rounds) => Ok(Measure::Outcome),
        (2, Value::Nimber) => Ok(Measure::Nimber),
        (2, Value::Length) => Ok(Measure::Length),
        _ if !(2..=PLAYERS).contains(&players) => Err(Error::refusal(
            format!("the number of players cannot be {players}"),
            format!("give a number from 2 to {PLAYERS}"),
        )),
        (_, Value::Winner | Value::APerfect | Value::Rounds) => {
            Ok(Measure::Seat { players, reverse: podium == Podium::Reverse })
        }
        (_, Value::Nimber | Value::Length) => Err(Error::refusal(
            format!("nimbers and lengths are defined for two players, not {players}"),
            "ask for the winner alone, or for two players",
        )),
    }
}

/// The game's rules with the question's vertices, if the board fits them.
pub(super) fn rules(board: &Board, question: &Question) -> Result<Rules, Error> {
    let (game, name, graph) = (question.game, board.name(), board.graph());
    let vertex = |name: &String| board.vertex(name).map_err(Error);
    match game.entry().on {
        Boards::Any => return Ok(game.entry().rules.clone()),
        Boards::Graphs | Boards::Groups if board.sets().is_some() => {
            let help = format!(
                "play {}",
                Game::those(|game| game.entry().on == Boards::Sets).replace(" and ", " or ")
            );
            return Err(Error::refusal(
                format!("{game} is not played on hypergraphs, and {name} is one"),
                help,
            ));
        }
        Boards::Groups => group(board, game).map(drop)?,
        Boards::Graphs | Boards::Sets => {}
    }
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
        (Rules::General(..), ..) if graph.order() > graphgames_rules::MAX_ORDER => {
            let cause = format!("too large: {name} has {} vertices", graph.order());
            return Err(Error::limit(
                cause,
                format!("{game} takes {}", graphgames_rules::MAX_ORDER),
            ));
        }
        (rules @ (Rules::Token(_) | Rules::General(..) | Rules::Own(_)), ..) => {
            return Ok(rules.clone());
        }
        (Rules::Colouring(Colouring::MakerBreaker(_)), ..) => {
            Colouring::MakerBreaker(board.sets().cloned())
        }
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
    let is_plain = question.bias.is_none()
        && question.turns.is_none()
        && board.puzzle().is_none()
        && question.value != Value::Rounds;
    let has_bounds = colouring == Colouring::Lcs || has_large_bounds(&colouring) && is_plain;
    if !has_bounds && graph.order() > MAX_ORDER {
        return Err(Error::limit(
            format!(
                "too large: {name} has {} vertices, and search takes {MAX_ORDER}",
                graph.order()
            ),
            "larger boards have only the plain games of lcs, domination, total-domination and maker-breaker",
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

/// The turns of the question, or of a board that brings its own.
pub(super) fn turns(board: &Board, question: &Question) -> Result<Turns, Error> {
    let (game, name, asked) = (question.game, board.name(), question.order_of_turns()?);
    let Some(puzzle) = board.puzzle().filter(|_| game.has_turns()) else { return Ok(asked) };
    let (own, has) = match puzzle.opposing {
        Some(_) => (Game::MakerMaker, "both players have"),
        None => (Game::MakerBreaker, "only Black has"),
    };
    let (cause, help) = if game != own {
        (format!("{name} is no game of {game}: {has} winning sets there"), format!("play {own}"))
    } else if asked != Turns::default() {
        (
            format!("{name} has its own turns"),
            "leave that option out, or change the file".to_owned(),
        )
    } else if question.needs_proof() {
        (
            format!("there are no certificates for a limit on the moves, which {name} has"),
            "ask for no proof".to_owned(),
        )
    } else {
        return Ok(Turns::finite(&puzzle.turns));
    };
    Err(Error::refusal(cause, help))
}

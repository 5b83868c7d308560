//! What an answer is stored under. These texts are compared whole, and are part of the format: a
//! change to one of them loses every stored answer.

use graphgames_board::{Group, Vertex};
use serde::Serialize;

use crate::facts::Field;
use crate::{Board, Error, Game, Podium, Request};

#[derive(Serialize)]
struct Structure {
    order: usize,
    directed: bool,
    /// Sorted, since their order changes no value.
    edges: Vec<[u32; 2]>,
    /// Unless they are the vertices' numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Vec<String>>,
    /// Each generator of a group, with the product of every element and it.
    #[serde(skip_serializing_if = "Option::is_none")]
    generators: Option<Vec<(String, Vec<u32>)>>,
}

pub(super) fn board(board: &Board) -> String {
    let graph = board.0.graph();
    let directed = graph.is_directed();
    let ends = |&(u, v): &(Vertex, Vertex)| if directed || u < v { [u.0, v.0] } else { [v.0, u.0] };
    let mut edges: Vec<_> = graph.edges().iter().map(ends).collect();
    edges.sort_unstable();
    let numbered = board.vertices().enumerate().all(|(v, name)| name == v.to_string());
    let names = (!numbered).then(|| board.vertices().collect());
    let generators = board.0.group().map(products);
    json(&Structure { order: graph.order(), directed, edges, names, generators })
}

fn products(group: &Group) -> Vec<(String, Vec<u32>)> {
    let column = |name: &String| {
        let letters = group.steps(name).expect("a generator is a word");
        let times = |g| letters.iter().fold(Vertex(g), |g, &letter| group.follow(g, letter)).0;
        (name.clone(), (0..group.order() as u32).map(times).collect())
    };
    group.generators().iter().map(column).collect()
}

#[derive(Serialize)]
struct Question<'a> {
    game: Game,
    value: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<u32>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    after: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<(u32, Podium)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    anchor: Option<&'a [String]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    terminals: Option<&'a [String; 2]>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    moves: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    certified: bool,
}

pub(super) fn question(request: &Request, start: Option<Vertex>, certified: bool) -> String {
    json(&Question {
        game: request.game,
        value: Field::asked(request).name(),
        start: start.map(|start| start.0),
        after: &request.after,
        players: (request.players != 2).then_some((request.players, request.podium)),
        at_least: request.at_least,
        anchor: request.anchor.as_deref(),
        terminals: request.terminals.as_ref(),
        moves: request.moves,
        certified,
    })
}

/// The start of a token, however the request spells it.
pub(super) fn start(board: &Board, request: &Request) -> Result<Option<Vertex>, Error> {
    request.check_options()?;
    match &request.start {
        Some(name) => board.0.vertex(name).map(Some).map_err(Error),
        None => Ok((!request.game.is_colouring()).then_some(Vertex(0))),
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data serialises")
}

//! Positions that are plain to a person, and have far too many lines to play out.

use graphgames::{Board, Game, Request, Value};

use crate::positional::answer;
use crate::race::time;
use crate::table::{heading, row};

pub fn run() {
    heading("Easy positions", &["Question", "Board", "Value", "Time (s)"]);
    let (aac, nimber) =
        (|| Request::new(Game::Aac), |game| Request::new(game).value(Value::Nimber));
    let proved = |game| Request::new(game).proof(true);
    let questions = [
        ("aac, nimber", nimber(Game::Aac), "complete(100) multipartite(9,9,9,9,10,47)"),
        ("aac, three players", aac().players(3), "complete(60)"),
        ("aac, length", aac().value(Value::Length), "multipartite(6,7,8)"),
        ("aac, nimber", nimber(Game::Aac), "triangular(10) grid(20,20) hypercube(8) gp(500,7)"),
        ("rav, nimber", nimber(Game::Rav), "symmetric(5)"),
        ("mac", proved(Game::Mac), "cycle(16000) prism(8001)"),
        (
            "lcs",
            proved(Game::Lcs),
            "path(200) cycle(100000) cycle(100001) grid(3,60) hexgrid(30,30)",
        ),
        ("lcs, after 1 and 0", proved(Game::Lcs).after(["1", "0"]), "star(200)"),
        ("domination", proved(Game::Domination), "path(301)"),
        ("maker-breaker", proved(Game::MakerBreaker), "mnk(30,30,4)"),
    ];
    for (question, request, boards) in questions {
        for name in boards.split(' ') {
            let board = Board::parse(name).expect("the benchmark's expressions are valid");
            let (found, seconds) = answer(&board, request.clone());
            let value = found.nimber.or(found.length).or(found.score).or(found.winner);
            let shown = value.map_or("?".to_owned(), |value| value.to_string());
            row(&[question.to_owned(), name.to_owned(), shown, time(value, seconds)]);
        }
    }
}

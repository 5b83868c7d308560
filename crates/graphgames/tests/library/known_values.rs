//! Known answers, each with its source.

use graphgames::front::{Limits, Question};
use graphgames::{Board, Request, solve};
use serde_json::json;

/// The options of a row, which are those of the command.
fn request(game: &str, options: &str) -> Request {
    let words: Vec<_> = options.split_whitespace().collect();
    let field = |option: &[&str]| {
        let is_number = ["--players", "--first"].contains(&option[0]);
        let value = if is_number { option[1].parse().unwrap() } else { json!(option[1]) };
        (option[0][2..].to_owned(), value)
    };
    let question = Question::new(game.parse().unwrap()).with(&words.chunks(2).map(field).collect());
    Request::of(question.unwrap(), Limits::default()).threads(1)
}

#[test]
fn known_values() {
    let rows = Vec::from_iter(include_str!("../data/values.tsv").lines().skip(1));
    assert!(rows.len() > 100);
    for row in rows {
        let cells: Vec<_> = row.split('\t').collect();
        let [game, board, options, field, value, _] = cells[..] else { panic!("{row}") };
        let answer = solve(&Board::parse(board).unwrap(), &request(game, options)).unwrap();
        assert_eq!(json!(answer)[field].to_string(), value, "{row}");
    }
}

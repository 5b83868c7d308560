//! Known answers, each with its source.

use graphgames::{Board, Podium, Request, Value, solve};

fn request(game: &str, options: &str) -> Request {
    let words: Vec<_> = options.split_whitespace().collect();
    let request = Request::new(game.parse().unwrap()).threads(1);
    words.chunks(2).fold(request, |request, option| match *option {
        ["--start", start] => request.start(start),
        ["--value", "nimber"] => request.value(Value::Nimber),
        ["--value", "length"] => request.value(Value::Length),
        ["--players", players] => request.players(players.parse().unwrap()),
        ["--podium", "standard"] => request.podium(Podium::Standard),
        ["--podium", "reverse"] => request.podium(Podium::Reverse),
        _ => panic!("unknown option {option:?}"),
    })
}

fn check_rows_from(source: &str) {
    let rows = include_str!("data/values.tsv").lines();
    let rows: Vec<_> = rows.filter(|row| row.ends_with(source)).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let cells: Vec<_> = row.split('\t').collect();
        let [game, board, options, field, value, _] = cells[..] else { panic!("{row}") };
        let answer = solve(&Board::parse(board).unwrap(), &request(game, options)).unwrap();
        assert_eq!(serde_json::json!(answer)[field].to_string(), value, "{row}");
    }
}

#[test]
fn values_by_exhaustive_search() {
    check_rows_from("exhaustive search by the literal rules");
}

#[test]
fn values_by_the_mac_authors_program() {
    check_rows_from("the MAC authors' program");
}

#[test]
fn values_by_independent_search() {
    check_rows_from("independent search");
}

//! The colouring games through the library, against published results.

use graphgames::{Answer, Board, Game, Request, Status, Stop, Value, solve};
use graphgames_rules::colouring::{Game as Rules, Position};
use graphgames_rules::referee::Referee;

fn ask(board: &str, request: Request) -> Answer {
    solve(&Board::parse(board).unwrap(), &request.threads(1)).unwrap()
}

/// Bensmail, Fioravantes, Mc Inerney and Nisse, *The Largest Connected Subgraph Game*.
#[test]
fn the_scoring_game_on_paths_and_cycles() {
    for n in 1..=12 {
        let winner = |family| ask(&format!("{family}({n})"), Request::new(Game::LcsScoring)).winner;
        assert_eq!(winner("path"), Some(u32::from(n % 2 == 1 && n <= 9)), "{n}");
        assert!(n < 3 || winner("cycle") == Some(n % 2), "{n}");
    }
}

#[test]
fn each_theorem_is_named_and_needs_no_search() {
    let cases = [
        ("wheel(1001)", 501, "degree-bounds"),
        ("complement(cycle(300))", 150, "degree-sum"),
        ("g6(\"FEj]w\")", 4, "edge-count"),
        ("g6(\"F?bbo\")", 4, "connected-domination"),
        ("join(cycle(200),path(301))", 251, "join"),
        ("antimatched_spider(5,grid(21,21))", 226, "antimatched-spider"),
        ("matched_spider(6,grid(21,21))", 225, "matched-spider"),
        ("union(path(150),matched_spider(100))", 75, "components+matched-spider"),
    ];
    for (board, score, method) in cases {
        let answer = ask(board, Request::new(Game::Lcs));
        assert_eq!(
            (answer.score, answer.method, answer.nodes),
            (Some(score), method, 0),
            "{board}"
        );
    }
}

/// The graph of `docs/papers.md` on which the last case of Theorem 5.1 predicts one too many.
#[test]
fn the_pseudo_spider_that_parity_does_not_decide() {
    let board = |head: u32| {
        let body = [(0, 4), (1, 5), (2, 6), (0, 7), (1, 7), (2, 7), (3, 7)];
        let joins = (3..7).flat_map(|k| (8..8 + head).map(move |r| (k, r)));
        graphgames_graph::Graph::undirected(8 + head as usize, body.into_iter().chain(joins))
    };
    let score = |head| {
        let text = graphgames_board::graph6::encode(&board(head)).unwrap();
        ask(&format!("g6(\"{text}\")"), Request::new(Game::Lcs)).score.unwrap()
    };
    assert_eq!(Referee::default().value(&mut Position::new(&Rules::Lcs, &board(3))), 5);
    assert_eq!([3, 5, 16, 17, 18, 301].map(score), [5, 6, 12, 12, 13, 154]);
}

#[test]
fn a_perfect_belongs_to_the_board() {
    let request = Request::new(Game::Lcs).value(Value::APerfect);
    let [yes, no] = ["petersen", "frucht"].map(|board| ask(board, request.clone()));
    assert_eq!((yes.a_perfect, yes.winner, yes.at_least), (Some(true), Some(1), Some(5)));
    assert_eq!((no.a_perfect, no.winner, no.at_least), (Some(false), Some(2), Some(6)));
    assert!(solve(&Board::parse("petersen").unwrap(), &request.after(["0"])).is_err());
    assert_eq!(ask("petersen", Request::new(Game::Lcs).after(["0"])).a_perfect, None);
}

#[test]
fn a_large_board_gets_bounds_which_may_answer_the_question() {
    let open = ask("grid(20,20)", Request::new(Game::Lcs));
    let [lower, upper] = open.bounds.unwrap();
    assert_eq!((open.stopped, open.best, upper), (Some(Stop::Size), None, 40));
    assert!(lower >= 8 && open.safe.is_some());
    let asked = ask("grid(20,20)", Request::new(Game::Lcs).at_least(3));
    assert_eq!((asked.status, asked.winner), (Status::Solved, Some(1)));
}

//! The colouring games through the library: against the referee, and against published results.

use graphgames::{Answer, Board, Game, Request, Status, Stop, Value, solve};
use graphgames_board::Vertex;
use graphgames_rules::colouring::referee::Referee;
use graphgames_rules::colouring::{Game as Rules, Position};

fn ask(board: &str, request: Request) -> Answer {
    solve(&Board::parse(board).unwrap(), &request.threads(1)).unwrap()
}

/// Each game on a board whose vertices are numbers, with the score to reach if one is asked for.
fn questions() -> Vec<(Request, Rules, Option<u32>)> {
    let (lcs, anchor) = (Request::new(Game::Lcs), Rules::AnchoredLcs(vec![Vertex(1), Vertex(4)]));
    vec![
        (lcs.clone(), Rules::Lcs, None),
        (lcs.clone().at_least(0), Rules::Lcs, Some(0)),
        (lcs.clone().at_least(3), Rules::Lcs, Some(3)),
        (lcs.clone().at_least(u32::MAX), Rules::Lcs, Some(u32::MAX)),
        (lcs.clone().anchor(["4", "1"]), anchor.clone(), None),
        (lcs.anchor(["4", "1"]).at_least(3), anchor, Some(3)),
        (Request::new(Game::LcsConnected), Rules::LcsConnected, None),
        (Request::new(Game::LcsConnected).at_least(3), Rules::LcsConnected, Some(3)),
        (Request::new(Game::LcsScoring), Rules::LcsScoring, None),
        (Request::new(Game::Domination), Rules::Domination, Some(1)),
        (Request::new(Game::ConnectedDomination), Rules::ConnectedDomination, Some(1)),
        (Request::new(Game::Hex).terminals("0", "3"), Rules::Hex(Vertex(0), Vertex(3)), Some(1)),
    ]
}

#[test]
fn random_games_agree_with_the_referee() {
    let mut rng = fastrand::Rng::with_seed(1);
    let boards = ["path(7)", "star(5)", "hypercube(3)", "circulant(9,[1,2])", "g6(\"GsOg?C\")"];
    for (board, (request, rules, goal)) in
        boards.into_iter().flat_map(|board| questions().into_iter().map(move |q| (board, q)))
    {
        let inner = graphgames_board::Board::parse(board).unwrap();
        let (mut position, mut referee) =
            (Position::new(&rules, inner.graph()), Referee::default());
        // The winner, and the score where it is asked for.
        let values = |score: u32| match goal {
            Some(k) => (Some(if score >= k { 1 } else { 2 }), None),
            None if rules == Rules::LcsScoring => (Some([2, 0, 1][score as usize]), None),
            None => (None, Some(score)),
        };
        let asked = |winner, score: Option<u32>| (winner, score.filter(|_| goal.is_none()));
        loop {
            let line = position.line().iter().flatten().map(|v| v.0.to_string());
            let answer = ask(board, request.clone().after(line).moves(true));
            let expected = values(referee.value(&mut position));
            assert_eq!(
                (asked(answer.winner, answer.score), answer.status),
                (expected, Status::Solved)
            );
            let (legal, moves) = (position.moves(), answer.moves.as_ref().unwrap());
            assert_eq!((moves.len(), answer.best.is_some()), (legal.len(), !legal.is_empty()));
            for (&v, option) in legal.iter().zip(moves) {
                position.play(v).unwrap();
                let score = referee.value(&mut position);
                position.undo();
                assert_eq!(asked(option.winner, option.score), values(score), "{answer:?}");
                assert!(option.score.is_none_or(|claimed| claimed == score), "{answer:?}");
                assert!(option.bounds.is_none_or(|[low, high]| (low..=high).contains(&score)));
                assert!(answer.best.as_ref() != Some(&option.name) || values(score) == expected);
            }
            let Some(v) = rng.choice(legal) else { break };
            position.play(v).unwrap();
        }
    }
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

/// The graph of `docs/lcs-theorems.md` on which the last case of Theorem 5.1 predicts one too many.
#[test]
fn the_pseudo_spider_that_parity_does_not_decide() {
    let board = |head: u32| {
        let body = [(0, 4), (1, 5), (2, 6), (0, 7), (1, 7), (2, 7), (3, 7)];
        let joins = (3..7).flat_map(|k| (8..8 + head).map(move |r| (k, r)));
        graphgames_board::Graph::undirected(8 + head as usize, body.into_iter().chain(joins))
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
    assert_eq!((open.stopped, open.bounds, open.best), (Some(Stop::Size), Some([3, 200]), None));
    assert_eq!(open.safe.as_deref(), Some("(1,1)"));
    let asked = ask("grid(20,20)", Request::new(Game::Lcs).at_least(3));
    assert_eq!((asked.status, asked.winner), (Status::Solved, Some(1)));
}

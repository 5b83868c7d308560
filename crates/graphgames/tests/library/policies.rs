//! The verifier, and the papers' strategies under it.

use std::time::Duration;

use graphgames::policy::{Outcome, Report, Strategy, Turn, verify};
use graphgames::{Board, Boards, Game, Monitor, ReadOptions, Request, Stop, solve};

fn board(expression: &str) -> Board {
    Board::parse(expression).unwrap()
}

fn read(edges: &str) -> Board {
    let mut options = ReadOptions::default();
    options.format = Some("edges".into());
    Boards::read(edges.as_bytes(), "file", &options).unwrap().next().unwrap().unwrap()
}

fn random_board(random: &mut fastrand::Rng, order: usize, density: f64) -> Board {
    let mut text: String = (0..order).map(|v| format!("v{v}\n")).collect();
    for (u, v) in (0..order).flat_map(|v| (0..v).map(move |u| (u, v))) {
        if random.f64() < density {
            text += &format!("v{u} v{v}\n");
        }
    }
    read(&text)
}

fn play(name: &str, board: &Board, start: Option<&str>) -> Result<Report, graphgames::Error> {
    let strategy = Strategy::named(name)?;
    strategy.verify(board, &start.into_iter().fold(strategy.request(board), Request::start))
}

fn holds(name: &str, expression: &str, start: Option<&str>) {
    let report = play(name, &board(expression), start).unwrap();
    assert_eq!(report.outcome, Outcome::Holds, "{name} on {expression} from {start:?}");
}

#[test]
fn examples_hold_unless_they_show_an_erratum() {
    for strategy in Strategy::all() {
        for example in strategy.examples {
            let report = play(strategy.name, &board(example.board), example.start).unwrap();
            let beaten = matches!(report.outcome, Outcome::Beaten { .. });
            let right = strategy.erratum.map_or(report.outcome == Outcome::Holds, |_| beaten);
            assert!(right, "{report:?}");
        }
    }
}

#[test]
fn token_strategies_hold_across_their_families() {
    for n in 2..=6 {
        for group in [format!("dicyclic({n})"), format!("dicyclic_abc({n})")] {
            holds("dicyclic-pairing", &group, None);
            if n % 2 == 0 {
                holds("dicyclic-mirror", &group, Some("a"));
            }
        }
    }
    for (n, m) in (3..=9).flat_map(|n| (1..=6).map(move |m| (n, m))) {
        for ring in 0..m {
            let (prism, start) = (format!("sp({n},{m})"), format!("(1,{ring})"));
            if n % 2 == 1 {
                holds("straight-ahead", &prism, Some(&start));
            } else if m % 2 == 1 && ring % 2 == 0 {
                holds("mirror", &prism, Some(&start));
            }
        }
    }
    for n in 4..=20 {
        for (m, name) in [(2, "torus-2"), (3, "torus-3")].into_iter().filter(|(m, _)| n % m != 0) {
            holds(name, &format!("torus({m},{n})"), None);
            holds(name, &format!("torus({n},{m})"), Some("(2,1)"));
        }
    }
}

#[test]
fn the_printed_staircase_fails_in_two_cases_and_the_repaired_one_never() {
    for (n, m) in (3..=6).flat_map(|m| ((m - 1).max(3)..=11).map(move |n| (n, m))) {
        let group = format!("product(cyclic({n}),cyclic({m}))");
        let Ok(printed) = play("staircase-as-printed", &board(&group), None) else {
            assert!(m > 4 && (2..m - 1).contains(&(n % m)), "{group}");
            continue;
        };
        holds("staircase", &group, None);
        assert_eq!(printed.outcome != Outcome::Holds, m <= 4 && n % m == 2, "{group}");
        if let Some(line) = printed.outcome.failing_line() {
            let end = solve(&board(&group), &Request::new(Game::Rel).after(line)).unwrap();
            assert_eq!((end.winner, end.best), (printed.player.map(|player| 3 - player), None));
        }
    }
}

#[test]
fn general_strategies_hold_on_random_boards() {
    let (mut random, mut applied) = (fastrand::Rng::with_seed(5), [0; 3]);
    for _ in 0..300 {
        let (order, density) = (random.usize(1..=8), random.f64());
        let board = random_board(&mut random, order, density);
        for (name, count) in ["matching", "even-kernel", "degree-sum"].iter().zip(&mut applied) {
            if let Ok(report) = play(name, &board, None) {
                assert_eq!(report.outcome, Outcome::Holds, "{name} on {board:?}");
                *count += 1;
            }
        }
    }
    assert!(applied[0] == 300 && applied[1] > 30 && applied[2] > 30, "{applied:?}");
}

/// The solver's best move is a policy that holds exactly for the winner.
#[test]
fn the_verifier_agrees_with_the_solver_in_every_game() {
    let mut random = fastrand::Rng::with_seed(6);
    for &game in Game::ALL.iter().filter(|game| {
        !matches!(
            game,
            Game::Rel | Game::Rav | Game::Gen | Game::Dng | Game::MakerBreaker | Game::MakerMaker
        )
    }) {
        for _ in 0..8 {
            let board = random_board(&mut random, 6, 0.5);
            let request = match (game, Request::new(game).threads(1).memory(1 << 20)) {
                (Game::Lcs | Game::LcsConnected, request) => request.at_least(3),
                (Game::Hex, request) => request.terminals("v0", "v1"),
                (_, request) => request,
            };
            let best = |turn: &Turn| {
                let answer = solve(turn.board(), &request.clone().after(turn.moves())).unwrap();
                answer.best.or(turn.legal().pop())
            };
            let winner = solve(&board, &request).unwrap().winner;
            for player in [1, 2] {
                let outcome = verify(&board, &request, player, best).unwrap().outcome;
                assert_eq!(outcome == Outcome::Holds, winner == Some(player), "{game} {board:?}");
            }
        }
    }
}

/// Strategies share work between lines that transpose. As plain functions they cannot.
#[test]
fn sharing_work_changes_no_outcome() {
    let cases = [
        ("grid-rows", "grid(2,4)"),
        ("king-walls", "king(2,6)"),
        ("regular", "a_perfect_regular(4,4)"),
    ];
    for (name, expression) in cases {
        let (strategy, board) = (Strategy::named(name).unwrap(), board(expression));
        for target in 2..=5 {
            let request = strategy.request(&board).at_least(target);
            let shared = strategy.verify(&board, &request).unwrap();
            let plain = verify(&board, &request, shared.player.unwrap(), |turn| {
                match strategy.next_move(&board, &request.clone().after(turn.moves())).ok()?.outcome
                {
                    Outcome::Plays { next } => Some(next),
                    _ => None,
                }
            });
            assert_eq!(plain.unwrap().outcome, shared.outcome, "{name} {target}");
            let forgetful = strategy.verify(&board, &request.memory(1000)).unwrap();
            assert_eq!(forgetful.outcome, shared.outcome);
        }
    }
}

#[test]
fn a_faulty_policy_is_shown_its_fault() {
    let outcome = |name: Option<&str>| {
        let policy = |_: &Turn| name.map(String::from);
        verify(&board("dihedral(4)"), &Request::new(Game::Rel), 2, policy).unwrap().outcome
    };
    assert_eq!(outcome(None), Outcome::Silent { line: vec!["r".into()] });
    for (name, why) in [("r^-1", "straight back"), ("rs", "one letter"), ("q", "`q`")] {
        let Outcome::Illegal { line, attempt, reason } = outcome(Some(name)) else {
            panic!("{name}")
        };
        assert!(line == ["r"] && attempt == name && reason.contains(why), "{reason}");
    }
    let lcs = Request::new(Game::Lcs);
    assert!(verify(&board("path(3)"), &lcs, 1, |_| None).is_err());
    assert!(verify(&board("path(3)"), &lcs.at_least(1), 3, |_| None).is_err());
}

#[test]
fn a_turn_shows_the_position_by_name() {
    let request = Request::new(Game::Aac).start("1").after(["2"]);
    let report = verify(&board("path(4)"), &request, 2, |turn| {
        assert_eq!((turn.start(), turn.position()), (Some("1".into()), Some("2".into())));
        assert_eq!([turn.moves(), turn.legal()], [["2"], ["3"]]);
        turn.neighbours("2").unwrap().pop()
    });
    assert_eq!(report.unwrap().outcome, Outcome::Holds);
}

#[test]
fn limits_give_unknown_and_long_games_need_no_stack() {
    let (strategy, grid) = (Strategy::named("grid-rows").unwrap(), board("grid(9,9)"));
    let request = strategy.request(&grid).time(Duration::from_millis(20));
    let outcome = strategy.verify(&grid, &request).unwrap().outcome;
    assert_eq!(outcome, Outcome::Unknown { stopped: Stop::Time });
    let monitor = Monitor::default();
    monitor.cancel();
    let request = Request::new(Game::Aac).monitor(&monitor);
    let outcome = Strategy::named("matching").unwrap().verify(&grid, &request).unwrap().outcome;
    assert_eq!(outcome, Outcome::Unknown { stopped: Stop::Cancelled });
    holds("matching", "path(200001)", None);
}

#[test]
fn boards_are_recognised_by_their_structure() {
    holds("dicyclic-mirror", "<p,q | p^8, q^2 = p^4, pqp = q>", None);
    holds("straight-ahead", "product(cyclic(2),cyclic(5))", None);
    holds("torus-3", "cartesian(cycle(3),cycle(4))", None);
    let piece = read("(4,2) (4,3)\n(4,2) (5,2)\n(5,2) (5,1)\n(9,9)\n");
    assert_eq!(play("hexagons", &piece, None).unwrap().outcome, Outcome::Holds);
    for (name, expression, reason) in [
        ("involution", "cyclic(6)", "order 2"),
        ("involution", "petersen", "not a group"),
        ("dicyclic-pairing", "dihedral(6)", "dicyclic group"),
        ("dicyclic-mirror", "dicyclic(3)", "3 is odd"),
        ("straight-ahead", "prism(6)", "even length"),
        ("straight-ahead", "torus(5,3)", "any sp(m,n)"),
        ("mirror", "prism(6)", "even number of rings"),
        ("staircase", "torus(7,5)", "no case"),
        ("even-kernel", "triangular(5)", "no even kernel"),
        ("torus-2", "prism(5)", "any torus(m,n)"),
        ("torus-3", "torus(3,6)", "3 divides"),
        ("degree-sum", "cycle(5)", "2 + 2 < 5"),
        ("necklace", "a_perfect_regular(5,3)", "any clique_necklace"),
        ("king-walls", "king(3,3)", "neither"),
        ("hexagons", "grid(2,2)", "joins"),
        ("grid-rows", "petersen", "not named (i,j)"),
    ] {
        let error = play(name, &board(expression), None).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

/// Whatever the board and the moves so far, a strategy refuses or answers.
#[test]
fn no_strategy_panics_off_its_own_ground() {
    let mut random = fastrand::Rng::with_seed(7);
    let examples = Strategy::all().iter().flat_map(|strategy| strategy.examples);
    let odd = ["path(1)", "cyclic(2)", "torus(2,2)", "king(2,1)", "grid(1,1)", "directed_cycle(3)"];
    let mut moves_given = 0;
    for board in examples.map(|example| example.board).chain(odd).map(board) {
        for strategy in Strategy::all() {
            let request = match strategy.request(&board) {
                request if strategy.games[0].is_colouring() => request.at_least(1),
                request => request,
            };
            // A walk that stops at its first turn lists the legal moves there.
            let mut line: Vec<String> = Vec::new();
            for player in [1, 2].repeat(4) {
                let request = request.clone().after(&line);
                moves_given += usize::from(strategy.next_move(&board, &request).is_ok());
                let _ = verify(&board, &request, player, |turn| {
                    line.extend(random.choice(turn.legal()));
                    None
                });
            }
        }
    }
    assert!(moves_given > 200);
}

//! Interactive play, against the solver and against plain readings of the rules.

use std::time::Duration;

use graphgames::play::{Basis, Opponent, Position, Verdict};
use graphgames::policy::Strategy;
use graphgames::{Board, Boards, Game, Monitor, Podium, ReadOptions, Request, confined, solve};

const LONG: Duration = Duration::from_secs(600);

fn position(board: &str, request: Request) -> Position {
    Position::new(&Board::parse(board).unwrap(), &request.threads(1)).unwrap()
}

fn after(game: Game, board: &str, moves: &str) -> Position {
    position(board, Request::new(game).after(moves.split_whitespace()))
}

/// Every kind of game and option, on boards small enough to play out.
fn openings() -> Vec<Position> {
    let mut openings = Vec::new();
    for &game in Game::ALL {
        for board in ["dihedral(4)", "quaternion", "wheel(6)", "torus(2,3)", "lollipop(4,3)"] {
            let board = Board::parse(board).unwrap();
            let names: Vec<_> = board.vertices().collect();
            let plain = Request::new(game).threads(1);
            let requests = [
                plain.clone().players(3),
                plain.clone().players(4).podium(Podium::Reverse),
                plain.clone().terminals(&names[1], &names[names.len() - 1]),
                plain.clone().anchor(&names[..2]),
                plain.clone().at_least(3),
                plain,
            ];
            openings.extend(requests.iter().filter_map(|r| Position::new(&board, r).ok()));
        }
    }
    assert!(Game::ALL.iter().all(|&game| openings.iter().any(|opening| opening.game == game)));
    openings
}

fn random_move(position: &Position, random: &mut fastrand::Rng) -> Position {
    position.play(&random.choice(&position.legal).unwrap().name).unwrap()
}

/// The winner, or else the score, under best play.
fn value(position: &Position) -> u32 {
    let answer = solve(position.board(), position.request()).unwrap();
    answer.winner.or(answer.score).unwrap()
}

#[test]
fn perfect_play_keeps_the_value_to_the_end() {
    let mut random = fastrand::Rng::with_seed(1);
    for opening in openings() {
        let mut position = random_move(&opening, &mut random);
        let expected = value(&position);
        while position.ending.is_none() {
            let reply = position.reply(Opponent::Perfect).unwrap();
            assert_eq!((reply.basis, &reply.note), (Basis::Proved, &None));
            position = position.play(&reply.step.name).unwrap();
        }
        let ending = position.ending.as_ref().unwrap();
        assert_eq!(ending.winner.or(ending.score), Some(expected), "{position:?}");
        assert!(position.legal.is_empty() && position.reply(Opponent::Perfect).is_err());
    }
}

#[test]
fn hints_give_the_value_after_each_move() {
    let mut random = fastrand::Rng::with_seed(2);
    for mut position in openings() {
        while position.ending.is_none() {
            let hints = position.hints().unwrap();
            assert!(hints.moves.iter().map(|hint| &hint.step).eq(&position.legal));
            for hint in &hints.moves {
                let next = value(&position.play(&hint.step.name).unwrap());
                let right = match hint.verdict {
                    Verdict::Wins => next == position.mover,
                    Verdict::Draws => next == 0,
                    Verdict::Loses => next != 0 && next != position.mover,
                    Verdict::Best => Some(next) == hint.score && next == value(&position),
                    Verdict::Worse => Some(next) == hint.score && next != value(&position),
                    _ => false,
                };
                assert!(right, "{hint:?} in {position:?}");
            }
            position = random_move(&position, &mut random);
        }
    }
}

#[test]
fn a_move_is_dead_exactly_when_the_next_closes() {
    let closes = |position: &Position| position.ending.as_ref().is_some_and(|e| e.cycle.is_some());
    let nexts = |position: &Position| -> Vec<_> {
        position.legal.iter().map(|step| position.play(&step.name).unwrap()).collect()
    };
    let (mut random, mut dead) = (fastrand::Rng::with_seed(3), 0);
    for opening in openings().iter().filter(|opening| !opening.game.is_colouring()) {
        for _ in 0..10 {
            let mut position = opening.clone();
            while position.ending.is_none() {
                for (step, next) in position.legal.iter().zip(nexts(&position)) {
                    let marked = position.dead.contains(&step.vertex);
                    assert_eq!(marked, nexts(&next).iter().any(closes), "{step:?} {position:?}");
                    dead += usize::from(marked);
                }
                position = random_move(&position, &mut random);
            }
        }
    }
    assert!(dead > 100);
}

#[test]
fn lengths_follow_the_winners() {
    let position = after(Game::Rel, "dihedral(3)", "r r");
    let hints = position.hints().unwrap();
    assert_eq!(hints.moves[0].text, "wins");
    let hints = position.lengthen(&hints, LONG).unwrap();
    assert_eq!(hints.summary, "With best play Player 1 wins in 1 move.");
    assert_eq!((hints.moves[0].left, &*hints.moves[0].text), (Some(1), "wins in 1 move"));
    let colouring = after(Game::Lcs, "path(3)", "");
    assert!(colouring.lengthen(&colouring.hints().unwrap(), LONG).is_none());
}

#[test]
fn endings_say_how() {
    for (game, board, moves, how) in [
        (Game::Mac, "lollipop(3,1)", "1 2 0", "Player 1 closed a cycle of length 3 at 0."),
        (Game::Aac, "cycle(3)", "1 2", "Every move of Player 1 from 2 would close a cycle."),
        (Game::Rel, "dihedral(3)", "s r^3", "Player 2 completed the relator r^3."),
        (Game::Rav, "cyclic(4)", "a^3", "Player 2 can only complete a relator: a^4."),
        (Game::Feedback, "torus(2,3)", "(1,0) (0,0)", "Player 2 returned to the start, (0,0)."),
        (Game::EdgeGeography, "path(2)", "1", "Player 2 has no move from 1."),
        (Game::Lcs, "path(4)", "1 3 0 2", "The largest red component has 2 vertices."),
    ] {
        assert_eq!(after(game, board, moves).ending.unwrap().how, how);
    }
    let rel = after(Game::Rel, "dihedral(3)", "s r^3");
    assert_eq!((rel.word.as_deref(), rel.ending.unwrap().cycle), (Some("sr^3"), Some(3)));
    assert!(after(Game::Rel, "dihedral(5)", "").play("r^2").is_err());
    for (podium, order) in [(Podium::Standard, [2, 1, 4, 3]), (Podium::Reverse, [2, 3, 4, 1])] {
        let request = Request::new(Game::Aac).players(4).podium(podium).after(["1", "2"]);
        assert_eq!(position("path(3)", request).ending.unwrap().podium, order);
    }
}

#[test]
fn a_stopped_search_gives_a_legal_move_that_is_not_proved() {
    let monitor = Monitor::default();
    monitor.cancel();
    for (game, board) in [(Game::Feedback, "triangular(29)"), (Game::Lcs, "grid(9,9)")] {
        let position = position(board, Request::new(game).monitor(&monitor));
        let reply = position.reply(Opponent::Perfect).unwrap();
        assert_eq!(reply.basis, Basis::Unproved);
        assert!(position.legal.contains(&reply.step) && reply.note.unwrap().contains("not proved"));
        assert!(position.hints().unwrap().summary.contains("unknown"));
    }
}

/// A person may hand a policy its seat in a position that it would never have reached.
#[test]
fn policies_reply_from_any_position() {
    let mut random = fastrand::Rng::with_seed(4);
    for strategy in Strategy::all() {
        let (example, opponent) = (strategy.examples[0], Opponent::Policy(strategy));
        let board = Board::parse(example.board).unwrap();
        let request = example.start.into_iter().fold(strategy.request(&board), Request::start);
        let opening = Position::new(&board, &request.time(Duration::from_secs(5))).unwrap();
        let fitting = opening.policies(LONG);
        let &(_, player) = fitting.iter().find(|(fit, _)| fit.name == strategy.name).unwrap();
        for faithful in [true, false, false, false, false, false] {
            let mut position = opening.clone();
            while position.ending.is_none() {
                let reply = (position.mover == player).then(|| position.reply(opponent).unwrap());
                position = match reply.filter(|_| faithful) {
                    Some(reply) => {
                        assert!(reply.basis == Basis::Policy || strategy.erratum.is_some());
                        position.play(&reply.step.name).unwrap()
                    }
                    None => random_move(&position, &mut random),
                };
            }
        }
    }
}

#[test]
fn confinement_refuses_large_boards_and_files() {
    let open = |source: &str| {
        let boards = confined(100, || Boards::open(source, &ReadOptions::default()));
        boards.map(drop).map_err(|error| error.to_string())
    };
    for large in ["path(101)", "complete(41)", "line(complete(15))", "symmetric(5)", "cyclic(101)"]
    {
        assert!(open(large).unwrap_err().contains("too large"), "{large}");
    }
    assert!(open("Group((1,2),(1,2,3,4,5,6,7,8,9))").unwrap_err().contains("100 elements"));
    assert!(open("<a,b | a^2>").unwrap_err().contains("12800 cosets"));
    assert!(open("simple(file('Cargo.toml'))").unwrap_err().contains("files cannot be read"));
    assert!(open("Cargo.toml").is_err() && open("-").is_err());
    let header = "p edge 1000000 0\n".as_bytes();
    let read = confined(100, || Boards::read(header, "big", &ReadOptions::default()).ok()?.next());
    assert!(read.unwrap().unwrap_err().to_string().contains("limit is 100"));
    assert!(open("path(100)").is_ok() && Board::parse("path(101)").is_ok());
}

//! Every field of an answer against the referee: all starts, later positions and every measure.

use graphgames::{Answer, Board, Game, Podium, Request, Status, Value, solve, solve_all_starts};
use graphgames_rules::token::{Game as Rules, Position};
use graphgames_rules::{self as rules, Measure, referee};

const GRAPHS: &[&str] =
    &["complete(1)", "path(5)", "star(4)", "wheel(5)", "prism(3)", "grid(3,3)", "jahangir(2,3)"];
const GROUPS: &[&str] = &["cyclic(2)", "cyclic(7)", "dihedral(4)", "quaternion"];

fn boards(game: Game) -> (Rules, Vec<&'static str>) {
    let arcs = "cartesian(directed_cycle(3),directed_cycle(3))";
    match game {
        Game::Mac => (Rules::Mac, GRAPHS.to_vec()),
        Game::Aac => (Rules::Aac, GRAPHS.to_vec()),
        Game::Rel => (Rules::Mac, GROUPS.to_vec()),
        Game::Rav => (Rules::Aac, GROUPS.to_vec()),
        Game::Feedback => (Rules::Feedback, [GRAPHS, &["torus(2,3)"]].concat()),
        Game::EdgeGeography => (Rules::EdgeGeography, [GRAPHS, &["torus(2,3)", arcs]].concat()),
        _ => (Rules::VertexGeography, [GRAPHS, &[arcs]].concat()),
    }
}

fn requests(game: Game, rules: Rules) -> Vec<(Request, Measure)> {
    let base = || Request::new(game).moves(true).threads(1);
    let seats = |players, podium| Measure::Seat { players, podium };
    let mut requests = vec![
        (base(), Measure::Outcome),
        (base().value(Value::Nimber), Measure::Nimber),
        (base().value(Value::Length), Measure::Length),
    ];
    if matches!(rules, Rules::Mac | Rules::Aac) {
        requests.extend([
            (base().players(3), seats(3, rules::Podium::Standard)),
            (base().players(4).podium(Podium::Reverse), seats(4, rules::Podium::Reverse)),
            (base().players(1000), seats(1000, rules::Podium::Standard)),
        ]);
    }
    requests
}

/// The winner, nimber and length that an answer should give for `position`.
fn expected(position: &mut Position, measure: Measure) -> [Option<u32>; 3] {
    let (value, plies) = (referee::value(position, measure), position.trail().len() as u32);
    [
        Some((plies + measure.winning_seat(value)) % measure.players() + 1),
        (measure == Measure::Nimber).then_some(value),
        (measure == Measure::Length).then_some(plies + value),
    ]
}

struct Case<'a> {
    board: &'a graphgames_board::Board,
    letters: bool,
    measure: Measure,
}

impl Case<'_> {
    fn play(&self, position: &mut Position, name: &str) {
        let to = match self.board.group().filter(|_| self.letters) {
            Some(group) => group.follow(position.head(), group.steps(name).unwrap()[0]),
            None => self.board.vertex(name).unwrap(),
        };
        position.play(to).unwrap();
    }

    fn check(&self, answer: &Answer, position: &mut Position) {
        assert_eq!(answer.status, Status::Solved);
        let values = [answer.winner, answer.nimber, answer.length];
        assert_eq!(values, expected(position, self.measure), "{answer:?}");
        let moves = answer.moves.as_ref().unwrap();
        assert_eq!(moves.len(), position.moves().len(), "{answer:?}");
        let mut regrets = Vec::new();
        for option in moves {
            self.play(position, &option.name);
            let values = [option.winner, option.nimber, option.length];
            assert_eq!(values, expected(position, self.measure), "{answer:?}");
            regrets.push(self.measure.regret(referee::value(position, self.measure)));
            position.undo();
        }
        let best = moves.iter().position(|option| Some(&option.name) == answer.best.as_ref());
        assert_eq!(best.map(|best| &regrets[best]), regrets.iter().min(), "{answer:?}");
    }
}

#[test]
fn all_starts_and_random_games_agree_with_the_referee() {
    let mut rng = fastrand::Rng::with_seed(1);
    for &game in Game::ALL.iter().filter(|game| !game.is_colouring()) {
        let (rules, expressions) = boards(game);
        for expression in expressions {
            let board = Board::parse(expression).unwrap();
            let inner = graphgames_board::Board::parse(expression).unwrap();
            for (request, measure) in requests(game, rules) {
                let case =
                    Case { board: &inner, letters: matches!(game, Game::Rel | Game::Rav), measure };
                let answers: Vec<_> = solve_all_starts(&board, &request).unwrap().collect();
                assert_eq!(answers.len(), inner.graph().order());
                for (start, mut answer) in inner.graph().vertices().zip(answers) {
                    let request = request.clone().start(inner.vertex_name(start));
                    let mut position = Position::new(rules, inner.graph(), start);
                    case.check(&answer, &mut position);
                    while let Some(option) = rng.choice(answer.moves.unwrap()) {
                        case.play(&mut position, &option.name);
                        answer.after.push(option.name);
                        answer = solve(&board, &request.clone().after(answer.after)).unwrap();
                        case.check(&answer, &mut position);
                    }
                }
            }
        }
    }
}

#[test]
fn each_orbit_is_searched_once() {
    let (board, request) = (Board::parse("gp(7,2)").unwrap(), Request::new(Game::Mac));
    for answer in solve_all_starts(&board, &request).unwrap() {
        let start = answer.start.unwrap();
        let first = format!("{}0", &start[..1]);
        assert_eq!(answer.symmetric_to, (start != first).then_some(first));
        assert!(answer.symmetric_to.is_none() || answer.nodes == 0);
    }
}

#[test]
fn matching_answers_boards_far_beyond_search() {
    let (board, request) = (Board::parse("grid(299,299)").unwrap(), Request::new(Game::Aac));
    // A maximum matching of an odd grid can miss exactly the squares of the corners' colour.
    let winners = solve_all_starts(&board, &request).unwrap().map(|answer| answer.winner);
    assert!(winners.eq((0..299 * 299).map(|v| Some(2 - v % 2))));
}

//! Every game of the catalogue, with every option that it has, against the referee.

use graphgames::front::{KEYWORDS, Question};
use graphgames::{
    Answer, Board, Game, Podium, Request, Status, Store, Value, solve, solve_all_starts,
};
use graphgames_graph::Vertex;
use graphgames_rules::colouring::Game as Colouring;
use graphgames_rules::referee::Referee;
use graphgames_rules::{GAMES, Measure, Rules, Scale, State, Turns};

const BOARDS: &str = "complete(1) path(7) star(5) wheel(5) prism(3) grid(3,3) jahangir(2,3) \
    g6('GsOg?C') torus(2,3) cartesian(directed_cycle(3),directed_cycle(3)) cyclic(2) cyclic(7) \
    dihedral(4) quaternion mnk(2,3,2) cliques(complete(4),3)";

/// Each option, with the measure that it asks for. Those that the game lacks will be refused.
fn requests(game: Game, names: &[String]) -> Vec<(Request, Measure)> {
    let (plain, [s, t]) = (Request::new(game).threads(1), [0, names.len() - 1].map(|v| &names[v]));
    let with = |change: &dyn Fn(Request) -> Request| change(plain.clone());
    let seats = |players, reverse| Measure::Seat { players, reverse };
    let outcomes = [
        with(&|plain| plain),
        with(&|plain| plain.at_least(0)),
        with(&|plain| plain.at_least(3)),
        with(&|plain| plain.at_least(u32::MAX)),
        with(&|plain| plain.anchor([t, s])),
        with(&|plain| plain.anchor([t, s]).at_least(3)),
        with(&|plain| plain.terminals(s, t)),
        with(&|plain| plain.terminals(s, t).first(2)),
        with(&|plain| plain.first(2)),
        with(&|plain| plain.first(2).at_least(3)),
        with(&|plain| plain.bias(2, 1)),
        with(&|plain| plain.turns("ABB(AB)")),
    ];
    let others = [
        (with(&|plain| plain.value(Value::Nimber)), Measure::Nimber),
        (with(&|plain| plain.value(Value::Length)), Measure::Length),
        (with(&|plain| plain.misere(true)), Measure::Misere),
        (with(&|plain| plain.players(3)), seats(3, false)),
        (with(&|plain| plain.players(4).podium(Podium::Reverse)), seats(4, true)),
        (with(&|plain| plain.players(1000)), seats(1000, false)),
    ];
    outcomes.into_iter().map(|request| (request, Measure::Outcome)).chain(others).collect()
}

/// A question, as the referee sees it.
struct Case<'a> {
    board: &'a graphgames_board::Board,
    question: &'a Question,
    measure: Measure,
    referee: Referee,
}

impl Case<'_> {
    fn rules(&self) -> Rules {
        let vertex = |name: &String| self.board.vertex(name).unwrap();
        match (&self.question.anchor, &self.question.terminals) {
            (Some(set), _) => {
                Rules::Colouring(Colouring::AnchoredLcs(set.iter().map(vertex).collect()))
            }
            (_, Some([s, t])) => Rules::Colouring(Colouring::Hex(vertex(s), vertex(t))),
            _ if self.question.game == Game::MakerBreaker => {
                Rules::Colouring(Colouring::MakerBreaker(self.board.sets().cloned()))
            }
            _ => GAMES[self.question.game as usize].rules.clone(),
        }
    }

    /// The winner, score, nimber and length of a position that has this value after so many moves.
    fn expected(&self, value: u32, plies: usize) -> [Option<u32>; 4] {
        let (measure, plies) = (self.measure, plies as u32);
        let reaches = |k| [Some(if value >= k { 1 } else { 2 }), None, None, None];
        match (self.rules().scale(), self.question.at_least) {
            (Scale::Score, None) => [None, Some(value), None, None],
            (Scale::Score, Some(k)) => reaches(k),
            (Scale::Goal, _) => reaches(1),
            (Scale::Lead, _) => [Some([2, 0, 1][value as usize]), None, None, None],
            (Scale::LastMove, _) => [
                Some((plies + measure.winning_seat(value)) % measure.players() + 1),
                None,
                (measure == Measure::Nimber).then_some(value),
                (measure == Measure::Length).then_some(plies + value),
            ],
        }
    }

    fn vertex(&self, answer: &Answer, state: &dyn State, name: &str) -> Vertex {
        let head = answer.position.as_ref().or(answer.start.as_ref());
        let spelt = |ends: [Vertex; 2]| ends.map(|end| self.board.vertex_name(end)).join(",");
        let is_named =
            |&v: &Vertex| state.ends(v).is_some_and(|ends| format!("{{{}}}", spelt(ends)) == name);
        match self.board.group().filter(|_| GAMES[answer.game as usize].has_letters()) {
            Some(group) => group
                .follow(self.board.vertex(head.unwrap()).unwrap(), group.steps(name).unwrap()[0]),
            None => state
                .moves()
                .into_iter()
                .find(is_named)
                .unwrap_or_else(|| self.board.vertex(name).unwrap()),
        }
    }

    fn check(&mut self, answer: &Answer, state: &mut dyn State) {
        let (plies, moves) = (answer.after.len(), answer.moves.as_ref().unwrap());
        let asked = |score: Option<u32>| score.filter(|_| answer.at_least.is_none());
        let value = self.referee.value(state);
        let own = [answer.winner, asked(answer.score), answer.nimber, answer.length];
        assert_eq!(
            (answer.status, own),
            (Status::Solved, self.expected(value, plies)),
            "{answer:?}"
        );
        assert_eq!((moves.len(), answer.best.is_some()), (state.moves().len(), !moves.is_empty()));
        for option in moves {
            state.make(self.vertex(answer, state, &option.name));
            let value = self.referee.value(state);
            state.undo();
            let values = [option.winner, asked(option.score), option.nimber, option.length];
            assert_eq!(values, self.expected(value, plies + 1), "{answer:?}");
            assert!(option.score.is_none_or(|claimed| claimed == value), "{answer:?}");
            assert!(option.bounds.is_none_or(|[low, high]| (low..=high).contains(&value)));
            // A best move keeps every value but the nimber.
            let keeps = [0, 1, 3].iter().all(|&field| values[field] == own[field]);
            assert!(keeps || answer.best.as_ref() != Some(&option.name), "{answer:?}");
        }
    }
}

#[test]
fn all_starts_and_random_games_agree_with_the_referee() {
    let mut random = fastrand::Rng::with_seed(1);
    for &game in Game::ALL {
        let mut checked = 0;
        for expression in BOARDS.split_whitespace() {
            let (board, inner) =
                (crate::board(expression), graphgames_board::Board::parse(expression));
            let inner = &inner.unwrap();
            for (request, measure) in requests(game, &Vec::from_iter(board.vertices())) {
                let request = request.moves(true);
                let Ok(first) = solve(&board, &request) else { continue };
                let all = solve_all_starts(&board, &request).map(Vec::from_iter);
                let (question, referee) = (&request.question, Referee::new(measure));
                let mut case = Case { board: inner, question, measure, referee };
                let rules = case.rules();
                let word = first.turns.as_deref().or(first.first.map(|_| "(BA)"));
                let turns = word.map_or(Turns::default(), |word| word.parse().unwrap());
                for (mut answer, start) in all.unwrap_or(vec![first]).into_iter().zip(0..) {
                    let request = answer.start.iter().fold(request.clone(), Request::start);
                    let mut position = rules.begin(inner, Vertex(start), &turns);
                    case.check(&answer, &mut *position);
                    while let Some(option) = random.choice(answer.moves.take().unwrap()) {
                        let v = case.vertex(&answer, &*position, &option.name);
                        position.make(v);
                        answer.after.push(option.name);
                        answer = solve(&board, &request.clone().after(answer.after)).unwrap();
                        case.check(&answer, &mut *position);
                        checked += 1;
                    }
                }
            }
        }
        assert!(checked > 30, "{game} had only {checked} positions");
    }
}

#[test]
fn every_field_of_a_question_is_a_keyword_or_says_what_to_compute() {
    let keywords = KEYWORDS.iter().map(|keyword| keyword.name);
    let mut known = Vec::from_iter(keywords.chain(["game", "value", "moves", "proof", "certify"]));
    known.sort_unstable();
    assert_eq!(Vec::from_iter(Question::new(Game::Mac).fields().keys()), known);
}

#[test]
fn no_question_gets_the_stored_answer_of_another() {
    let (store, board) =
        (Store::open(crate::scratch("catalogue")).unwrap(), crate::board("dihedral(3)"));
    for &game in Game::ALL {
        for (request, _) in requests(game, &Vec::from_iter(board.vertices())) {
            let Ok(answer) = solve(&board, &request) else { continue };
            assert_eq!(store.get(&board, &request).unwrap(), None);
            store.put(&board, &request, &answer).unwrap();
            let stored = store.get(&board, &request).unwrap().unwrap();
            assert_eq!(crate::verdict(&stored), crate::verdict(&answer));
        }
    }
}

#[test]
fn the_general_engine_keeps_to_its_limits() {
    let (request, long) = (Request::new(Game::NodeKayles), Board::parse("path(3000)").unwrap());
    let stopped = |request: Request| solve(&long, &request).map(|a| (a.winner, a.stopped)).unwrap();
    assert_eq!(stopped(request.clone().memory(1 << 20)), (None, Some(graphgames::Stop::Memory)));
    let moment = std::time::Duration::from_millis(20);
    assert_eq!(stopped(request.time(moment)), (None, Some(graphgames::Stop::Time)));
}

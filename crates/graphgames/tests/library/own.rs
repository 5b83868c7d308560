//! Games that a program defines.

use std::collections::BTreeSet;
use std::error::Error;

use graphgames::{Board, Game, Request, Rules, Ruling, Stop, Store, Value, solve};

use crate::board;

/// Node Kayles, whose parts are the lower and the upper vertices wherever no edge joins them.
struct Kayles(&'static str);

impl Rules for Kayles {
    type State = BTreeSet<usize>;

    fn start(&self, board: &Board) -> Ruling<Self::State> {
        Ok((0..board.vertices().len()).collect())
    }

    fn moves(&self, board: &Board, left: &Self::State) -> Ruling<Vec<(String, Self::State)>> {
        let without = |v: usize| left - &board.neighbours(v).chain([v]).collect();
        Ok(left.iter().map(|&v| (v.to_string(), without(v))).collect())
    }

    fn parts(&self, board: &Board, left: &Self::State) -> Ruling<Option<Vec<Self::State>>> {
        let is_apart = |cut: &&usize| {
            left.range(..**cut)
                .all(|&v| board.neighbours(v).all(|w| w < **cut || !left.contains(&w)))
        };
        let split = |&cut: &usize| {
            vec![left.range(..cut).copied().collect(), left.range(cut..).copied().collect()]
        };
        Ok(left.iter().skip(1).find(is_apart).map(split))
    }

    fn identity(&self) -> Ruling<String> {
        Ok(self.0.to_owned())
    }
}

/// A counter that each move raises by one or two, modulo `period`, and that fails at 13.
struct Counter {
    game: Game,
    period: u32,
}

impl Rules for Counter {
    type State = u32;

    fn start(&self, _: &Board) -> Ruling<u32> {
        Ok(0)
    }

    fn moves(&self, board: &Board, &count: &u32) -> Ruling<Vec<(String, u32)>> {
        if count == 13 {
            return Err(Box::new(std::fmt::Error));
        }
        let steps = [1, 2].into_iter().filter(|_| (count as usize) < board.vertices().len());
        Ok(steps.map(|step| (format!("+{step}"), (count + step) % self.period)).collect())
    }

    fn game(&self) -> Game {
        self.game
    }

    fn result(&self, _: &Board, &count: &u32) -> Ruling<Option<u32>> {
        Ok(Some(if self.game == Game::Scoring { count } else { count % 3 }))
    }
}

#[test]
fn own_kayles_is_the_built_in_one() {
    for expression in ["path(1)", "path(14)", "petersen", "grid(3,4)"] {
        for (value, misere) in
            [(Value::Nimber, false), (Value::Length, false), (Value::Winner, true)]
        {
            let [own, built_in] = [Request::with_rules(Kayles("")), Request::new(Game::NodeKayles)]
                .map(|request| {
                    let answer =
                        solve(&board(expression), &request.value(value).misere(misere).moves(true))
                            .unwrap();
                    let moves = answer
                        .moves
                        .unwrap()
                        .into_iter()
                        .map(|to| (to.winner, to.nimber, to.length));
                    (answer.winner, answer.nimber, answer.length, Vec::from_iter(moves))
                });
            assert_eq!(own, built_in, "{expression}");
        }
    }
    let request = Request::with_rules(Kayles("")).value(Value::Nimber);
    let long = |request: &Request| solve(&board("path(69)"), request).unwrap().nimber.unwrap();
    assert_eq!(long(&request), long(&Request::new(Game::NodeKayles).value(Value::Nimber)));
    assert_eq!(
        solve(&board("grid(9,9)"), &request.memory(1 << 20)).unwrap().stopped,
        Some(Stop::Memory)
    );
}

#[test]
fn partisan_and_scoring_games() {
    let ask = |game, expression| {
        let answer =
            solve(&board(expression), &Request::with_rules(Counter { game, period: 99 })).unwrap();
        (answer.winner, answer.score, answer.best.unwrap())
    };
    assert_eq!(ask(Game::Scoring, "path(1)"), (None, Some(2), "+2".to_owned()));
    assert_eq!(ask(Game::Scoring, "path(2)").1, Some(2));
    assert_eq!(ask(Game::Partisan, "path(1)"), (Some(1), None, "+1".to_owned()));
    assert_eq!(ask(Game::Partisan, "path(3)").0, Some(0));
}

#[test]
fn rules_that_fail_or_never_end_give_an_error() {
    for game in [Game::Impartial, Game::Partisan, Game::Scoring] {
        let fail = |period| {
            solve(&board("path(20)"), &Request::with_rules(Counter { game, period })).unwrap_err()
        };
        assert!(fail(99).source().unwrap().is::<std::fmt::Error>());
        assert!(fail(6).to_string().contains("repeats a position"));
    }
}

#[test]
fn changed_rules_get_no_old_answer() {
    let (store, board) = (Store::open(crate::scratch("own")).unwrap(), board("path(5)"));
    let request = |version| Request::with_rules(Kayles(version));
    store.put(&board, &request("1"), &solve(&board, &request("1")).unwrap()).unwrap();
    assert_eq!(store.get(&board, &request("1")).unwrap().unwrap().winner, Some(1));
    assert_eq!(store.get(&board, &request("2")).unwrap(), None);
    let nameless = Request::with_rules(Counter { game: Game::Impartial, period: 9 });
    assert!(store.get(&board, &nameless).unwrap_err().to_string().contains("no identity"));
}

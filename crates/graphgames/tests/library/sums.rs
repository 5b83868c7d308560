//! Sums of games, against a search of the sum as one game.

use graphgames::{Game, Request, Status, Stop, Value, solve, sum};

use crate::board;

#[test]
fn a_sum_of_kayles_is_kayles_on_the_union() {
    for sizes in [[3, 5, 9], [4, 4, 1], [7, 2, 11], [5, 6, 1]] {
        let paths = sizes.map(|n| format!("path({n})"));
        let request = Request::new(Game::NodeKayles).value(Value::Nimber);
        let whole = solve(&board(&format!("union({})", paths.join(","))), &request).unwrap();
        let total = sum(&paths.map(|path| (board(&path), request.clone()))).unwrap();
        assert_eq!((total.nimber, total.winner), (whole.nimber, whole.winner));
    }
}

#[test]
fn the_winning_move_leaves_nimber_zero_in_any_mixture() {
    let games = [
        (Game::Mac, "prism(3)"),
        (Game::Rel, "dihedral(4)"),
        (Game::Feedback, "torus(2,3)"),
        (Game::NodeKayles, "path(9)"),
        (Game::ArcKayles, "grid(3,4)"),
        (Game::Gen, "cyclic(10)"),
        (Game::Dng, "dihedral(3)"),
    ];
    let games = games.map(|(game, expression)| (board(expression), Request::new(game)));
    for (first, second) in games.iter().flat_map(|a| games.iter().map(move |b| (a, b))) {
        let mut parts = [first.clone(), second.clone()];
        let total = sum(&parts).unwrap();
        assert_eq!(total.best.is_some(), total.winner == Some(1));
        if let Some((best, part)) = total.best.zip(total.part) {
            parts[part - 1].1 = parts[part - 1].1.clone().after([best]);
            assert_eq!(sum(&parts).unwrap().nimber, Some(0));
        }
    }
}

#[test]
fn a_part_without_a_nimber() {
    let kayles = Request::new(Game::ArcKayles);
    for unfit in [Request::new(Game::Lcs), kayles.clone().misere(true)] {
        assert!(sum(&[(board("path(3)"), unfit)]).is_err());
    }
    let hard = (board("grid(9,9)"), kayles.time(std::time::Duration::from_millis(20)));
    let total = sum(&[hard]).unwrap();
    assert_eq!(
        (total.status, total.stopped, total.winner),
        (Status::Unknown, Some(Stop::Time), None)
    );
}

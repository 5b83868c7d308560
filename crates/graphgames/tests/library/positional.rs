//! Rounds under every order of turns, and games that a file describes.

use graphgames::{Board, Boards, Game, ReadOptions, Request, Value, solve};
use graphgames_rules::colouring::{Game as Rules, Player, Position};

use crate::board;

/// The turns that Alice has begun when she wins, if she hurries and Bob delays. It knows only the rules.
fn rounds(position: &mut Position, begun: u32) -> u32 {
    if position.score() == 1 {
        return begun;
    }
    let (mover, plies) = (position.mover(), position.line().len());
    let begins =
        mover == Player::Alice && (plies == 0 || position.turns().player(plies - 1) != mover);
    let options = position.moves().into_iter().map(|v| {
        position.play(v).unwrap();
        let found = rounds(position, begun + u32::from(begins));
        position.undo();
        found
    });
    if mover == Player::Alice { options.min() } else { options.max() }.unwrap_or(u32::MAX)
}

#[test]
fn rounds_agree_with_the_literal_rules() {
    let games = [
        (Game::Domination, Rules::Domination),
        (Game::TotalDomination, Rules::TotalDomination),
        (Game::ConnectedDomination, Rules::ConnectedDomination),
        (Game::MakerBreaker, Rules::MakerBreaker(None)),
    ];
    for expression in
        ["path(1)", "path(6)", "cycle(7)", "wheel(6)", "grid(2,3)", "multipartite(3,4)"]
    {
        let inner = graphgames_board::Board::parse(expression).unwrap();
        for (game, rules) in &games {
            for turns in ["(AB)", "(BA)", "(AAB)", "(AABB)", "BB(AB)", "AA(BA)"] {
                let request = Request::new(*game).turns(turns).value(Value::Rounds).moves(true);
                let answer = solve(&board(expression), &request).unwrap();
                let mut position = Position::on(rules, &inner, &turns.parse().unwrap());
                let expected = Some(rounds(&mut position, 0)).filter(|&found| found < u32::MAX);
                assert_eq!(answer.rounds, expected, "{answer:?}");
                let moves = answer.moves.as_ref().unwrap();
                let best = moves.iter().find(|option| Some(&option.name) == answer.best.as_ref());
                assert_eq!(best.unwrap().rounds, expected, "{answer:?}");
            }
        }
    }
}

fn described(sections: &str) -> Board {
    let text = format!("#positions\na b c d e\n#blackwins\na b\nb c\n{sections}");
    let input = std::io::Cursor::new(text);
    Boards::read(input, "game.pg", &ReadOptions::default()).unwrap().next().unwrap().unwrap()
}

#[test]
fn a_described_game_keeps_its_turns_its_stones_and_its_first_moves() {
    let three = "#times\n1 2 3\n#blackturns\n1 3\n";
    for (game, sections, winner) in [
        (Game::MakerBreaker, three.to_owned(), 1),
        (Game::MakerBreaker, "#times\n1 2\n#blackturns\n1\n".to_owned(), 2),
        (Game::MakerBreaker, "#times\n1 2\n#blackturns\n1 2\n".to_owned(), 1),
        (Game::MakerBreaker, format!("{three}#whiteinitials\nc\n"), 2),
        (Game::MakerBreaker, format!("{three}#firstmoves\na d\n"), 2),
        (Game::MakerMaker, format!("{three}#whitewins\nd e\n"), 1),
        (Game::MakerMaker, format!("{three}#whitewins\nd e\n#whiteinitials\nd\n"), 0),
    ] {
        let answer = solve(&described(&sections), &Request::new(game)).unwrap();
        assert_eq!(answer.winner, Some(winner), "{sections}");
    }
    let request = Request::new(Game::MakerBreaker);
    for unfit in [request.clone().first(2), request.proof(true), Request::new(Game::MakerMaker)] {
        assert!(solve(&described(three), &unfit).is_err());
    }
}

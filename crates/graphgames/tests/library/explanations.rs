//! What an explanation says is a whole winning strategy, and every kind of certificate has one.

use std::collections::BTreeSet;

use graphgames::{Board, Flaw, Game, Request, explain, prove, solve};
use graphgames_rules::{GAMES, Rules};

fn certificate(board: &Board, request: &Request) -> Vec<u8> {
    let mut file = Vec::new();
    solve(board, &request.clone().proof(true)).unwrap().proof.unwrap().write(&mut file).unwrap();
    file
}

fn text(game: Game, board: &str) -> String {
    let explanation =
        explain(&certificate(&Board::parse(board).unwrap(), &Request::new(game))).unwrap();
    explanation.text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn random_board(random: &mut fastrand::Rng, order: usize, edges: usize) -> Board {
    let pairs = (0..edges).map(|_| (random.usize(..order), random.usize(..order)));
    let edges =
        BTreeSet::from_iter(pairs.filter(|(u, v)| u != v).map(|(u, v)| (u.min(v), u.max(v))));
    Board::from_edges(
        "random",
        (0..order).map(|v| format!("q{v}")).collect(),
        &Vec::from_iter(edges),
        false,
    )
    .unwrap()
}

/// The vertices that a paragraph names as moves, and those of the kernel that it ends in.
fn named(paragraph: &str) -> (Vec<String>, Vec<String>) {
    let names = |text: &str| {
        Vec::from_iter(
            text.split(|c: char| !c.is_alphanumeric())
                .filter(|w| w.starts_with('q'))
                .map(String::from),
        )
    };
    let (moves, kernel) = paragraph.split_once("Follow the kernel").unwrap_or((paragraph, ""));
    (names(moves), names(kernel))
}

#[test]
fn every_line_that_is_told_wins() {
    let (mut random, mut cases) = (fastrand::Rng::with_seed(5), 0);
    for game in [Game::Mac, Game::Feedback, Game::EdgeGeography].into_iter().cycle().take(90) {
        let (board, request) = (random_board(&mut random, 14, 26), Request::new(game).threads(1));
        let winner = solve(&board, &request).unwrap().winner;
        let latex = explain(&certificate(&board, &request)).unwrap().latex;
        let mut lines: Vec<Vec<String>> = Vec::new();
        for paragraph in
            latex.lines().filter(|line| line.contains("Proof.") || line.starts_with("\\ggcase"))
        {
            let depth = paragraph
                .split("}{")
                .nth(1)
                .filter(|_| !paragraph.contains("Proof."))
                .map_or(0, |number| number.split('.').count());
            let (moves, kernel) = named(paragraph);
            lines.truncate(depth);
            lines.push(moves);
            let answer = solve(&board, &request.clone().after(lines.concat()).moves(true)).unwrap();
            assert_eq!(answer.winner, winner, "{paragraph}");
            assert!(
                kernel.is_empty()
                    || kernel.contains(lines.concat().last().unwrap_or(&"q0".to_owned())),
                "{paragraph}"
            );
            // Without a symmetry, each move that does not lose at once is a case.
            let lasts = |to: &&graphgames::Move| {
                let next =
                    request.clone().after(lines.concat().into_iter().chain([to.name.clone()]));
                let length = solve(&board, &next.value(graphgames::Value::Length)).unwrap().length;
                length != Some(lines.concat().len() as u32 + 2)
            };
            let told = paragraph
                .split("There are ")
                .nth(1)
                .map(|rest| rest.split(' ').next().unwrap().parse().unwrap());
            if let Some(told) = told.or(paragraph.contains("no move left").then_some(0)) {
                let moves = answer.moves.unwrap();
                assert!(
                    (moves.iter().filter(lasts).count()..=moves.len()).contains(&told),
                    "{paragraph}"
                );
            }
            cases += 1;
        }
    }
    assert!(cases > 150, "{cases}");
}

#[test]
fn every_game_is_explained_from_any_position() {
    let mut random = fastrand::Rng::with_seed(6);
    let certified = |game: &&Game| !matches!(GAMES[**game as usize].rules, Rules::General(..));
    for &game in Game::ALL.iter().cycle().take(20 * Game::ALL.len()).filter(certified) {
        let order = random.usize(2..10);
        let board = match game {
            _ if GAMES[game as usize].has_letters() => {
                Board::parse(&format!("dihedral({order})")).unwrap()
            }
            _ => random_board(&mut random, order, 2 * order),
        };
        let mut request = if game == Game::Hex {
            Request::new(game).terminals("q0", "q1")
        } else {
            Request::new(game)
        };
        let mut line = Vec::new();
        for _ in 0..random.usize(..2 * order) {
            let moves = solve(&board, &request.clone().moves(true)).unwrap().moves.unwrap();
            line.extend(random.choice(moves).map(|chosen| chosen.name));
            request = request.after(line.clone());
        }
        let explanation = explain(&certificate(&board, &request)).unwrap();
        assert!(
            explanation.complete && explanation.text.contains("Theorem."),
            "{}",
            explanation.text
        );
    }
}

#[test]
fn the_words_fit_the_reason() {
    for (game, board, words) in [
        (
            Game::Rel,
            "dihedral(8)",
            "Proof. Player 1 plays s. Follow the kernel {s, r^3, r^2s, r^-3, r^-2s}.",
        ),
        (Game::Mac, "gp(10,3)", "Proof. Follow the kernel {"),
        (
            Game::Aac,
            "path(4)",
            "Player 1 moves to 1. Follow the matching {2–3}. It covers every unvisited vertex.",
        ),
        (
            Game::Lcs,
            "path(7)",
            "Bob can hold Alice to 2. The pieces are {0}, {1, 2}, {3, 4}, {5, 6}.",
        ),
        (Game::Lcs, "matched_spider(3,path(2))", "matched spider with the clique {k0, k1, k2}"),
        (Game::Lcs, "union(cycle(5),star(4))", "In the component of (0,1)"),
        (
            Game::Domination,
            "cycle(7)",
            "Alice takes 0. Alice has {0}. Alice follows the pairing {2, 3}, {4, 5}.",
        ),
        (Game::Mac, "gp(60,4)", "too long to read"),
        (Game::Aac, "cycle(5000)", "more that the certificate lists"),
    ] {
        let text = text(game, board);
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_family_is_told_with_its_blocks() {
    let told = |game, family: &str| {
        let mut file = Vec::new();
        prove(family, &Request::new(game)).unwrap().proof.write(&mut file).unwrap();
        explain(&file).unwrap()
    };
    let petersen = told(Game::Mac, "gp(n,3)");
    assert!(petersen.complete && petersen.text.lines().count() < 160, "{}", petersen.text);
    assert!(petersen.text.contains("u(c)  * . * . . @ . * . . [ * . * . . ]"), "{}", petersen.text);
    assert!(petersen.text.contains("By symmetry") && !petersen.text.contains("Lemma"));
    let torus = told(Game::Feedback, "torus(3,n)");
    assert!(torus.complete && torus.text.contains("Proof of Lemma"));
    assert!(told(Game::Rel, "dicyclic(n)").text.contains("Player 2 plays x"));
}

#[test]
fn a_flaw_is_not_explained() {
    let sound = certificate(&Board::parse("cycle(4)").unwrap(), &Request::new(Game::Mac));
    let damaged = String::from_utf8(sound.clone()).unwrap().replace("\"winner\":2", "\"winner\":1");
    assert!(matches!(explain(&[sound, damaged.into_bytes()].concat()), Err((2, Flaw::Invalid(_)))));
    assert!(matches!(explain(b" "), Err((1, Flaw::Malformed(_)))));
}

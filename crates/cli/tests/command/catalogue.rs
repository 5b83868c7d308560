//! Every game works in every command, or is refused there with the reason.

use graphgames::{Game, front};

use crate::common::run;

#[test]
fn every_game_in_every_command() {
    for &game in Game::ALL {
        let ends = if front::has(game, "terminals") { " --terminals e,r^2" } else { "" };
        for (line, may_refuse) in [
            ("solve @ dihedral(4) --moves", false),
            ("sweep @ dihedral(n) n=3..4 --csv", false),
            ("census @ dihedral(4) --json", false),
            ("play @ dihedral(4) --as none", false),
            ("draw dihedral(4) --game @", false),
            ("draw dihedral(4) --game @ --show tree", false),
            ("draw dihedral(4) --game @ --show kernel", true),
            ("solve @ dihedral(4) --start all", true),
            ("solve @ dihedral(4) --value length", true),
            ("census @ dihedral(4) --certify", true),
            ("explain @ dihedral(3)", true),
            ("census @ dihedral(4) --first 2 --certify", true),
            ("solve @ dihedral(4) --value rounds", true),
            ("solve @ dihedral(4) --misere", true),
            ("solve @ mnk(3,3,3) --bias 2:1", true),
            ("draw mnk(3,3,3) --game @", true),
        ] {
            let line = line.replace('@', game.name()) + ends;
            let ran = run(&line, "");
            let is_refused =
                ran.status == 2 && ran.err.contains(game.name()) && ran.err.contains("help:");
            assert!(
                ran.status == 0 && !ran.out.is_empty() || may_refuse && is_refused,
                "{line}: {}",
                ran.err
            );
        }
    }
}

#[test]
fn sums() {
    let ran = run("sum node-kayles:path(9) rel:dihedral(4) gen:cyclic(2) --json", "");
    let total = crate::objects(&ran.out).remove(0);
    let parts =
        total["parts"].as_array().unwrap().iter().map(|part| part["nimber"].as_u64().unwrap());
    assert_eq!((ran.status, total["nimber"].as_u64()), (0, parts.reduce(|a, b| a ^ b)));
    for (line, status, words) in [
        ("sum lcs:path(3)", 2, "not impartial"),
        ("sum path(3)", 2, "a game, a colon and a board"),
        ("sum arc-kayles:grid(9,9) --time 0.05", 3, "unknown"),
    ] {
        let ran = run(line, "");
        assert!(ran.status == status && (ran.err + &ran.out).contains(words), "{line}");
    }
}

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

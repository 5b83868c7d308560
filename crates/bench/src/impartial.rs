//! The general engine's nimbers beside the best that igs can do.

use std::time::Duration;

use graphgames::{Board, Game, Request, Value};

use crate::boards::named;
use crate::clock::{Alarm, timed};
use crate::peers::kayles::Method;
use crate::positional::answer;
use crate::race::time;
use crate::table::{figure, geometric_mean, heading, row};

const CRAM: [[u8; 2]; 3] = [[5, 7], [4, 9], [3, 14]];
const NODE_KAYLES: [&str; 3] = ["grid(3,16)", "gp(26,2)", "queen(9,9)"];

/// One way to run igs.
type Setting = Box<dyn Fn(&Alarm) -> Option<u8>>;

fn cram([m, n]: [u8; 2]) -> (Game, String, Vec<Setting>) {
    let mut settings: Vec<Setting> = Vec::new();
    for (method, sides) in Method::ALL.into_iter().flat_map(|way| [(way, [n, m]), (way, [m, n])]) {
        for by_moves in [true, false] {
            settings.push(Box::new(move |alarm| method.cram(sides, by_moves, alarm)));
        }
    }
    (Game::ArcKayles, format!("grid({m},{n})"), settings)
}

fn node_kayles(expression: &str) -> (Game, String, Vec<Setting>) {
    let setting = |method: Method| -> Setting {
        let board = named(expression);
        Box::new(move |alarm| method.node_kayles(board.graph(), alarm))
    };
    (Game::NodeKayles, expression.to_owned(), Method::ALL.map(setting).into())
}

pub fn run(cut: Duration) {
    heading("Kayles", &["Game", "Board", "Nimber", "Nodes", "graphgames (s)", "igs (s)"]);
    let mut ratios = Vec::new();
    for (game, name, settings) in CRAM.map(cram).into_iter().chain(NODE_KAYLES.map(node_kayles)) {
        let board = Board::parse(&name).expect("the benchmark's expressions are valid");
        let (own, seconds) = answer(&board, Request::new(game).value(Value::Nimber));
        let (mut found, mut best) = (None, cut.as_secs_f64());
        for setting in settings {
            if let (Some(nimber), taken) =
                timed(|| setting(&Alarm::new(Duration::from_secs_f64(best))))
            {
                assert!(
                    own.nimber.is_none_or(|own| own == u32::from(nimber)),
                    "igs disagrees on {name}"
                );
                (found, best) = (Some(nimber), best.min(taken));
            }
        }
        ratios.push(best / seconds);
        let nimber = own.nimber.map_or("?".to_owned(), |nimber| nimber.to_string());
        let times = [time(own.nimber, seconds), time(found, best)];
        row(&[&[game.to_string(), name, nimber, own.nodes.to_string()], &times[..]].concat());
    }
    let ratio = figure(geometric_mean(&ratios));
    println!("\nIn geometric mean, graphgames is {ratio} times as fast as igs.");
}

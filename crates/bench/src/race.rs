//! An engine beside its peers, on one thread with default settings, and the races of token games.

use std::time::Duration;

use graphgames_board::Board;
use graphgames_graph::{Graph, Vertex};
use graphgames_rules::Measure;
use graphgames_rules::token::{Game, Position};
use graphgames_solve::Budget;
use graphgames_solve::token::Solver;

use crate::boards::{named, regular};
use crate::clock::timed;
use crate::peers::Peer;
use crate::table::{figure, geometric_mean, heading, row};

const MAC: [&str; 13] = [
    "gp(120,3)",
    "gp(250,3)",
    "gp(60,4)",
    "gp(60,5)",
    "gp(61,7)",
    "sp(48,4)",
    "sp(100,4)",
    "sp(20,6)",
    "sp(50,6)",
    "torus(17,7)",
    "torus(12,10)",
    "torus(14,12)",
    "Group((1,2),(1,2,3,4,5))",
];
const TORI: [(u32, u32); 9] =
    [(4, 9), (5, 8), (5, 11), (5, 13), (7, 10), (7, 11), (5, 23), (7, 12), (9, 11)];
/// graphgames is cut here, in seconds on the wall.
pub const OWN_CUT: Duration = Duration::from_secs(60);

pub fn mac_boards() -> impl Iterator<Item = Board> {
    MAC.map(named).into_iter().chain([120, 140].map(|order| regular(3, order, 1)))
}

pub fn tori() -> impl Iterator<Item = Board> {
    TORI.into_iter().map(|(m, n)| named(&format!("torus({m},{n})")))
}

pub fn four_regular() -> impl Iterator<Item = Board> {
    [40, 50, 60].into_iter().map(|order| regular(4, order, 1))
}

pub fn mac(cut: Duration) {
    race_tokens("mac", Game::Mac, mac_boards(), cut);
}

pub fn feedback(cut: Duration) {
    race_tokens("feedback on tori", Game::Feedback, tori(), cut);
    race_tokens("feedback on random graphs", Game::Feedback, four_regular(), cut);
}

/// Whether Player 1 wins from the first vertex, unless the search is cut; and the nodes.
pub fn solve(game: Game, board: &Board, threads: usize) -> (Option<bool>, u64) {
    let deadline = Some(std::time::Instant::now() + OWN_CUT);
    let mut solver =
        Solver::new(game, board.graph(), Measure::Outcome).expect("the board is within the limits");
    let position = Position::new(game, board.graph(), Vertex(0));
    let evaluation = solver.evaluate(&position, &Budget { deadline, threads, ..Budget::default() });
    (evaluation.ok().map(|evaluation| evaluation.value == 1), solver.nodes())
}

fn race_tokens(title: &str, game: Game, boards: impl Iterator<Item = Board>, cut: Duration) {
    let number = |first_wins: bool| 2 - u32::from(first_wins);
    let own = |board: &Board| {
        let (wins, nodes) = solve(game, board, 1);
        (wins.map(number), nodes)
    };
    let [plain, igs] = [Peer::Plain, Peer::Igs]
        .map(|peer| move |graph: &Graph, cut| peer.solve(game, graph, cut).map(number));
    race(title, boards, own, &[("plain", &plain), ("igs", &igs)], cut);
}

/// A peer's name, and its answer on a graph unless it is cut.
pub type Rival<'a> = (&'a str, &'a dyn Fn(&Graph, Duration) -> Option<u32>);

/// Prints a table of times. `own` gives the engine's answer, unless it is cut, and its nodes.
pub fn race(
    title: &str,
    boards: impl Iterator<Item = Board>,
    own: impl Fn(&Board) -> (Option<u32>, u64),
    peers: &[Rival],
    cut: Duration,
) {
    let peers = if cut.is_zero() { &[] } else { peers };
    let names: Vec<_> = peers.iter().map(|(name, _)| format!("{name} (s)")).collect();
    let mut columns = vec!["Board", "Nodes", "graphgames (s)"];
    columns.extend(names.iter().map(String::as_str));
    heading(title, &columns);
    let mut ratios = vec![Vec::new(); peers.len()];
    for board in boards {
        let ((found, nodes), seconds) = timed(|| own(&board));
        let seconds = if found.is_some() { seconds } else { OWN_CUT.as_secs_f64() };
        let mut cells = vec![board.name().to_owned(), nodes.to_string(), time(found, seconds)];
        for ((_, peer), ratios) in peers.iter().zip(&mut ratios) {
            let (verdict, taken) = timed(|| peer(board.graph(), cut));
            assert!(
                verdict.zip(found).is_none_or(|(a, b)| a == b),
                "a peer disagrees on {}",
                board.name()
            );
            let taken = if verdict.is_some() { taken } else { cut.as_secs_f64() };
            ratios.push(taken / seconds);
            cells.push(time(verdict, taken));
        }
        row(&cells);
    }
    for ((name, _), ratios) in peers.iter().zip(&ratios) {
        let ratio = figure(geometric_mean(ratios));
        println!("\nIn geometric mean, graphgames is {ratio} times as fast as {name}.");
    }
}

pub fn time<T>(verdict: Option<T>, seconds: f64) -> String {
    format!("{}{}", if verdict.is_some() { "" } else { "> " }, figure(seconds))
}

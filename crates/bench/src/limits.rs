//! How far past its limits of time and memory the library goes.

use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use graphgames::{
    Board, Game, KernelRequest, Request, Value, kernel, prove, solve, solve_all_starts,
};

use crate::peak::peak;
use crate::table::{heading, row};

const BOARDS: &str = "complete(1000) multipartite(2,100000) multipartite(2,8000) star(100000)
    gp(8000,77) cycle(16384) path(16384) hypercube(14) symmetric(7) torus(63,65) king(11,11)
    grid(1000,1000)";
const MOMENT: Duration = Duration::from_millis(100);
/// Long enough to fill much memory.
const LONG: Duration = Duration::from_secs(10);

pub fn run() {
    memory();
    let columns = ["Board", "Worst question", "Processor time (s)", "Elapsed (s)"];
    heading("Past the time limit", &columns);
    BOARDS.split_whitespace().for_each(every_question);
    let (wide, request) = (board("hypercube(14)"), asking(Game::Aac).value(Value::Length));
    let request = request.memory(12 << 30).time(LONG);
    report("hypercube(14)", "aac, length, 10 s, 12G", overrun(LONG, || solve(&wide, &request)));
    let request = asking(Game::Mac).time(LONG);
    report("gp(n,4)", "prove mac, 10 s", overrun(LONG, || prove("gp(n,4)", &request)));
}

fn board(expression: &str) -> Board {
    Board::parse(expression).expect("the benchmark's expressions are valid")
}

fn asking(game: Game) -> Request {
    Request::new(game).threads(1)
}

/// The seconds of processor time and on the wall for which `work` goes on after `limit`.
fn overrun<T>(limit: Duration, work: impl FnOnce() -> T) -> [f64; 2] {
    let (running, ended) = std::sync::mpsc::channel::<()>();
    let watcher = std::thread::spawn(move || {
        ended.recv_timeout(limit).ok();
        ProcessTime::now().as_duration()
    });
    let began = Instant::now();
    drop(work());
    let (spent, elapsed) = (ProcessTime::now().as_duration(), began.elapsed());
    drop(running);
    let at_limit = watcher.join().expect("the watcher only waits");
    [spent.saturating_sub(at_limit), elapsed.saturating_sub(limit)].map(|late| late.as_secs_f64())
}

fn report(board: &str, question: &str, late: [f64; 2]) {
    let [processor, elapsed] = late.map(|seconds| format!("{seconds:.2}"));
    row(&[board.to_owned(), question.to_owned(), processor, elapsed]);
}

/// Reports the worst. A question that does not suit the board is refused at once.
fn every_question(expression: &str) {
    let (board, mut runs) = (&board(expression), Vec::new());
    let tokens = [Game::Mac, Game::Aac, Game::Feedback, Game::EdgeGeography];
    let colourings =
        [Game::Lcs, Game::LcsConnected, Game::LcsScoring, Game::Domination, Game::NodeKayles];
    for game in tokens.into_iter().chain(colourings) {
        let plain = asking(game).time(MOMENT);
        for (name, request) in [
            ("winner", plain.clone()),
            ("nimber", plain.clone().value(Value::Nimber)),
            ("length", plain.clone().value(Value::Length)),
            ("three players", plain.clone().players(3)),
            ("moves", plain.clone().moves(true)),
            ("certificate", plain.clone().certify(true)),
        ] {
            runs.push((format!("{game}, {name}"), overrun(MOMENT, || solve(board, &request))));
        }
        let first = || solve_all_starts(board, &plain).map(|mut answers| answers.next());
        runs.push((format!("{game}, first of all starts"), overrun(MOMENT, first)));
        let request = KernelRequest::default().game(game).time(MOMENT);
        runs.push((format!("{game}, kernel"), overrun(MOMENT, || kernel(board, &request))));
    }
    let worst = runs.iter().max_by(|a, b| a.1[0].total_cmp(&b.1[0]));
    worst.into_iter().for_each(|(question, late)| report(expression, question, *late));
}

/// The limits rise, since the allocator keeps what an earlier search has freed.
fn memory() {
    heading("Memory", &["Question", "Limit (MB)", "Peak of the process (MB)"]);
    let length = asking(Game::Aac).value(Value::Length);
    for (question, expression, request, megabytes) in [
        ("aac, length", "path(16384)", length.clone(), 1),
        ("lcs, certificate", "grid(8,8)", asking(Game::Lcs).proof(true), 8),
        ("feedback", "torus(5,23)", asking(Game::Feedback), 16),
        ("mac", "gp(8000,77)", asking(Game::Mac), 64),
        ("aac, length", "hypercube(14)", length, 256),
    ] {
        let request = request.memory(megabytes << 20).time(Duration::from_secs(3));
        let peak = peak(|| drop(solve(&board(expression), &request)));
        row(&[format!("{question}, {expression}"), megabytes.to_string(), peak]);
    }
}

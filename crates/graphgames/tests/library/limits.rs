//! Time, cancellation and memory, on boards that are dense, long or huge.

use std::alloc::{GlobalAlloc, Layout, System};
use std::process::Command;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use graphgames::{
    Answer, Game, KernelOutcome, KernelRequest, Monitor, Request, Stop, Value, check, kernel,
    prove, solve, solve_all_starts,
};

use crate::board;

const MB: usize = 1 << 20;
const MOMENT: Duration = Duration::from_millis(50);
/// Work that ignores its limit takes minutes on these boards. The benchmark has the exact figures.
const PATIENCE: Duration = Duration::from_secs(15);

/// Counts the bytes of all threads, while a measurement runs.
struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;
static IS_COUNTING: AtomicBool = AtomicBool::new(false);
static HELD: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

fn count(change: isize) {
    if IS_COUNTING.load(Relaxed) {
        PEAK.fetch_max(HELD.fetch_add(change, Relaxed) + change, Relaxed);
    }
}

#[allow(unsafe_code)]
// SAFETY: each call is passed on as it is to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller's promises are those that the system needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        // SAFETY: as above.
        unsafe { System.realloc(pointer, layout, size) }
    }
}

/// Runs the calling test in a process of its own, where no other test allocates.
fn alone(test: impl FnOnce()) {
    static IS_ALONE: LazyLock<bool> = LazyLock::new(|| std::env::var_os("ALONE").is_some());
    if *IS_ALONE {
        return test();
    }
    let (mut command, thread) =
        (Command::new(std::env::current_exe().unwrap()), std::thread::current());
    let output =
        command.args(["--exact", thread.name().unwrap()]).env("ALONE", "1").output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains("1 passed"), "{report}");
}

/// The result of `work`, which must keep to `limit` and the 2 MB that any search may hold besides.
fn within<T>(limit: usize, what: &str, work: impl FnOnce() -> T) -> T {
    HELD.store(0, Relaxed);
    PEAK.store(0, Relaxed);
    IS_COUNTING.store(true, Relaxed);
    let result = work();
    IS_COUNTING.store(false, Relaxed);
    let peak = PEAK.load(Relaxed) as usize;
    assert!(peak <= limit + 2 * MB, "{what} held {peak} bytes, with a limit of {limit}");
    result
}

fn solve_within(limit: usize, expression: &str, request: &Request) -> Answer {
    let (board, request) = (board(expression), request.clone().memory(limit));
    within(limit, expression, || solve(&board, &request).unwrap())
}

fn promptly<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = work();
    assert!(began.elapsed() < PATIENCE, "{what} took {:?}", began.elapsed());
    result
}

#[test]
fn the_time_holds_where_one_position_is_dear() {
    for (game, value, expression) in [
        (Game::Aac, Value::Nimber, "complete(1000)"),
        (Game::Aac, Value::Length, "complete(1000)"),
        (Game::Mac, Value::Nimber, "complete(2000)"),
        (Game::Mac, Value::Winner, "gp(8000,77)"),
        (Game::Feedback, Value::Winner, "multipartite(2,100000)"),
        (Game::Feedback, Value::Winner, "star(100000)"),
        (Game::EdgeGeography, Value::Winner, "torus(63,65)"),
        (Game::Lcs, Value::Winner, "grid(300,300)"),
    ] {
        let (board, request) = (board(expression), Request::new(game).value(value).threads(1));
        let answer = promptly(expression, || solve(&board, &request.time(MOMENT)).unwrap());
        assert!(matches!(answer.stopped, None | Some(Stop::Time | Stop::Size)), "{expression}");
    }
}

#[test]
fn a_cancellation_is_heard_within_one_position() {
    let (board, monitor) = (board("complete(1000)"), Monitor::default());
    let request = Request::new(Game::Aac).value(Value::Nimber).threads(2).monitor(&monitor);
    let answers = std::thread::scope(|scope| {
        scope.spawn(|| {
            std::thread::sleep(MOMENT);
            monitor.cancel();
        });
        promptly("all starts", || Vec::from_iter(solve_all_starts(&board, &request).unwrap()))
    });
    assert_eq!(
        Vec::from_iter(answers.iter().map(|answer| answer.stopped)),
        [Some(Stop::Cancelled)]
    );
}

#[test]
fn hubs_and_long_cycles_have_their_cycle_kernels_in_linear_time() {
    for (expression, size) in [("multipartite(2,300000)", 2), ("cycle(600000)", 300_000)] {
        let (board, request) = (board(expression), KernelRequest::default().game(Game::Mac));
        let answer = promptly(expression, || kernel(&board, &request).unwrap());
        assert!(matches!(answer.outcome, KernelOutcome::Found(found) if found.black.len() == size));
    }
}

#[test]
fn a_line_too_long_for_the_memory_says_what_would_do() {
    alone(|| {
        for (expression, length) in [("path(3000)", 2999), ("cycle(2001)", 2000)] {
            let request = Request::new(Game::Aac).value(Value::Length).threads(1);
            let refused = solve_within(MB, expression, &request);
            assert_eq!((refused.stopped, refused.length), (Some(Stop::Memory), None));
            assert_eq!(crate::through_json(&refused).memory_needed, refused.memory_needed);
            let solved = solve_within(refused.memory_needed.unwrap(), expression, &request);
            assert_eq!((solved.length, solved.memory_needed), (Some(length), None));
        }
    });
}

#[test]
fn searches_keep_to_their_memory() {
    alone(|| {
        for (game, value, expression, threads) in [
            (Game::Feedback, Value::Winner, "torus(5,23)", 1),
            (Game::Feedback, Value::Winner, "torus(5,23)", 2),
            (Game::Feedback, Value::Nimber, "torus(9,11)", 1),
            (Game::Mac, Value::Winner, "gp(2000,77)", 1),
            (Game::Aac, Value::Nimber, "complete(300)", 1),
            (Game::Aac, Value::Nimber, "star(4000)", 1),
            (Game::NodeKayles, Value::Nimber, "grid(9,9)", 1),
        ] {
            let request = Request::new(game).value(value).threads(threads);
            solve_within(16 * MB, expression, &request.time(10 * MOMENT));
        }
    });
}

#[test]
fn certificates_keep_to_the_memory() {
    alone(|| {
        let request = |game| Request::new(game).threads(1).proof(true);
        // A proof that does not fit leaves the winner standing.
        let answer = solve_within(12 * MB, "star(4000)", &request(Game::Mac).start("0"));
        assert!(answer.winner.is_some());
        assert_eq!(answer.stopped, answer.proof.is_none().then_some(Stop::Memory));
        let answer = solve_within(MB, "grid(7,7)", &request(Game::Lcs).time(20 * MOMENT));
        assert!(check(answer.proof.unwrap().to_string().as_bytes()).all(|bounds| bounds.is_ok()));
    });
}

#[test]
fn the_prover_keeps_to_its_memory() {
    alone(|| {
        let request = Request::new(Game::Mac).threads(1).memory(4 * MB).time(40 * MOMENT);
        within(4 * MB, "gp(n,4)", || prove("gp(n,4)", &request).unwrap());
    });
}

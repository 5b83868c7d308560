//! Seeded mutation of good and bad input: no parser may panic, hang or point outside its text.
//! `FUZZ_ROUNDS` makes the run longer, and `FUZZ_SEED` makes it another.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use graphgames_board::limits::confined;
use graphgames_board::{Board, Error, Scope};
use graphgames_formats::{Format, ReadOptions};

use crate::common::underlined;
use crate::{AUTO, edges, field, one, read, readings, refusals, samples, write};

const SIGNS: &[u8] = b"\n\r\t ,;:\"'#%\\/*()[]{}<>|=&^-+._~?019aep\xc3\xa9\xff\0";
const NUMBERS: &[&str] = &["-1", "63", "1e999", "4294967296", "18446744073709551616"];

const EXPRESSIONS: &[&str] = &[
    "strong(circulant(7,[1,-2]), g6(\"Dhc\"), hexgrid(2,1))",
    "line(complement(join(path(2^2 % 3), g6(':DaQi~'))))",
    "union(g6('&BP_'), directed_cycle((n+1)*2/2)) # two",
    "cayley(product(dihedral(3), cyclic(2)), [a, t = b*a^-1, c^{3}])",
    "G := Group([ (1,2,3)(4,\\\n5), (1,2) ]);;",
    "<a, b | a^3 = b^2 = e, [a,b]>",
    "polyomino(3,4,[(0,0),(1,-1)])",
    "cycles(union(wheel(4), cliques(complete(4),3), sets([[1,2],[3]])))",
    "straight_join(matched_spider(2,path(1)), simple(multipartite(2,8%5)))",
    "cartesian(g6('?'), triangular(0), jahangir(2,2), wheel(4), gp(3,1))",
];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect("a whole number"))
}

fn mutate(rng: &mut fastrand::Rng, bytes: &mut Vec<u8>, seeds: &[Vec<u8>]) {
    let at = rng.usize(..=bytes.len());
    let other = rng.choice(seeds).unwrap();
    let mut slice =
        |of: &[u8]| of.iter().skip(rng.usize(..=of.len())).take(rng.usize(..30)).copied().collect();
    let pieces: [Vec<u8>; 2] = [slice(bytes), slice(other)];
    let (removed, added) = match rng.u8(..12) {
        0 => (bytes.len(), vec![]),
        1 | 2 => (rng.usize(..12), vec![]),
        3 => (1, vec![rng.u8(..)]),
        4 => (1, rng.choice(NUMBERS).unwrap().as_bytes().to_vec()),
        5 | 6 => (0, rng.choice(pieces).unwrap()),
        _ => (rng.usize(..2), vec![*rng.choice(SIGNS).unwrap()]),
    };
    bytes.splice(at..(at + removed).min(bytes.len()), added);
}

/// Checks mutants of the seeds on another thread, so that this one can name any that does not end.
fn fuzz(seeds: Vec<Vec<u8>>, rounds: u64, check: fn(&[u8], &mut fastrand::Rng)) {
    let (sender, started) = channel();
    let worker = std::thread::spawn(move || {
        let mut rng = fastrand::Rng::with_seed(setting("FUZZ_SEED", 1));
        for _ in 0..rounds {
            let mut bytes = rng.choice(&seeds).unwrap().clone();
            (0..rng.usize(1..4)).for_each(|_| mutate(&mut rng, &mut bytes, &seeds));
            sender.send(bytes.clone()).unwrap();
            check(&bytes, &mut rng);
        }
    });
    let mut last = Vec::new();
    let hung = loop {
        match started.recv_timeout(Duration::from_secs(300)) {
            Ok(bytes) => last = bytes,
            Err(reason) => break reason == RecvTimeoutError::Timeout,
        }
    };
    assert!(!hung && worker.join().is_ok(), "on b\"{}\"", last.escape_ascii());
}

fn check_error(error: &Error) {
    assert!(!error.message().is_empty() && error.message().len() < 1000);
    assert!(underlined(error).len() < 1000 && error.line() != Some(0));
}

/// The underlined text begins on the line that is named. Groups are quoted as they were understood.
fn check_quotation(error: &Error, bytes: &[u8]) {
    let (Some(line), Ok(text)) = (error.line(), str::from_utf8(bytes)) else { return };
    let is_plain = text.is_ascii() && !text.contains(['\r', '\0', '\\', '"']);
    if is_plain && !["roup", "Sym", "Alt"].iter().any(|sign| text.contains(sign)) {
        let line = text.lines().nth(line as usize - 1).unwrap_or_default();
        let quoted = underlined(error).lines().next().unwrap_or_default().trim();
        assert!(line.replace(char::is_control, " ").contains(quoted), "{error}: {quoted:?}");
    }
}

/// Whatever was read can be written, or refused, and read again.
fn check_board(board: &Board, rng: &mut fastrand::Rng) {
    let format = rng.choice(["edges", "dot", "graphml"]).unwrap();
    if board.graph().order() + board.graph().size() < 300
        && let Ok(text) = write(board, format)
    {
        assert_eq!(edges(&one(&text, AUTO)), edges(board));
    }
}

#[test]
fn mutated_files() {
    let files = samples::all().into_iter().chain(field::all());
    let seeds = (files.map(|sample| sample.0))
        .chain(crate::hypergraphs::READINGS.iter().map(|reading| reading.0.into()))
        .chain(readings::all().map(|reading| reading[1].into()))
        .chain(refusals::REFUSALS.iter().map(|refusal| refusal.0.into()));
    fuzz(seeds.collect(), setting("FUZZ_ROUNDS", 20_000), |bytes, rng| {
        let formats: Vec<_> = Format::all().collect();
        let format = rng.choice(formats).filter(|_| rng.u8(..4) == 0);
        let (directed, keep_parallel) = (rng.u8(..6) == 0, rng.u8(..6) == 0);
        let options = ReadOptions { format, directed, keep_parallel };
        let results = confined(2000, || read(bytes, options));
        let (last, earlier) = results.split_last().expect("there is always a result");
        assert!(earlier.iter().all(Result::is_ok));
        match last {
            Ok(board) => check_board(board, rng),
            Err(error) => {
                check_error(error);
                check_quotation(error, bytes);
            }
        }
    });
}

#[test]
fn mutated_expressions() {
    let seeds = EXPRESSIONS.iter().map(|text| text.as_bytes().to_vec()).collect();
    fuzz(seeds, setting("FUZZ_ROUNDS", 20_000) / 10, |bytes, rng| {
        let scope = Scope::default().with_variable("n", 3);
        // A mutant may be an infinite group, which is refused sooner under a low ceiling.
        match confined(10_000, || scope.board(&String::from_utf8_lossy(bytes))) {
            Ok(board) => {
                let last = board.graph().vertices().take(1000).next_back();
                assert!(last.is_none_or(|v| board.vertex(&board.vertex_name(v)).unwrap() == v));
                check_board(&board, rng);
            }
            Err(error) => {
                assert!(error.text().is_some());
                check_error(&error);
            }
        }
    });
}

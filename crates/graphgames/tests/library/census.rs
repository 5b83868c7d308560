use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use graphgames::study::{Census, Count, Datum, Tally};
use graphgames::{Board, Boards, Error, Game, ReadOptions, Request, Store, Value, solve};

use crate::{board, scratch, through_json, verdict};

/// Every graph on the vertices 0 to 4.
fn labelled() -> impl Iterator<Item = Result<Board, Error>> + Send {
    let line =
        |bits: u32| ['D', (63 + bits / 16) as u8 as char, (63 + bits % 16 * 4) as u8 as char, '\n'];
    let text: String = (0..1024).flat_map(line).collect();
    Boards::read(std::io::Cursor::new(text), "labelled", &ReadOptions::default()).unwrap()
}

fn counts(tally: &Tally) -> Vec<(Datum, u64)> {
    tally.counts.iter().map(|&Count { value, count, .. }| (value, count)).collect()
}

fn of(game: Game) -> Request {
    Request::new(game).threads(3)
}

#[test]
fn answers_come_in_order_and_are_those_of_solve() {
    for request in [of(Game::Mac).start("2").certify(true), of(Game::Lcs)] {
        let mut expected = labelled().map(|board| solve(&board.unwrap(), &request).unwrap());
        let tally = Census::new(request.clone()).solve(labelled(), |_, answers| {
            assert_eq!(verdict(&answers[0]), verdict(&expected.next().unwrap()));
            Ok::<_, Error>(())
        });
        assert_eq!((tally.unwrap().boards, expected.count()), (1024, 0));
    }
}

#[test]
fn the_count_is_the_same_by_every_route() {
    let store = Store::open(scratch("routes")).unwrap();
    for (request, all) in [(of(Game::Mac), true), (of(Game::Mac).start("3"), false)] {
        let census = |request| Census::new(request).all_starts(all).only("edges != 5").unwrap();
        let count = |census: Census| census.count(labelled(), "10*start + winner").unwrap();
        let whole = count(census(request.clone()));
        let certified = count(census(request.clone().certify(true)));
        assert_eq!(certified.counts, whole.counts);
        assert_eq!((certified.certified, certified.flawed), (if all { 5 * 772 } else { 772 }, 0));
        assert_eq!(count(census(request.clone()).store(&store)), whole);

        let mut merged = Tally::default();
        for shard in 0..3 {
            let boards = labelled().skip(shard).step_by(3);
            let part = census(request.clone()).count(boards, "10*start + winner").unwrap();
            merged.merge(through_json(&part));
        }
        assert_eq!(merged, whole);
    }
    assert_eq!(store.recalled(), 772);
}

#[test]
fn any_fact_can_be_counted_by() {
    let boards = || ["complete(5)", "path(8)", "cycle(4)"].into_iter().map(Board::parse);
    let count = |game, by| counts(&Census::new(of(game)).count(boards(), by).unwrap());
    let (number, truth) = (Datum::Number, Datum::Truth);
    assert_eq!(count(Game::Lcs, "score"), [(number(2), 2), (number(3), 1)]);
    assert_eq!(count(Game::Lcs, "a_perfect"), [(truth(false), 1), (truth(true), 2)]);
    assert_eq!(count(Game::Mac, "length"), [(number(3), 1), (number(4), 1), (number(7), 1)]);
    assert_eq!(
        count(Game::Aac, "winning_starts == vertices"),
        [(truth(false), 1), (truth(true), 2)]
    );
    let error = Census::new(of(Game::Lcs)).count(boards(), "winner").unwrap_err();
    assert!(error.to_string().contains("has no `winner`"), "{error}");
}

#[test]
fn a_cheap_condition_saves_the_search_and_unknown_is_never_true() {
    let boards = || [Ok(board("triangular(13)")), Ok(board("cycle(3)"))].into_iter();
    let request = of(Game::Feedback).value(Value::Nimber);
    let select = |request, condition| {
        let mut names = Vec::new();
        let tally = Census::new(request).only(condition).unwrap().select(boards(), |board| {
            names.push(board.name().to_owned());
            Ok::<_, Error>(())
        });
        (names.join(" "), tally.unwrap().first_unknown)
    };
    assert_eq!(select(request.clone(), "edges < 9 and nimber > 0"), ("cycle(3)".into(), None));
    assert_eq!(
        select(request.time(Duration::from_millis(30)), "nimber >= 0"),
        ("cycle(3)".into(), Some("triangular(13)".into()))
    );
}

#[test]
fn an_error_comes_after_the_results_before_it() {
    let boards = labelled().take(700).chain([Ok(board("directed_cycle(3)"))]).chain(labelled());
    let mut delivered = 0;
    let error = Census::new(of(Game::Mac)).solve(boards, |_, _| {
        delivered += 1;
        Ok::<_, Error>(())
    });
    assert!(error.unwrap_err().to_string().contains("digraph"));
    assert_eq!(delivered, 700);
}

#[test]
fn an_endless_stream_is_not_read_far_ahead() {
    let (read, triangle) = (AtomicUsize::new(0), board("cycle(3)"));
    let endless = std::iter::repeat_with(|| {
        read.fetch_add(1, Relaxed);
        Ok(triangle.clone())
    });
    let stopped = Census::new(of(Game::Mac)).select(endless, |_| {
        std::thread::sleep(Duration::from_millis(300));
        Err::<(), Box<dyn std::error::Error>>("enough".into())
    });
    assert!(stopped.is_err() && read.into_inner() < 6000);
}

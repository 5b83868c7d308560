//! Each kind of damage to a token game's certificate gets its own complaint.

use serde_json::json;

use crate::{assert_flaw, check, samples};

const MAC: &str = include_str!("../version-1/mac.json");
const RAV: &str = include_str!("../version-1/rav.json");
const KERNEL: &str = include_str!("../version-1/feedback-kernel.json");
const SYMMETRIC: &str = include_str!("../version-1/symmetric.json");

#[test]
fn a_changed_statement() {
    assert_flaw(MAC, "/claim/token/winner", json!(2), "do not reply to each legal move");
    assert_flaw(KERNEL, "/claim/token/winner", json!(1), "one line of one move");
    assert_flaw(MAC, "/claim/token/winner", json!(3), "no Player 3");
    assert_flaw(MAC, "/claim/token/start", json!(18), "no vertex 18");
    assert_flaw(MAC, "/claim/token/game", json!("aac"), "cycle kernel proves nothing");
    assert_flaw(MAC, "/claim/token/game", json!("rel"), "no token game on this board");
    assert_flaw(RAV, "/claim/token/game", json!("rel"), "matching proves nothing");
    assert_flaw(MAC, "/version", json!(3), "not version 3");
}

#[test]
fn a_changed_board() {
    assert_flaw(MAC, "/board/expression", json!("gp(9,4)"), "not those of gp(9,4)");
    assert_flaw(MAC, "/board/edges/3", json!([0, 5]), "not those of gp(9,2)");
    assert_flaw(MAC, "/board/edges/3", json!([0, 99]), "edge 3 has an end");
    assert_flaw(MAC, "/board/expression", json!("file(\"Cargo.toml\")"), "expression is wrong");
    assert_flaw(MAC, "/board/vertices", json!(u32::MAX), "beyond the limits");
}

#[test]
fn a_changed_witness() {
    assert_flaw(MAC, "/~/facts/2/replies/moves", json!([[16, 7, 0, 0]]), "outside the fact's zone");
    assert_flaw(MAC, "/~/facts/2/replies/moves/0/2", json!(2), "fact 2, which is not earlier");
    assert_flaw(MAC, "/~/facts/2/replies/moves/0/2", json!(1), "not about vertex 7");
    assert_flaw(MAC, "/~/facts/0/cycle_kernel/others", json!([2, 5]), "outside the fact's zone");
    assert_flaw(MAC, "/~/lines/0/loss", json!("stuck"), "still has a move");
    assert_flaw(KERNEL, "/~/facts/0/even_kernel/others", json!([]), "odd number of edges");
    assert_flaw(KERNEL, "/~/facts/0/even_kernel/others", json!([1]), "joined to another");
    assert_flaw(RAV, "/~/lines/0/loss/matching/pairs", json!([[2, 5]]), "does not show");
    assert_flaw(RAV, "/~/lines/0/loss/matching/pairs", json!([[2, 5], [1, 4]]), "covers the token");
    assert_flaw(SYMMETRIC, "/~/symmetries/0", json!(vec![0; 120]), "no permutation");
    let swap = Vec::from_iter([1, 0].into_iter().chain(2..120));
    assert_flaw(SYMMETRIC, "/~/symmetries/0", json!(swap), "no automorphism");
}

/// Edge geography lets members be joined in pairs, but in feedback Player 1 could return that way.
#[test]
fn a_feedback_kernel_must_keep_clear_of_the_start() {
    let certificate = |game| {
        let witness = json!({
            "lines": [{"moves": [], "loss": {"fact": [0, 0]}}],
            "symmetries": [],
            "facts": [{"even_kernel": {"head": 0, "others": [1], "shut": []}}],
        });
        let claim = json!({"game": game, "start": 0, "after": [], "winner": 2, "witness": witness});
        let board =
            json!({"directed": false, "vertices": 3, "edges": [[0, 1], [0, 1], [0, 2], [1, 2]]});
        json!({"format": "graphgames-proof", "version": 1, "board": board, "claim": {"token": claim}}).to_string()
    };
    assert_eq!(check(certificate("edge-geography").as_bytes()), Ok(1));
    assert!(
        check(certificate("feedback").as_bytes()).unwrap_err().contains("before the first move")
    );
}

#[test]
fn a_cut_file_is_malformed() {
    for length in 1..MAC.trim_end().len() {
        assert!(check(&MAC.as_bytes()[..length]).unwrap_err().contains("EOF"));
    }
}

/// `GRAPHGAMES_FUZZ` sets the rounds for each sample.
#[test]
fn mangled_bytes_never_panic() {
    let rounds = std::env::var("GRAPHGAMES_FUZZ").map_or(2_000, |rounds| rounds.parse().unwrap());
    let mut rng = fastrand::Rng::with_seed(1);
    for sample in samples("version-1").into_iter().map(String::into_bytes) {
        let mut rejected = 0;
        for _ in 0..rounds {
            let mut bytes = sample.clone();
            for _ in 0..rng.u8(1..4) {
                let (at, from) = (rng.usize(..bytes.len()), rng.usize(..bytes.len()));
                match rng.u8(..4) {
                    0 => drop(bytes.remove(at)),
                    1 => bytes[at] = rng.u8(..),
                    2 => bytes[at] = rng.u8(b'0'..=b'9'),
                    _ => {
                        drop(bytes.splice(
                            at..at,
                            sample.iter().copied().skip(from).take(rng.usize(..12)),
                        ))
                    }
                }
            }
            rejected += usize::from(check(&bytes).is_err());
        }
        assert!(rejected > rounds / 2);
    }
}

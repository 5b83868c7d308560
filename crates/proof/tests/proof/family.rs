//! Theorems about families: each kind of damage gets its own complaint, and whatever facts the
//! checker accepts are true.

use std::collections::HashMap;

use graphgames_graph::Vertex;
use graphgames_proof::family::{Certificate, CheckedFacts, Fact, Reason};
use graphgames_rules::token::Game;
use serde_json::{Value, json};

use crate::{assert_flaw, check, samples};

const PETERSEN: &str = include_str!("../family-version-1/petersen.json");
const EXCEPTIONS: &str = include_str!("../family-version-1/exceptions.json");
const MATCHING: &str = include_str!("../family-version-1/matching.json");
const BLOSSOMS: &str = include_str!("../family-version-1/blossoms.json");
const EVEN_KERNEL: &str = include_str!("../family-version-1/even-kernel.json");
const HUB: &str = include_str!("../family-version-1/hub.json");
const JUMP: &str = include_str!("../family-version-1/jump.json");

/// The part of a sample at `pointer`.
fn part(sample: &str, pointer: &str) -> Value {
    serde_json::from_str::<Value>(sample).unwrap().pointer(pointer).unwrap().clone()
}

/// The list at `pointer` without the items that are `unwanted`.
fn without(sample: &str, pointer: &str, unwanted: impl Fn(&Value) -> bool) -> Value {
    part(sample, pointer)
        .as_array()
        .unwrap()
        .iter()
        .filter(|item| !unwanted(item))
        .cloned()
        .collect()
}

#[test]
fn a_wrong_period() {
    assert_flaw(PETERSEN, "/theorem/winners", json!([2, 1, 1, 1]), "wins for n = 4");
    assert_flaw(
        PETERSEN,
        "/theorem/winners",
        json!([2, 1, 1, 1, 1, 2, 1, 1, 1, 1, 2, 1]),
        "for n = 12",
    );
    assert_flaw(PETERSEN, "/theorem/winners", json!([]), "no period");
    assert_flaw(PETERSEN, "/classes/0/step", json!(4), "do not cover it");
    assert_flaw(PETERSEN, "/classes/0/step", json!(10), "nothing proves the winner for n = 10");
    assert_flaw(PETERSEN, "/classes/0/step", json!(0), "does not repeat");
    assert_flaw(PETERSEN, "/classes/0/from", json!(6), "do not cover it");
    assert_flaw(PETERSEN, "/classes/0/winner", json!(1), "the other winner");
}

#[test]
fn too_short_a_gap() {
    assert_flaw(PETERSEN, "/classes/0/at", json!(2), "too short");
    assert_flaw(PETERSEN, "/classes/0/at", json!(4), "too short");
    assert_flaw(PETERSEN, "/classes/0/from", json!(0), "too short");
    assert_flaw(PETERSEN, "/facts/1/blocks", json!([[3, 5]]), "between the token and a block");
    assert_flaw(PETERSEN, "/facts/1/blocks", json!([[6, 2], [9, 2]]), "too short");
    assert_flaw(EVEN_KERNEL, "/classes/1/at", json!(2), "between the start and the block");
}

/// The first move spares the edges at its target, and one of those starts in the block. The facts are
/// true and cover the ring as it is written, but Player 2 wins for every even n.
#[test]
fn an_opening_that_does_not_repeat() {
    let flaw = check(include_bytes!("../false-feedback.json")).unwrap_err();
    assert!(flaw.contains("does not repeat with the block"), "{flaw}");
}

#[test]
fn limits_are_kept() {
    assert_flaw(MATCHING, "/classes/0/from", json!(9_000), "instances are past the limit");
    assert_flaw(MATCHING, "/classes/0/step", json!(u32::MAX), "past the limit");
    assert_flaw(MATCHING, "/theorem/from", json!(u32::MAX), "past the limit");
}

#[test]
fn a_kernel_that_does_not_repeat() {
    assert_flaw(
        PETERSEN,
        "/facts/0/blocks",
        json!([[3, 4]]),
        "fact 0: it is no kernel on a ring of 6 columns",
    );
    assert_flaw(PETERSEN, "/facts/0/by/cycle_kernel", json!([3, 5, 6, 10, 13, 15]), "no kernel");
    assert_flaw(PETERSEN, "/facts/0/columns/1", json!(".."), "no kernel");
    assert_flaw(EVEN_KERNEL, "/facts/1/blocks", json!([[3, 2]]), "odd number of edges");
    // On the ring as it is written the hub has two members next to it, but not on the others.
    let wheel: Certificate = serde_json::from_str(HUB.lines().next().unwrap()).unwrap();
    let check_with = |blocks: Value| {
        let (columns, by) = ([".", ".", "o", "x", "x"], json!({"cycle_kernel": [3]}));
        let fact = json!({"head": 1, "hubs": ".", "columns": columns, "blocks": blocks, "by": by});
        CheckedFacts::check(Game::Mac, &wheel.ring, &[serde_json::from_value(fact).unwrap()])
            .map(drop)
    };
    assert_eq!(check_with(json!([])), Ok(()));
    assert!(check_with(json!([[2, 2]])).unwrap_err().contains("no kernel"));
}

#[test]
fn a_matching_that_does_not_win() {
    let by = |field| format!("/facts/0/by/matching/{field}");
    assert_flaw(MATCHING, &by("pairs"), json!([3, 9]), "has no reply");
    assert_flaw(MATCHING, &by("pairs"), json!([3, 4, 6, 9]), "does not fit");
    assert_flaw(MATCHING, &by("members/2/1"), json!(7), "not the only base");
    assert_flaw(MATCHING, &by("members/2/1"), json!([1, 1]), "not the only base");
    assert_flaw(MATCHING, &by("members/0/0"), json!(2), "no unmatched member");
    assert_flaw(MATCHING, "/facts/0/columns/2", json!(".."), "not open");
    assert_flaw(BLOSSOMS, &by("members/4/1"), json!([0, 2]), "has no reply");
    assert_flaw(MATCHING, "/game", json!("mac"), "a matching proves nothing");
}

#[test]
fn a_missing_small_case_or_exception() {
    let eleven = |small: &Value| small["n"] == 11;
    assert_flaw(
        EXCEPTIONS,
        "/boards",
        without(EXCEPTIONS, "/boards", eleven),
        "nothing proves the winner for n = 11",
    );
    assert_flaw(
        EXCEPTIONS,
        "/theorem/exceptions",
        json!({"6": 2}),
        "Player 2 wins for n = 11, not Player 1",
    );
    assert_flaw(PETERSEN, "/theorem/exceptions", json!({"1000": 1}), "Player 2 wins for n = 1000");
    assert_flaw(PETERSEN, "/theorem/exceptions", json!({"2": 1}), "below the least n");
    assert_flaw(EXCEPTIONS, "/theorem/winners/1", json!(null), "not claimed");
    assert_flaw(PETERSEN, "/theorem/from", json!(2), "nothing proves the winner for n = 2");
    assert_flaw(
        PETERSEN,
        "/classes",
        without(PETERSEN, "/classes", |class| class["from"] == 13),
        "n = 13",
    );
    assert_flaw(PETERSEN, "/boards/0/n", json!(9), "not those of gp(9,2)");
    assert_flaw(PETERSEN, "/boards/0/claim/start", json!(3), "another game or position");
    assert_flaw(PETERSEN, "/boards/0/claim/winner", json!(2), "n = 3");
}

#[test]
fn another_statement() {
    assert_flaw(PETERSEN, "/version", json!(2), "not version 2");
    assert_flaw(PETERSEN, "/family", json!("gp(n,3)"), "not that of gp(n,3)");
    assert_flaw(PETERSEN, "/family", json!("gp(n+1,2)"), "not that of");
    assert_flaw(PETERSEN, "/family", json!("complete(n)"), "no ring");
    assert_flaw(PETERSEN, "/ring/twist", json!([1, 0]), "not that of");
    assert_flaw(PETERSEN, "/start", json!("v0"), "the origin is not the start");
    assert_flaw(PETERSEN, "/game", json!("rel"), "no token game");
    assert_flaw(PETERSEN, "/game", json!("aac"), "cycle kernel proves nothing");
}

#[test]
fn a_missing_move() {
    assert_flaw(PETERSEN, "/facts/1/by/cases", json!([2]), "do not cover it");
    assert_flaw(PETERSEN, "/facts/1/by/cases", json!([1, 2, 3]), "the other winner");
    assert_flaw(PETERSEN, "/facts/2/by/move/0", json!(2), "no open move");
    let cases = "/classes/4/opening/move/1/cases";
    assert_flaw(PETERSEN, &format!("{cases}/symmetries"), json!([]), "has no reply");
    assert_flaw(
        PETERSEN,
        &format!("{cases}/symmetries/0/rows/1"),
        json!([1, 1]),
        "no automorphism",
    );
    assert_flaw(
        PETERSEN,
        &format!("{cases}/symmetries/0/rows"),
        json!([[0, 2], [1, 2]]),
        "moves the line",
    );
    assert_flaw(PETERSEN, "/classes/0/opening", json!("stuck"), "still has a move");
    // From a hub the loser can jump into a block.
    assert_flaw(JUMP, "/facts/34/columns/3", json!("."), "fact 34: the move with cell 6");
}

/// The game of cells on one ring, solved by trying every move.
struct Cells {
    is_mac: bool,
    /// Each move's target and cell.
    exits: Vec<Vec<(usize, usize)>>,
    known: HashMap<(usize, Vec<bool>), bool>,
}

impl Cells {
    fn mover_wins(&mut self, head: usize, open: Vec<bool>) -> Option<bool> {
        if let Some(&known) = self.known.get(&(head, open.clone())) {
            return Some(known);
        }
        let (exits, mut wins) = (self.exits[head].clone(), false);
        for &(to, cell) in
            exits.iter().filter(|exit| open[exit.1] && self.known.len() < 2_000).collect::<Vec<_>>()
        {
            let mut next = open.clone();
            next[cell] = false;
            exits.iter().filter(|_| self.is_mac).for_each(|exit| next[exit.1] = false);
            wins = wins || !self.mover_wins(to, next)?;
        }
        self.known.insert((head, open), wins);
        (self.known.len() < 2_000).then_some(wins)
    }
}

/// Whether the mover wins a random position that agrees with a fact, unless that takes too long.
fn sampled(
    certificate: &Certificate,
    game: Game,
    fact: &Fact,
    random: &mut fastrand::Rng,
) -> Option<bool> {
    let (ring, mut word, mut done) = (&certificate.ring, Vec::new(), 0);
    for &[at, length] in &fact.blocks {
        word.extend(
            (done..at).chain((at..at + length).cycle().take(length as usize * random.usize(..4))),
        );
        done = at + length;
    }
    word.extend(done..fact.columns.len() as u32);
    let signs = fact
        .hubs
        .chars()
        .chain(word.iter().flat_map(|&column| fact.columns[column as usize].chars()));
    let chance = random.f32();
    let mut open =
        Vec::from_iter(signs.map(|sign| sign == 'o' || sign == '.' && random.f32() < chance));
    let (column, site) = ring.locate(Vertex(fact.head));
    let head = ring
        .vertex(word.len(), word.iter().position(|&i| i as usize == column)? as i64, site)?
        .index();
    if !game.uses_up_edges() {
        // The token's vertex is shut in every position of play.
        (fact.hubs.clone() + &fact.columns.concat())
            .chars()
            .nth(fact.head as usize)
            .filter(|&sign| sign != 'o')?;
        open[head] = false;
    }
    let mut exits = vec![Vec::new(); ring.graph(word.len()).order()];
    for (slot, u, v) in ring.edges(word.len()) {
        for (from, to) in [(u, v), (v, u)].into_iter().take(if ring.directed { 1 } else { 2 }) {
            exits[from.index()]
                .push((to.index(), if game.uses_up_edges() { slot } else { to.index() }));
        }
    }
    Cells { is_mac: game == Game::Mac, exits, known: HashMap::new() }.mover_wins(head, open)
}

fn damage(fact: &mut Fact, random: &mut fastrand::Rng) {
    let column = random.usize(..fact.columns.len());
    match (random.u8(..6), &mut fact.by) {
        (0, _) if !fact.blocks.is_empty() => {
            let (block, end) = (random.usize(..fact.blocks.len()), random.usize(..2));
            fact.blocks[block][end] =
                fact.blocks[block][end].saturating_add_signed(random.i32(-2..3));
        }
        (1, _) => {
            fact.blocks.push([column as u32, random.u32(1..4)]);
            fact.blocks.sort_unstable();
        }
        (
            2,
            Reason::Cases(list)
            | Reason::Move(_, list)
            | Reason::CycleKernel(list)
            | Reason::EvenKernel(list)
            | Reason::Matching { pairs: list, .. },
        ) if !list.is_empty() => {
            list.remove(random.usize(..list.len()));
        }
        (3, _) if !fact.hubs.is_empty() => fact.hubs = ".".repeat(fact.hubs.len()),
        _ => {
            let place = random.usize(..fact.columns[column].len());
            fact.columns[column]
                .replace_range(place..=place, [".", ".", "o", "x"][random.usize(..4)]);
        }
    }
}

#[test]
fn facts_that_survive_damage_are_true() {
    let (mut random, mut accepted, mut rejected) = (fastrand::Rng::with_seed(1), 0, 0);
    for line in samples("family-version-1").concat().lines() {
        let certificate: Certificate = serde_json::from_str(line).unwrap();
        let game = match certificate.game.as_str() {
            "mac" | "rel" => Game::Mac,
            "aac" | "vertex-geography" => Game::VertexGeography,
            _ => Game::EdgeGeography,
        };
        let mut facts = certificate.facts.clone();
        // Damage that is accepted stays, so the zones grow until they are as wide as the checker allows.
        for _ in 0..100 {
            let (mut damaged, number) = (facts.clone(), random.usize(..facts.len()));
            damage(&mut damaged[number], &mut random);
            if CheckedFacts::check(game, &certificate.ring, &damaged).is_err() {
                rejected += 1;
                continue;
            }
            facts = damaged;
            for wins in
                (0..3).filter_map(|_| sampled(&certificate, game, &facts[number], &mut random))
            {
                assert_eq!(
                    wins,
                    matches!(facts[number].by, Reason::Move(..)),
                    "{:?}",
                    facts[number]
                );
                accepted += 1;
            }
        }
    }
    assert!(accepted > 450 && rejected > 250, "{accepted} and {rejected}");
}

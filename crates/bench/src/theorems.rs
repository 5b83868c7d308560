//! Theorems for every n: how many classes are proved, how fast, and by how long a proof.

use std::time::Duration;

use cpu_time::ProcessTime;
use graphgames::{Game, Request, prove_all_starts};

use crate::table::{figure, heading, row};

const CYCLES: &str =
    "prism(n) sp(n,3) sp(n,4) sp(n,5) sp(n,6) sp(n,7) gp(n,2) gp(n,3) gp(n,4) gp(n,5)
    gp(2*n,n) wheel(n) jahangir(5,n)";
const GROUPS: &str = "dihedral(n) dicyclic(n) dicyclic_abc(n) product(cyclic(n),cyclic(5))
    product(cyclic(n),cyclic(6)) product(cyclic(n),cyclic(7)) product(cyclic(n),cyclic(8))
    generalized_dihedral(product(cyclic(n),cyclic(3))) generalized_dihedral(product(cyclic(n),cyclic(4)))";
const TORI: &str = "torus(3,n) torus(4,n) torus(5,n) torus(6,n)";

pub fn run(cut: Duration) {
    let columns = ["Family", "Starts", "Classes proved", "Prove (s)", "Check (s)", "Proof (kB)"];
    heading("Theorems for every n", &columns);
    for (game, families) in
        [(Game::Mac, CYCLES), (Game::Rel, GROUPS), (Game::Feedback, TORI), (Game::Aac, "sp(n,7)")]
    {
        families.split_whitespace().for_each(|family| report(game, family, cut));
    }
}

/// All starts together. A class is a remainder by the theorem's period, from one start.
fn report(game: Game, family: &str, cut: Duration) {
    let (request, began) = (Request::new(game).time(cut).threads(1), ProcessTime::now());
    let theorems =
        prove_all_starts(family, &request).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let (theorems, proving) = (theorems.expect("it is a ring"), began.elapsed());
    let file = String::from_iter(theorems.iter().map(|theorem| theorem.proof.to_string()));
    let began = ProcessTime::now();
    assert!(graphgames::check(file.as_bytes()).all(|statement| statement.is_ok()));
    let (checking, winners) =
        (began.elapsed(), || theorems.iter().flat_map(|theorem| &theorem.rule.winners));
    row(&[
        format!("{game}, {family}"),
        theorems.len().to_string(),
        format!("{} of {}", winners().flatten().count(), winners().count()),
        figure(proving.as_secs_f64()),
        figure(checking.as_secs_f64()),
        figure(file.len() as f64 / 1e3),
    ]);
}

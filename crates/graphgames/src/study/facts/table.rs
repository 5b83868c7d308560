//! The one list of facts, with the way to find each.

use std::time::Instant;

use graphgames_board::formula::Kind::{self, Number, Truth};
use graphgames_graph::symmetry::{Orbits, exact_orbits};
use graphgames_graph::{Graph, Vertex};
use graphgames_solve::matching::{Decomposition, Part};

use super::{Facts, Found};
use crate::ask::Field;
use crate::policy::Outcome;
use crate::{Error, Game, KernelOutcome, KernelRequest, Status};

type Fact = (&'static str, Kind, fn(&mut Facts) -> Found);

#[rustfmt::skip]
pub(super) static FACTS: &[Fact] = &[
    ("winner", Number, |f| f.field(Field::Winner)),
    ("nimber", Number, |f| f.field(Field::Nimber)),
    ("length", Number, |f| f.field(Field::Length)),
    ("rounds", Number, |f| f.field(Field::Rounds)),
    ("score", Number, |f| f.field(Field::Score)),
    ("a_perfect", Truth, |f| f.field(Field::APerfect)),
    ("winning_starts", Number, winning_starts),
    ("certified", Truth, certified),
    ("policy_wins", Truth, policy_wins),
    ("formula_wins", Truth, formula_wins),
    ("vertices", Number, |f| count(f.graph().order())),
    ("edges", Number, |f| count(f.board.0.sets().map_or(f.graph().size(), |sets| sets.sets().len()))),
    ("min_degree", Number, |f| count(f.graph().degrees().into_iter().min().unwrap_or(0))),
    ("max_degree", Number, |f| count(f.graph().degrees().into_iter().max().unwrap_or(0))),
    ("components", Number, |f| count(f.graph().components().sizes.len())),
    ("connected", Truth, |f| truth(f.graph().components().sizes.len() == 1)),
    ("bipartite", Truth, |f| truth(f.graph().bipartition().is_some())),
    ("eulerian", Truth, |f| truth(f.graph().is_eulerian())),
    ("orbits", Number, |f| orbits(f, Orbits::count)),
    ("matching", Number, |f| matched(f, |m| f.graph().vertices().filter_map(|v| m.mate(v)).count() / 2)),
    ("start", Number, |f| count(f.start()?.index())),
    ("degree", Number, |f| count(f.graph().degree(f.start()?))),
    ("orbit", Number, |f| f.start().and_then(|v| orbits(f, |all| all.representative(v).index()))),
    ("in_every_matching", Truth, in_every_matching),
    ("kernel", Truth, kernel),
    ("even_kernel", Truth, kernel),
    ("cycle_kernel", Truth, cycle_kernel),
    ("in_every_kernel", Truth, in_every_kernel),
];

fn count(count: usize) -> Found {
    Ok(Some(count as i64))
}

fn truth(truth: bool) -> Found {
    Ok(Some(truth.into()))
}

fn orbits(facts: &Facts, read: impl Fn(&Orbits) -> usize) -> Found {
    Ok(exact_orbits(facts.graph()).map(|orbits| read(&orbits) as i64))
}

fn winning_starts(facts: &mut Facts) -> Found {
    let mut wins = 0;
    for start in facts.board.vertices() {
        let answer = facts.answer(&facts.request.clone().start(start))?;
        let Some(winner) = answer.and_then(|answer| answer.winner) else { return Ok(None) };
        wins += usize::from(winner == 1);
    }
    count(wins)
}

fn certified(facts: &mut Facts) -> Found {
    Ok(crate::solve(&facts.board, &facts.request.clone().certify(true))?.certified.map(i64::from))
}

fn policy_wins(facts: &mut Facts) -> Found {
    let help = "name one with `policy:`; graphgames policy lists them";
    let policy = facts.policy.ok_or_else(|| Error::refusal("there is no policy to try", help))?;
    let report = policy.verify(&facts.board, &facts.request)?;
    facts.failing_line = report.outcome.failing_line().map(<[_]>::to_vec);
    Ok((report.status == Status::Solved).then(|| (report.outcome == Outcome::Holds).into()))
}

fn formula_wins(facts: &mut Facts) -> Found {
    let help = "give one with `reduce:`, `variables:` and `formula:`";
    truth(facts.formula_wins.ok_or_else(|| Error::refusal("the board has no formula", help))?)
}

fn matched(facts: &Facts, read: impl Fn(&Decomposition) -> usize) -> Found {
    if facts.graph().is_directed() {
        let cause = format!("matchings are not defined on the digraph {}", facts.board.name());
        return Err(Error::refusal(cause, "give an undirected board"));
    }
    let matching =
        Decomposition::new(facts.graph(), &[], &facts.request.limits.budget(Instant::now()));
    Ok(matching.ok().map(|matching| read(&matching) as i64))
}

fn in_every_matching(facts: &mut Facts) -> Found {
    let start = facts.start()?;
    matched(facts, |matching| usize::from(matching.part(start) != Some(Part::D)))
}

fn kernel(facts: &mut Facts) -> Found {
    Ok(any_kernel(facts, facts.graph(), [facts.start()?])?.map(i64::from))
}

fn cycle_kernel(facts: &mut Facts) -> Found {
    let start = facts.board.0.vertex_name(facts.start()?);
    let mut request = KernelRequest::default().game(Game::Mac).start(start);
    request.limits = facts.request.limits.clone();
    Ok(match crate::kernel(&facts.board, &request)?.outcome {
        KernelOutcome::Found(_) => Some(1),
        KernelOutcome::Absent => Some(0),
        KernelOutcome::Unknown(_) => None,
    })
}

/// A triangle hung on a vertex keeps it and both new vertices out of every even kernel, and changes
/// nothing else.
fn in_every_kernel(facts: &mut Facts) -> Found {
    let (graph, Vertex(start)) = (facts.graph(), facts.start()?);
    let (p, q) = (graph.order() as u32, graph.order() as u32 + 1);
    let edges = graph.edges().iter().map(|(u, v)| (u.0, v.0));
    let hung = Graph::undirected(graph.order() + 2, edges.chain([(start, p), (p, q), (q, start)]));
    Ok(any_kernel(facts, &hung, graph.vertices())?.map(|avoided| (!avoided).into()))
}

/// Whether `graph` has an even kernel through one of these vertices.
fn any_kernel(
    facts: &Facts,
    graph: &Graph,
    through: impl IntoIterator<Item = Vertex>,
) -> Result<Option<bool>, Error> {
    crate::ask::check_kernel(&facts.board.0)?;
    let budget = facts.request.limits.budget(Instant::now());
    let found = through.into_iter().map(|v| graphgames_solve::kernel::find(graph, v, &budget));
    Ok(found.filter_map(Result::transpose).next().transpose().ok().map(|found| found.is_some()))
}

//! The short reasons why a player wins a position, or holds a score: matchings, kernels and pairings.
//!
//! Each is a whole strategy, and needs no search to follow. Vertices are numbered as in
//! [`Position`].

mod pairing;
#[cfg(test)]
mod tests;

use std::time::Instant;

use graphgames_board::{Graph, Vertex};
use graphgames_proof::token::Loss;
use graphgames_solve::matching::Decomposition;
use graphgames_solve::{self as solve, Budget};

use crate::kernel::cycle;
use crate::play::{Position, Step, player_name};
use crate::{Error, Game, Stop};

/// The reasons that were found in a position.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reasons {
    /// At most one for each player, Player 1's first.
    pub found: Vec<Reason>,
    /// What ended the search for them. Without it, a position with no kernel is proved to have none.
    pub stopped: Option<Stop>,
}

/// A strategy for one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    /// Whose it is, from 1.
    pub player: u32,
    /// The move that it begins with. If the player is to move and there is none, any will do.
    pub first: Option<Step>,
    /// What the player follows from then on.
    pub plan: Plan,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Plan {
    /// A maximum matching of the unvisited vertices. Each reply follows it.
    Matching(Vec<[usize; 2]>),
    /// Each reply returns to one of the `members`, along one of the `edges` (by number). The edges
    /// are all those at the members that can still be taken without losing at once.
    Kernel { members: Vec<usize>, edges: Vec<usize> },
    /// Each move in a pair is answered by its partner. The `fillers` are pairs too, but only share
    /// out the pieces that the `pairs` cut the board into. The player enforces the score `bound`, on
    /// the scale of [`graphgames_rules::colouring::Game`].
    Pairing { pairs: Vec<[usize; 2]>, fillers: Vec<[usize; 2]>, bound: u32 },
}

/// The kinds of [`Plan`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Matching,
    EvenKernel,
    CycleKernel,
    Pairing,
}

impl Kind {
    /// The kind of reason that a game has between two players on an undirected board.
    pub fn of(game: Game) -> Self {
        match game {
            Game::Aac | Game::Rav | Game::VertexGeography => Self::Matching,
            Game::Feedback | Game::EdgeGeography => Self::EvenKernel,
            Game::Mac | Game::Rel => Self::CycleKernel,
            _ => Self::Pairing,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Matching => "matching",
            Self::EvenKernel => "even kernel",
            Self::CycleKernel => "cycle kernel",
            Self::Pairing => "pairing",
        }
    }
}

/// Looks for reasons within the limits of the position's request. A finished game has none, nor has
/// one on a digraph or for more than two players. Only the search for pairings can miss one.
pub(crate) fn find(position: &Position) -> Result<Reasons, Error> {
    if position.ending.is_some() || position.players != 2 || graph(position).is_directed() {
        return Ok(Reasons::default());
    }
    let budget = position.request().budget(Instant::now());
    let found = match Kind::of(position.game) {
        Kind::Pairing => return pairing::find(position),
        Kind::Matching => matching(position, &budget).map(Some),
        Kind::EvenKernel | Kind::CycleKernel => kernel_reason(position, &budget),
    };
    Ok(match found {
        Ok(found) => Reasons { found: Vec::from_iter(found), stopped: None },
        Err(stop) => Reasons { found: Vec::new(), stopped: Some(Stop::of(stop)) },
    })
}

impl Reason {
    /// What it achieves and how, in a sentence.
    pub fn sentence(&self, game: Game) -> String {
        let (who, scored) =
            (player_name(game, self.player), matches!(game, Game::Lcs | Game::LcsConnected));
        let (aim, how) = match self.plan {
            Plan::Matching(_) => ("wins".to_owned(), "following the matching".to_owned()),
            Plan::Kernel { .. } => {
                ("wins".to_owned(), format!("always moving into the {}", Kind::of(game).name()))
            }
            Plan::Pairing { bound, ref pairs, ref fillers } => {
                let aim = match (self.player, bound) {
                    (1, _) if scored => format!("scores at least {bound}"),
                    _ if scored => format!("holds the score to {bound}"),
                    (_, 1) if game == Game::LcsScoring => "gets at least a draw".to_owned(),
                    _ => "wins".to_owned(),
                };
                let free = pairs.is_empty() && fillers.is_empty();
                (
                    aim,
                    if free { "playing anywhere" } else { "answering each move in its pair" }
                        .to_owned(),
                )
            }
        };
        let first = self.first.as_ref().map(|step| format!("playing {} and then ", step.name));
        format!("{who} {aim} by {}{how}.", first.unwrap_or_default())
    }
}

fn graph(position: &Position) -> &Graph {
    position.board().0.graph()
}

fn step_to(position: &Position, vertex: u32) -> Option<Step> {
    position.legal.iter().find(|step| step.vertex == vertex as usize).cloned()
}

fn matching(position: &Position, budget: &Budget) -> Result<Reason, solve::Stop> {
    let mut left = Vec::from_iter(position.line().into_iter().map(|v| Vertex(v as u32)));
    let head = left.pop().expect("a token game has a start");
    let line = Decomposition::new(graph(position), &left, budget)?.witness(head).lines.remove(0);
    let Loss::Matching { pairs, .. } = line.loss else { unreachable!("the witness is a matching") };
    let first = line.moves.first().and_then(|&to| step_to(position, to));
    let player = if first.is_some() { position.mover } else { 3 - position.mover };
    let pairs = pairs.into_iter().map(|(u, v)| [u as usize, v as usize]).collect();
    Ok(Reason { player, first, plan: Plan::Matching(pairs) })
}

/// A kernel through the token, or else a move to a vertex that then has one.
fn kernel_reason(position: &Position, budget: &Budget) -> Result<Option<Reason>, solve::Stop> {
    if let Some(plan) = kernel(position, budget)? {
        return Ok(Some(Reason { player: 3 - position.mover, first: None, plan }));
    }
    for step in &position.legal {
        let next = position.play(&step.name).expect("a listed move is legal");
        if let Some(plan) = kernel(&next, budget)? {
            return Ok(Some(Reason { player: position.mover, first: Some(step.clone()), plan }));
        }
    }
    Ok(None)
}

/// A kernel through the token, on what is left of the board without the dead vertices.
fn kernel(position: &Position, budget: &Budget) -> Result<Option<Plan>, solve::Stop> {
    if position.ending.as_ref().is_some_and(|ending| ending.cycle.is_some())
        || position.closing().is_some()
    {
        return Ok(None);
    }
    let (graph, mut line) = (graph(position), position.line());
    let head = Vertex(line.pop().expect("a token game has a start") as u32);
    let (mut shut, mut used) = (vec![false; graph.order()], vec![false; graph.size()]);
    let is_cycle = Kind::of(position.game) == Kind::CycleKernel;
    line.iter().for_each(|&v| shut[v] = is_cycle);
    // A kernel through the start of feedback is one of the whole board.
    position.dead.iter().for_each(|&v| shut[v] = !line.is_empty());
    position.after.iter().filter_map(|step| step.edge).for_each(|edge| used[edge] = true);
    let is_open = |&(edge, (u, v)): &(usize, &(Vertex, Vertex))| {
        !(used[edge] || shut[u.index()] || shut[v.index()])
    };
    let open = Vec::from_iter(graph.edges().iter().enumerate().filter(is_open));
    let left = Graph::undirected(graph.order(), open.iter().map(|(_, (u, v))| (u.0, v.0)));
    let members = match is_cycle {
        true => cycle::kernel(&left, head, budget)?,
        false => solve::kernel::find(&left, head, budget)?.map(|found| found.black().to_vec()),
    };
    Ok(members.map(|members| {
        let mut edges = Vec::from_iter(
            members.iter().flat_map(|&v| left.exits(v)).map(|(_, edge)| open[edge.index()].0),
        );
        edges.sort_unstable();
        Plan::Kernel { members: members.iter().map(|v| v.index()).collect(), edges }
    }))
}

//! Why a player wins or holds a score, where a matching, a kernel or a pairing says so.

mod hold;
mod pairing;

use std::time::Instant;

use graphgames_graph::{Graph, Vertex};
use graphgames_proof::token::Loss;
use graphgames_solve::matching::Decomposition;
use graphgames_solve::{self as solve, Budget};
use serde::{Deserialize, Serialize};

use super::{Position, Step};
use crate::ask::Shortcut;
use crate::{Error, Stop};

/// The short reasons that a position has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reasons {
    /// At most one for each player, Player 1's first.
    pub found: Vec<Reason>,
    /// A sentence, if none was found or a limit ended the search for them.
    pub note: Option<String>,
    /// That limit. Without one, a position with no kernel is proved to have none.
    #[serde(skip)]
    pub(super) stopped: Option<Stop>,
}

/// A whole strategy, which needs no search to follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// Whose it is, from 1.
    pub player: u32,
    /// What it rests on: `matching`, `even kernel`, `cycle kernel`, `pairing` or `winning move`.
    #[serde(skip_deserializing)]
    pub kind: &'static str,
    /// What it achieves and how, in a sentence.
    pub text: String,
    /// The vertices of a kernel, or the one that the winning move reaches.
    pub vertices: Vec<usize>,
    /// The pairs of a matching or a pairing.
    pub pairs: Vec<[usize; 2]>,
    /// How many moves had been made when it was given.
    pub(super) ply: usize,
    /// The vertex of the move that it begins with, if the rest does not say what to play now.
    pub(super) first: Option<usize>,
    /// Its sentence once that move is made.
    pub(super) sequel: String,
    /// The edges at a kernel that can still be taken without losing at once.
    pub(super) edges: Vec<usize>,
    /// How many of the last pairs only share out the pieces that the others cut the board into.
    pub(super) fillers: usize,
}

impl Position {
    /// The short reasons that are found within the limits. See also [`Self::dead`].
    ///
    /// # Errors
    /// If the board is too large to search.
    pub fn reasons(&self) -> Result<Reasons, Error> {
        if let Some(step) = self.closing() {
            let aim = format!("wins at once by playing {}", step.name);
            let reason = Reason::new(self, self.mover, None, &aim, "");
            let reason = Reason { kind: "winning move", vertices: vec![step.vertex], ..reason };
            return Ok(Reasons { found: vec![reason], note: None, stopped: None });
        }
        self.shortcuts()
    }

    /// Whether the turns alternate to the end, and the play is not misère.
    pub(crate) fn is_usual(&self) -> bool {
        self.request.question.uncertifiable().is_none() && self.board.0.puzzle().is_none()
    }

    /// The reasons of the kind that the game has. A finished game has none, nor has one on a digraph
    /// or for more than two players. Only the search for pairings can miss one.
    pub(super) fn shortcuts(&self) -> Result<Reasons, Error> {
        let is_plain = self.players == 2 && !self.board.is_directed() && self.is_usual();
        let (shortcut, budget) =
            (Shortcut::of(self.game), self.request.limits.budget(Instant::now()));
        let single = |found: Result<Option<Reason>, _>| match found {
            Ok(found) => (Vec::from_iter(found), None),
            Err(stop) => (Vec::new(), Some(Stop::of(stop))),
        };
        let (found, stopped) = match shortcut.filter(|_| is_plain && self.ending.is_none()) {
            None => (Vec::new(), None),
            Some(Shortcut::Pairing) => pairing::find(self)?,
            Some(Shortcut::Matching) => single(matching(self, &budget).map(Some)),
            Some(kind) => single(kernel_reason(self, kind, &budget)),
        };
        let note = match (stopped, shortcut) {
            (Some(stop), _) => {
                format!("The search for short reasons ended early: {}.", stop.cause())
            }
            (_, None) => format!("No short reasons are known for {}.", self.game),
            _ if !self.is_usual() => {
                "No short reasons are known under these conventions.".to_owned()
            }
            _ if !is_plain => "Short reasons are known only for two players on a graph.".to_owned(),
            (_, Some(kind)) => {
                format!("No {} was found here; one may appear after more moves.", kind.name())
            }
        };
        let note = (stopped.is_some() || found.is_empty()).then_some(note);
        Ok(Reasons { found, note, stopped })
    }
}

impl Reason {
    /// That `player` achieves an `aim` by the `first` move and then some `method`.
    fn new(position: &Position, player: u32, first: Option<Step>, aim: &str, method: &str) -> Self {
        let sentence = |opening: &str| {
            let how = (!method.is_empty()).then(|| format!(" by {opening}{method}"));
            format!("{} {aim}{}.", position.name(player), how.unwrap_or_default())
        };
        let opening = first.as_ref().map(|step| format!("playing {} and then ", step.name));
        let (text, sequel) = (sentence(&opening.unwrap_or_default()), sentence(""));
        let (ply, first) = (position.after.len(), first.map(|step| step.vertex));
        let kind = Shortcut::of(position.game).map_or("", Shortcut::name);
        let (vertices, pairs, edges, fillers) = Default::default();
        Self { player, kind, text, vertices, pairs, ply, first, sequel, edges, fillers }
    }
}

fn graph(position: &Position) -> &Graph {
    position.board.0.graph()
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
    Ok(Reason { pairs, ..Reason::new(position, player, first, "wins", "following the matching") })
}

/// A kernel through the token, or else a move to a vertex that then has one.
fn kernel_reason(
    position: &Position,
    kind: Shortcut,
    budget: &Budget,
) -> Result<Option<Reason>, solve::Stop> {
    let method = format!("always moving into the {}", kind.name());
    for first in [None].into_iter().chain(position.legal.iter().map(Some)) {
        let next = first.map(|step| position.play(&step.name).expect("a listed move is legal"));
        if let Some([vertices, edges]) = kernel(next.as_ref().unwrap_or(position), kind, budget)? {
            let player = if first.is_some() { position.mover } else { 3 - position.mover };
            let reason = Reason::new(position, player, first.cloned(), "wins", &method);
            return Ok(Some(Reason { vertices, edges, ..reason }));
        }
    }
    Ok(None)
}

/// The members and edges of a kernel through the token, on what is left without the dead vertices.
fn kernel(
    position: &Position,
    kind: Shortcut,
    budget: &Budget,
) -> Result<Option<[Vec<usize>; 2]>, solve::Stop> {
    if position.ending.as_ref().is_some_and(|ending| ending.cycle.is_some())
        || position.closing().is_some()
    {
        return Ok(None);
    }
    let (graph, mut line) = (graph(position), position.line());
    let head = Vertex(line.pop().expect("a token game has a start") as u32);
    let (mut shut, mut used) = (vec![false; graph.order()], vec![false; graph.size()]);
    let is_cycle = kind == Shortcut::CycleKernel;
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
        true => solve::kernel::cycle_kernel(&left, head, budget)?,
        false => solve::kernel::find(&left, head, budget)?.map(|found| found.black().to_vec()),
    };
    Ok(members.map(|members| {
        let mut edges = Vec::from_iter(
            members.iter().flat_map(|&v| left.exits(v)).map(|(_, edge)| open[edge.index()].0),
        );
        edges.sort_unstable();
        [members.iter().map(|v| v.index()).collect(), edges]
    }))
}

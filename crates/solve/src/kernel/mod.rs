//! Kernels of whole boards: undirected graphs without loops, in which parallel edges count.
//!
//! An *even kernel* is an independent set B such that every vertex has an even number of edges into
//! B. Whoever must move from B loses edge geography, since the opponent can always step back into
//! B, and on a bipartite board the converse holds too (Fraenkel, Scheinerman and Ullman,
//! *Undirected edge geography*). A kernel through the start also wins the feedback game for
//! Player 2 (Matsumoto and Nagao, *Feedback game on Eulerian graphs*, Lemma 7).
//!
//! Evenness says that the indicator of B is a null vector of the adjacency matrix over GF(2).
//! Independence makes the problem NP-complete, except on one side of a bipartite board.
//!
//! The functions for even kernels panic on a digraph or a loop. All give the same answer on every run.

mod chase;
mod component;
mod cycle;
mod elimination;
mod meter;
mod sat;
mod search;
mod witness;

use graphgames_graph::{Edge, Graph, Vertex};

use crate::{Budget, Halt, Stop};
use chase::System;
use component::Component;
pub use cycle::cycle_kernel;
use meter::Meter;
pub use witness::Kernel;

/// A complete method of finding a kernel. Either is quick on boards where the other is hopeless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// Elimination, then a search of the null space: exponential only in its dimension.
    NullSpace,
    /// Clause learning, which exploits local structure but is blind to long parity arguments.
    Sat,
}

/// What [`probe`] learnt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Probe {
    /// A kernel through the start.
    Found(Kernel),
    /// There is none.
    Absent,
    /// The effort or the memory did not suffice to tell.
    Unknown,
}

/// Edge geography on a bipartite board, for the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BipartiteOutcome {
    /// The mover loses to this kernel through the head.
    Loss(Kernel),
    /// The mover wins.
    Win {
        /// Where to move.
        to: Vertex,
        /// An edge that leads there.
        edge: Edge,
        /// A kernel through `to` of the graph without `edge`.
        kernel: Kernel,
    },
}

/// The effort of the first turn in [`find`], for each edge: ample for elimination on a lattice.
const FIRST_TURN: u64 = 1 << 12;

/// An even kernel through `start`, or `None` if there is none.
///
/// The routes take turns with growing effort, so this is within a constant factor of the better.
pub fn find(graph: &Graph, start: Vertex, budget: &Budget) -> Result<Option<Kernel>, Stop> {
    let component = Component::new(graph, start, budget)?;
    let mut effort = FIRST_TURN * component.weight();
    let mut routes = vec![Route::NullSpace, Route::Sat];
    while let [first, second] = routes[..] {
        for route in [first, second] {
            match attempt(&component, route, Meter::new(budget, effort)) {
                Ok(kernel) => return Ok(kernel),
                Err(Halt::Effort) => {}
                Err(Halt::Stop(Stop::Memory)) => routes.retain(|&other| other != route),
                Err(Halt::Stop(stop)) => return Err(stop),
            }
        }
        effort = effort.saturating_mul(4);
    }
    let &last = routes.first().ok_or(Stop::Memory)?;
    Meter::uncapped(budget, |meter| attempt(&component, last, meter))
}

/// [`find`] by one route alone.
pub fn find_by(
    graph: &Graph,
    start: Vertex,
    route: Route,
    budget: &Budget,
) -> Result<Option<Kernel>, Stop> {
    let component = Component::new(graph, start, budget)?;
    Meter::uncapped(budget, |meter| attempt(&component, route, meter))
}

/// [`find`], giving up once each route has had `effort` steps, of a few nanoseconds each.
///
/// It stops only for the deadline or a cancellation.
pub fn probe(graph: &Graph, start: Vertex, effort: u64, budget: &Budget) -> Result<Probe, Stop> {
    let component = match Component::new(graph, start, budget) {
        Err(Stop::Memory) => return Ok(Probe::Unknown),
        component => component?,
    };
    for route in [Route::NullSpace, Route::Sat] {
        match attempt(&component, route, Meter::new(budget, effort)) {
            Ok(kernel) => return Ok(kernel.map_or(Probe::Absent, Probe::Found)),
            Err(Halt::Effort | Halt::Stop(Stop::Memory)) => {}
            Err(Halt::Stop(stop)) => return Err(stop),
        }
    }
    Ok(Probe::Unknown)
}

/// Decides edge geography from `head` without search, or gives `None` if the component of `head`
/// is not bipartite.
pub fn bipartite(
    graph: &Graph,
    head: Vertex,
    budget: &Budget,
) -> Result<Option<BipartiteOutcome>, Stop> {
    let component = Component::new(graph, head, budget)?;
    if !component.is_bipartite() {
        return Ok(None);
    }
    let kernel = Meter::uncapped(budget, |meter| attempt(&component, Route::NullSpace, meter))?;
    Ok(Some(match kernel {
        Some(kernel) => BipartiteOutcome::Loss(kernel),
        None => Meter::uncapped(budget, |meter| winning_move(&component, meter))?,
    }))
}

fn attempt(component: &Component, route: Route, mut meter: Meter) -> Result<Option<Kernel>, Halt> {
    meter.hold(component.bytes())?;
    let system = System::kernels(component);
    let others = match route {
        Route::Sat => sat::solve(&system, meter)?,
        Route::NullSpace if component.is_bipartite() => elimination::any(&system, &mut meter)?,
        Route::NullSpace => match elimination::all(&system, &mut meter)? {
            Some(space) => search::independent(component, space, &mut meter)?,
            None => None,
        },
    };
    let start = component.vertex(0);
    Ok(others.map(|others| {
        let black = |v| v == start || others[component.place(v)];
        Kernel::verified(component.graph(), None, start, black)
    }))
}

/// The win from a head that lies in no kernel of a bipartite board.
///
/// Then the head's row of the adjacency matrix is independent of the other rows, so some set on the
/// far side has an odd number of edges to the head alone. Deleting one of them makes it a kernel.
fn winning_move(component: &Component, mut meter: Meter) -> Result<BipartiteOutcome, Halt> {
    meter.hold(component.bytes())?;
    let set = elimination::any(&System::odd_at_start(component), &mut meter)?
        .expect("a row outside the span of the others is separated from them");
    let (graph, black) = (component.graph(), |v| set[component.place(v)]);
    let mut exits = graph.exits(component.vertex(0));
    let (to, edge) = exits.find(|&(to, _)| black(to)).expect("an odd number is not zero");
    Ok(BipartiteOutcome::Win { to, edge, kernel: Kernel::verified(graph, Some(edge), to, black) })
}

//! The reduced game as the igs crate (Beling) wants it. It is asked only whether the nimber is 0.

use igs::dbs::{NimbersProvider, NimbersStorer};
use igs::game::{Game, SimpleGame};
use igs::moves::PreserveGeneratedOrder;
use igs::solver::dedicated::LVBSolver;
use igs::solver::lvb::LVBSimpleGameSolver;
use igs::solver::{Solver, SolverForSimpleGame, StatsCollector};
use rustc_hash::FxHashMap;

use super::MOST_ENTRIES;
use super::reduced::{Reduced, State};

pub fn solve<const W: usize>(game: &Reduced<W>) -> bool {
    !Solver::new(game, Table::default(), (), PreserveGeneratedOrder, ())
        .has_nimber(&game.start(), 0)
}

#[derive(Default)]
struct Table<const W: usize>(FxHashMap<State<W>, u8>);

impl<const W: usize> NimbersProvider<State<W>> for Table<W> {
    fn get_nimber(&self, state: &State<W>) -> Option<u8> {
        self.0.get(state).copied()
    }
}

impl<const W: usize> NimbersStorer<State<W>> for Table<W> {
    fn store_nimber(&mut self, state: State<W>, nimber: u8) {
        if self.0.len() < MOST_ENTRIES {
            self.0.insert(state, nimber);
        }
    }
}

impl<const W: usize> Game for Reduced<'_, W> {
    type Position = State<W>;
    type NimberSet = u32;

    fn moves_count(&self, state: &State<W>) -> u16 {
        self.count_moves(state) as u16
    }

    fn initial_position(&self) -> State<W> {
        self.start()
    }
}

impl<const W: usize> SimpleGame for Reduced<'_, W> {
    type Successors<'s>
        = std::vec::IntoIter<State<W>>
    where
        Self: 's;
    type HeuristicallyOrderedSuccessors<'s>
        = Self::Successors<'s>
    where
        Self: 's;

    fn successors(&self, state: &State<W>) -> Self::Successors<'_> {
        self.options(state).into_iter()
    }

    fn successors_in_heuristic_ordered(&self, state: &State<W>) -> Self::Successors<'_> {
        self.successors(state)
    }

    fn solver_with_stats<'s, S: 's + StatsCollector>(
        &'s self,
        stats: S,
    ) -> Box<dyn SolverForSimpleGame<Game = Self, StatsCollector = S> + 's> {
        Box::new(LVBSolver {
            solver: Solver::new(self, Table::default(), (), PreserveGeneratedOrder, stats),
        })
    }
}

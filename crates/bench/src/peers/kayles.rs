//! The igs crate (Beling) on its own Cram, and on Node Kayles as sets that fall into components.

use std::hash::Hash;
use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use graphgames_graph::Graph;
use igs::dbs::{NimbersProvider, NimbersStorer};
use igs::game::{DecomposableGame, Game};
use igs::games::cram::{Cram, LessMovesFirst, SmallerComponentsFirst};
use igs::moves::{DecomposableGameMoveSorter, DifficultEvaluator};
use igs::solver::br::BRDecomposableGameSolver;
use igs::solver::lvb::LVBDecomposableGameSolver;
use igs::solver::{Solver, SolverForDecomposableGame, StatsCollector};
use rustc_hash::FxHashMap;

use crate::clock::Alarm;

/// One of its algorithms.
#[derive(Clone, Copy, Debug)]
pub enum Method {
    Lvb,
    Br,
    BrAspSet,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::BrAspSet, Self::Lvb, Self::Br];

    /// The nimber of Cram, unless the alarm rings first. Its two orders of moves go `by_moves` or by cells.
    pub fn cram(self, [columns, rows]: [u8; 2], by_moves: bool, alarm: &Alarm) -> Option<u8> {
        let game = Cram::new(columns, rows);
        if by_moves {
            self.run(&game, LessMovesFirst, alarm)
        } else {
            self.run(&game, SmallerComponentsFirst, alarm)
        }
    }

    /// The same for Node Kayles on at most 128 vertices.
    pub fn node_kayles(self, graph: &Graph, alarm: &Alarm) -> Option<u8> {
        match graph.order() {
            ..=64 => {
                self.run(&NodeKayles::<u64>::new(graph), SmallerFirst(PhantomData::<u64>), alarm)
            }
            _ => {
                self.run(&NodeKayles::<u128>::new(graph), SmallerFirst(PhantomData::<u128>), alarm)
            }
        }
    }

    fn run<G>(
        self,
        game: &G,
        order: impl DecomposableGameMoveSorter<G>,
        alarm: &Alarm,
    ) -> Option<u8>
    where
        G: DecomposableGame<Position: Copy + Eq + Hash>,
    {
        let mut solver = Solver::new(game, Table(FxHashMap::default(), alarm), (), order, ());
        let solve = || match self {
            Self::Lvb => solver.nimber_of_initial_lvb(),
            Self::Br => solver.nimber_of_initial_br(),
            Self::BrAspSet => solver.nimber_of_initial_br_aspset(),
        };
        catch_unwind(AssertUnwindSafe(solve)).ok()
    }
}

/// An exact table, which ends the search when the alarm has rung.
struct Table<'a, P>(FxHashMap<P, u8>, &'a Alarm);

impl<P: Eq + Hash> NimbersProvider<P> for Table<'_, P> {
    fn get_nimber(&self, position: &P) -> Option<u8> {
        if self.1.has_rung() {
            resume_unwind(Box::new(()));
        }
        self.0.get(position).copied()
    }
}

impl<P: Eq + Hash> NimbersStorer<P> for Table<'_, P> {
    fn store_nimber(&mut self, position: P, nimber: u8) {
        self.0.insert(position, nimber);
    }
}

/// Each vertex with its neighbours.
struct NodeKayles<S>(Vec<S>);
struct SmallerFirst<S>(PhantomData<S>);

macro_rules! node_kayles {
    ($($set:ty),*) => {$(
        impl NodeKayles<$set> {
            fn new(graph: &Graph) -> Self {
                let ball = |v| graph.neighbours(v).iter().chain([&v]).fold(0, |set, w| set | 1 << w.0);
                Self(graph.vertices().map(ball).collect())
            }

            fn balls(&self, mut set: $set) -> impl Iterator<Item = $set> {
                std::iter::from_fn(move || {
                    let v = (set != 0).then(|| set.trailing_zeros())?;
                    set &= set - 1;
                    Some(self.0[v as usize])
                })
            }
        }

        impl Game for NodeKayles<$set> {
            type Position = $set;
            type NimberSet = u128;

            fn moves_count(&self, left: &$set) -> u16 {
                left.count_ones() as u16
            }

            fn initial_position(&self) -> $set {
                <$set>::MAX >> (<$set>::BITS as usize - self.0.len())
            }
        }

        impl DecomposableGame for NodeKayles<$set> {
            type DecomposablePosition = $set;
            type Successors<'s> = std::vec::IntoIter<$set>;
            type HeuristicallyOrderedSuccessors<'s> = Self::Successors<'s>;
            type Components<'s> = smallvec::IntoIter<[$set; 8]>;

            fn successors(&self, &left: &$set) -> Self::Successors<'_> {
                let mut options = Vec::with_capacity(left.count_ones() as usize);
                options.extend(self.balls(left).map(|ball| left & !ball));
                options.into_iter()
            }

            fn successors_in_heuristic_ordered(&self, left: &$set) -> Self::Successors<'_> {
                self.successors(left)
            }

            fn decompose(&self, &(mut rest): &$set) -> Self::Components<'_> {
                let mut parts = smallvec::SmallVec::new();
                while rest != 0 {
                    let (before, mut fresh) = (rest, rest & rest.wrapping_neg());
                    while fresh != 0 {
                        rest &= !fresh;
                        fresh = self.balls(fresh).fold(0, |near, ball| near | ball) & rest;
                    }
                    parts.push(before & !rest);
                }
                parts.into_iter()
            }

            fn solver_with_stats<'s, S: 's + StatsCollector>(&'s self, _: S) -> Box<dyn SolverForDecomposableGame<Game = Self, StatsCollector = S> + 's> {
                unimplemented!("the race chooses the solver itself")
            }
        }

        impl DifficultEvaluator for SmallerFirst<$set> {
            type Game = NodeKayles<$set>;
            type PositionDifficult = u32;

            fn difficult_of(&self, _: &Self::Game, left: &$set) -> u32 {
                left.count_ones().pow(2)
            }
        }
    )*};
}
node_kayles!(u64, u128);

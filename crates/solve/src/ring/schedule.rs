//! Which classes are tried, and how. Each round has four times the effort of the last.

use std::collections::BTreeSet;

use foldhash::HashMap;
use graphgames_proof::family::Class;

use super::boards::Boards;
use super::class::{Attempt, Proof, Verdict};
use super::periods::{self, lcm};
use super::search::Halt;
use super::theorem::{self, Proved};
use super::{Question, in_parallel, shorten};
use crate::{Budget, Stop};

/// The least effort that an attempt is worth: about a millisecond.
const LEAST_EFFORT: u64 = 5_000;
/// How many units of effort the engine for single boards gets for one of ours.
const BOARD_EFFORT: u64 = 8;
/// Every period up to this is tried, with less effort than the likely ones.
const SHORT_PERIODS: u32 = 12;
/// The longest common period of all classes.
const COMMON_PERIOD: u32 = 5040;
/// The sizes of ring that are tried for each class. Each doubles the room and the window.
const SIZES: usize = 4;

/// How hard a theorem is worked at.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// The most rounds.
    rounds: u32,
    /// The effort that goes into making each part of a proof small.
    polish: u64,
}

impl Patience {
    /// For a theorem, however long its proof.
    pub const TO_PROVE: Self = Self { rounds: 24, polish: 50_000 };
    /// For the shortest proof, if there is a short one.
    pub const TO_EXPLAIN: Self = Self { rounds: 5, polish: 1_000_000 };
}

/// A way to try all the classes with one step.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Way {
    step: u32,
    size: usize,
    remembers: bool,
}

/// Why an attempt is not repeated with more effort.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dead {
    Refuted,
    Memory,
}

struct Schedule<'a> {
    question: &'a Question<'a>,
    budget: &'a Budget,
    boards: Boards,
    proofs: Vec<(Attempt, Proof)>,
    /// By the least n of the class.
    dead: HashMap<(u32, Way), Dead>,
    /// Whether something in this round lacked only effort.
    is_hungry: bool,
}

/// Proves as many classes as the budget allows.
pub fn prove(question: &Question, patience: Patience, budget: &Budget) -> Proved {
    let (boards, proofs, dead) = Default::default();
    let mut schedule = Schedule { question, budget, boards, proofs, dead, is_hungry: false };
    let stop = schedule.run(patience.rounds).err();
    let Schedule { boards, proofs, .. } = schedule;
    let proofs = shorten::all(question, proofs, patience.polish, budget);
    theorem::assemble(question.from, proofs, boards, stop)
}

impl Schedule<'_> {
    fn run(&mut self, rounds: u32) -> Result<(), Stop> {
        let (question, likely) = (self.question, periods::likely(self.question, self.budget)?);
        let mut steps = BTreeSet::from_iter(likely.iter().copied().chain(1..=SHORT_PERIODS));
        steps.retain(|&step| {
            (question.columns.n as usize * step as usize).is_multiple_of(question.ring.period())
        });
        for round in 0..rounds {
            let effort = (4 * LEAST_EFFORT) << (2 * round);
            for (size, &step) in
                (0..SIZES).flat_map(|size| steps.iter().map(move |step| (size, step)))
            {
                // Each period gets the same effort, which its classes share.
                let favoured =
                    u32::from(likely.contains(&step)) + u32::from(self.fits_boards(step));
                let share = (effort * 8 / u64::from(step)) >> (6 - 3 * favoured);
                let share =
                    if round == 0 && favoured > 0 { share.max(LEAST_EFFORT) } else { share };
                for remembers in [false, true] {
                    self.attempt_all(Way { step, size, remembers }, share)?;
                }
            }
            let small = theorem::small_cases(question.from, &self.classes());
            self.boards.solve(
                question,
                small.iter().copied(),
                effort * 4 * BOARD_EFFORT,
                self.budget,
            )?;
            let is_open = |&n: &u32| self.boards.winner(n).is_none() && !self.boards.is_hopeless(n);
            if !std::mem::take(&mut self.is_hungry) && !small.iter().any(is_open) {
                break;
            }
        }
        if self.dead.values().any(|&dead| dead == Dead::Memory) {
            Err(Stop::Memory)
        } else {
            Ok(())
        }
    }

    fn classes(&self) -> Vec<&Class> {
        self.proofs.iter().map(|(_, proof)| &proof.class).collect()
    }

    /// Whether the boards solved so far have this period, but for a few exceptions.
    fn fits_boards(&self, step: u32) -> bool {
        let solved = self.boards.solved.iter();
        let agree = Vec::from_iter(
            solved.filter_map(|(n, solved)| Some(self.boards.winner(n + step)? == solved.0)),
        );
        8 * agree.iter().filter(|&&agrees| !agrees).count() <= agree.len()
    }

    fn stands(&self, from: u32, step: u32) -> bool {
        let classes = self.classes();
        let mut members = (from..).step_by(step as usize).take(theorem::period(&classes) as usize);
        members.any(|n| theorem::class_of(n, &classes).is_none())
    }

    /// The ways that ask less than this one, and may still prove the class of `from`.
    fn simpler_ways(&self, from: u32, way: Way) -> u32 {
        let ways = (0..SIZES)
            .flat_map(|size| [false, true].map(|remembers| Way { size, remembers, ..way }));
        let is_alive = |other: &Way| {
            let least = self.first(*other);
            let member = (least..least + way.step).find(|n| n % way.step == from % way.step);
            member.is_some_and(|n| !self.dead.contains_key(&(n, *other)))
        };
        ways.take_while(|&other| other != way).filter(is_alive).count() as u32
    }

    fn first(&self, way: Way) -> u32 {
        self.question.least((3 * self.question.ring.reach() + 3) << way.size)
    }

    /// Tries each class that still stands. A way gets less effort while simpler ones are alive.
    fn attempt_all(&mut self, way: Way, effort: u64) -> Result<(), Stop> {
        let (question, Way { step, size, remembers }) = (self.question, way);
        if lcm(theorem::period(&self.classes()), step) > COMMON_PERIOD {
            return Ok(());
        }
        let firsts = (self.first(way)..).take(step as usize);
        let firsts =
            firsts.filter(|&from| !self.dead.contains_key(&(from, way)) && self.stands(from, step));
        let mut due =
            Vec::from_iter(firsts.map(|from| (from, effort >> (2 * self.simpler_ways(from, way)))));
        self.is_hungry |= due.iter().any(|&(_, effort)| effort < LEAST_EFFORT);
        due.retain(|&(_, effort)| effort >= LEAST_EFFORT);
        let board_effort = due.iter().map(|class| class.1).max().unwrap_or(0) * BOARD_EFFORT;
        self.boards.solve(question, due.iter().map(|class| class.0), board_effort, self.budget)?;
        let seconds = due
            .iter()
            .filter(|class| self.boards.winner(class.0).is_some())
            .map(|class| class.0 + step);
        self.boards.solve(question, Vec::from_iter(seconds), board_effort / 4, self.budget)?;

        // A narrow window keeps the finite game small, but long links look far back.
        let reach = question.ring.reach();
        let (mut attempts, window) = (Vec::new(), ((reach + 1).min(3) * reach) << size);
        for (from, effort) in due {
            let mut later =
                self.boards.solved.range(from..).filter(|(n, _)| (*n - from).is_multiple_of(step));
            match self.boards.winner(from) {
                Some(winner) if later.all(|(_, solved)| solved.0 == winner) => {
                    attempts.push(Attempt {
                        from,
                        step,
                        winner,
                        window,
                        remembers,
                        effort,
                        polish: 0,
                    });
                }
                Some(_) => _ = self.dead.insert((from, way), Dead::Refuted),
                None if self.boards.is_hopeless(from) => {
                    _ = self.dead.insert((from, way), Dead::Memory)
                }
                None => self.is_hungry = true,
            }
        }
        let mut end = Ok(());
        let verdicts =
            in_parallel(&attempts, self.budget, |&attempt, budget| attempt.run(question, budget));
        for (attempt, verdict) in attempts.into_iter().zip(verdicts) {
            match verdict {
                Ok(Verdict::Proved(proof)) => self.proofs.push((attempt, proof)),
                Ok(Verdict::Refuted { folded }) => {
                    let alike = Way { remembers: remembers || !folded, ..way };
                    self.dead.extend([way, alike].map(|way| ((attempt.from, way), Dead::Refuted)));
                }
                // A search that takes more steps than it has bytes is going round in circles.
                Err(Halt::Effort) if attempt.effort < self.budget.memory as u64 => {
                    self.is_hungry = true
                }
                Err(Halt::Effort | Halt::Stop(Stop::Memory)) => {
                    _ = self.dead.insert((attempt.from, way), Dead::Memory)
                }
                Err(Halt::Stop(stop)) => end = Err(stop),
            }
        }
        end
    }
}

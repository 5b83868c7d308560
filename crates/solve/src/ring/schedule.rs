//! Which classes are tried, and how. Each round has four times the effort of the last.

use std::collections::BTreeSet;

use foldhash::HashMap;
use graphgames_rules::token::Game;

use super::boards::Boards;
use super::class::{Attempt, Proof, Verdict};
use super::periods::{self, lcm};
use super::search::Halt;
use super::theorem::{self, Proved};
use super::{Question, in_parallel, matching};
use crate::{Budget, Stop};

/// The effort of the first round: about a millisecond for each attempt.
const FIRST_EFFORT: u64 = 10_000;
/// How many units of effort the engine for single boards gets for one of ours.
const BOARD_EFFORT: u64 = 16;
/// Every period up to this is tried, with less effort than the likely ones.
const SHORT_PERIODS: u32 = 12;
/// The longest common period of all classes.
const COMMON_PERIOD: u32 = 5040;
/// The sizes of ring that are tried for each class. Each has more room and a wider window.
const SIZES: usize = 4;
/// The effort for making one part of a proof small, and the most facts of a proof that gets it.
const POLISH: u64 = 400_000;
const POLISHED_FACTS: usize = 400;

/// The least n, the step, the size and whether the trail is remembered.
type Key = (u32, u32, usize, bool);

struct Schedule<'a> {
    question: &'a Question<'a>,
    budget: &'a Budget,
    boards: Boards,
    proofs: Vec<Proof>,
    /// The attempts that more effort cannot help, and whether that is for lack of memory.
    dead: HashMap<Key, bool>,
    /// Whether something in this round lacked only effort.
    is_hungry: bool,
}

/// Proves as many classes as the budget allows.
pub fn prove(question: &Question, budget: &Budget) -> Proved {
    let (boards, proofs, dead) = Default::default();
    let mut schedule = Schedule { question, budget, boards, proofs, dead, is_hungry: true };
    let stop = schedule.run().err();
    theorem::assemble(question.from, schedule.proofs, schedule.boards, stop)
}

impl Schedule<'_> {
    fn run(&mut self) -> Result<(), Stop> {
        let (question, likely) = (self.question, periods::likely(self.question, self.budget)?);
        let mut steps = BTreeSet::from_iter(likely.iter().copied().chain(1..=SHORT_PERIODS));
        steps.retain(|&step| {
            (question.columns.n as usize * step as usize).is_multiple_of(question.ring.period())
        });
        let mut effort = FIRST_EFFORT;
        while std::mem::take(&mut self.is_hungry) {
            for size in 0..SIZES {
                for &step in &steps {
                    // A proof with one period is also one with its multiples.
                    let is_longest = likely.contains(&step)
                        && !likely.iter().any(|&s| s > step && s % step == 0);
                    let share = effort >> (2 * size + if is_longest { 0 } else { 3 });
                    for remembers in [false, true] {
                        self.attempt_all(
                            step,
                            size,
                            remembers,
                            if size == 0 { share.max(FIRST_EFFORT) } else { share },
                        )?;
                    }
                }
            }
            let small = Vec::from_iter(theorem::small_cases(question.from, &self.proofs));
            self.boards.solve(
                question,
                small.iter().copied(),
                effort.saturating_mul(4 * BOARD_EFFORT),
                self.budget,
            )?;
            self.is_hungry |= small
                .iter()
                .any(|&n| self.boards.winner(n).is_none() && !self.boards.is_hopeless(n));
            effort = effort.saturating_mul(4);
        }
        if self.dead.values().any(|&for_memory| for_memory) { Err(Stop::Memory) } else { Ok(()) }
    }

    /// The least n with so many columns on each side of the start.
    fn least(&self, room: usize) -> u32 {
        let columns = (self.question.start_column() + 2 * room + 1) as i64;
        (self.question.from..)
            .find(|&n| self.question.columns.at(n.into()) >= columns)
            .expect("the ring grows")
    }

    fn is_proved(&self, residue: u32, step: u32) -> bool {
        let mut members =
            (residue..).step_by(step as usize).take(theorem::period(&self.proofs) as usize);
        members.all(|n| {
            self.proofs
                .iter()
                .any(|proof| n % proof.class.step == proof.class.from % proof.class.step)
        })
    }

    /// Tries each class with this step that still stands.
    fn attempt_all(
        &mut self,
        step: u32,
        size: usize,
        remembers: bool,
        effort: u64,
    ) -> Result<(), Stop> {
        let (question, reach) = (self.question, self.question.ring.reach());
        let least = self.least((3 * reach + 3) << size);
        let mut firsts = Vec::from_iter(least..least + step);
        firsts.retain(|&from| {
            !self.dead.contains_key(&(from, step, size, remembers)) && !self.is_proved(from, step)
        });
        if firsts.is_empty() || lcm(theorem::period(&self.proofs), step) > COMMON_PERIOD {
            return Ok(());
        }
        if effort < FIRST_EFFORT {
            self.is_hungry = true;
            return Ok(());
        }
        let board_effort = effort.saturating_mul(BOARD_EFFORT);
        self.boards.solve(question, firsts.iter().copied(), board_effort, self.budget)?;
        let seconds = firsts
            .iter()
            .filter(|&&from| self.boards.winner(from).is_some())
            .map(|from| from + step);
        self.boards.solve(question, Vec::from_iter(seconds), board_effort / 4, self.budget)?;
        let mut attempts = Vec::new();
        for from in firsts {
            let Some(winner) = self.boards.winner(from) else {
                self.is_hungry |= !self.boards.is_hopeless(from);
                continue;
            };
            let mut later =
                self.boards.solved.range(from..).filter(|(n, _)| (*n - from).is_multiple_of(step));
            if later.all(|(_, solved)| solved.0 == winner) {
                let window = (2 * reach) << size;
                attempts.push(Attempt { from, step, winner, window, remembers, effort, polish: 0 });
            }
        }
        let mut end = Ok(());
        let verdicts =
            in_parallel(&attempts, self.budget, |&attempt, budget| self.attempt(attempt, budget));
        for (attempt, verdict) in attempts.iter().zip(verdicts) {
            let key = (attempt.from, step, size, remembers);
            if std::env::var_os("GG_TRACE").is_some() {
                eprintln!(
                    "{attempt:?} {}",
                    match &verdict {
                        Ok(Verdict::Proved(p)) =>
                            format!("PROVED {} from {}", p.facts.len(), p.class.from),
                        Ok(Verdict::Refuted { folded }) => format!("refuted {folded}"),
                        Err(h) => format!("{h:?}"),
                    }
                );
            }
            match verdict {
                Ok(Verdict::Proved(proof)) => self.proofs.push(proof),
                Ok(Verdict::Refuted { folded }) => {
                    self.dead.extend([
                        (key, false),
                        ((attempt.from, step, size, remembers || !folded), false),
                    ]);
                }
                Err(Halt::Effort) => self.is_hungry = true,
                Err(Halt::Stop(Stop::Memory)) => drop(self.dead.insert(key, true)),
                Err(Halt::Stop(stop)) => end = Err(stop),
            }
        }
        end
    }

    /// Runs an attempt. A short proof is then made simpler, and carried down to smaller n.
    fn attempt(&self, attempt: Attempt, budget: &Budget) -> Result<Verdict, Halt> {
        let run = |attempt: Attempt| match self.question.is_matching() {
            true => matching::prove(attempt, self.question, budget).map_err(Halt::Stop),
            false => attempt.run(self.question, budget),
        };
        let mut best = match run(attempt)? {
            Verdict::Proved(proof) if proof.facts.len() <= POLISHED_FACTS => proof,
            verdict => return Ok(verdict),
        };
        let margin =
            self.question.ring.reach() * if self.question.game == Game::Feedback { 2 } else { 1 };
        let smaller = (self.least(margin + 1)..=attempt.from).rev().step_by(attempt.step as usize);
        for from in smaller {
            match run(Attempt {
                from,
                polish: POLISH,
                effort: attempt.effort.saturating_mul(2),
                ..attempt
            }) {
                Ok(Verdict::Proved(proof)) if proof.facts.len() <= best.facts.len() => best = proof,
                _ if from == attempt.from => {}
                _ => break,
            }
        }
        Ok(Verdict::Proved(best))
    }
}

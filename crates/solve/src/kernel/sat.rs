//! An independent solution of parity equations, as a question of satisfiability.

use std::cell::{Cell, RefCell};

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use fixedbitset::FixedBitSet;

use super::chase::System;
use super::meter::Meter;
use crate::Halt;

/// The longest sum that is written out as clauses; a longer one is cut up by new variables.
const WIDTH: usize = 4;

// What the solver's work and memory are charged as. It reports neither.
const CLAUSE_STEPS: usize = 128;
const DECISION_STEPS: usize = 256;
const CONFLICT_STEPS: usize = 4096;
const VARIABLE_BYTES: usize = 256;

/// A clause with its two watches, and as much again for growing vectors and garbage collection.
fn clause_bytes(clause: &[Lit]) -> usize {
    2 * (24 + size_of_val(clause))
}

/// A solution of `system` that is an independent set, if there is one.
pub(super) fn solve(system: &System, meter: Meter) -> Result<Option<FixedBitSet>, Halt> {
    let shared = SharedMeter { meter: RefCell::new(meter), halt: Cell::new(None) };
    let mut formula =
        Formula { solver: Solver::new(SolverOpts::default(), &shared), shared: &shared };
    let component = system.component;
    let chosen: Vec<Lit> =
        (0..component.order()).map(|_| formula.variable()).collect::<Result<_, _>>()?;
    for v in 0..component.order() {
        if system.unknowns[v] {
            for w in component.neighbours(v).filter(|&w| w > v && system.unknowns[w]) {
                formula.clause(vec![!chosen[v], !chosen[w]])?;
            }
        } else {
            formula.clause(vec![!chosen[v]])?;
        }
        formula.sum(system.terms(v).map(|w| chosen[w]).collect(), system.odd[v])?;
    }
    let answer = formula.solver.solve_limited(&[]);
    if answer == lbool::TRUE {
        Ok(Some(component.set(|v| formula.solver.value_lit(chosen[v]) == lbool::TRUE)))
    } else if answer == lbool::FALSE {
        Ok(None)
    } else {
        Err(shared.halt.get().expect("the solver gives up only when it is told to"))
    }
}

struct Formula<'w, 'b> {
    solver: Solver<&'w SharedMeter<'b>>,
    shared: &'w SharedMeter<'b>,
}

impl Formula<'_, '_> {
    fn variable(&mut self) -> Result<Lit, Halt> {
        self.shared.charge(CLAUSE_STEPS, VARIABLE_BYTES)?;
        Ok(Lit::new(self.solver.new_var_default(), true))
    }

    fn clause(&mut self, mut clause: Vec<Lit>) -> Result<(), Halt> {
        self.shared.charge(CLAUSE_STEPS, clause_bytes(&clause))?;
        // The solver remembers a contradiction, and reports it when asked to solve.
        self.solver.add_clause_reuse(&mut clause);
        Ok(())
    }

    /// Requires an odd, or an even, number of `terms` to hold.
    fn sum(&mut self, mut terms: Vec<Lit>, odd: bool) -> Result<(), Halt> {
        while terms.len() > WIDTH {
            let partial = self.variable()?;
            let mut part = terms.split_off(terms.len() - (WIDTH - 1));
            part.push(partial);
            self.sum(part, false)?;
            terms.push(partial);
        }
        for wrong in (0..1u32 << terms.len()).filter(|set| (set.count_ones() % 2 == 1) != odd) {
            let differs =
                |(i, &term): (usize, &Lit)| if wrong >> i & 1 == 1 { !term } else { term };
            self.clause(terms.iter().enumerate().map(differs).collect())?;
        }
        Ok(())
    }
}

/// The meter, as the solver's callbacks can reach it.
struct SharedMeter<'b> {
    meter: RefCell<Meter<'b>>,
    halt: Cell<Option<Halt>>,
}

impl SharedMeter<'_> {
    fn charge(&self, steps: usize, bytes: usize) -> Result<(), Halt> {
        let mut meter = self.meter.borrow_mut();
        meter.hold(bytes).and_then(|()| meter.step(steps))
    }

    /// Charges work that cannot be refused, and keeps the first reason to stop.
    fn note(&self, steps: usize, bytes: usize) {
        self.halt.set(self.halt.get().or(self.charge(steps, bytes).err()));
    }
}

impl Callbacks for &SharedMeter<'_> {
    fn on_new_clause(&mut self, clause: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.note(CONFLICT_STEPS, clause_bytes(clause));
        }
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.meter.borrow_mut().release(clause_bytes(clause));
    }

    fn stop(&self) -> bool {
        self.note(DECISION_STEPS, 0);
        self.halt.get().is_some()
    }
}

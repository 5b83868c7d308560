//! Parity equations on a graph, and the sparse half of their elimination.
//!
//! An equation with one unknown left determines it. When there is no such equation, unknowns of a
//! shortest one are declared *seeds*. In the end every unknown follows from the seeds by a *chase*,
//! and the unused equations are *checks* on the seeds. Nothing fills in, and a lattice needs about
//! as many seeds as it is wide. This is structured Gaussian elimination, or inactivation decoding.

use fixedbitset::FixedBitSet;

use super::component::Component;
use super::meter::Meter;
use crate::Halt;

/// Equations with at least this many unknowns left count as equally long.
const LONG: usize = 8;

/// Asks for a subset of `unknowns` to which just the places in `odd` have an odd number of edges.
pub(super) struct System<'c> {
    pub component: &'c Component<'c>,
    pub unknowns: FixedBitSet,
    pub odd: FixedBitSet,
}

impl<'c> System<'c> {
    /// The equations for the rest of a kernel through the start.
    ///
    /// On a bipartite board the part of a kernel on the start's side is a kernel as well.
    pub fn kernels(component: &'c Component) -> Self {
        let mut unknowns =
            component.set(|v| v > 0 && !(component.is_bipartite() && component.is_on_far_side(v)));
        component.neighbours(0).for_each(|v| unknowns.remove(v));
        let mut odd = FixedBitSet::with_capacity(component.order());
        odd.extend(component.row(0));
        Self { component, unknowns, odd }
    }

    /// The equations for a set on the far side to which the start alone has an odd number of edges.
    pub fn odd_at_start(component: &'c Component) -> Self {
        let unknowns = component.set(|v| component.is_on_far_side(v));
        Self { component, unknowns, odd: component.set(|v| v == 0) }
    }

    /// The unknowns in the equation of `place`.
    pub fn terms(&self, place: usize) -> impl Iterator<Item = usize> {
        self.component.row(place).filter(|&v| self.unknowns[v])
    }
}

/// The order in which the unknowns of a system follow from its seeds.
pub(super) struct Chase<'s> {
    system: &'s System<'s>,
    pub seeds: Vec<u32>,
    /// No check depends on the seeds after the first so many.
    pub checked: usize,
    /// An unknown, and the equation that gives it from the seeds and the earlier unknowns.
    steps: Vec<(u32, u32)>,
    pub checks: Vec<u32>,
    /// The value of each place in 64 chases at once, one in each bit.
    values: Vec<u64>,
    /// The chases that take the right-hand side into account; the others are homogeneous.
    affine: u64,
}

impl<'s> Chase<'s> {
    pub fn plan(system: &'s System, meter: &mut Meter) -> Result<Self, Halt> {
        let component = system.component;
        meter.hold(96 * component.order())?;
        let (mut open, mut unused) = (system.unknowns.clone(), component.set(|_| true));
        let last_steps = defer(system, &mut open, &mut unused, meter)?;
        let mut agenda = Agenda { left: vec![0; component.order()], ..Agenda::default() };
        for equation in unused.clone().ones() {
            meter.step(4 + component.degree(equation))?;
            agenda.left[equation] = system.terms(equation).count() as u32;
            unused.set(equation, agenda.left[equation] > 0 || system.odd[equation]);
        }
        (0..component.order()).rev().for_each(|equation| agenda.file(equation));
        let (mut seeds, mut steps) = (Vec::new(), Vec::new());
        while let Some(equation) = agenda.shortest() {
            unused.remove(equation);
            for v in component.row(equation) {
                if open[v] {
                    meter.step(8 * component.degree(v))?;
                    open.remove(v);
                    // The matrix is symmetric, so the row of v lists the equations that hold v.
                    component.row(v).for_each(|other| agenda.shorten(other));
                    match agenda.left[equation] {
                        0 => steps.push((v as u32, equation as u32)),
                        _ => seeds.push(v as u32),
                    }
                }
            }
        }
        steps.extend(last_steps.iter().rev());
        let checked = seeds.len();
        seeds.extend(open.ones().map(|v| v as u32));
        let checks = unused.ones().map(|equation| equation as u32).collect();
        let values = vec![0; component.order()];
        Ok(Self { system, seeds, checked, steps, checks, values, affine: 0 })
    }

    /// Runs 64 chases. Each pair in `planted` is a seed's index and the chases in which it is 1.
    pub fn run(
        &mut self,
        planted: impl Iterator<Item = (usize, u64)>,
        affine: u64,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        meter.step(self.system.component.weight() as usize)?;
        self.values.fill(0);
        self.affine = affine;
        for (seed, chases) in planted {
            self.values[self.seeds[seed] as usize] |= chases;
        }
        for &(v, equation) in &self.steps {
            self.values[v as usize] = self.violations(equation);
        }
        Ok(())
    }

    /// The chases of the last run in which `equation` fails.
    pub fn violations(&self, equation: u32) -> u64 {
        let wanted = if self.system.odd[equation as usize] { self.affine } else { 0 };
        let neighbours = self.system.component.neighbours(equation as usize);
        neighbours.fold(wanted, |sum, v| sum ^ self.values[v])
    }

    /// For each place, the chases of the last run in which it is 1.
    pub fn values(&self) -> &[u64] {
        &self.values
    }
}

/// Sets aside each equation that has an unknown to itself, with that unknown, which can satisfy it
/// at the end of a chase. They are returned last step first. A forest then needs no checked seed.
fn defer(
    system: &System,
    open: &mut FixedBitSet,
    unused: &mut FixedBitSet,
    meter: &mut Meter,
) -> Result<Vec<(u32, u32)>, Halt> {
    let component = system.component;
    meter.step(component.weight() as usize)?;
    let mut uses: Vec<_> = (0..component.order()).map(|v| component.row(v).count()).collect();
    let mut lone: Vec<_> = open.ones().filter(|&v| uses[v] == 1).collect();
    let mut steps = Vec::new();
    while let Some(v) = lone.pop() {
        let Some(equation) = component.row(v).find(|&equation| unused[equation]) else { continue };
        meter.step(8 * component.degree(equation))?;
        open.remove(v);
        unused.remove(equation);
        steps.push((v as u32, equation as u32));
        for other in system.terms(equation) {
            uses[other] -= 1;
            lone.extend((uses[other] == 1).then_some(other));
        }
    }
    Ok(steps)
}

/// The equations by the number of unknowns that they have left.
#[derive(Default)]
struct Agenda {
    left: Vec<u32>,
    /// An equation is filed again as it shortens. Its older entries surface once it has none left.
    by_length: [Vec<u32>; LONG],
}

impl Agenda {
    fn file(&mut self, equation: usize) {
        if let Some(length) = (self.left[equation] as usize).min(LONG).checked_sub(1) {
            self.by_length[length].push(equation as u32);
        }
    }

    /// Takes an unknown off `equation`. A deferred equation stays at none.
    fn shorten(&mut self, equation: usize) {
        self.left[equation] = self.left[equation].saturating_sub(1);
        if (self.left[equation] as usize) < LONG {
            self.file(equation);
        }
    }

    fn shortest(&mut self) -> Option<usize> {
        let entries = std::iter::from_fn(|| self.by_length.iter_mut().find_map(Vec::pop));
        entries.map(|equation| equation as usize).find(|&equation| self.left[equation] > 0)
    }
}

//! The search of an affine space for an independent set.
//!
//! Fixing a place is one step of elimination, so every linear consequence of a choice is drawn at
//! once, and no branch is longer than the dimension. A step changes the basis but not its span, and
//! keeps the offset in the space. So taking choices back only means restoring the dimension.

use fixedbitset::FixedBitSet;

use super::component::Component;
use super::elimination::Space;
use super::meter::{Meter, pass};
use crate::Halt;

/// A member of `space` that is independent in `component`, if there is one.
pub(super) fn independent(
    component: &Component,
    space: Space,
    meter: &mut Meter,
) -> Result<Option<FixedBitSet>, Halt> {
    let mut search = Backtracking { component, dimension: space.basis.len(), space, meter };
    // The places that were put in and are yet to be tried out, with the dimension before.
    let mut choices = Vec::new();
    loop {
        if search.propagate()? {
            let Some(v) = search.first_clash()? else { return Ok(Some(search.space.offset)) };
            choices.push((v, search.dimension));
            search.fix(v, true)?;
        } else {
            let Some((v, dimension)) = choices.pop() else { return Ok(None) };
            search.dimension = dimension;
            search.fix(v, false)?;
        }
    }
}

struct Backtracking<'a, 'b> {
    component: &'a Component<'a>,
    space: Space,
    /// The first so many members of the basis span what the choices leave.
    dimension: usize,
    meter: &'a mut Meter<'b>,
}

impl Backtracking<'_, '_> {
    /// Keeps the sets in which `v` has this value, and says whether there are any.
    fn fix(&mut self, v: usize, value: bool) -> Result<bool, Halt> {
        self.meter.step(self.dimension)?;
        let Space { offset, basis } = &mut self.space;
        let Some(found) = basis[..self.dimension].iter().rposition(|set| set[v]) else {
            return Ok(offset[v] == value);
        };
        self.dimension -= 1;
        basis.swap(found, self.dimension);
        let (rest, retired) = basis.split_at_mut(self.dimension);
        let wrong_offset = (offset[v] != value).then_some(offset);
        for set in rest[..found].iter_mut().filter(|set| set[v]).chain(wrong_offset) {
            self.meter.step(pass(set.len()))?;
            set.symmetric_difference_with(&retired[0]);
        }
        Ok(true)
    }

    /// Puts out the neighbours of every place that must be in, and says whether any set is left.
    fn propagate(&mut self) -> Result<bool, Halt> {
        let component = self.component;
        loop {
            let dimension = self.dimension;
            let mut free = FixedBitSet::with_capacity(component.order());
            self.meter.step((dimension + 8) * pass(free.len()))?;
            self.space.basis[..dimension].iter().for_each(|set| free.union_with(set));
            let mut forced = self.space.offset.clone();
            forced.difference_with(&free);
            for v in forced.ones() {
                self.meter.step(2 * component.degree(v))?;
                for w in component.neighbours(v) {
                    if forced[w] || (free[w] && !self.fix(w, false)?) {
                        return Ok(false);
                    }
                    free.remove(w);
                }
            }
            if self.dimension == dimension {
                return Ok(true);
            }
        }
    }

    /// The place nearest the start that is in the offset along with a neighbour. After
    /// [`Self::propagate`] it can take either value.
    fn first_clash(&mut self) -> Result<Option<usize>, Halt> {
        let set = &self.space.offset;
        for v in set.ones() {
            self.meter.step(2 * self.component.degree(v))?;
            if self.component.neighbours(v).any(|w| set[w]) {
                return Ok(Some(v));
            }
        }
        Ok(None)
    }
}

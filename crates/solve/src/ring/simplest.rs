//! The proof with the fewest cases, by iterative deepening on its cost.

use std::sync::Arc;

use foldhash::HashMap;

use super::cells::Cells;
use super::position::{Key, RingPosition};
use super::search::{Search, conclude};
use super::store::Fact;
use crate::Halt;

/// The greatest cost that is tried. No reader wants a longer proof.
pub(super) const READABLE: u32 = 160;

pub(super) struct Simplifier<'s, 'a> {
    search: &'s mut Search<'a>,
    /// The least that the proof of each position can cost.
    bounds: HashMap<(Key, Cells), u32>,
}

impl<'s, 'a> Simplifier<'s, 'a> {
    /// Spends `effort` on the cheapest proof of any of the positions. What it finds is in the store.
    pub fn run(
        search: &'s mut Search<'a>,
        positions: &[RingPosition],
        effort: u64,
    ) -> Result<(), Halt> {
        let (before, most, bytes) = (search.effort, search.most_effort, search.bytes);
        search.most_effort = before.saturating_add(effort);
        let mut simplifier = Simplifier { search: &mut *search, bounds: HashMap::default() };
        let mut tries = (0..=READABLE)
            .flat_map(|bound| positions.iter().map(move |position| (position, bound)));
        let end = tries.find_map(|(position, bound)| simplifier.least(position, bound).transpose());
        (search.effort, search.most_effort, search.bytes) = (before, most, bytes);
        match end {
            Some(Err(halt @ Halt::Stop(stop))) if stop != crate::Stop::Memory => Err(halt),
            _ => Ok(()),
        }
    }

    /// The cheapest proof, if it costs at most `bound`.
    fn least(&mut self, position: &RingPosition, bound: u32) -> Result<Option<Arc<Fact>>, Halt> {
        self.search.tick()?;
        let key = (position.key(), position.cells.clone());
        let mut lower = match self.bounds.get(&key) {
            Some(&lower) => lower,
            None => self.first_bound(position),
        };
        let mut known = (lower <= bound).then(|| self.search.cheapest(position)).flatten();
        while lower <= bound && known.as_ref().is_none_or(|known| lower < known.cost) {
            match self.within(position, lower)? {
                Some(fact) => {
                    self.search.learn(position, &fact);
                    known = Some(fact);
                }
                None => lower += 1,
            }
        }
        self.bounds.insert(key, lower);
        Ok(known.filter(|known| known.cost <= bound))
    }

    /// Looks for a kernel, even where a longer proof is known.
    fn first_bound(&mut self, position: &RingPosition) -> u32 {
        self.search.bytes += 64 + 2 * size_of::<Cells>();
        let steps = Search::usual_steps(position);
        let fact =
            self.search.kernel(position, steps, false).or_else(|| self.search.probe(position, 0));
        if fact.is_some_and(|fact| !fact.proved) { u32::MAX } else { 0 }
    }

    fn within(&mut self, position: &RingPosition, bound: u32) -> Result<Option<Arc<Fact>>, Halt> {
        let Some(options) = self.search.game.options(position) else { return Ok(None) };
        let cases = if options.is_provers { 0 } else { options.steps.len() as u32 };
        let (Some(mut left), mut facts) = (bound.checked_sub(cases), Vec::new()) else {
            return Ok(None);
        };
        for step in &options.steps {
            match self.least(&position.after(step), left)? {
                Some(fact) if options.is_provers => {
                    return Ok(Some(conclude(position, &options, &[(step, &fact)])));
                }
                Some(fact) => {
                    left -= fact.cost;
                    facts.push(fact);
                }
                None if options.is_provers => {}
                None => return Ok(None),
            }
        }
        let steps = Vec::from_iter(options.steps.iter().zip(facts.iter().map(|fact| &**fact)));
        Ok((!options.is_provers).then(|| conclude(position, &options, &steps)))
    }
}

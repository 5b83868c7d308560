//! Values other than the outcome: from [counts of twins](super::twins), or from the answers to
//! questions with a [clock](super::clock).

use graphgames_rules::Measure;
use graphgames_rules::token::{Game, Position};

use super::rule::Rule;
use super::twins::Twins;
use super::{Evaluation, MOST_CELLS, Solver};
use crate::{Budget, Stop};

/// The search of all options for a length gets one warm-up for so many cells.
const CELLS_PER_WARM_UP: u64 = 16;

impl Solver<'_> {
    /// The value, if the board has so many twins that counting them is the best way to it.
    pub(super) fn by_counts(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<u32>, Stop> {
        let Self { game, graph, measure, techniques, .. } = *self;
        if !techniques.twins || measure == Measure::Outcome || !self.searchable {
            return Ok(None);
        }
        if self.twins.is_none() {
            self.twins = Some(Twins::new(game, graph, measure, budget)?);
        }
        if matches!(self.twins, Some(None)) {
            return Ok(None);
        }
        // A matching often shows at once that the nimber is 0 or 1.
        let has_matchings = game != Game::Mac && !graph.is_directed() && techniques.kernels;
        if measure == Measure::Nimber && has_matchings && techniques.clocks {
            for heap in 0..2 {
                let found = self.attempt(position, Some(heap), techniques.warm_up, budget);
                if found.transpose()?.is_some_and(|found| found.value == 0) {
                    return Ok(Some(heap.into()));
                }
            }
        }
        let (budget, twins) = (self.share(budget), self.twins.iter().flatten());
        twins.map(|twins| twins.value(position, &mut self.nodes, &budget)).next().transpose()
    }

    /// The least heap beside which the mover loses.
    pub(super) fn nimber(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Evaluation, Stop> {
        let outcome = self.outcomes().value(position, budget)?;
        if outcome.value == 0 {
            self.method = self.outcomes().method;
            return Ok(outcome);
        }
        if Rule::new(position, self.measure, true).cells(self.graph) > MOST_CELLS {
            return self.search(position, None, budget);
        }
        let mut heap = 1;
        while self.search(position, Some(heap), budget)?.value == 1 {
            heap += 1;
        }
        Ok(Evaluation { value: heap.into(), best: outcome.best })
    }

    /// The winner is given 0, 1, 2, ... turns, soon in growing strides, until they suffice. Then the
    /// gap is halved. The last question that the mover wins gives the best move.
    pub(super) fn length(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Evaluation, Stop> {
        let cells = Rule::new(position, self.measure, true).cells(self.graph);
        // On long thin boards one pass over all options is quicker than many questions.
        let effort = self.techniques.warm_up * cells as u64 / CELLS_PER_WARM_UP;
        if effort > 0
            && let Some(end) = self.attempt(position, None, effort, budget)
        {
            return end;
        }
        let outcome = self.outcomes().value(position, budget)?.value;
        let moves = |turns: u16| 2 * turns + outcome as u16;
        let (mut least, mut enough, mut best) = (0u16, None, None);
        while enough != Some(least) {
            let guess = (least + least / 4).min(cells as u16 / 2);
            let turns = enough.map_or(guess, |most| least.midpoint(most));
            let reply = self.search(position, Some(moves(turns) + 1), budget)?;
            if reply.value == 1 {
                best = reply.best;
            }
            if reply.value == outcome {
                enough = Some(turns);
            } else {
                least = turns + 1;
            }
        }
        Ok(Evaluation { value: moves(least).into(), best })
    }
}

//! The witness of an outcome: its first moves, and a reason for each loss that they lead to.

use graphgames_graph::Vertex;
use graphgames_proof::token::{Line, Loss, Witness};
use graphgames_rules::Measure;
use graphgames_rules::token::{Game, Position};

use super::{Evaluation, Solver, root_kernel};
use crate::matching::Decomposition;
use crate::{Budget, Stop};

impl Solver<'_> {
    /// The witness for the outcome of `position`, which [`Self::evaluate`] gave as `evaluation`.
    ///
    /// # Panics
    /// If the solver's measure is not [`Measure::Outcome`], or the evaluation is wrong.
    pub fn witness(
        &mut self,
        position: &Position,
        evaluation: Evaluation,
        budget: &Budget,
    ) -> Result<Witness, Stop> {
        assert_eq!(self.measure, Measure::Outcome);
        let mut witness = Witness::default();
        let mut lines = vec![Vec::from_iter(evaluation.best.filter(|_| evaluation.value == 1))];
        // The opening of feedback is no move of edge geography, so it is spelt out.
        if self.game == Game::Feedback && position.trail().is_empty() && evaluation.value == 0 {
            if let Some(loss) = self.plain_loss(position, &mut witness, budget)? {
                witness.lines.push(Line { moves: Vec::new(), loss });
                return Ok(witness);
            }
            lines = self.replies(position, budget)?;
        }
        let (mut searched, mut places) = (Vec::new(), Vec::new());
        let mut end = position.clone();
        for line in lines {
            self.step(budget)?;
            line.iter().for_each(|&to| end.play(to).expect("a listed move is legal"));
            let loss = self.plain_loss(&end, &mut witness, budget)?.unwrap_or_else(|| {
                searched.push(line.clone());
                places.push(witness.lines.len());
                Loss::Stuck
            });
            line.iter().for_each(|_| end.undo());
            witness.lines.push(Line { moves: line.iter().map(|to| to.0).collect(), loss });
        }
        if !searched.is_empty() {
            let budget = &self.share(budget);
            let losses =
                self.engine(position, false)?.certify(position, &searched, &mut witness, budget)?;
            std::iter::zip(places, losses).for_each(|(at, loss)| witness.lines[at].loss = loss);
        }
        Ok(witness)
    }

    /// Each move of a lost position, with a winning reply.
    fn replies(&mut self, position: &Position, budget: &Budget) -> Result<Vec<Vec<Vertex>>, Stop> {
        let mut scratch = position.clone();
        let line = |to| {
            let reply = scratch.after(to, |next| self.value(next, budget))?.best;
            Ok(vec![to, reply.expect("every move of a lost position has a reply")])
        };
        position.moves().into_iter().map(line).collect()
    }

    /// The reason for a loss that needs no search.
    fn plain_loss(
        &self,
        position: &Position,
        witness: &mut Witness,
        budget: &Budget,
    ) -> Result<Option<Loss>, Stop> {
        if position.moves().is_empty() {
            return Ok(Some(Loss::Stuck));
        }
        let is_matched =
            matches!(self.game, Game::Aac | Game::VertexGeography) && !self.graph.is_directed();
        if self.techniques.kernels && is_matched {
            let left = &position.line()[..position.trail().len()];
            let mut found = Decomposition::new(self.graph, left, budget)?.witness(position.head());
            return Ok(found.lines.pop().map(|line| line.loss));
        }
        if !(self.techniques.root_kernel && self.has_even_kernels()) {
            return Ok(None);
        }
        Ok(root_kernel::kernel_fact(position, !self.searchable, budget)?.map(|fact| {
            witness.facts.push(fact);
            Loss::Fact(witness.facts.len() as u32 - 1, 0)
        }))
    }
}

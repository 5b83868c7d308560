//! Findings from a maximum matching.

use graphgames_board::Vertex;
use graphgames_solve::matching::Decomposition;
use graphgames_solve::{Budget, Stop};

use super::{Finding, Question};

/// Answers for every head, once the token has left some vertices.
pub(super) struct Matcher<'a> {
    question: Question<'a>,
    decomposition: Result<Decomposition<'a>, Stop>,
}

impl<'a> Matcher<'a> {
    pub fn new(question: &Question<'a>, left: &[Vertex], budget: &Budget) -> Self {
        let decomposition = Decomposition::new(question.board.graph(), left, budget);
        Self { question: *question, decomposition }
    }

    pub fn find(&mut self, head: Vertex, budget: &Budget) -> Finding {
        let mut finding = Finding::new("matching");
        let decomposition = match &mut self.decomposition {
            Ok(decomposition) => decomposition,
            Err(stop) => return Finding { stop: Some(*stop), ..finding },
        };
        let winners =
            self.question.request.moves.then(|| decomposition.winning_moves(head, budget));
        let neighbours = self.question.board.graph().neighbours(head).iter().copied();
        let legal = neighbours.filter(|&to| decomposition.part(to).is_some());
        let winning = decomposition.winning_move(head);
        finding.value = Some(winning.is_some().into());
        finding.best = winning.or_else(|| legal.clone().next());
        finding.witness = self.question.request.proof.then(|| decomposition.witness(head));
        if let Some(winners) = winners {
            let value = |to| Some(winners.as_ref().ok()?.binary_search(&to).is_err().into());
            finding.options = Some(legal.map(|to| (to, value(to))).collect());
            finding.stop = winners.err();
        }
        finding
    }
}

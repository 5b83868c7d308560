//! Findings from a maximum matching.

use graphgames_graph::{Graph, Vertex};
use graphgames_rules::Measure;
use graphgames_solve::matching::Decomposition;
use graphgames_solve::{Budget, Stop};

use super::Finding;
use crate::ask::{Question, Setting, Shortcut};

/// Answers for every head, once the token has left some vertices.
pub(super) struct Matcher<'a> {
    graph: &'a Graph,
    question: &'a Question,
    decomposition: Result<Decomposition<'a>, Stop>,
}

impl<'a> Matcher<'a> {
    /// Whether maximum matchings answer the question.
    pub fn suits(setting: &Setting) -> bool {
        Shortcut::of(setting.question.game) == Some(Shortcut::Matching)
            && setting.measure == Measure::Outcome
            && !setting.board.graph().is_directed()
    }

    pub fn new(setting: &Setting<'a>, left: &[Vertex], budget: &Budget) -> Self {
        let (graph, question) = (setting.board.graph(), setting.question);
        Self { graph, question, decomposition: Decomposition::new(graph, left, budget) }
    }

    pub fn find(&mut self, head: Vertex, budget: &Budget) -> Finding {
        let mut finding = Finding::new("matching");
        let decomposition = match &mut self.decomposition {
            Ok(decomposition) => decomposition,
            Err(stop) => return Finding { stop: Some(*stop), ..finding },
        };
        let winners = self.question.moves.then(|| decomposition.winning_moves(head, budget));
        let neighbours = self.graph.neighbours(head).iter().copied();
        let legal = neighbours.filter(|&to| decomposition.part(to).is_some());
        let winning = decomposition.winning_move(head);
        finding.value = Some(winning.is_some().into());
        finding.best = winning.or_else(|| legal.clone().next());
        finding.witness = self.question.needs_proof().then(|| decomposition.witness(head));
        if let Some(winners) = winners {
            let value = |to| Some(winners.as_ref().ok()?.binary_search(&to).is_err().into());
            finding.options = Some(legal.map(|to| (to, value(to))).collect());
            finding.stop = winners.err();
        }
        finding
    }
}

//! Every start of a board: one decomposition, or one search for each orbit.

use std::time::Instant;

use graphgames_board::symmetry::{self, Orbits, Permutation};
use graphgames_board::{Board, Vertex};
use graphgames_rules::token::Position;
use graphgames_solve::Budget;

use super::{Finding, Matcher, Question, Searcher, report};
use crate::{Answer, Error, Request};

/// The answers from these starts, which share the work.
pub(crate) fn solve_starts<'a>(
    board: &'a Board,
    request: &'a Request,
    starts: impl Iterator<Item = Vertex> + 'a,
) -> Result<impl Iterator<Item = Answer> + 'a, Error> {
    if request.start.is_some() || !request.after.is_empty() {
        return Err(Error::refusal(
            "all starts were asked for, but a position was given",
            "moves begin at one start: name that start, or leave the moves out",
        ));
    }
    let question = Question::new(board, request)?;
    let mut by_orbit = (!question.is_matching()).then(|| ByOrbit::new(&question)).transpose()?;
    let mut matcher = None;
    let mut cancelled = false;
    Ok(starts.map_while(move |start| {
        if cancelled {
            return None;
        }
        let began = Instant::now();
        let budget = request.budget(began);
        let answer = match &mut by_orbit {
            Some(by_orbit) => by_orbit.answer(start, &budget, began),
            None => {
                let matcher = matcher.get_or_insert_with(|| Matcher::new(&question, &[], &budget));
                report::answer(&question, &[start], &mut matcher.find(start, &budget), began)
            }
        };
        cancelled = budget.monitor.is_cancelled();
        Some(crate::proof::certify(answer, request))
    }))
}

struct ByOrbit<'a> {
    question: Question<'a>,
    searcher: Searcher<'a>,
    generators: Vec<Permutation>,
    orbits: Orbits,
    findings: Vec<Option<Finding>>,
}

impl<'a> ByOrbit<'a> {
    fn new(question: &Question<'a>) -> Result<Self, Error> {
        let (searcher, graph) = (Searcher::new(question)?, question.board.graph());
        let generators = symmetry::generators(graph, &[]);
        let orbits = symmetry::orbits(graph.order(), &generators);
        let findings = vec![None; graph.order()];
        Ok(Self { question: *question, searcher, generators, orbits, findings })
    }

    fn answer(&mut self, start: Vertex, budget: &Budget, began: Instant) -> Answer {
        let Question { board, rules, request, .. } = self.question;
        // A certificate is about one start, so none is carried over.
        let representative = if request.proof { start } else { self.orbits.representative(start) };
        if self.findings[representative.index()].is_none() {
            let mut position = Position::new(rules, board.graph(), representative);
            self.findings[representative.index()] = Some(self.searcher.find(&mut position, budget));
        }
        self.carry_to(start);
        let finding = self.findings[start.index()].as_mut().expect("it was found or carried");
        let symmetric_to = (representative != start).then(|| board.vertex_name(representative));
        Answer { symmetric_to, ..report::answer(&self.question, &[start], finding, began) }
    }

    /// Maps the nearest finding down the orbit's tree to `start`.
    fn carry_to(&mut self, mut start: Vertex) {
        let mut steps = Vec::new();
        while let (None, Some(step)) = (&self.findings[start.index()], self.orbits.parent(start)) {
            steps.push(step);
            start = step.0;
        }
        for (from, generator) in steps.into_iter().rev() {
            let generator = &self.generators[generator];
            let image = self.findings[from.index()].as_ref().map(|found| found.mapped(generator));
            self.findings[generator.image(from).index()] = image;
        }
    }
}

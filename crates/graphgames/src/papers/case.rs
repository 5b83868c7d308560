//! One position of a claim, as the source of its formulas' values.

use std::collections::BTreeMap;

use graphgames_board::formula::Kind;

use super::field::Placed;
use super::pose::Pose;
use super::range::Bindings;
use super::{Case, Claim, Datum, Trial};
use crate::Error;
use crate::study::facts::Facts;

pub(super) struct Inquiry<'a> {
    claim: &'a Claim,
    trial: &'a Trial,
    bindings: &'a Bindings,
    main: Facts,
    /// The further questions that have been needed so far.
    sides: BTreeMap<&'a str, Facts>,
    used: BTreeMap<String, Datum>,
}

impl<'a> Inquiry<'a> {
    pub fn new(claim: &'a Claim, trial: &'a Trial, bindings: &'a Bindings, main: Facts) -> Self {
        Self { claim, trial, bindings, main, sides: BTreeMap::new(), used: BTreeMap::new() }
    }

    pub fn truth(&mut self, formula: &Placed) -> Result<Option<bool>, Error> {
        formula.truth(&mut |name| self.lookup(name))
    }

    pub fn case(&self) -> Case {
        let mut facts = std::iter::once(&self.main).chain(self.sides.values());
        Case {
            board: self.main.board.name().to_owned(),
            start: self.main.request.question.start.clone(),
            after: self.main.request.question.after.clone(),
            values: self.used.clone(),
            line: facts.find_map(|facts| facts.failing_line.clone()),
        }
    }

    fn lookup(&mut self, name: &str) -> Result<Option<i64>, Error> {
        let (value, fact) = match (self.bindings.number(name), name.split_once('.')) {
            (Some(value), _) => (Some(value), name),
            (None, None) => (self.main.get(name)?, name),
            (None, Some((side, fact))) => (self.side(side)?.get(fact)?, fact),
        };
        let kind =
            Facts::names().find(|known| known.0 == fact).map_or(Kind::Number, |known| known.1);
        self.used.insert(name.to_owned(), Datum::new(value, kind));
        Ok(value)
    }

    fn side(&mut self, name: &str) -> Result<&mut Facts, Error> {
        let side = self.claim.sides.iter().find(|(side, _)| side == name);
        let (name, question) = side.expect("names are checked");
        if !self.sides.contains_key(name.as_str()) {
            let facts = self.ask(question)?;
            self.sides.insert(name, facts);
        }
        Ok(self.sides.get_mut(name.as_str()).expect("it was inserted"))
    }

    /// Without a start of its own, a token starts on the vertex with the number of the main start.
    fn ask(&mut self, question: &Pose) -> Result<Facts, Error> {
        let (scope, limits) = (&self.bindings.scope, &self.trial.limits);
        let facts = question.facts(scope, limits, &mut |name| self.lookup(name))?;
        if let Some(start) = &question.start {
            let [name] = start.exactly(&mut |name| self.lookup(name))?;
            return facts.starting(name).map_err(|error| start.field.blame(error.0));
        }
        if self.main.request.question.start.is_none() || question.game.token().is_none() {
            return Ok(facts);
        }
        let number = self.main.get("start")?.unwrap_or(0);
        let name = facts.board.vertices().nth(number as usize).ok_or_else(|| {
            let cause = format!("{} has no vertex number {number}", facts.board.name());
            question.board.refusal(cause, "give this question a start of its own")
        })?;
        facts.starting(name)
    }
}

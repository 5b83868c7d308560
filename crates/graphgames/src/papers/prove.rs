//! The comparison of a claim with theorems, for every n. `docs/studies.md` says why it is finite.

use std::collections::BTreeMap;

use graphgames_board::ring::Family;
use graphgames_board::{numeral, substitute};
use graphgames_graph::Vertex;
use graphgames_graph::symmetry::exact_orbits;
use graphgames_solve::ring;

use super::extent::Extent;
use super::option::Vertices;
use super::period::Repeat;
use super::pose::Pose;
use super::range::{Bindings, Range};
use super::{Case, Claim, Datum, Trial};
use crate::ask::Question;
use crate::ask::confirmed;
use crate::{Error, Request, Theorem};

/// The largest n that is compared.
const MOST_N: i64 = 1 << 20;

/// What the theorems say of a claim.
pub(super) enum Finding {
    Proved,
    /// They leave some n open, and refute no other.
    Open,
    Refuted(Case),
}

pub(super) fn prove(claim: &Claim, extent: &Extent, trial: &Trial) -> Result<Finding, Error> {
    let mut prover = Prover { claim, extent, trial, finding: None };
    prover.through(&extent.ranges, &Bindings::of_reach(trial.reach))?;
    let empty = || extent.field.refusal("the claim has no family to prove", "widen its ranges");
    prover.finding.ok_or_else(empty)
}

struct Prover<'a> {
    claim: &'a Claim,
    extent: &'a Extent,
    trial: &'a Trial,
    finding: Option<Finding>,
}

/// The theorem for one of a claim's questions, whose facts have this `prefix`.
struct Proved {
    prefix: String,
    family: Family,
    theorem: Theorem,
}

impl Prover<'_> {
    fn through(&mut self, ranges: &[Range], bindings: &Bindings) -> Result<(), Error> {
        let Some((range, inner)) = ranges.split_first() else { return self.family(bindings) };
        for bindings in range.values(bindings)? {
            if matches!(self.finding, Some(Finding::Refuted(_))) {
                break;
            }
            if self.trial.limits.monitor.is_cancelled() {
                self.finding = Some(Finding::Open);
                break;
            }
            self.through(inner, &bindings?)?;
        }
        Ok(())
    }

    /// Proves the claim for these values of the other variables, from each of its starts.
    fn family(&mut self, bindings: &Bindings) -> Result<(), Error> {
        let (claim, main) = (self.claim, &self.claim.main);
        let mut repeat = Repeat { last: self.least(bindings), period: 1 };
        for formula in claim.condition.iter().chain([claim.correct()]) {
            let fixed = |name: &str| self.fixed(bindings, name);
            repeat = repeat.with(Repeat::of(&formula.field, &self.extent.variable, fixed)?);
        }
        let starts = match &main.start {
            None => vec![None],
            Some(start) if start.field.text == "all" => self.orbits(bindings, start)?,
            Some(start) => self.names(bindings, start)?.into_iter().map(Some).collect(),
        };
        for start in starts {
            let mut answers = vec![self.answer(bindings, String::new(), main, start.clone())?];
            for (name, side) in &claim.sides {
                let start = match &side.start {
                    Some(own) => self.names(bindings, own)?.pop(),
                    None => start.clone(),
                };
                answers.push(self.answer(bindings, format!("{name}."), side, start)?);
            }
            self.finding = match (self.finding.take(), self.compare(bindings, &answers, repeat)?) {
                (Some(earlier), Finding::Proved) | (Some(earlier @ Finding::Refuted(_)), _) => {
                    Some(earlier)
                }
                (_, finding) => Some(finding),
            };
        }
        Ok(())
    }

    fn least(&self, bindings: &Bindings) -> i64 {
        bindings.number(&self.extent.variable).expect("its range has a first value")
    }

    fn fixed(&self, bindings: &Bindings, name: &str) -> Option<i64> {
        bindings.number(name).filter(|_| name != self.extent.variable)
    }

    fn names(&self, bindings: &Bindings, start: &Vertices) -> Result<Vec<String>, Error> {
        start.names(&mut |name| {
            let help = "with `prove`, name a vertex that every board has";
            let moving = || Error::refusal(format!("this start depends on `{name}`"), help);
            self.fixed(bindings, name).map(Some).ok_or_else(moving)
        })
    }

    /// A question's board, as a family in n.
    fn ring(&self, bindings: &Bindings, question: &Pose) -> Result<Family, Error> {
        let field = &question.board;
        let board = bindings.scope.board(&field.text).map_err(|error| field.blame(error))?;
        let expression = self.in_n(&field.text, bindings, &bindings.boards);
        confirmed(&expression, self.least(bindings), &board).map_err(|error| field.blame(error.0))
    }

    fn in_n(&self, expression: &str, bindings: &Bindings, boards: &[(String, String)]) -> String {
        substitute(expression, |name| match boards.iter().position(|board| board.0 == name) {
            Some(i) => Some(self.in_n(&boards[i].1, bindings, &boards[..i])),
            None if name == self.extent.variable => Some("n".to_owned()),
            None => bindings.number(name).map(numeral),
        })
    }

    /// A start in each orbit of every board.
    fn orbits(&self, bindings: &Bindings, all: &Vertices) -> Result<Vec<Option<String>>, Error> {
        let family = self.ring(bindings, &self.claim.main)?;
        if family.is_group() {
            return Ok(vec![None]);
        }
        let (sites, turns) = ring::starts(family.ring());
        let name = |&site| family.template(site).name(family.least(), 0);
        let names = Vec::from_iter(sites.iter().map(name));
        let lasting = sites
            .iter()
            .zip(&names)
            .all(|(&site, name)| family.place(name).ok() == Some((0, site)));
        // The ring's symmetries say nothing of the boards that are too small to be its graph.
        let is_covered = |n| {
            let board = family.board(n).ok()?;
            let orbits = exact_orbits(board.graph())?;
            let starts =
                names.iter().map(|name| Some(orbits.representative(board.vertex(name).ok()?)));
            let starts = starts.collect::<Option<Vec<_>>>()?;
            Some(board.graph().vertices().all(|v| starts.contains(&orbits.representative(v))))
        };
        if turns
            && lasting
            && (self.least(bindings)..=family.least()).all(|n| is_covered(n) == Some(true))
        {
            return Ok(names.into_iter().map(Some).collect());
        }
        let cause = format!("no fixed starts stand for all those of {}", family.expression());
        Err(all.field.refusal(cause, "with `prove`, name the starts of an open strip"))
    }

    fn answer(
        &self,
        bindings: &Bindings,
        prefix: String,
        question: &Pose,
        start: Option<String>,
    ) -> Result<Proved, Error> {
        let family = self.ring(bindings, question)?;
        let asked = Question { start, ..Question::new(question.game) };
        let request = Request::of(asked, self.trial.limits.clone());
        let theorem = crate::prove(family.expression(), &request);
        let theorem = theorem.map_err(|error| self.extent.field.blame(error.0))?;
        let is_first =
            |n| family.board(n).is_ok_and(|b| b.vertex(&theorem.start).ok() == Some(Vertex(0)));
        if request.question.start.is_none()
            && !(self.least(bindings)..=family.least() + 1).all(is_first)
        {
            let cause = format!("the first vertex of {} changes", family.expression());
            return Err(question.board.refusal(cause, "with `prove`, name its start"));
        }
        Ok(Proved { prefix, family, theorem })
    }

    /// Evaluates the claim on the theorems' winners, until everything has repeated.
    fn compare(
        &self,
        bindings: &Bindings,
        answers: &[Proved],
        formulas: Repeat,
    ) -> Result<Finding, Error> {
        let Repeat { last, period } =
            answers.iter().map(Proved::repeat).fold(formulas, Repeat::with);
        let end = last.saturating_add(period);
        if end > MOST_N {
            let cause = format!("too large: the claim must repeat by n = {MOST_N}");
            return Err(self.extent.field.refusal(cause, "use smaller moduli and bounds"));
        }
        let mut finding = Finding::Proved;
        for n in self.least(bindings)..=end {
            let mut values = BTreeMap::new();
            let mut lookup = |name: &str| {
                let value = match bindings.number(name) {
                    Some(_) if name == self.extent.variable => Some(n),
                    Some(fixed) => Some(fixed),
                    None => answers.iter().find_map(|answer| answer.fact(name, n)),
                };
                values.insert(name.to_owned(), value.map_or(Datum::Unknown, Datum::Number));
                Ok(value)
            };
            let applies =
                self.claim.condition.as_ref().map_or(Ok(Some(true)), |c| c.truth(&mut lookup))?;
            if applies == Some(false) {
                continue;
            }
            match (applies, self.claim.correct().truth(&mut lookup)?) {
                (_, Some(true)) => {}
                (Some(true), Some(false)) => {
                    return Ok(Finding::Refuted(answers[0].case(n, values)));
                }
                _ => finding = Finding::Open,
            }
        }
        Ok(finding)
    }
}

impl Proved {
    /// How its winners repeat. From there on, its order is also linear in n.
    fn repeat(&self) -> Repeat {
        let rule = &self.theorem.rule;
        let last = rule.exceptions.keys().copied().fold(rule.from, u32::max);
        Repeat { last: self.family.least().max(last.into()), period: rule.period.into() }
    }

    /// The value for `n` of one of its facts, if it is known.
    fn fact(&self, name: &str, n: i64) -> Option<i64> {
        let (family, ring) = (&self.family, self.family.ring());
        match name.strip_prefix(&self.prefix)? {
            "winner" => self.theorem.rule.winner(n.try_into().ok()?).map(i64::from),
            "vertices" if n < family.least() => Some(family.board(n).ok()?.graph().order() as i64),
            "vertices" => {
                Some(i64::from(ring.hubs) + i64::from(ring.rows) * family.columns().at(n))
            }
            _ => None,
        }
    }

    /// The board is not built, since it may be huge.
    fn case(&self, n: i64, values: BTreeMap<String, Datum>) -> Case {
        let board = substitute(self.family.expression(), |name| (name == "n").then(|| numeral(n)));
        Case {
            board,
            start: Some(self.theorem.start.clone()),
            after: Vec::new(),
            values,
            line: None,
        }
    }
}

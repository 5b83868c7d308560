//! The walk through a claim's positions, and the verdict on them.

use std::time::Instant;

use super::case::Inquiry;
use super::prove::{Finding, prove};
use super::range::{Bindings, Range};
use super::{Claim, Generality, Report, Trial, Verdict};
use crate::Error;
use crate::study::facts::Facts;

impl Claim {
    /// Tries every position in the claim's ranges, or those up to the first that fails it. Unless
    /// one does, a claim with `prove` is then compared with theorems for every n.
    ///
    /// # Errors
    /// If a board cannot be built, a question is refused, the ranges hold no position, or
    /// `prove` asks for what no theorem can give. The error names the claim's line.
    pub fn check(&self, trial: &Trial) -> Result<Report, Error> {
        let began = Instant::now();
        let report = Report {
            result: self.name().to_owned(),
            statement: self.statement().to_owned(),
            game: self.main.game,
            family: String::new(),
            boards: 0,
            positions: 0,
            verdict: Verdict::Holds,
            erratum: self.erratum.as_ref().map(|(text, _)| text.clone()),
            counterexample: None,
            theorem: None,
            undecided: 0,
            first_undecided: None,
            seconds: 0.0,
        };
        let mut walk = Walk { claim: self, trial, report, spans: Vec::new() };
        walk.through(&self.ranges, &Bindings::of_reach(trial.reach))?;
        let Walk { mut report, spans, .. } = walk;
        if let Some(extent) = &self.extent {
            let finding = match report.verdict {
                Verdict::Fails => Finding::Open,
                _ => prove(self, extent, trial)?,
            };
            report.theorem = Some(Generality {
                proved: matches!(finding, Finding::Proved),
                variable: extent.variable.clone(),
                range: extent.words.clone(),
            });
            if let Finding::Refuted(case) = finding {
                (report.verdict, report.counterexample) = (Verdict::Fails, Some(case));
            }
        }
        let open = report.undecided > 0 || trial.limits.monitor.is_cancelled();
        report.verdict = match report.verdict {
            Verdict::Holds if open => Verdict::Undecided,
            Verdict::Holds if report.positions == 0 => {
                let help = "widen its ranges, or weaken its `where`";
                return Err(self.heading.refusal("the claim has no board to try", help));
            }
            Verdict::Holds if self.erratum.is_some() => Verdict::Fails,
            verdict => verdict,
        };
        Ok(Report { family: self.family(&spans), seconds: began.elapsed().as_secs_f64(), ..report })
    }

    /// A board that is just a variable says no more than its range does.
    fn family(&self, spans: &[[i64; 2]]) -> String {
        let board = self.main.board.prose();
        let bare = !spans.is_empty() && self.ranges.iter().any(|range| range.variable == board);
        let ranges = self.ranges.iter().zip(spans).map(|(range, &span)| range.describe(span));
        let condition = self.condition.as_ref().map(|c| format!("where {}", c.field.prose()));
        let parts = (!bare).then_some(board).into_iter().chain(ranges).chain(condition);
        parts.collect::<Vec<_>>().join("; ")
    }
}

/// The report's verdict is `Holds` until a position says otherwise.
struct Walk<'a> {
    claim: &'a Claim,
    trial: &'a Trial,
    report: Report,
    /// The least and the greatest size tried in each range.
    spans: Vec<[i64; 2]>,
}

impl Walk<'_> {
    fn is_over(&self) -> bool {
        self.report.verdict == Verdict::Fails || self.trial.limits.monitor.is_cancelled()
    }

    fn through(&mut self, ranges: &[Range], bindings: &Bindings) -> Result<(), Error> {
        let Some((range, inner)) = ranges.split_first() else { return self.board(bindings) };
        for bindings in range.values(bindings)? {
            if self.is_over() {
                break;
            }
            self.through(inner, &bindings?)?;
        }
        Ok(())
    }

    fn board(&mut self, bindings: &Bindings) -> Result<(), Error> {
        let (main, before) = (&self.claim.main, self.report.positions);
        let lookup = &mut |name: &str| Ok(bindings.number(name));
        let posed = main.facts(&bindings.scope, &self.trial.limits, lookup)?;
        let starts: Box<dyn Iterator<Item = Result<Facts, Error>>> = match &main.start {
            None => Box::new(std::iter::once(Ok(posed.clone()))),
            Some(start) => {
                let all = start.field.text == "all";
                let names =
                    if all { posed.board.vertices().collect() } else { start.names(lookup)? };
                let from = |name| posed.starting(name).map_err(|error| start.field.blame(error.0));
                Box::new(names.into_iter().map(from))
            }
        };
        for facts in starts {
            if self.is_over() {
                break;
            }
            self.position(Inquiry::new(self.claim, self.trial, bindings, facts?))?;
        }
        if self.report.positions > before {
            self.report.boards += 1;
            self.spans.resize(bindings.sizes.len(), [i64::MAX, i64::MIN]);
            for ([least, most], &size) in self.spans.iter_mut().zip(&bindings.sizes) {
                (*least, *most) = (size.min(*least), size.max(*most));
            }
        }
        Ok(())
    }

    fn position(&mut self, mut inquiry: Inquiry) -> Result<(), Error> {
        let (claim, report) = (self.claim, &mut self.report);
        let applies = claim.condition.as_ref().map_or(Ok(Some(true)), |c| inquiry.truth(c))?;
        if applies == Some(false) {
            return Ok(());
        }
        report.positions += 1;
        let (mut expected, mut corrected) = (None, None);
        if applies.is_some() {
            expected = inquiry.truth(&claim.expectation)?;
            // A claim with no erratum is its own correction.
            corrected = claim.erratum.as_ref().map_or(Ok(expected), |(_, c)| inquiry.truth(c))?;
        }
        match (expected, corrected) {
            (_, Some(false)) => {
                (report.verdict, report.counterexample) = (Verdict::Fails, Some(inquiry.case()));
            }
            (None, _) | (_, None) => {
                report.undecided += 1;
                report.first_undecided.get_or_insert_with(|| inquiry.case());
            }
            (Some(false), Some(true)) => {
                report.verdict = Verdict::Erratum;
                report.counterexample.get_or_insert_with(|| inquiry.case());
            }
            (Some(true), Some(true)) => {}
        }
        Ok(())
    }
}

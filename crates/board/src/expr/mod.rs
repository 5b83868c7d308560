//! From an expression, through its syntax tree and a plan, to a board. The constructors are the caller's.

mod arguments;
mod constructor;
mod groups;
mod plan;
mod unroll;

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::syntax::tokens::on_one_line;
use crate::syntax::{Expr, Form, Name, Span, arithmetic, parse};
use crate::{Error, Origin, Result, Scope};
pub(crate) use constructor::Builder;
pub use constructor::{Category, Constructor};
pub(crate) use plan::Plan;
pub(crate) use unroll::{Rule, VARIABLE, unroll};

/// Finds a constructor by its name.
type Lookup = fn(&str) -> Result<&'static Constructor>;

/// The name of an expression, and the plan of its board with that name and its notes.
pub(crate) fn plan(text: &str, scope: &Scope, lookup: Lookup) -> Result<(String, Plan)> {
    evaluate(text, scope, lookup, |evaluator, expr| {
        let (plan, text) = (evaluator.plan(&expr)?, evaluator.text.to_owned());
        let (name, notes) = (evaluator.spelt_out(expr.span), evaluator.notes.take());
        let (title, size) = (name.clone(), plan.size);
        let build = move |_| Ok(plan.build().map_err(|e| e.quoting(&text))?.titled(title, notes));
        Ok((name, Plan::new(size, build)))
    })
}

/// What `meaning` makes of an expression. An error quotes the text.
fn evaluate<T>(
    text: &str,
    scope: &Scope,
    lookup: Lookup,
    meaning: impl FnOnce(&Evaluator, Expr) -> Result<T>,
) -> Result<T> {
    let text = join_broken_lines(text);
    parse::expression(&text, &|name| lookup(name).map(drop))
        .and_then(|expr| meaning(&Evaluator::new(scope, lookup, &text), expr))
        .map_err(|error| error.quoting(&text))
}

/// Undoes GAP's breaking of long lines with a backslash, which may come inside a number. The
/// newlines move to the end of the joined line, so that later lines keep their numbers.
fn join_broken_lines(text: &str) -> String {
    let (mut joined, mut breaks) = (String::with_capacity(text.len()), 0);
    for line in text.split_inclusive('\n') {
        let broken = line.strip_suffix("\\\n").or(line.strip_suffix("\\\r\n"));
        joined += broken.unwrap_or(line);
        match broken {
            Some(_) => breaks += 1,
            None => joined += &"\n".repeat(std::mem::take(&mut breaks)),
        }
    }
    joined
}

/// The evaluation of one expression.
struct Evaluator<'a> {
    scope: &'a Scope,
    lookup: Lookup,
    text: &'a str,
    notes: RefCell<Vec<String>>,
    /// The start, end and value of each number or board that depends on a variable.
    values: RefCell<BTreeMap<usize, (usize, String)>>,
}

/// A call under evaluation.
pub(crate) struct Arguments<'a> {
    evaluator: &'a Evaluator<'a>,
    constructor: &'static Constructor,
    exprs: &'a [Expr<'a>],
    /// The numbers and the operands that the constructor has taken so far.
    numbers: RefCell<Vec<usize>>,
    operands: RefCell<Vec<Plan>>,
}

impl<'a> Evaluator<'a> {
    fn new(scope: &'a Scope, lookup: Lookup, text: &'a str) -> Self {
        Self { scope, lookup, text, notes: RefCell::default(), values: RefCell::default() }
    }

    fn integer(&self, expr: &Expr) -> Result<i64> {
        let value = arithmetic::evaluate(expr, &self.scope.variables)?;
        if expr.mentions(|_| true) {
            self.values.borrow_mut().insert(expr.span.start, (expr.span.end, value.to_string()));
        }
        Ok(value)
    }

    fn plan(&self, expr: &Expr) -> Result<Plan> {
        let plan = match &expr.form {
            Form::Name(name) => match self.scope.boards.get(name.text) {
                Some(text) => {
                    let inner = Scope { boards: BTreeMap::new(), ..self.scope.clone() };
                    plan(text, &inner, self.lookup).map(|(value, plan)| {
                        self.values.borrow_mut().insert(name.span.start, (name.span.end, value));
                        plan
                    })
                }
                None => self.arguments(name, &[]).and_then(Arguments::planned),
            },
            Form::Call(name, exprs) => self.arguments(name, exprs).and_then(Arguments::planned),
            Form::Presentation(generators, relations) => {
                self.presented(generators, relations).map(Plan::ready)
            }
            _ => {
                Err(Error::syntax("expected a board").with_help("for example cycle(5) or gp(7,2)"))
            }
        };
        let mut plan = plan.map_err(|error| error.at(expr.span.clone()))?;
        plan.span = Some(expr.span.clone());
        Ok(plan)
    }

    /// The arguments of a call, if their number is right.
    fn arguments(&'a self, name: &Name, exprs: &'a [Expr]) -> Result<Arguments<'a>> {
        let constructor = (self.lookup)(name.text)?;
        constructor.check_count(exprs.len())?;
        let (numbers, operands) = Default::default();
        Ok(Arguments { evaluator: self, constructor, exprs, numbers, operands })
    }

    /// The tokens of this part of the text, with values in place of variables.
    fn spelt_out(&self, span: Span) -> String {
        let (mut text, mut at) = (String::new(), span.start);
        for (&start, (end, value)) in self.values.borrow().range(span.clone()) {
            text += &self.text[at..start];
            text += value;
            at = *end;
        }
        text += &self.text[at..span.end];
        on_one_line(&text)
    }
}

impl Arguments<'_> {
    /// What the constructor makes of them.
    fn planned(self) -> Result<Plan> {
        let mut plan = (self.constructor.builder)(&self)?;
        let (family, numbers) = (self.constructor.name, self.numbers.take());
        plan.origin = Some(Origin { family, numbers, operands: Vec::new() });
        plan.operands = self.operands.take();
        Ok(plan)
    }
}

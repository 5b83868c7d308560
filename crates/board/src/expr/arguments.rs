//! The arguments of a call, evaluated as its constructor asks for them.

use super::{Arguments, Plan};
use crate::size::Size;
use crate::syntax::{Expr, Form};
use crate::{Error, Result, Scope};

impl Arguments<'_> {
    pub fn len(&self) -> usize {
        self.exprs.len()
    }

    pub fn scope(&self) -> &Scope {
        self.evaluator.scope
    }

    /// Tells the user something about the finished board.
    pub fn note(&self, note: String) {
        self.evaluator.notes.borrow_mut().push(note);
    }

    /// Puts the caret under argument `i`.
    pub fn blame(&self, i: usize, error: Error) -> Error {
        self.blaming(i)(error)
    }

    /// The same, for a fault that shows only when the board is built.
    pub fn blaming(&self, i: usize) -> impl FnOnce(Error) -> Error + use<> {
        let (span, constructor) = (self.exprs[i].span.clone(), self.constructor);
        move |error| error.at(span).with_help(constructor.usage())
    }

    /// Argument `i`, a number no less than `least`. It is below 2^63, so products of two fit.
    pub fn at_least(&self, i: usize, least: u32) -> Result<u128> {
        let value = self.evaluator.integer(&self.exprs[i])?;
        if value < least.into() {
            let (name, parameter) = (self.constructor.name, self.constructor.parameter(i));
            let message = format!("{name} needs {parameter} ≥ {least}, not {value}");
            return Err(self.blame(i, Error::value(message)));
        }
        self.numbers.borrow_mut().push(value as usize);
        Ok(value as u128)
    }

    /// Argument `i`, a list of numbers.
    pub fn integers(&self, i: usize) -> Result<Vec<i64>> {
        self.numbers(self.list(i)?)
    }

    fn numbers(&self, items: &[Expr]) -> Result<Vec<i64>> {
        items.iter().map(|item| self.evaluator.integer(item)).collect()
    }

    pub(super) fn list(&self, i: usize) -> Result<&[Expr<'_>]> {
        match &self.value(i).form {
            Form::List(items) => Ok(items),
            _ => Err(self.blame(i, Error::syntax("expected a list in square brackets"))),
        }
    }

    /// Argument `i`, a list of lists of numbers, each as `read` takes it.
    pub fn lists<T>(&self, i: usize, mut read: impl FnMut(&[i64]) -> Result<T>) -> Result<Vec<T>> {
        let mut inner = |item: &Expr| match &item.form {
            Form::List(numbers) => read(&self.numbers(numbers)?),
            _ => Err(Error::syntax("expected several numbers in brackets")),
        };
        let items = self.list(i)?.iter();
        items.map(|item| inner(item).map_err(|error| error.at(item.span.clone()))).collect()
    }

    /// Argument `i`, which is `true` or `false`.
    pub fn truth(&self, i: usize) -> Result<bool> {
        let word = match &self.value(i).form {
            Form::Name(name) => name.text.to_lowercase().parse().ok(),
            _ => None,
        };
        word.ok_or_else(|| self.blame(i, Error::syntax("expected true or false")))
    }

    /// The place of each of these options, among the arguments from `first` on.
    pub fn options<const N: usize>(
        &self,
        first: usize,
        names: [&str; N],
    ) -> Result<[Option<usize>; N]> {
        let mut places = [None; N];
        for (i, expr) in self.exprs.iter().enumerate() {
            let known = match &expr.form {
                Form::Option(name, _) => names.iter().position(|&known| known == name.text),
                _ if i < first => continue,
                _ => None,
            };
            let fault = match known.filter(|_| i >= first) {
                Some(option) if places[option].replace(i).is_none() => continue,
                Some(option) => format!("the option {} is given twice", names[option]),
                None if i < first => format!("the first {first} arguments have no names"),
                None => format!("expected one of {}=...", names.join("=..., ")),
            };
            return Err(self.blame(i, Error::syntax(fault)));
        }
        Ok(places)
    }

    /// Argument `i` without its name.
    fn value(&self, i: usize) -> &Expr<'_> {
        match &self.exprs[i].form {
            Form::Option(_, value) => value,
            _ => &self.exprs[i],
        }
    }

    pub fn text(&self, i: usize) -> Result<&str> {
        match self.exprs[i].form {
            Form::Text(text) => Ok(text),
            _ => Err(self.blame(i, Error::syntax("expected text in quotes"))),
        }
    }

    /// Takes argument `i`, a board, as an operand.
    pub fn operand(&self, i: usize) -> Result<Size> {
        self.graph(i).map(|plan| self.take(plan))
    }

    /// The same, for an operation whose size depends on its operand's degrees.
    pub fn measured_operand(&self, i: usize) -> Result<Size> {
        self.graph(i)?.measured().map(|plan| self.take(plan))
    }

    /// Takes argument `i`, a group, as an operand. It comes with the number of its generators.
    pub fn group_operand(&self, i: usize) -> Result<(Size, usize)> {
        let size = self.take(self.group(i)?);
        Ok((size, size.generators.unwrap_or(0)))
    }

    fn take(&self, plan: Plan) -> Size {
        let size = plan.size;
        self.operands.borrow_mut().push(plan);
        size
    }

    /// The plan of argument `i`, a graph.
    fn graph(&self, i: usize) -> Result<Plan> {
        let plan = self.evaluator.plan(&self.exprs[i])?;
        let error = || self.blame(i, Error::value("expected a graph, but this is a hypergraph"));
        if plan.size.has_sets { Err(error()) } else { Ok(plan) }
    }

    /// The plan of argument `i`, a group.
    pub(super) fn group(&self, i: usize) -> Result<Plan> {
        let plan = self.evaluator.plan(&self.exprs[i])?;
        plan.size.generators.map(|_| plan).ok_or_else(|| {
            let error = Error::syntax("expected a group, but this is only a graph");
            let help =
                "groups include cyclic(n) and dihedral(n); graphs multiply by cartesian(G,H)";
            self.blame(i, error.with_help(help))
        })
    }
}

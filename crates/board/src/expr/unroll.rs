//! Reading an expression with n left as a variable, for its [ring](crate::ring).

use super::{Arguments, Evaluator, Lookup, Plan, evaluate};
use crate::column::ROWS;
use crate::linear::Linear;
use crate::syntax::tokens::on_one_line;
use crate::syntax::{Expr, Form, Operator, arithmetic};
use crate::{Board, Error, Group, Letter, Result, Scope, limits};

/// The variable of a family.
pub(crate) const VARIABLE: &str = "n";

/// The largest coefficient or constant of a linear form, so that none overflows.
const LARGEST: i64 = 1 << 30;

/// What is made of a call that mentions n.
pub(crate) type Rule<T> = fn(&Arguments) -> Result<T>;

/// The expression on one line without its comments, and what `rule` makes of it.
pub(crate) fn unroll<T>(text: &str, lookup: Lookup, rule: Rule<T>) -> Result<(String, T)> {
    evaluate(text, &Scope::default(), lookup, |evaluator, expr| {
        let made = evaluator.unroll(&expr, rule)?;
        let name = on_one_line(&evaluator.text[expr.span]);
        Ok((Vec::from_iter(name.split_whitespace()).join(" "), made))
    })
}

impl Evaluator<'_> {
    fn unroll<T>(&self, expr: &Expr, rule: Rule<T>) -> Result<T> {
        let made = match &expr.form {
            _ if !expr.mentions(is_n) => self.plan(expr).and_then(|_| {
                Err(Error::value("this is one board, and a family needs the variable n")
                    .with_help("for example gp(n,3); `solve` takes a single board"))
            }),
            Form::Call(name, exprs) => self.arguments(name, exprs).and_then(|args| rule(&args)),
            Form::Presentation(..) => {
                Err(Error::value("a ring is not followed through a presentation"))
            }
            _ => Err(Error::syntax("expected a board").with_help("for example gp(n,3)")),
        };
        made.map_err(|error| error.at(expr.span.clone()))
    }

    fn linear(&self, expr: &Expr) -> Result<Linear> {
        let value = match &expr.form {
            _ if !expr.mentions(is_n) => self.integer(expr).map(Linear::of),
            Form::Name(_) => Ok(Linear::N),
            Form::Negative(operand) => Ok(Linear::default().plus(-1, self.linear(operand)?)),
            Form::Chain(first, rest) => {
                rest.iter().try_fold(self.linear(first)?, |left, (sign, right)| {
                    apply(*sign, left, self.linear(right)?)
                })
            }
            _ => Err(Error::syntax("expected a number")),
        };
        value.and_then(bounded).map_err(|error| error.at(expr.span.clone()))
    }
}

fn is_n(name: &str) -> bool {
    name == VARIABLE
}

fn bounded(form: Linear) -> Result<Linear> {
    let fits = [form.n, form.constant].iter().all(|x| (-LARGEST..=LARGEST).contains(x));
    fits.then_some(form)
        .ok_or_else(|| Error::limit("too large: in a family the limit for a number is 2^30"))
}

fn apply(operator: Operator, left: Linear, right: Linear) -> Result<Linear> {
    let zero = Linear::default();
    bounded(match (operator, left.fixed(), right.fixed()) {
        (_, Some(left), Some(right)) => Linear::of(arithmetic::apply(operator, left, right)?),
        (Operator::Add, ..) => left.plus(1, right),
        (Operator::Subtract, ..) => left.plus(-1, right),
        (Operator::Multiply, Some(factor), _) => zero.plus(factor, right),
        (Operator::Multiply, _, Some(factor)) => zero.plus(factor, left),
        (Operator::Divide, _, Some(by))
            if by != 0 && left.n % by == 0 && left.constant % by == 0 =>
        {
            Linear { n: left.n / by, i: 0, constant: left.constant / by }
        }
        _ => {
            return Err(Error::value(
                "this is no ring: a size must be a whole multiple of n, plus a constant",
            ));
        }
    })
}

impl Arguments<'_> {
    /// What is called.
    pub fn name(&self) -> &'static str {
        self.constructor.name
    }

    pub fn mentions_variable(&self, i: usize) -> bool {
        self.exprs[i].mentions(is_n)
    }

    /// The place of the one argument that mentions n.
    pub fn only_growing(&self) -> Result<usize> {
        match Vec::from_iter((0..self.len()).filter(|&i| self.mentions_variable(i)))[..] {
            [at] => Ok(at),
            _ => Err(Error::value("this is no ring: it grows in more than one direction")),
        }
    }

    /// Argument `i`, a linear form in n.
    pub fn linear(&self, i: usize) -> Result<Linear> {
        self.evaluator.linear(&self.exprs[i])
    }

    /// Argument `i`, a linear form that grows with n.
    pub fn growing(&self, i: usize) -> Result<Linear> {
        let form = self.linear(i)?;
        let error = Error::value("this is no ring: this size does not grow with n");
        if form.n > 0 { Ok(form) } else { Err(error.at(self.exprs[i].span.clone())) }
    }

    /// Argument `i`, a list of linear forms.
    pub fn linears(&self, i: usize) -> Result<Vec<Linear>> {
        self.list(i)?.iter().map(|item| self.evaluator.linear(item)).collect()
    }

    /// What `rule` makes of argument `i`, a call that mentions n.
    pub fn unrolled<T>(&self, i: usize, rule: Rule<T>) -> Result<T> {
        self.evaluator.unroll(&self.exprs[i], rule)
    }

    /// Argument `i`, a board without n. Each of its vertices is a row or a hub, so they are few.
    pub fn fixed_board(&self, i: usize) -> Result<Board> {
        self.fixed(i, self.evaluator.plan(&self.exprs[i])?, Plan::build)
    }

    /// The same for a group.
    pub fn fixed_group(&self, i: usize) -> Result<Group> {
        self.fixed(i, self.group(i)?, Plan::group)
    }

    fn fixed<T>(&self, i: usize, plan: Plan, build: fn(Plan) -> Result<T>) -> Result<T> {
        let rows = limits::check(plan.size.order, ROWS, "vertices in a column or outside them");
        rows.map_err(|error| self.blame(i, error))?;
        limits::confined(ROWS * ROWS, || build(plan))
    }

    fn at<T>(&self, n: i64, evaluate: impl FnOnce(Arguments) -> Result<T>) -> Result<T> {
        let scope = self.scope().clone().with_variable(VARIABLE, n);
        let evaluator = &Evaluator::new(&scope, self.evaluator.lookup, self.evaluator.text);
        let (numbers, operands) = Default::default();
        evaluate(Arguments { evaluator, numbers, operands, ..*self })
    }

    /// The board of the whole call, for this `n`.
    pub fn whole_at(&self, n: i64) -> Result<Board> {
        self.at(n, |args| args.planned()?.build())
    }

    /// Argument `i`, a group, for this `n`.
    pub fn group_at(&self, i: usize, n: i64) -> Result<Group> {
        self.at(n, |args| args.group(i)?.group())
    }

    /// Argument `i`, a list of fixed words in these letters, each with whether it is given a name.
    pub fn words(&self, i: usize, letters: &[String]) -> Result<Vec<(bool, Vec<Letter>)>> {
        let word = |item: &Expr| match &item.form {
            Form::Generator(name, word) if !word.mentions(is_n) => {
                Ok((name.is_some(), self.evaluator.word(word, letters)?.letters()?))
            }
            _ => Err(Error::value("a ring is not followed through a word that depends on n")
                .at(item.span.clone())),
        };
        self.list(i)?.iter().map(word).collect()
    }
}

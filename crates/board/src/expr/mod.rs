//! The board language: from text, through a syntax tree, to a board.

mod arguments;
mod arithmetic;
mod cursor;
pub mod formula;
mod groups;
mod parse;
mod syntax;
mod unroll;

use std::cell::RefCell;
use std::collections::BTreeMap;

pub(crate) use arguments::Arguments;
pub(crate) use groups::parse_word;
use syntax::{Expr, Form, Name, Span};
pub(crate) use unroll::VARIABLE;

use crate::family::Constructor;
use crate::{Board, Error, Origin, ReadOptions, Result};

/// What an expression may refer to: variables and files.
///
/// ```
/// let scope = graphgames_board::Scope::default().with_variable("n", 4);
/// assert_eq!(scope.board("gp(2*n,n)")?.name(), "gp(8,4)");
/// # Ok::<(), graphgames_board::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Scope {
    variables: BTreeMap<String, i64>,
    /// The expression that each variable for a board stands for.
    boards: BTreeMap<String, String>,
    pub(crate) options: ReadOptions,
    pub(crate) files_forbidden: bool,
}

impl Scope {
    /// Gives a variable its value.
    pub fn with_variable(mut self, name: impl Into<String>, value: i64) -> Self {
        self.variables.insert(name.into(), value);
        self
    }

    /// Lets a variable stand for the board of `expression`, which has no variables itself.
    pub fn with_board(mut self, name: impl Into<String>, expression: impl Into<String>) -> Self {
        self.boards.insert(name.into(), expression.into());
        self
    }

    /// Says how `file("...")` reads.
    pub fn with_options(self, options: ReadOptions) -> Self {
        Self { options, ..self }
    }

    /// Refuses `file("...")`, for expressions that come from elsewhere.
    pub fn without_files(self) -> Self {
        Self { files_forbidden: true, ..self }
    }

    /// The value of an arithmetic expression.
    pub fn integer(&self, text: &str) -> Result<i64> {
        let value = parse::expression(text).and_then(|expr| arithmetic::evaluate(&expr, self));
        value.map_err(|error| error.quoting(text))
    }

    /// The board that an expression stands for, named by the expression with its variables filled in.
    pub fn board(&self, text: &str) -> Result<Board> {
        let text = join_broken_lines(text);
        let build = |expr: Expr| {
            let evaluator = Evaluator::new(self, &text);
            let board = evaluator.board(&expr)?;
            Ok(board.titled(evaluator.spelt_out(expr.span), evaluator.notes.take()))
        };
        parse::expression(&text).and_then(build).map_err(|error| error.quoting(&text))
    }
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
    text: &'a str,
    notes: RefCell<Vec<String>>,
    /// The start, end and value of each number or board that depends on a variable.
    values: RefCell<BTreeMap<usize, (usize, String)>>,
}

impl<'a> Evaluator<'a> {
    fn new(scope: &'a Scope, text: &'a str) -> Self {
        Self { scope, text, notes: RefCell::default(), values: RefCell::default() }
    }

    fn integer(&self, expr: &Expr) -> Result<i64> {
        let value = arithmetic::evaluate(expr, self.scope)?;
        if arithmetic::has_variable(expr) {
            self.values.borrow_mut().insert(expr.span.start, (expr.span.end, value.to_string()));
        }
        Ok(value)
    }

    fn board(&self, expr: &Expr) -> Result<Board> {
        let board = match &expr.form {
            Form::Name(name) => match self.scope.boards.get(name.text) {
                Some(text) => {
                    self.values.borrow_mut().insert(name.span.start, (name.span.end, text.clone()));
                    Scope { boards: BTreeMap::new(), ..self.scope.clone() }.board(text)
                }
                None => self.call(name, &[]),
            },
            Form::Call(name, arguments) => self.call(name, arguments),
            Form::Presentation(generators, relations) => self.presented(generators, relations),
            _ => {
                Err(Error::syntax("expected a board").with_help("for example cycle(5) or gp(7,2)"))
            }
        };
        board.map_err(|error| error.at(expr.span.clone()))
    }

    fn call(&self, name: &Name, arguments: &[Expr]) -> Result<Board> {
        let constructor = Constructor::named(name.text)?;
        let origin = RefCell::new(Origin { family: constructor.name, ..Origin::default() });
        let arguments = Arguments { evaluator: self, constructor, exprs: arguments, origin };
        Ok(constructor.build(&arguments)?.built_by(arguments.origin.take()))
    }

    /// This part of the text on one line, with values in place of variables.
    fn spelt_out(&self, span: Span) -> String {
        let (mut text, mut at) = (String::new(), span.start);
        for (&start, (end, value)) in self.values.borrow().range(span.clone()) {
            text += &self.text[at..start];
            text += value;
            at = *end;
        }
        text += &self.text[at..span.end];
        text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

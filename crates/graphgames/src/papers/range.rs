//! The `for` lines of a claim: variables that run over numbers or boards.

use graphgames_board::formula::Span;
use graphgames_board::{Scope, graph6};
use graphgames_formats::{Boards, ReadOptions};

use super::field::{Field, Names};
use super::graphs;
use crate::Error;
use crate::study::facts::Facts;

/// The variable that every claim has.
pub(super) const REACH: &str = "reach";

const FORMS: &str =
    "write `n = 3..9`, `G in graphs 1..6`, `G in file PATH` or `G in cycle(5); petersen`";

#[derive(Clone, Debug)]
pub(super) struct Range {
    pub variable: String,
    source: Source,
    field: Field,
}

#[derive(Clone, Debug)]
enum Source {
    Numbers(Span),
    /// Every graph with one of these orders.
    Graphs(Span),
    File(String),
    List(Vec<String>),
}

/// The values of the variables so far.
#[derive(Clone)]
pub(super) struct Bindings {
    pub scope: Scope,
    pub numbers: Vec<(String, i64)>,
    /// The expression of each variable for a board, with the earlier variables still in it.
    pub boards: Vec<(String, String)>,
    /// For each range its number, or the order of its board.
    pub sizes: Vec<i64>,
}

impl Bindings {
    pub fn with_number(&self, name: &str, value: i64) -> Self {
        let mut next = self.clone();
        next.numbers.push((name.to_owned(), value));
        Self { scope: next.scope.with_variable(name, value), ..next }
    }

    pub fn of_reach(reach: u32) -> Self {
        let (numbers, boards, sizes) = Default::default();
        Self { scope: crate::ask::scope(), numbers, boards, sizes }.with_number(REACH, reach.into())
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        self.numbers.iter().find(|(known, _)| known == name).map(|&(_, value)| value)
    }
}

type Values<'a> = Box<dyn Iterator<Item = Result<Bindings, Error>> + 'a>;

impl Range {
    pub fn new(field: &Field, names: &Names, earlier: &[Self]) -> Result<Self, Error> {
        let bounds = |text| Span::new(text, names).map_err(|error| field.blame(error));
        let (variable, rest) = first_word(&field.text);
        let source = match (rest.strip_prefix('='), first_word(rest)) {
            (Some(numbers), _) => Source::Numbers(bounds(numbers)?),
            (None, ("in", boards)) => match first_word(boards) {
                ("graphs", orders) => Source::Graphs(bounds(orders)?),
                ("file", path) => Source::File(path.trim_matches('"').to_owned()),
                _ => Source::List(boards.split(';').map(|board| board.trim().to_owned()).collect()),
            },
            _ => return Err(field.refusal("expected a variable, and then `=` or `in`", FORMS)),
        };
        let taken = variable == REACH || earlier.iter().any(|range| range.variable == variable);
        Facts::check_variable(variable, taken).map_err(|error| field.blame(error.0))?;
        Ok(Self { variable: variable.to_owned(), source, field: field.clone() })
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self.source, Source::Numbers(_))
    }

    /// The range in words, given the least and the greatest [size](Bindings::sizes) that was tried.
    pub fn describe(&self, [least, most]: [i64; 2]) -> String {
        let span = if least == most { least.to_string() } else { format!("{least}..{most}") };
        let variable = &self.variable;
        match &self.source {
            Source::Numbers(_) => format!("{variable} = {span}"),
            Source::Graphs(_) => format!("{variable} all graphs of order {span}"),
            Source::File(path) => format!("{variable} from {path}"),
            Source::List(boards) => format!("{variable} one of {}", boards.join(", ")),
        }
    }

    /// `outer` with each value of this variable in turn.
    pub fn values<'a>(&'a self, outer: &'a Bindings) -> Result<Values<'a>, Error> {
        let blame = |error| self.field.blame(error);
        let bounds = |span: &Span| span.values(|name| outer.number(name)).map_err(blame);
        let sized = |mut next: Bindings, size| {
            next.sizes.push(size);
            next
        };
        let board = move |written: &str, filled: &str, order: usize| {
            let scope = outer.scope.clone().with_board(&self.variable, filled);
            let mut next = Bindings { scope, ..outer.clone() };
            next.boards.push((self.variable.clone(), written.to_owned()));
            sized(next, order as i64)
        };
        let graph = move |graph: &graphgames_graph::Graph| {
            let expression = format!("g6(\"{}\")", graph6::encode(graph).map_err(blame)?);
            Ok(board(&expression, &expression, graph.order()))
        };
        Ok(match &self.source {
            Source::Numbers(ends) => Box::new(
                bounds(ends)?.map(move |n| Ok(sized(outer.with_number(&self.variable, n), n))),
            ),
            Source::Graphs(ends) => {
                let orders = bounds(ends)?;
                let (first, last) = (orders.first, orders.last);
                if first < 1 || last > graphs::MAX_ORDER as i64 {
                    let cause = format!(
                        "all graphs can be listed for orders 1..{}, not {first}..{last}",
                        graphs::MAX_ORDER
                    );
                    return Err(self.field.refusal(cause, "list others with `G in file PATH`"));
                }
                let all = orders.flat_map(|order| graphs::of_order(order as usize));
                Box::new(all.map(move |found| graph(&found)))
            }
            Source::File(path) => {
                let boards =
                    Boards::from_path(path.as_ref(), ReadOptions::default()).map_err(blame)?;
                Box::new(boards.map(move |read| graph(read.map_err(blame)?.graph())))
            }
            Source::List(expressions) => Box::new(expressions.iter().map(move |expression| {
                let built = outer.scope.board(expression).map_err(blame)?;
                Ok(board(expression, built.name(), built.graph().order()))
            })),
        })
    }
}

/// The text up to the first space or `=`, and the rest.
fn first_word(text: &str) -> (&str, &str) {
    let end = text.find(|c: char| c.is_whitespace() || c == '=').unwrap_or(text.len());
    (&text[..end], text[end..].trim_start())
}

//! The part of a claim that describes a position: a game, a board and the options of `solve`.

use graphgames_board::Scope;

use super::field::{Field, Lookup, Names};
use super::instance::{Instance, MAX_VARIABLES};
use super::option::{ANY, Count, Given, Vertices};
use super::record::Record;
use crate::ask::{KEYWORDS, Limits, Question};
use crate::policy::Strategy;
use crate::reduce::{Kind, Reduction};
use crate::study::facts::{Facts, Method};
use crate::{Board, Error, Game, Request};

const METHODS: [(&str, Method); 3] =
    [("solver", Method::Solver), ("search", Method::Search), ("referee", Method::Referee)];

#[derive(Clone, Debug)]
pub(super) struct Pose {
    pub game: Game,
    /// The field that gives the board: its expression, or the reduction of a formula.
    pub board: Field,
    pub start: Option<Vertices>,
    source: Source,
    method: Method,
    policy: Option<&'static Strategy>,
    /// The keywords that are given, apart from the start.
    options: Vec<(&'static str, Given)>,
}

#[derive(Clone, Debug)]
enum Source {
    Expression,
    /// The reduction of Hex on the expression's board, between these terminals.
    Hex(Vertices),
    /// The reduction of a formula, given by its count of variables and its number.
    Formula(Kind, Box<[Count; 2]>),
}

impl Pose {
    /// A further question has the game and the board of the `main` one, unless it gives its own.
    pub fn new(record: &Record, names: &Names, main: Option<&Self>) -> Result<Self, Error> {
        let game = match (record.get("game"), main) {
            (None, Some(main)) => main.game,
            _ => record.need("game")?.read(str::parse)?,
        };
        let (board, source) = Source::new(record, names, game, main)?;
        let mut options = Vec::new();
        for keyword in KEYWORDS.iter().filter(|keyword| keyword.name != "start") {
            let is_reduced = keyword.name == "terminals" && matches!(source, Source::Hex(_));
            if let Some(field) = record.get(&keyword.name.replace('_', "-")).filter(|_| !is_reduced)
            {
                options.push((keyword.name, Given::new(keyword.kind, field, names)?));
            }
        }
        Ok(Self {
            game,
            board,
            start: record.get("start").map(|field| Vertices::new(field, names)).transpose()?,
            method: record.get("method").map_or(Ok(Method::Solver), |f| f.choice(&METHODS))?,
            policy: record.get("policy").map(|field| field.read(Strategy::named)).transpose()?,
            options,
            source,
        })
    }

    /// The position for these values of the variables, still without its start.
    pub fn facts(
        &self,
        scope: &Scope,
        limits: &Limits,
        lookup: &mut Lookup,
    ) -> Result<Facts, Error> {
        let blame = |error: Error| self.board.blame(error.0);
        let built = || scope.board(&self.board.text).map(Board).map_err(|e| self.board.blame(e));
        let mut request = Request::of(self.question(lookup)?, limits.clone());
        let mut reduced = |reduction: Reduction| {
            request.question.at_least =
                request.question.at_least.or(reduction.request().question.at_least);
            reduction.board().clone()
        };
        let (board, formula_wins) = match &self.source {
            Source::Expression => (built()?, None),
            Source::Hex(terminals) => {
                let [s, t] = terminals.exactly(lookup)?;
                (reduced(Reduction::of_hex(&built()?, &s, &t).map_err(blame)?), None)
            }
            Source::Formula(kind, counts) => {
                let variables = counts[0].value(2..=MAX_VARIABLES, lookup)?;
                let instance = Instance::new(*kind, variables, counts[1].value(ANY, lookup)?);
                let (text, name) = (instance.text("\n"), instance.text("; "));
                let reduction = Reduction::read(*kind, text.as_bytes(), name.trim_end());
                (reduced(reduction.map_err(blame)?), Some(instance.is_won(&[])))
            }
        };
        let mut facts = Facts::new(board, request, self.method);
        (facts.policy, facts.formula_wins) = (self.policy, formula_wins);
        Ok(facts)
    }

    fn question(&self, lookup: &mut Lookup) -> Result<Question, Error> {
        let plain = Question::new(self.game);
        if self.options.is_empty() {
            return Ok(plain);
        }
        let field = |(name, given): &(&str, Given)| Ok((name.to_string(), given.value(lookup)?));
        plain.with(&self.options.iter().map(field).collect::<Result<_, Error>>()?)
    }
}

impl Source {
    fn new(
        record: &Record,
        names: &Names,
        game: Game,
        main: Option<&Pose>,
    ) -> Result<(Field, Self), Error> {
        let kind = record.get("reduce").map(|field| field.read(str::parse::<Kind>)).transpose()?;
        if let Some(kind) = kind.filter(|kind| kind.game() != game) {
            let cause = format!("{kind} builds a board for {}, not {game}", kind.game());
            return Err(record.need("reduce")?.refusal(cause, "give this question that game"));
        }
        let of_formula = kind.filter(|&kind| kind != Kind::HexPlanar);
        let unused: &[_] =
            if of_formula.is_some() { &["board"] } else { &["variables", "formula"] };
        if let Some(field) = unused.iter().find_map(|key| record.get(key)) {
            let help = "`reduce` of a formula takes `variables` and `formula` in place of a board";
            return Err(field.refusal(format!("`{}` has no use here", field.key), help));
        }
        if let Some(kind) = of_formula {
            let count = |key| Count::new(record.need(key)?, names);
            let counts = Box::new([count("variables")?, count("formula")?]);
            return Ok((record.need("reduce")?.clone(), Self::Formula(kind, counts)));
        }
        let (board, source) = match (record.get("board"), main) {
            (None, Some(main)) => (main.board.clone(), main.source.clone()),
            _ => (record.need("board")?.clone(), Self::Expression),
        };
        match (kind, source) {
            (None, source) => Ok((board, source)),
            (_, Self::Formula(..)) => Err(record.missing("board")),
            _ => Ok((board, Self::Hex(Vertices::new(record.need("terminals")?, names)?))),
        }
    }
}

//! The part of a claim that describes a position: a game, a board and the options of `solve`.

use graphgames_board::Scope;

use super::claim::Record;
use super::field::{Field, Lookup, Names};
use super::instance::{Instance, MAX_VARIABLES};
use super::option::{Count, Vertices};
use crate::facts::{Facts, Method};
use crate::policy::Strategy;
use crate::reduce::{Kind, Reduction};
use crate::{Board, Error, Game, Podium, Request};

pub(super) const KEYS: &[&str] = &[
    "game",
    "board",
    "start",
    "after",
    "players",
    "podium",
    "at-least",
    "anchor",
    "terminals",
    "method",
    "policy",
    "reduce",
    "variables",
    "formula",
];

const PODIUMS: [(&str, Podium); 2] = [("standard", Podium::Standard), ("reverse", Podium::Reverse)];
const METHODS: [(&str, Method); 3] =
    [("solver", Method::Solver), ("search", Method::Search), ("referee", Method::Referee)];

#[derive(Clone, Debug)]
pub(super) struct Question {
    pub game: Game,
    /// The field that gives the board: its expression, or the reduction of a formula.
    pub board: Field,
    pub start: Option<Vertices>,
    source: Source,
    method: Method,
    policy: Option<&'static Strategy>,
    after: Option<Vertices>,
    anchor: Option<Vertices>,
    terminals: Option<Vertices>,
    players: Option<Count>,
    at_least: Option<Count>,
    podium: Podium,
}

#[derive(Clone, Debug)]
enum Source {
    Expression,
    /// The reduction of Hex on the expression's board, between these terminals.
    Hex(Vertices),
    /// The reduction of a formula, given by its count of variables and its number.
    Formula(Kind, Box<[Count; 2]>),
}

impl Question {
    /// A further question has the game and the board of the `main` one, unless it gives its own.
    pub fn new(record: &Record, names: &Names, main: Option<&Self>) -> Result<Self, Error> {
        let vertices = |key| record.get(key).map(|field| Vertices::new(field, names)).transpose();
        let count = |key| record.get(key).map(|field| Count::new(field, names)).transpose();
        let game = match (record.get("game"), main) {
            (None, Some(main)) => main.game,
            _ => record.need("game")?.read(str::parse)?,
        };
        let (board, source) = Source::new(record, names, game, main)?;
        Ok(Self {
            game,
            board,
            start: vertices("start")?,
            method: record.get("method").map_or(Ok(Method::Solver), |f| f.choice(&METHODS))?,
            policy: record.get("policy").map(|field| field.read(Strategy::named)).transpose()?,
            after: vertices("after")?,
            anchor: vertices("anchor")?,
            terminals: vertices("terminals")?.filter(|_| !matches!(source, Source::Hex(_))),
            players: count("players")?,
            at_least: count("at-least")?,
            podium: record.get("podium").map_or(Ok(Podium::Standard), |f| f.choice(&PODIUMS))?,
            source,
        })
    }

    /// The position for these values of the variables, still without its start.
    pub fn pose(
        &self,
        scope: &Scope,
        limits: &Request,
        lookup: &mut Lookup,
    ) -> Result<Facts, Error> {
        let blame = |error: Error| self.board.blame(error.0);
        let built = || scope.board(&self.board.text).map(Board).map_err(|e| self.board.blame(e));
        let mut request = self.request(limits, lookup)?;
        let mut reduced = |reduction: Reduction| {
            request.at_least = request.at_least.or(reduction.request().at_least);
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

    fn request(&self, limits: &Request, lookup: &mut Lookup) -> Result<Request, Error> {
        let mut request = limits.clone().podium(self.podium);
        request.game = self.game;
        if let Some(after) = &self.after {
            request = request.after(after.names(lookup)?);
        }
        if let Some(anchor) = &self.anchor {
            request = request.anchor(anchor.names(lookup)?);
        }
        if let Some(terminals) = &self.terminals {
            let [s, t] = terminals.exactly(lookup)?;
            request = request.terminals(s, t);
        }
        if let Some(players) = &self.players {
            request = request.players(players.value(ANY, lookup)?);
        }
        if let Some(score) = &self.at_least {
            request = request.at_least(score.value(ANY, lookup)?);
        }
        Ok(request)
    }
}

const ANY: std::ops::RangeInclusive<u32> = 0..=u32::MAX;

impl Source {
    fn new(
        record: &Record,
        names: &Names,
        game: Game,
        main: Option<&Question>,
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

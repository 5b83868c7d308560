//! Answers as sentences and tables.

use std::collections::BTreeMap;
use std::io::{Result, Write};

use graphgames::front::has_score;
use graphgames::{Answer, Board, Move, Podium, Value};
use indicatif::HumanCount;

use crate::colouring;
use crate::console::Out;
use crate::text::{counted, visible};

/// One position.
pub fn answer(out: &mut Out, answer: &Answer) -> Result<()> {
    let mut place = answer.start.as_ref().map_or(String::new(), |start| format!(" from {start}"));
    if let Some(anchor) = &answer.anchor {
        place += &format!(", anchored at {}", anchor.join(" "));
    }
    if let Some([s, t]) = &answer.terminals {
        place += &format!(" between {s} and {t}");
    }
    if !answer.after.is_empty() {
        place += &format!(", after {}", answer.after.join(" "));
    }
    if let Some(word) = answer.position.as_ref().filter(|&at| Some(at) != answer.after.last()) {
        place += &format!(" (at {word})");
    }
    heading(out, answer, &place)?;
    let coloured = has_score(answer.game);
    if coloured { colouring::verdict(out, answer) } else { verdict(out, answer) }?;
    let values = if coloured { colouring::move_values } else { move_values };
    if let Some(moves) = answer.moves.as_ref().filter(|moves| !moves.is_empty()) {
        let width = widest(moves.iter().map(|option| &option.name));
        for option in moves {
            writeln!(out, "  {:<width$}  {}", visible(&option.name), values(option))?;
        }
    }
    writeln!(out, "({})", effort(answer.method, answer.nodes, answer.seconds))
}

fn heading(out: &mut Out, answer: &Answer, place: &str) -> Result<()> {
    write!(out, "{} on {}{}", answer.game, visible(&answer.board), visible(place))?;
    if let Some(podium) = answer.podium {
        let podium = if podium == Podium::Reverse { "reverse" } else { "standard" };
        write!(out, ", with {} players and the {podium} podium", answer.players)?;
    }
    writeln!(out)
}

fn verdict(out: &mut Out, answer: &Answer) -> Result<()> {
    let mover = answer.after.len() as u32 % answer.players + 1;
    let outcome = outcome(answer.winner, answer.nimber, answer.length);
    match (answer.winner, answer.best.as_deref().map(visible)) {
        (None, _) => {}
        (Some(winner), Some(best)) if winner == mover => {
            writeln!(out, "{outcome}. A winning move is {best}.")?;
        }
        (_, Some(best)) if answer.length.is_some() => {
            writeln!(out, "{outcome}. Player {mover} holds out longest with {best}.")?;
        }
        (_, Some(best)) if answer.players > 2 => {
            writeln!(out, "{outcome}. A best move for Player {mover} is {best}.")?;
        }
        (_, Some(_)) => writeln!(out, "{outcome}. Every move of Player {mover} loses.")?,
        (_, None) if answer.stopped.is_some() => writeln!(out, "{outcome}.")?,
        (_, None) => writeln!(out, "{outcome}. The game is over.")?,
    }
    let Some(stop) = answer.stopped else { return Ok(()) };
    let open = if answer.winner.is_some() { "rest" } else { "winner" };
    writeln!(out, "The {open} is unknown: {}.", stop.cause())
}

fn outcome(winner: Option<u32>, nimber: Option<u32>, length: Option<u32>) -> String {
    match (winner, nimber, length) {
        (None, ..) => "unknown".to_owned(),
        (Some(winner), Some(nimber), _) => format!("Player {winner} wins, with nimber {nimber}"),
        (Some(winner), _, Some(length)) => {
            format!("Player {winner} wins in {}", counted(length, "move", "moves"))
        }
        (Some(winner), ..) => format!("Player {winner} wins"),
    }
}

fn move_values(option: &Move) -> String {
    outcome(option.winner, option.nimber, option.length)
}

fn effort(method: &str, nodes: u64, seconds: f64) -> String {
    match nodes {
        0 => format!("{method}, {seconds:.3} s"),
        _ => {
            let nodes = counted(HumanCount(nodes), "position", "positions");
            format!("{method}, {nodes}, {seconds:.3} s")
        }
    }
}

pub fn widest(names: impl Iterator<Item: AsRef<str>>) -> usize {
    // A longer name spoils only its own row.
    names.map(|name| visible(name.as_ref()).chars().count()).max().unwrap_or(0).min(40)
}

/// The answers for all starts, a row at a time.
pub struct StartTable {
    width: usize,
    starts: usize,
    value: Value,
    /// How many starts each player wins.
    wins: BTreeMap<u32, usize>,
    methods: Vec<&'static str>,
    nodes: u64,
    seconds: f64,
}

impl StartTable {
    pub fn new(board: &Board, value: Value) -> Self {
        let width = widest(board.vertices().chain(["start".to_owned()]));
        let (wins, methods, nodes, seconds) = Default::default();
        Self { width, starts: board.vertices().len(), value, wins, methods, nodes, seconds }
    }

    pub fn row(&mut self, out: &mut Out, answer: &Answer) -> Result<()> {
        if self.methods.is_empty() {
            heading(out, answer, " from every start")?;
            let value = if self.value == Value::Nimber { "nimber" } else { "length" };
            self.cells(out, ["start", "winner", value, "best move"])?;
        }
        if !self.methods.contains(&answer.method) {
            self.methods.push(answer.method);
        }
        self.nodes += answer.nodes;
        self.seconds += answer.seconds;
        if let Some(winner) = answer.winner {
            *self.wins.entry(winner).or_default() += 1;
        }
        let winner = answer.winner.map_or("unknown".to_owned(), |k| format!("Player {k}"));
        let value = answer.nimber.or(answer.length).map_or("?".to_owned(), |v| v.to_string());
        // Where every move loses alike, naming one would suggest that it is better.
        let matters = answer.winner == Some(1) || answer.length.is_some() || answer.players > 2;
        let best = answer.best.as_deref().filter(|_| matters).unwrap_or("-");
        self.cells(out, [answer.start.as_deref().unwrap_or_default(), &winner, &value, best])?;
        answer.moves.iter().flatten().try_for_each(|option| {
            writeln!(out, "      {}: {}", visible(&option.name), move_values(option))
        })
    }

    pub fn summary(&self, out: &mut Out) -> Result<()> {
        let (mut clauses, starts) = (Vec::new(), counted(self.starts, "start", "starts"));
        for (player, &wins) in &self.wins {
            clauses.push(match clauses.len() {
                _ if wins == self.starts => format!("Player {player} wins from every start"),
                0 => format!("Player {player} wins from {wins} of {starts}"),
                _ => format!("Player {player} from {wins}"),
            });
        }
        let open = self.starts - self.wins.values().sum::<usize>();
        if open > 0 {
            clauses.push(counted(open, "start is unknown", "starts are unknown"));
        }
        writeln!(out, "{}.", clauses.join("; "))?;
        writeln!(out, "({})", effort(&self.methods.join(" and "), self.nodes, self.seconds))
    }

    fn cells(&self, out: &mut Out, [start, winner, value, best]: [&str; 4]) -> Result<()> {
        write!(out, "  {:<1$}  {winner:<8}  ", visible(start), self.width)?;
        if self.value != Value::Winner {
            write!(out, "{value:<6}  ")?;
        }
        writeln!(out, "{}", visible(best))
    }
}

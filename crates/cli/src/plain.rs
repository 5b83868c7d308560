//! Answers as sentences and tables.

use std::collections::BTreeMap;
use std::io::{Result, Write};

use graphgames::front::has_score;
use graphgames::play::player_name;
use graphgames::{Answer, Board, Game, Move, Podium, Value};
use indicatif::HumanCount;

use crate::console::Out;
use crate::text::{counted, visible};

/// One position, in which `mover` is to move.
pub fn answer(out: &mut Out, answer: &Answer, mover: u32) -> Result<()> {
    let mut place = answer.start.as_ref().map_or(String::new(), |start| format!(" from {start}"));
    if let Some(anchor) = &answer.anchor {
        place += &format!(", anchored at {}", anchor.join(" "));
    }
    if let Some([s, t]) = &answer.terminals {
        place += &format!(" between {s} and {t}");
    }
    place.extend(answer.first.map(|_| ", begun by Bob"));
    place.extend(answer.turns.as_ref().map(|turns| format!(", in the turns {turns}")));
    if !answer.after.is_empty() {
        place += &format!(", after {}", answer.after.join(" "));
    }
    if let Some(word) = answer.position.as_ref().filter(|&at| Some(at) != answer.after.last()) {
        place += &format!(" (at {word})");
    }
    heading(out, answer, &place)?;
    verdict(out, answer, mover)?;
    if let Some(moves) = answer.moves.as_ref().filter(|moves| !moves.is_empty()) {
        let width = widest(moves.iter().map(|option| &option.name));
        for option in moves {
            writeln!(
                out,
                "  {:<width$}  {}",
                visible(&option.name),
                move_values(answer.game, option)
            )?;
        }
    }
    let certificate = if answer.uncertifiable.is_some() { "; no certificate" } else { "" };
    writeln!(out, "({}{certificate})", effort(answer.method, answer.nodes, answer.seconds))
}

fn heading(out: &mut Out, answer: &Answer, place: &str) -> Result<()> {
    let misere = if answer.misere { "misère " } else { "" };
    write!(out, "{misere}{} on {}{}", answer.game, visible(&answer.board), visible(place))?;
    if let Some(podium) = answer.podium {
        let podium = if podium == Podium::Reverse { "reverse" } else { "standard" };
        write!(out, ", with {} players and the {podium} podium", answer.players)?;
    }
    writeln!(out)
}

fn verdict(out: &mut Out, answer: &Answer, mover: u32) -> Result<()> {
    let &Answer { game, winner, at_least, nimber, length, rounds, .. } = answer;
    let result = winner.map(|winner| match (winner, at_least) {
        (1, Some(k)) => format!("Alice can score at least {k}"),
        (_, Some(k)) => format!("Bob holds Alice below {k}"),
        (0, None) => "The game is a draw".to_owned(),
        _ => outcome(game, winner, [nimber, length, rounds]),
    });
    let bounds = answer.bounds.filter(|_| winner.is_none());
    let bounds =
        bounds.map(|[low, high]| format!("The score is at least {low} and at most {high}"));
    let score = answer.score.map(|score| format!("The score is {score}")).or(bounds);
    let perfect = answer.a_perfect.map(|is| if is { "" } else { "not " });
    let perfect = perfect.map(|not| format!("The board is {not}A-perfect"));
    let sentences =
        Vec::from_iter([result, score, perfect, advice(answer, mover)].into_iter().flatten());
    if !sentences.is_empty() {
        writeln!(out, "{}.", sentences.join(". "))?;
    }
    let open = if sentences.is_empty() { "winner" } else { "rest" };
    if let Some(stop) = answer.stopped {
        writeln!(out, "The {open} is unknown: {}.", stop.cause())?;
    }
    let needed = answer.memory_needed.map(|bytes| bytes.div_ceil(1 << 20));
    needed.map_or(Ok(()), |size| writeln!(out, "The search fits in --memory {size}M."))
}

fn advice(answer: &Answer, mover: u32) -> Option<String> {
    let turn = mover as usize - 1;
    let mover = player_name(answer.game, turn as u32 + 1);
    if let (Some(safe), Some(bounds)) = (&answer.safe, answer.bounds) {
        let bound = ["at least", "at most"][turn];
        return Some(format!("{mover} ensures {bound} {} with {}", bounds[turn], visible(safe)));
    }
    let Some(best) = answer.best.as_deref().map(visible) else {
        return answer.stopped.is_none().then(|| "The game is over".to_owned());
    };
    let wins = answer.winner == Some(turn as u32 + 1);
    Some(match answer.winner {
        _ if wins && has_score(answer.game) => format!("A winning move for {mover} is {best}"),
        _ if wins => format!("A winning move is {best}"),
        _ if answer.length.or(answer.rounds).is_some() => {
            format!("{mover} holds out longest with {best}")
        }
        Some(1..) if answer.players == 2 => format!("Every move of {mover} loses"),
        _ => format!("A best move for {mover} is {best}"),
    })
}

fn outcome(game: Game, winner: u32, [nimber, length, rounds]: [Option<u32>; 3]) -> String {
    let nimber = nimber.map(|nimber| format!(", with nimber {nimber}"));
    let length = length.map(|length| format!(" in {}", counted(length, "move", "moves")));
    let rounds = rounds.map(|rounds| format!(" in {}", counted(rounds, "round", "rounds")));
    format!(
        "{} wins{}",
        player_name(game, winner),
        nimber.or(length).or(rounds).unwrap_or_default()
    )
}

fn move_values(game: Game, option: &Move) -> String {
    match (option.winner, option.score, option.bounds) {
        (Some(0), ..) => "draw".to_owned(),
        (Some(winner), ..) => outcome(game, winner, [option.nimber, option.length, option.rounds]),
        (_, Some(score), _) => format!("score {score}"),
        (.., Some([lower, upper])) => format!("score from {lower} to {upper}"),
        _ => "unknown".to_owned(),
    }
}

pub fn effort(method: &str, nodes: u64, seconds: f64) -> String {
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
            writeln!(out, "      {}: {}", visible(&option.name), move_values(answer.game, option))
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

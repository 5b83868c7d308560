//! Positions as text.

use std::collections::BTreeMap;
use std::io::{Result, Write};

use graphgames::play::{Hints, Position, Reasons, player_name, rules};

use crate::console::Out;
use crate::text::visible;

/// How many names a list shows.
const LISTED: usize = 60;
/// The most rows and columns of a lattice that is drawn.
const SIDE: usize = 24;

pub fn opening(out: &mut Out, position: &Position) -> Result<()> {
    let (title, rules) = (rules(position.game).0, visible(&position.rules()).into_owned());
    writeln!(out, "{title} on {}", visible(position.board().name()))?;
    writeln!(out, "{}", textwrap::fill(&format!("{rules} Type help for the commands."), 80))
}

pub fn position(out: &mut Out, position: &Position) -> Result<()> {
    let names: Vec<_> = position.board().vertices().collect();
    let named = |vertices: &[usize]| list(vertices.iter().map(|&v| &names[v]));
    let played: Vec<_> = position.after.iter().map(|step| step.vertex).collect();
    writeln!(out)?;
    lattice(out, &names, &marks(position, &names))?;
    let mut row = |label: &str, text: String| match text.is_empty() {
        true => Ok(()),
        false => writeln!(out, "  {label:<7}{text}"),
    };
    if let Some(start) = position.start {
        row("Path", named(&[&[start], &played[..]].concat()))?;
        row(
            "Word",
            position.word.iter().filter(|_| !played.is_empty()).map(|w| visible(w)).collect(),
        )?;
        row("Dead", named(&position.dead))?;
    } else {
        row("Red", named(&position.taken(1)))?;
        row("Blue", named(&position.taken(2)))?;
    }
    let Some(ending) = &position.ending else {
        position.standing.iter().try_for_each(|standing| writeln!(out, "{standing}"))?;
        let moves = list(position.legal.iter().map(|step| &step.name));
        return writeln!(out, "{} to move: {moves}", player_name(position.game, position.mover));
    };
    writeln!(out, "{}. {}", ending.result, visible(&ending.how))?;
    if !ending.podium.is_empty() {
        let podium: Vec<_> = ending.podium.iter().map(u32::to_string).collect();
        writeln!(out, "The podium is {}.", podium.join(", "))?;
    }
    Ok(())
}

pub fn hints(out: &mut Out, hints: &Hints) -> Result<()> {
    writeln!(out, "{}", hints.summary)?;
    let width = crate::plain::widest(hints.moves.iter().map(|hint| &hint.step.name));
    let mut rows = hints.moves.iter();
    rows.try_for_each(|hint| writeln!(out, "  {:<width$}  {}", visible(&hint.step.name), hint.text))
}

pub fn reasons(out: &mut Out, position: &Position, reasons: &Reasons) -> Result<()> {
    let names: Vec<_> = position.board().vertices().collect();
    for reason in &reasons.found {
        let pairs = reason.pairs.iter().map(|&[u, v]| format!("{}-{}", names[u], names[v]));
        let parts: Vec<_> =
            reason.vertices.iter().map(|&v| names[v].clone()).chain(pairs).collect();
        writeln!(out, "{}", visible(&reason.text))?;
        if !parts.is_empty() {
            writeln!(out, "  {}: {}", reason.kind, list(parts.iter()))?;
        }
    }
    if !position.dead.is_empty() {
        writeln!(out, "Whoever enters a dead vertex lets the next player win at once.")?;
    }
    reasons.note.iter().try_for_each(|note| writeln!(out, "{note}"))
}

/// Every vertex with its mark and its neighbours.
pub fn board(out: &mut Out, position: &Position) -> Result<()> {
    let names: Vec<_> = position.board().vertices().collect();
    let (marks, width) = (marks(position, &names), crate::plain::widest(names.iter()));
    let mut exits = vec![Vec::new(); names.len()];
    for (u, v) in position.board().edges() {
        exits[u].push(v);
        exits[v].extend((!position.board().is_directed()).then_some(u));
    }
    for (v, name) in names.iter().enumerate() {
        exits[v].sort_unstable();
        let neighbours = list(exits[v].iter().map(|&w| &names[w]));
        writeln!(out, "  {} {:<width$}  {neighbours}", marks[v], visible(name))?;
    }
    Ok(())
}

fn list(names: impl ExactSizeIterator<Item: AsRef<str>>) -> String {
    let more = names.len().saturating_sub(LISTED);
    let mut shown: Vec<_> =
        names.take(LISTED).map(|name| visible(name.as_ref()).into_owned()).collect();
    shown.extend((more > 0).then(|| format!("and {more} more")));
    shown.join("  ")
}

/// A character for each vertex: R and B for the colours; @ for the token, S for its start, o where it
/// has been and x where it is dead.
fn marks(position: &Position, names: &[String]) -> Vec<char> {
    let mut marks = vec!['.'; names.len()];
    if position.start.is_some() {
        position.after.iter().for_each(|step| marks[step.vertex] = 'o');
    } else {
        (1..).zip(['R', 'B']).for_each(|(player, mark)| {
            position.taken(player).into_iter().for_each(|v| marks[v] = mark)
        });
    }
    position.dead.iter().for_each(|&v| marks[v] = 'x');
    if let Some(start) = position.start {
        marks[start] = 'S';
        marks[position.after.last().map_or(start, |step| step.vertex)] = '@';
    }
    marks
}

/// The marks in rows and columns, if every name is a small pair `(i,j)`.
fn lattice(out: &mut Out, names: &[String], marks: &[char]) -> Result<()> {
    let place = |name: &String| {
        let (i, j) = name.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
        let [i, j] = [i, j].map(|number| number.parse().ok().filter(|&k: &usize| k < SIDE));
        i.zip(j)
    };
    let cells = names.iter().zip(marks).map(|(name, &mark)| Some((place(name)?, mark)));
    let Some(cells) = cells.collect::<Option<BTreeMap<_, _>>>() else { return Ok(()) };
    let (rows, columns) = cells.keys().fold((0, 0), |(m, n), &(i, j)| (m.max(i + 1), n.max(j + 1)));
    writeln!(out, "    {}", (0..columns).map(|j| format!("{j:>3}")).collect::<String>())?;
    (0..rows).try_for_each(|i| {
        let row = (0..columns).map(|j| format!("{:>3}", cells.get(&(i, j)).unwrap_or(&' ')));
        writeln!(out, "{i:>4}{}", row.collect::<String>().trim_end())
    })
}

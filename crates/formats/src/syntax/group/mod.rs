//! Groups as GAP and SageMath print them, presentations, and any other expressions, one after another.

mod dialects;
mod statements;

use graphgames_board::{Board, CONSTRUCTORS, Result};

use super::graphml;
use crate::ReadOptions;
use crate::text::{Head, Lines};
use dialects::Dialects;
use statements::{Statements, is_one};

pub(crate) fn begins(head: &Head) -> bool {
    let is_printed = |line: &str| is_group(line) || dialects::begins(value(line));
    let first = head.lines().next().unwrap_or_default();
    is_printed(first.strip_prefix("[ ").unwrap_or(first))
        || is_call(first) && head.lines().take(2).all(|line| is_call(line) || is_printed(line))
}

/// A statement without its `G :=`.
fn value(line: &str) -> &str {
    line.split_once(":=").map_or(line, |(_, value)| value.trim_start())
}

/// Whether the line begins a presentation, or a call such as `Group(`.
fn is_group(line: &str) -> bool {
    let value = value(line);
    let call = value.split_once('(').map(|(name, _)| name.trim_end().to_lowercase());
    let in_a_name = |name: &str| name.contains([' ', '\t', ',', ';', '"']);
    call.is_some_and(|name| name.ends_with("group") && !in_a_name(&name))
        || value.starts_with(['<', '⟨']) && value.contains(['|', '∣']) && !graphml::begins(value)
}

/// Whether the line is one call of a constructor, and so no edge.
fn is_call(line: &str) -> bool {
    let name = line.split('(').next().unwrap_or_default();
    let fits = |bare: bool| if bare { name == line } else { name != line && is_one(line) };
    CONSTRUCTORS.iter().any(|known| known.name == name && fits(known.parameters.is_empty()))
}

#[derive(Default)]
pub(crate) struct Groups {
    statements: Statements,
    dialects: Dialects,
    started: bool,
}

impl Groups {
    /// The next board. It is named by its expression, but a file of just one group by the `file`.
    pub fn read(
        &mut self,
        lines: &mut Lines,
        file: &str,
        options: ReadOptions,
    ) -> Result<Option<Board>> {
        while let Some((text, line)) = self.statements.next(lines)? {
            let is_first = !std::mem::replace(&mut self.started, true);
            let read = self.dialects.expression(&text).and_then(|expression| {
                expression.map(|(text, note)| Ok((Board::parse(&text)?, note))).transpose()
            });
            let Some((board, note)) = read.map_err(|error| error.on_line(line))? else { continue };
            let is_alone = is_first
                && (!options.wary() || is_group(&text))
                && self.statements.is_finished(lines)?;
            let name = if is_alone { file } else { board.name() }.to_owned();
            let notes = note.into_iter().chain(board.notes().to_vec()).collect();
            lines.began = Some(line);
            return Ok(Some(board.titled(name, notes)));
        }
        Ok(None)
    }
}

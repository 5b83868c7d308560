//! A permutation group as GAP prints it, or a presentation. Both are expressions.

use graphgames_board::{Board, Result, limits};

use super::graphml;
use crate::text::{Head, Lines, is_fence};

pub(crate) fn begins(head: &Head) -> bool {
    let line = head.lines().next().unwrap_or_default();
    let value = line.split_once(":=").map_or(line, |(_, value)| value.trim_start());
    let call = value.split_once('(').map(|(name, _)| name.trim_end().to_lowercase());
    let in_a_name = |name: &str| name.contains([' ', '\t', ',', ';', '"']);
    call.is_some_and(|name| name.ends_with("group") && !in_a_name(&name))
        || value.starts_with(['<', '⟨']) && value.contains(['|', '∣']) && !graphml::begins(value)
}

/// Reads to the end.
pub(crate) fn read(lines: &mut Lines, name: &str) -> Result<Option<Board>> {
    if !lines.advance()? {
        return Ok(None);
    }
    let (mut text, first_line) = (lines.current().to_owned(), lines.number);
    while lines.advance_raw()? {
        text.extend(["\n", if is_fence(lines.current()) { "" } else { lines.current() }]);
        limits::check(text.len() as u128, limits::LINE_BYTES, "bytes in a group's file")?;
    }
    let board = Board::parse(&text).map_err(|error| error.on_line(first_line))?;
    let notes = board.notes().to_vec();
    Ok(Some(board.titled(name.to_owned(), notes)))
}
